cmake_minimum_required(VERSION 3.25)
project(SproutBrawl VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A platform brawler with its sprite editor built in")

option(SPROUT_WERROR "Treat compiler warnings as errors" OFF)
option(SPROUT_TESTS "Build the test suites" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Multimedia)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(DEFLATE REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

# Fused multiply-add would make the simulation differ between machines and build types.
# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off $<$<BOOL:${SPROUT_WERROR}>:-Werror>)
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(gamecore)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(assets/source EXCLUDE_FROM_ALL)
if(SPROUT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

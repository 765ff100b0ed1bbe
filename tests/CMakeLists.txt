set(SPROUT_TEST_FILTER "." CACHE STRING "Build only the suites whose path matches this regular expression")

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "AsepriteMaker")
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
list(FILTER suites INCLUDE REGEX "${SPROUT_TEST_FILTER}")

# The benchmark needs this too.
add_library(aseprite-maker STATIC support/AsepriteMaker.cpp)
target_link_libraries(aseprite-maker PUBLIC Qt6::Gui)

add_executable(sproutbrawl-tests ${support} ${suites})
compile_by_folder(sproutbrawl-tests)
set_target_properties(sproutbrawl-tests PROPERTIES AUTOMOC ON)
target_link_libraries(sproutbrawl-tests PRIVATE app aseprite-maker Qt6::Test rapidcheck ZLIB::ZLIB PkgConfig::SNDFILE)
target_precompile_headers(sproutbrawl-tests PRIVATE <QtWidgets> <QtTest> <ranges> <span>)
add_dependencies(sproutbrawl-tests sproutbrawl)
# GCC takes the files of a folder's unit for headers, and so warns of their file-local types.
target_compile_options(sproutbrawl-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Each suite is one CTest test, with the labels given to its SPROUT_SUITE line.
foreach(suite IN LISTS suites)
    file(STRINGS ${suite} line REGEX "^SPROUT_SUITE")
    string(REGEX MATCH "\\((sprout::)?([A-Za-z0-9]+), \"(.*)\"\\)" line "${line}")
    set(name ${CMAKE_MATCH_2})
    string(REPLACE " " ";" labels "${CMAKE_MATCH_3}")
    add_test(NAME ${name} COMMAND sproutbrawl-tests ${name})
    set_tests_properties(${name} PROPERTIES LABELS "${labels}" TIMEOUT 600)
endforeach()

# scripts/golden builds the same program with each compiler.
add_executable(sproutbrawl-golden golden/main.cpp)
target_link_libraries(sproutbrawl-golden PRIVATE gamecore)
add_test(NAME GoldenGames COMMAND sproutbrawl-golden ${CMAKE_CURRENT_SOURCE_DIR}/golden/games)
set_tests_properties(GoldenGames PROPERTIES LABELS "golden;sim")

# What scripts/test-engines holds each engine's player to.
add_executable(sproutbrawl-trace engines/trace/main.cpp)
target_link_libraries(sproutbrawl-trace PRIVATE gamecore)

# The peers are linked here and nowhere else.
pkg_check_modules(PIXMAN REQUIRED IMPORTED_TARGET pixman-1)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(sproutbrawl-bench ${benchmarks})
compile_by_folder(sproutbrawl-bench)
target_link_libraries(sproutbrawl-bench PRIVATE app aseprite-maker PkgConfig::DEFLATE PkgConfig::PIXMAN)
target_precompile_headers(sproutbrawl-bench REUSE_FROM app)
add_executable(sproutbrawl-bare EXCLUDE_FROM_ALL bench/bare/main.cpp)
target_link_libraries(sproutbrawl-bare PRIVATE Qt6::Widgets)

# What scripts/lint and scripts/compile-alone pass to Clang.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lint-flags.txt CONTENT
"-std=c++20 -fPIC -I${PROJECT_SOURCE_DIR} -DSPROUT_VERSION=\"0\" -DQT_TESTCASE_SOURCEDIR=\".\"
-isystem ${CMAKE_CURRENT_BINARY_DIR}/sproutbrawl-tests_autogen/include -isystem ${PIXMAN_INCLUDE_DIRS}
-isystem $<JOIN:$<REMOVE_DUPLICATES:$<FILTER:$<TARGET_PROPERTY:sproutbrawl-tests,INCLUDE_DIRECTORIES>,EXCLUDE,^(/usr/include|${PROJECT_SOURCE_DIR})$>>, -isystem >
-D$<JOIN:$<REMOVE_DUPLICATES:$<FILTER:$<TARGET_PROPERTY:sproutbrawl-tests,COMPILE_DEFINITIONS>,INCLUDE,^QT_.*_LIB$>>, -D>
")

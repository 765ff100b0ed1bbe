file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

# Everything but main() is a library, so that tests drive the real window.
add_library(app STATIC ${sources})
compile_by_folder(app)
set_target_properties(app PROPERTIES AUTOMOC ON)
target_link_libraries(app PUBLIC editor Qt6::Multimedia PkgConfig::SDL2)
target_precompile_headers(app PRIVATE <QtWidgets> <ranges> <span>)

add_executable(sproutbrawl cli/main.cpp)
target_link_libraries(sproutbrawl PRIVATE app)
target_compile_definitions(sproutbrawl PRIVATE SPROUT_VERSION="${PROJECT_VERSION}")

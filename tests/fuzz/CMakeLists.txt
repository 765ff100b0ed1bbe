# Only the folders with parsers, each compiled as one unit. scripts/fuzz builds and runs this.
add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)

set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${root}/gamecore/*.cpp)
list(FILTER parsers INCLUDE REGEX "/gamecore/(base/|sprite/|content/|formats/|project/|audio/Wav)")
list(FILTER parsers EXCLUDE REGEX "/project/(BuiltIn|SourceWatch|guess/)")
foreach(source IN LISTS parsers)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

add_executable(sproutbrawl-fuzz Fuzzer.cpp ../support/AsepriteMaker.cpp ../support/SampleFiles.cpp ${parsers})
set_target_properties(sproutbrawl-fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_link_libraries(sproutbrawl-fuzz PRIVATE Qt6::Gui nlohmann_json::nlohmann_json PNG::PNG PkgConfig::CGIF PkgConfig::DEFLATE)
target_link_options(sproutbrawl-fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
target_precompile_headers(sproutbrawl-fuzz PRIVATE <QtCore> <QImage> <QPainter> <nlohmann/json.hpp> <ranges> <span>)

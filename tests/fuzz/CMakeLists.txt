# Only the folders with parsers. scripts/fuzz builds and runs this.
add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
# Clang warns of what GCC 12's own std::stable_sort uses.
add_compile_options(-Wno-deprecated-declarations)

set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${root}/gamecore/*.cpp)
list(FILTER parsers INCLUDE REGEX "/gamecore/(base/|sprite/|content/|repaint/|formats/|project/|audio/)")
list(FILTER parsers EXCLUDE REGEX "/project/(BuiltIn|guess/)")

add_executable(sproutbrawl-fuzz Fuzzer.cpp ${root}/tests/support/AsepriteMaker.cpp ${root}/tests/support/SampleFiles.cpp
    ${root}/tests/support/Packs.cpp ${parsers})
compile_by_folder(sproutbrawl-fuzz)
target_link_libraries(sproutbrawl-fuzz PRIVATE Qt6::Gui nlohmann_json::nlohmann_json PNG::PNG PkgConfig::CGIF
    PkgConfig::DEFLATE PkgConfig::ZIP PkgConfig::SNDFILE ZLIB::ZLIB)
target_link_options(sproutbrawl-fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
target_precompile_headers(sproutbrawl-fuzz PRIVATE <QtCore> <QImage> <QPainter> <nlohmann/json.hpp> <ranges> <span>)

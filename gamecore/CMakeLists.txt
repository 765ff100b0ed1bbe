file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources.qrc)
qt_add_big_resources(resources ${PROJECT_SOURCE_DIR}/resources.qrc OPTIONS --no-compress)

add_library(gamecore STATIC ${sources})
compile_by_folder(gamecore)
target_sources(gamecore PRIVATE ${resources})
target_link_libraries(gamecore PUBLIC Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE ZLIB::ZLIB PNG::PNG PkgConfig::CGIF PkgConfig::DEFLATE)
target_precompile_headers(gamecore PRIVATE <QtCore> <QImage> <QPainter> <nlohmann/json.hpp> <ranges> <span>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources.qrc)
qt_add_big_resources(resources ${PROJECT_SOURCE_DIR}/resources.qrc OPTIONS --no-compress)

add_library(gamecore STATIC ${sources})
compile_by_folder(gamecore)
# At -O2 GCC leaves loops over pixels unvectorised, unless it is told to weigh the gain.
foreach(unit formats formats-aseprite formats-image formats-slicing render-paint sprite)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/units/gamecore-${unit}.cpp
        PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
endforeach()
target_sources(gamecore PRIVATE ${resources})
target_link_libraries(gamecore PUBLIC Qt6::Core Qt6::Gui nlohmann_json::nlohmann_json
    PRIVATE ZLIB::ZLIB PNG::PNG PkgConfig::CGIF PkgConfig::DEFLATE PkgConfig::ZIP PkgConfig::SNDFILE)
target_precompile_headers(gamecore PRIVATE <QtCore> <QImage> <QPainter> <nlohmann/json.hpp> <ranges> <span>)

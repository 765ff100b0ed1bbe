file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

add_library(editor STATIC ${sources})
compile_by_folder(editor)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_link_libraries(editor PUBLIC gamecore Qt6::Widgets)
target_precompile_headers(editor PRIVATE <QtWidgets> <ranges> <span>)

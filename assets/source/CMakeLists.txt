# Optional tools, one for each folder with a main.cpp. Their output is committed, so the game builds without them.
file(GLOB kit CONFIGURE_DEPENDS kit/*.cpp)
file(GLOB tools CONFIGURE_DEPENDS */main.cpp)

foreach(main IN LISTS tools)
    cmake_path(GET main PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(make-${name} ${sources} ${kit})
    compile_by_folder(make-${name})
    target_link_libraries(make-${name} PRIVATE gamecore)
    target_precompile_headers(make-${name} REUSE_FROM gamecore)
endforeach()

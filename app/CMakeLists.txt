file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(parma-cli ${cli_sources})
target_link_libraries(parma-cli PRIVATE parma_core)
parma_precompile(parma-cli core)

add_executable(parma WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(parma PRIVATE parma_ui)
parma_precompile(parma gui)

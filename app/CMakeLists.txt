add_library(parma_translations STATIC translations.cpp translations.h)
target_link_libraries(parma_translations PUBLIC Qt6::Core)
target_include_directories(parma_translations PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(parma-cli ${cli_sources})
target_link_libraries(parma-cli PRIVATE parma_core parma_translations)
parma_compile(core 1 parma-cli parma_translations)

add_executable(parma WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(parma PRIVATE parma_ui parma_translations)
parma_compile(gui 1 parma)

if(WIN32)
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/parma.rc.in parma.rc @ONLY)
    set(manifest ${PROJECT_SOURCE_DIR}/packaging/windows/utf8.manifest)
    if(MINGW) # which takes a manifest only as a resource, and for which Qt renames main
        set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
        set(manifest ${CMAKE_CURRENT_BINARY_DIR}/manifest.rc)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc.in ${manifest} @ONLY)
    endif()
    target_sources(parma PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/parma.rc ${manifest})
    target_sources(parma-cli PRIVATE ${manifest})
    # The macros of windows.h must not reach other files.
    set_source_files_properties(cli/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(APPLE)
    set(icon ${PROJECT_SOURCE_DIR}/resources/icons/parma.icns)
    target_sources(parma PRIVATE ${icon})
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(parma PROPERTIES MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in)
endif()

# Windows and macOS: Qt's libraries and plugins go beside the program, by windeployqt or
# macdeployqt. Neither build has been tested.
if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET parma FILENAME_VARIABLE deploy)
else()
    qt_generate_deploy_app_script(TARGET parma OUTPUT_SCRIPT deploy)
endif()
install(SCRIPT ${deploy})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)

if(APPLE)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(CPACK_GENERATOR ZIP)
endif()

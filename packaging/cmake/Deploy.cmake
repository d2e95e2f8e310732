# Windows and macOS: windeployqt or macdeployqt gives the two programs one copy of Qt.
if(APPLE)
    # Only inside the bundle does parma-cli find Qt's frameworks and its SQLite driver.
    set(programs parma.app/Contents/MacOS)
    set_target_properties(parma parma-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(programs ${CMAKE_INSTALL_BINDIR})
    include(${CMAKE_CURRENT_LIST_DIR}/Windows.cmake)
endif()
install(TARGETS parma parma-cli BUNDLE DESTINATION . RUNTIME DESTINATION ${programs})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
if(CMAKE_CROSSCOMPILING)
    return()
endif()

set(deploy ${CMAKE_CURRENT_BINARY_DIR}/deploy.cmake)
file(GENERATE OUTPUT ${deploy} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(
    EXECUTABLE \"${programs}/$<TARGET_FILE_NAME:parma>\"
    ADDITIONAL_EXECUTABLES \"${programs}/$<TARGET_FILE_NAME:parma-cli>\"
    GENERATE_QT_CONF)
")
install(SCRIPT ${deploy})

if(APPLE)
    # Deploying rewrites the binaries, and Apple's processors run none whose signature is stale.
    install(CODE [[execute_process(COMMAND codesign --force --deep --sign -
        "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/parma.app" COMMAND_ERROR_IS_FATAL ANY)]])
endif()

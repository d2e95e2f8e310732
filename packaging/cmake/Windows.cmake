# The zip and the installer, which also lets a saga open with a double click.
set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Parma)
set(CPACK_PACKAGE_VENDOR Parma)
set(CPACK_PACKAGE_EXECUTABLES parma Parma)
set(CPACK_NSIS_DISPLAY_NAME Parma)
set(CPACK_NSIS_PACKAGE_NAME Parma)
set(CPACK_NSIS_MUI_ICON ${icons}/parma.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\parma.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_FINISHPAGE_RUN parma.exe)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)
set(tell_explorer "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX 'Software\Classes\.parma' '' 'Parma.Saga'
  WriteRegStr SHCTX 'Software\Classes\Parma.Saga' '' 'Parma saga'
  WriteRegStr SHCTX 'Software\Classes\Parma.Saga\DefaultIcon' '' '$INSTDIR\bin\parma.exe,0'
  WriteRegStr SHCTX 'Software\Classes\Parma.Saga\shell\open\command' '' '"$INSTDIR\bin\parma.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
  DeleteRegKey SHCTX 'Software\Classes\.parma'
  DeleteRegKey SHCTX 'Software\Classes\Parma.Saga'
]])
string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS "${tell_explorer}")
string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "${tell_explorer}")

if(NOT CMAKE_CROSSCOMPILING)
    include(InstallRequiredSystemLibraries)
    return()
endif()

set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[XTarget\ amd64-unicode]]) # so that 64-bit Wine runs it
# windeployqt does not run on Linux, so the libraries are named here.
foreach(module Core Gui Widgets Sql Network)
    install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION bin)
endforeach()
install(FILES ${QT6_INSTALL_PREFIX}/bin/libxml2.dll DESTINATION bin)
foreach(plugin platforms/qwindows sqldrivers/qsqlite imageformats/qjpeg imageformats/qico)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES ${QT6_INSTALL_PREFIX}/plugins/${plugin}.dll DESTINATION bin/${folder})
endforeach()
foreach(runtime libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime}.dll
                    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES ${path} DESTINATION bin)
endforeach()

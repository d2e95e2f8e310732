# What `cmake --install` puts where, and the packages that CPack makes of it.
include(GNUInstallDirs)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)

install(FILES ${PROJECT_SOURCE_DIR}/resources/example.json
        DESTINATION ${CMAKE_INSTALL_DATADIR}/parma)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/parma/manual)

set(CPACK_PACKAGE_NAME parma)
set(CPACK_PACKAGE_CONTACT "The Parma maintainers <maintainers@parma.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "combat tracker for layered magic resistance")
set(CPACK_PACKAGE_DESCRIPTION
"Parma runs a fight in Ars Magica under house rules that make magic
resistance layers of shells. It draws each magus's shells as rings, works
out every spell with its arithmetic and odds, and stores each step at once.")
set(CPACK_STRIP_FILES ON)

if(WIN32 OR APPLE)
    include(cmake/Deploy.cmake)
else()
    include(cmake/Debian.cmake)
endif()
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)

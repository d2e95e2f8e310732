# The programs, the desktop's files, the man pages and the .deb.
install(TARGETS parma parma-cli)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES linux/org.parma.Parma.desktop DESTINATION ${data}/applications)
install(FILES linux/org.parma.Parma.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES linux/mime.xml DESTINATION ${data}/mime/packages RENAME org.parma.Parma.xml)
install(FILES ${icons}/parma.svg DESTINATION ${data}/icons/hicolor/scalable/apps
        RENAME org.parma.Parma.svg)
install(FILES ${icons}/parma.png DESTINATION ${data}/icons/hicolor/256x256/apps
        RENAME org.parma.Parma.png)
install(FILES linux/copyright DESTINATION ${data}/doc/parma)

function(parma_install_gzipped name destination)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/linux/${name})
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9nc ${source} > ${name}.gz DEPENDS ${source})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
parma_install_gzipped(parma.1 ${CMAKE_INSTALL_MANDIR}/man1)
parma_install_gzipped(parma-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
parma_install_gzipped(changelog ${data}/doc/parma)
add_custom_target(packaging_files DEPENDS parma.1.gz parma-cli.1.gz changelog.gz)
add_dependencies(parma packaging_files)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-translations-l10n)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# What `cmake --install` copies, and the Debian package that `cpack` makes of it. The assets are inside the program.
include(GNUInstallDirs)
install(TARGETS sproutbrawl)
install(FILES app/sproutbrawl.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/ui/icon.png RENAME sproutbrawl.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sproutbrawl)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sproutbrawl)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sproutbrawl)
set(CPACK_PACKAGE_CONTACT "Sprout Brawl maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A one-on-one fight between garden plants, with an editor that tunes
sprites, hitboxes and camera shake while the game runs, and exports them
for other engines.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Linked libraries are found by dpkg-shlibdeps. These are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)

set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/lastmove)

add_custom_command(OUTPUT lastmove.1
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page $<TARGET_FILE:lastmove> lastmove.1
    DEPENDS lastmove man-page)

# Debian asks for a changelog. The history is in git, so this has one entry.
set(LASTMOVE_MAINTAINER "Last Move developers <packages@lastmove.example>"
    CACHE STRING "Who the Debian package names as its maintainer")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT "lastmove (${PROJECT_VERSION}) unstable; urgency=medium

  * Built from source.

 -- ${LASTMOVE_MAINTAINER}  ${today}
")

# The project has no address of its own, so only someone who publishes it can name one.
set(LASTMOVE_HOMEPAGE "" CACHE STRING "The address that the Debian package gives as its homepage")
if(LASTMOVE_HOMEPAGE)
    set(homepage "<url type=\"homepage\">${LASTMOVE_HOMEPAGE}</url>")
    set(CPACK_DEBIAN_PACKAGE_HOMEPAGE ${LASTMOVE_HOMEPAGE})
endif()
configure_file(metainfo.xml.in org.lastmove.lastmove.metainfo.xml @ONLY)

foreach(name lastmove.1 changelog)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9nkf ${name}
        DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name})
endforeach()
add_custom_target(manual ALL DEPENDS lastmove.1.gz changelog.gz)

install(TARGETS lastmove)
install(FILES lastmove.desktop DESTINATION ${data}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/ui/window/shell/lastmove.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.lastmove.lastmove.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME lastmove.xml)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME lastmove)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lastmove.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${LASTMOVE_MAINTAINER})
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so dpkg-shlibdeps cannot find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-inter, fonts-dejavu-core, \
fonts-wqy-microhei | fonts-noto-cjk")
# Through this, Qt learns that a desktop other than KDE's is dark.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-gtk-platformtheme)
# Only for testing a student's source.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, g++, default-jdk-headless")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "teaches how two-player games are solved")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Last Move solves three contest problems and games of your own, charts their
patterns and steps through each method. It also marks work done by hand,
prints worksheets and presents lessons.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

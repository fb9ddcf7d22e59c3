# Windows and macOS have no Qt of their own, so its libraries are copied in with the program.
set_target_properties(lastmove PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME "Last Move"
    MACOSX_BUNDLE_GUI_IDENTIFIER org.lastmove.lastmove
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS lastmove BUNDLE DESTINATION .)

if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET lastmove FILENAME_VARIABLE deploy)
else()
    qt_generate_deploy_app_script(TARGET lastmove OUTPUT_SCRIPT deploy)
endif()
install(SCRIPT ${deploy})

# Qt's tools leave out this plugin, which draws charts and PDFs for the commands.
if(WIN32)
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION plugins/platforms)
    # vcpkg puts libzip and what it needs beside the program.
    install(DIRECTORY ${PROJECT_BINARY_DIR}/ TYPE BIN FILES_MATCHING REGEX "/release/[^/]+\\.dll$")
    set(CPACK_GENERATOR ZIP)
else()
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin>
        DESTINATION lastmove.app/Contents/PlugIns/platforms)
    set(CPACK_GENERATOR DragNDrop)
endif()

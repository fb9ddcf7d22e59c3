# Windows and macOS have no Qt of their own, so its libraries are copied in with the program.
# Their icons are ui/window/shell/lastmove.svg, put through rsvg-convert and then icotool or png2icns.
set(docs ${CMAKE_CURRENT_LIST_DIR}/../../docs)

if(WIN32)
    target_sources(lastmove PRIVATE ${CMAKE_CURRENT_LIST_DIR}/windows/lastmove.rc)
    install(TARGETS lastmove)
    # vcpkg puts the DLLs of libzip and ICU beside the program. Not install(DIRECTORY): CPack's own
    # folder lies within this one, and would be copied into itself.
    install(CODE [[
        file(GLOB libraries "$<TARGET_FILE_DIR:lastmove>/*.dll")
        file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/bin")
    ]])
    # So that a student need not install Visual C++'s runtime, which takes an administrator.
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT application)
    include(InstallRequiredSystemLibraries)
    set(CPACK_GENERATOR ZIP)
else()
    set_target_properties(lastmove PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/macos/Info.plist.in
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    install(TARGETS lastmove BUNDLE DESTINATION .)
    install(FILES macos/lastmove.icns DESTINATION lastmove.app/Contents/Resources)
    # Qt's tool leaves out this plugin, which draws charts and PDFs for the commands.
    find_package(Qt6QOffscreenIntegrationPlugin REQUIRED PATHS ${Qt6Gui_DIR})
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin>
        DESTINATION lastmove.app/Contents/PlugIns/platforms)
    set(CPACK_GENERATOR DragNDrop)
endif()
install(DIRECTORY ${docs} DESTINATION .)
install(FILES copyright DESTINATION . RENAME copyright.txt)

if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET lastmove FILENAME_VARIABLE deploy)
else()
    qt_generate_deploy_app_script(TARGET lastmove OUTPUT_SCRIPT deploy NO_TRANSLATIONS)
endif()
install(SCRIPT ${deploy})

if(APPLE)
    # Copying Qt in breaks the linker's signature, and Apple's processors run nothing without one.
    # This one names nobody.
    install(CODE [[
        execute_process(COMMAND codesign --force --deep --sign - "${CMAKE_INSTALL_PREFIX}/lastmove.app"
            COMMAND_ERROR_IS_FATAL ANY)
    ]])
endif()

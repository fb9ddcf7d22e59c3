file(GLOB catalogues CONFIGURE_DEPENDS lastmove_*.ts)
add_library(lastmove_translations OBJECT)
target_link_libraries(lastmove_translations PRIVATE Qt6::Core)

set(compiled)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output}
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output}
        DEPENDS ${catalogue})
    list(APPEND compiled ${output})
    # Qt's words for its own dialogs go in too, as its deploy tools rename them or leave them out.
    string(REPLACE lastmove_ qtbase_ qts_own ${name}.qm)
    cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_TRANSLATIONS} ${qts_own} OUTPUT_VARIABLE path)
    if(EXISTS ${path})
        configure_file(${path} ${qts_own} COPYONLY)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${qts_own})
    endif()
endforeach()
qt_add_resources(lastmove_translations catalogues
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(lastmove_model INTERFACE $<TARGET_OBJECTS:lastmove_translations>)
add_dependencies(lastmove_model lastmove_translations)

# The same script updates the catalogues and, as a test, finds those that need it.
set(LASTMOVE_LUPDATE
    ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR})
add_custom_target(update_translations
    COMMAND ${LASTMOVE_LUPDATE} -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake)
set(LASTMOVE_LUPDATE ${LASTMOVE_LUPDATE} PARENT_SCOPE)

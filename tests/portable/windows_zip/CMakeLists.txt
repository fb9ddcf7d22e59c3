# The rules that package the program for Windows, around a stand-in for it and for Qt's part.
add_executable(lastmove ../terminal_echo.cpp ${root}/ui/model/platform/terminal.cpp)
target_link_libraries(lastmove PRIVATE lastmove_solvers_private)
set_target_properties(lastmove PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
file(TOUCH ${PROJECT_BINARY_DIR}/zip.dll ${CMAKE_CURRENT_BINARY_DIR}/unrelated.dll)

set(Qt6_VERSION 6.8)
function(qt_generate_deploy_app_script)
    cmake_parse_arguments(arg "" "OUTPUT_SCRIPT" "" ${ARGN})
    file(TOUCH ${CMAKE_CURRENT_BINARY_DIR}/no_qt.cmake)
    set(${arg_OUTPUT_SCRIPT} ${CMAKE_CURRENT_BINARY_DIR}/no_qt.cmake PARENT_SCOPE)
endfunction()

include(GNUInstallDirs)
add_subdirectory(${root}/app/packaging packaging)

add_test(NAME portable/windows_zip_test WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/contents.cmake)
set_tests_properties(portable/windows_zip_test PROPERTIES TIMEOUT 120)

# The tests that need no Qt. On its own, this is a project that builds them with any compiler, as
# .ci/portable does for Windows and with Apple's standard library.
cmake_minimum_required(VERSION 3.25)
project(LastMovePortableTests VERSION 1 LANGUAGES CXX)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(${root} lastmove)
    enable_testing()
endif()

add_executable(published_test published.cpp)
add_executable(seeds_test seeds.cpp)
add_executable(threads_test threads.cpp)
add_executable(terminal_echo terminal_echo.cpp ${root}/ui/model/platform/terminal.cpp)
foreach(program published_test seeds_test threads_test terminal_echo)
    target_link_libraries(${program} PRIVATE lastmove_solvers_private)
    lastmove_optimise(${program} 0)
endforeach()

add_test(NAME portable/published_test COMMAND published_test)
set_tests_properties(portable/published_test PROPERTIES LABELS slow ENVIRONMENT "${environment}")
add_test(NAME portable/seeds_test COMMAND seeds_test)
add_test(NAME portable/threads_test COMMAND threads_test)
add_test(NAME portable/terminal_test
    COMMAND ${CMAKE_COMMAND} -DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}
            -DPROGRAM=$<TARGET_FILE:terminal_echo> -P ${CMAKE_CURRENT_SOURCE_DIR}/terminal.cmake)

if(PROJECT_IS_TOP_LEVEL AND WIN32)
    add_subdirectory(windows_zip)
endif()

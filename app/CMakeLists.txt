file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lastmove ${sources})
target_link_libraries(lastmove PRIVATE lastmove_window)
target_compile_definitions(lastmove PRIVATE LASTMOVE_VERSION="${PROJECT_VERSION}")
set_target_properties(lastmove PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
lastmove_precompile(lastmove widget_headers)
# The precompiled headers are a library's, made with -fPIC, and a program would get -fPIE.
target_compile_options(lastmove PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
lastmove_batches(lastmove)

add_subdirectory(packaging)

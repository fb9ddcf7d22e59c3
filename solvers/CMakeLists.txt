find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
add_library(lastmove_solvers STATIC ${sources})
add_library(LastMove::solvers ALIAS lastmove_solvers)
set_target_properties(lastmove_solvers PROPERTIES EXPORT_NAME solvers POSITION_INDEPENDENT_CODE ON)
target_compile_features(lastmove_solvers PUBLIC cxx_std_20)
target_include_directories(lastmove_solvers
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(lastmove_solvers PRIVATE Threads::Threads)
# The public headers have std::stop_token, so a program that uses them needs this too.
target_compile_options(lastmove_solvers INTERFACE $<$<CXX_COMPILER_ID:AppleClang>:-fexperimental-library>)
lastmove_batches(lastmove_solvers games games/rules)

# The application and the tests may also use the private headers.
add_library(lastmove_solvers_private INTERFACE)
target_include_directories(lastmove_solvers_private INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(lastmove_solvers_private INTERFACE lastmove_solvers)
if(MSVC)
    # A batch has more functions than an object file may hold by default.
    target_compile_options(lastmove_solvers PRIVATE /bigobj)
    target_compile_options(lastmove_solvers_private INTERFACE /bigobj)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(LastMoveConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/LastMove)
install(TARGETS lastmove_solvers EXPORT LastMoveTargets COMPONENT library)
install(DIRECTORY include/lastmove TYPE INCLUDE COMPONENT library)
install(EXPORT LastMoveTargets NAMESPACE LastMove:: DESTINATION ${package_folder} COMPONENT library)
install(FILES LastMoveConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LastMoveConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)

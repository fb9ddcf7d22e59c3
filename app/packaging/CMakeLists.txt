# What is installed beside the program on each system, and the package that holds it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME application)

if(WIN32 OR APPLE)
    include(deploy.cmake)
else()
    include(linux.cmake)
endif()

set(CPACK_PACKAGE_NAME lastmove)
set(CPACK_PACKAGE_VENDOR "Last Move")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} application /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

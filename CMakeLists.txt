cmake_minimum_required(VERSION 3.25)
project(LastMove VERSION 0.1.0 DESCRIPTION "Who wins a two-player game, and why"
    LANGUAGES CXX)

option(LASTMOVE_APP "Build the application, which needs Qt; off builds the solvers alone"
    ${PROJECT_IS_TOP_LEVEL})
option(LASTMOVE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LASTMOVE_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Aggregates here leave their later members to defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "AppleClang")
    # Apple's library kept std::jthread and std::stop_token behind this flag until Xcode 26.
    add_compile_options(-fexperimental-library)
endif()

add_subdirectory(solvers)

if(LASTMOVE_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg LinguistTools)
    add_subdirectory(ui)
    add_subdirectory(translations)
    add_subdirectory(app)
    if(LASTMOVE_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()

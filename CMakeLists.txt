cmake_minimum_required(VERSION 3.25)
project(LastMove VERSION 0.1.0 DESCRIPTION "Who wins a two-player game, and why"
    LANGUAGES CXX)

option(LASTMOVE_APP "Build the application, which needs Qt; off builds the solvers alone"
    ${PROJECT_IS_TOP_LEVEL})
option(LASTMOVE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LASTMOVE_BATCHES "Compile the files of each folder together, which is quicker" ON)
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

# Files that are compiled together share the work on their templates. A batch is always one folder,
# so a name that is private to a file need only differ from those of the files beside it.
function(lastmove_batch_by_folder target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${LASTMOVE_BATCHES} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} batch)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endforeach()
endfunction()

# Lowers a release build's optimisation to this level. Packagers' build types keep their own flags.
function(lastmove_optimise target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endif()
endfunction()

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

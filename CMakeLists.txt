cmake_minimum_required(VERSION 3.25)
project(LastMove VERSION 0.1.0 DESCRIPTION "Who wins a two-player game, and why"
    LANGUAGES CXX)

option(LASTMOVE_APP "Build the application, which needs Qt; off builds the solvers alone"
    ${PROJECT_IS_TOP_LEVEL})
option(LASTMOVE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LASTMOVE_BATCHES "Compile many files together, which is quicker" ON)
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

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # By default GCC spends a tenth of its time collecting garbage, to stay under about 500 MB.
    add_compile_options(--param=ggc-min-heapsize=1000000)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "AppleClang")
    # Apple's library kept std::jthread and std::stop_token behind this flag until Xcode 26.
    add_compile_options(-fexperimental-library)
endif()

# Compiles a target's files together, so that they share the work on their templates. Each folder
# that is named gets a batch of its own. A file's private names must be unique within its batch.
function(lastmove_batches target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${LASTMOVE_BATCHES} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP rest)
    foreach(folder IN LISTS ARGN)
        set(inside ${sources})
        list(FILTER inside INCLUDE REGEX "^${folder}/")
        string(MAKE_C_IDENTIFIER ${folder} batch)
        set_source_files_properties(${inside} PROPERTIES UNITY_GROUP ${batch})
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

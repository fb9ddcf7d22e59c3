# A program that uses the solver library, and no Qt.
cmake_minimum_required(VERSION 3.25)
project(WhoWins LANGUAGES CXX)

if(LASTMOVE_SOURCE)
    include(FetchContent)
    # In your own project, give GIT_REPOSITORY and GIT_TAG instead.
    FetchContent_Declare(LastMove SOURCE_DIR ${LASTMOVE_SOURCE})
    FetchContent_MakeAvailable(LastMove)
else()
    find_package(LastMove 0.1 REQUIRED)
endif()

add_executable(who_wins main.cpp)
target_link_libraries(who_wins PRIVATE LastMove::solvers)

find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(generated_for_tests)
lastmove_header_set(core_test_headers OF Qt6::Test HEADERS <QTest> <random>)
lastmove_header_set(window_test_headers OF Qt6::Test Qt6::Widgets
    HEADERS <QTest> <QComboBox> <QLabel> <QMainWindow> <QTextBrowser> <random>)

set(environment QT_QPA_PLATFORM=offscreen)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    list(APPEND environment LASTMOVE_SANITIZED=1)
endif()

# Each *_test.cpp in a folder is one test program.
function(lastmove_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(NOT UNIX)
        list(FILTER sources EXCLUDE REGEX "_posix_test")
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        target_compile_definitions(${name} PRIVATE
            LASTMOVE_PROGRAM="$<TARGET_FILE:lastmove>" LASTMOVE_ROOT="${PROJECT_SOURCE_DIR}"
            SAMPLE_PROGRAM="$<TARGET_FILE:sample_program>")
        set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
        if(folder STREQUAL "window")
            lastmove_precompile(${name} window_test_headers)
        else()
            lastmove_precompile(${name} core_test_headers)
        endif()
        add_dependencies(generated_for_tests ${name}_autogen)
        add_test(NAME ${folder}/${name} COMMAND ${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            ENVIRONMENT "${environment}" TIMEOUT 1200)
    endforeach()
endfunction()

lastmove_tests(solvers lastmove_solvers_private)
lastmove_tests(text lastmove_games)
lastmove_tests(games lastmove_games)
target_compile_definitions(listings_test PRIVATE CXX_COMPILER="${CMAKE_CXX_COMPILER}")
lastmove_tests(exercises lastmove_exercises)
lastmove_tests(lessons lastmove_lessons)
# The reader's promises, which the fuzzer holds it to as well.
add_library(written_sheets STATIC answers/written_sheets.cpp)
target_link_libraries(written_sheets PUBLIC lastmove_answers)
lastmove_precompile(written_sheets core_headers)
lastmove_tests(answers written_sheets ${zip_LIBRARY})
lastmove_tests(window lastmove_shell)
lastmove_tests(app lastmove_solvers_private)
add_subdirectory(fuzz)

add_executable(threads_test threads/main.cpp)
target_link_libraries(threads_test PRIVATE lastmove_solvers_private)
add_test(NAME threads/threads_test COMMAND threads_test)

# A student's program, right or with a chosen fault.
add_executable(sample_program support/sample_program.cpp)
target_link_libraries(sample_program PRIVATE Qt6::Core)

add_test(NAME translations/up_to_date
    COMMAND ${LASTMOVE_LUPDATE} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
            -P ${PROJECT_SOURCE_DIR}/translations/update.cmake)

function(lastmove_example_test name origin)
    add_test(NAME package/${name}
        COMMAND ${CMAKE_COMMAND} ${origin} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${name}
                -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/package/try_example.cmake)
endfunction()

# The example would need the sanitizers' libraries too.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    lastmove_example_test(find_package -DBUILD=${PROJECT_BINARY_DIR})
    lastmove_example_test(fetch_content -DSOURCE=${PROJECT_SOURCE_DIR})
endif()
# For clang-tidy, which reads the compile commands.
add_executable(example EXCLUDE_FROM_ALL package/example/main.cpp)
target_link_libraries(example PRIVATE LastMove::solvers)

add_executable(screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(screenshots PRIVATE Qt6::Test lastmove_shell)
target_compile_definitions(screenshots PRIVATE LASTMOVE_ROOT="${PROJECT_SOURCE_DIR}")

if(LASTMOVE_BENCHMARKS)
    find_package(benchmark REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
    add_executable(lastmove_benchmarks ${sources})
    target_link_libraries(lastmove_benchmarks PRIVATE lastmove_shell benchmark::benchmark)
    target_compile_definitions(lastmove_benchmarks PRIVATE
        LASTMOVE_PROGRAM="$<TARGET_FILE:lastmove>")
    set_target_properties(lastmove_benchmarks PROPERTIES EXCLUDE_FROM_ALL ON)
    lastmove_precompile(lastmove_benchmarks widget_headers)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(generated_for_tests)
lastmove_header_set(core_test_headers OF Qt6::Test HEADERS <QTest> <random>)
lastmove_header_set(window_test_headers OF Qt6::Test Qt6::Widgets
    HEADERS <QTest> <QComboBox> <QLabel> <QMainWindow> <QTextBrowser> <random>)

# Each *_test.cpp in a folder is one test program.
function(lastmove_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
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
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 600)
    endforeach()
endfunction()

lastmove_tests(solvers lastmove_solvers_private)
lastmove_tests(text lastmove_games)
lastmove_tests(games lastmove_games)
target_compile_definitions(listings_test PRIVATE CXX_COMPILER="${CMAKE_CXX_COMPILER}")
lastmove_tests(exercises lastmove_exercises)
lastmove_tests(lessons lastmove_lessons)
lastmove_tests(answers lastmove_answers ${zip_LIBRARY})
lastmove_tests(window lastmove_shell)
lastmove_tests(app lastmove_solvers_private)
add_subdirectory(fuzz)

# A student's program, right or with a chosen fault.
add_executable(sample_program support/sample_program.cpp)
target_link_libraries(sample_program PRIVATE Qt6::Core)

add_test(NAME translations/up_to_date
    COMMAND ${LASTMOVE_LUPDATE} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
            -P ${PROJECT_SOURCE_DIR}/translations/update.cmake)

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

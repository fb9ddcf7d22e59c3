find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(generated_for_tests)

set(environment QT_QPA_PLATFORM=offscreen)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    list(APPEND environment LASTMOVE_SANITIZED=1)
endif()
if(WIN32)
    # Qt's offscreen platform looks for fonts only where it is told to.
    cmake_path(SET fonts "$ENV{WINDIR}/Fonts")
    list(APPEND environment QT_QPA_FONTDIR=${fonts})
endif()
if(Qt6_VERSION MATCHES "^6\\.8\\." AND NOT MSVC)
    # There, QTRY_VERIFY narrows its own timeout.
    add_compile_options(-Wno-conversion)
endif()

# Those that `./run test --quick` leaves out.
set(slow_tests checking_commands_test commands_test fast_squares_test generated_python_test
    listings_test methods_test own_games_test periods_test playing_test practising_test
    random_actions_test random_rules_test reading_promises_test second_series_test sheet_roles_test
    source_run_test teaching_test variants_test whole_course_test worksheet_dealing_test)

# Each file of tests has a namespace of its own, so that one batch can hold them all.
function(compile_as_one target)
    lastmove_optimise(${target} 0)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${LASTMOVE_BATCHES} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# A program of every *_test.cpp under some folders. CTest runs each file's tests on their own.
function(lastmove_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
    list(TRANSFORM arg_FOLDERS APPEND "/*_test.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${arg_FOLDERS})
    if(NOT UNIX)
        list(FILTER sources EXCLUDE REGEX "_posix_test")
    endif()
    add_executable(${program} support/main.cpp ${sources})
    target_link_libraries(${program} PRIVATE Qt6::Test ${arg_USES})
    target_compile_definitions(${program} PRIVATE
        LASTMOVE_PROGRAM="$<TARGET_FILE:lastmove>" LASTMOVE_ROOT="${PROJECT_SOURCE_DIR}"
        SAMPLE_PROGRAM="$<TARGET_FILE:sample_program>" CXX_COMPILER="${CMAKE_CXX_COMPILER}")
    compile_as_one(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated_for_tests ${program}_autogen)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE name)
        add_test(NAME ${name} COMMAND ${program} ${suite})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1200)
        if(suite IN_LIST slow_tests)
            set_tests_properties(${name} PROPERTIES LABELS slow)
        endif()
    endforeach()
endfunction()

add_subdirectory(fuzz)
lastmove_tests(solver_tests FOLDERS solvers USES lastmove_solvers_private)
lastmove_tests(model_tests FOLDERS ui/model fuzz USES fuzz_targets ${zip_LIBRARY})
lastmove_tests(window_tests FOLDERS ui/kit ui/views ui/panes ui/window USES lastmove_window)
lastmove_tests(app_tests FOLDERS app USES lastmove_solvers_private)

add_subdirectory(portable)

if(UNIX)
    add_test(NAME docs/examples_and_links
        COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/docs/check_docs.py $<TARGET_FILE:lastmove>)
    set_tests_properties(docs/examples_and_links PROPERTIES LABELS slow)
endif()

# A student's program, right or with a chosen fault.
add_executable(sample_program support/sample_program.cpp)
target_link_libraries(sample_program PRIVATE Qt6::Core)
lastmove_optimise(sample_program 0)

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
    set_tests_properties(package/fetch_content PROPERTIES LABELS slow)
endif()
# For clang-tidy, which reads the compile commands.
add_executable(example EXCLUDE_FROM_ALL package/example/main.cpp)
target_link_libraries(example PRIVATE LastMove::solvers)

add_executable(screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(screenshots PRIVATE Qt6::Test lastmove_window)
target_compile_definitions(screenshots PRIVATE LASTMOVE_ROOT="${PROJECT_SOURCE_DIR}")

if(LASTMOVE_BENCHMARKS)
    find_package(benchmark REQUIRED)
    file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
    add_executable(lastmove_benchmarks ${sources})
    target_link_libraries(lastmove_benchmarks PRIVATE lastmove_window benchmark::benchmark)
    target_compile_definitions(lastmove_benchmarks PRIVATE
        LASTMOVE_PROGRAM="$<TARGET_FILE:lastmove>")
    set_target_properties(lastmove_benchmarks PROPERTIES EXCLUDE_FROM_ALL ON)
    target_precompile_headers(lastmove_benchmarks PRIVATE <QApplication> <QJsonObject> <QPainter>)
endif()

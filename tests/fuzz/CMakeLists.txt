option(LASTMOVE_FUZZERS "Link the libFuzzer program, which needs the fuzz preset" OFF)

add_library(fuzz_targets STATIC
    answers.cpp contest.cpp harness.cpp lessons.cpp marking.cpp positions.cpp rules.cpp
    sheets.cpp workbooks.cpp)
target_link_libraries(fuzz_targets PUBLIC written_sheets lastmove_lessons PRIVATE ${zip_LIBRARY})
target_include_directories(fuzz_targets SYSTEM PRIVATE ${zip_INCLUDE_DIR})
lastmove_precompile(fuzz_targets core_headers)

add_executable(replay_test replay_test.cpp)
target_link_libraries(replay_test PRIVATE fuzz_targets Qt6::Test)
target_compile_definitions(replay_test PRIVATE LASTMOVE_ROOT="${PROJECT_SOURCE_DIR}")
set_target_properties(replay_test PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
add_dependencies(generated_for_tests replay_test_autogen)
add_test(NAME fuzz/replay_test COMMAND replay_test)
set_tests_properties(fuzz/replay_test PROPERTIES TIMEOUT 600)

if(LASTMOVE_FUZZERS)
    add_executable(fuzzer fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # Only so that clang-tidy has its compile command.
    add_library(fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_targets)

option(LASTMOVE_FUZZERS "Link the libFuzzer program, which needs the fuzz preset" OFF)

add_library(fuzz_targets STATIC
    answers.cpp contest.cpp harness.cpp lessons.cpp marking.cpp notation.cpp positions.cpp
    rules.cpp sheets.cpp workbooks.cpp ../ui/model/check/written_sheets.cpp)
target_link_libraries(fuzz_targets PUBLIC lastmove_model PRIVATE ${zip_LIBRARY})
target_include_directories(fuzz_targets SYSTEM PRIVATE ${zip_INCLUDE_DIR})
compile_as_one(fuzz_targets)

if(LASTMOVE_FUZZERS)
    add_executable(fuzzer fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # Only so that clang-tidy has its compile command.
    add_library(fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_targets)

# No one code page has all these letters, and text mode would change or cut short this input.
set(first "Ibáñez 作业.csv")
set(second "Łukasz да 🎲")

string(ASCII 97 13 10 98 10 26 99 bytes)
file(WRITE terminal.in "${bytes}")
# Windows writes a file in text mode, so the input is whatever reached the disk.
file(READ terminal.in input HEX)
execute_process(COMMAND ${EMULATOR} ${PROGRAM} ${first} ${second}
    INPUT_FILE terminal.in OUTPUT_FILE terminal.out COMMAND_ERROR_IS_FATAL ANY)
file(READ terminal.out printed HEX)
string(HEX "${first}\n${second}\n" arguments)
if(NOT printed STREQUAL "${arguments}${input}")
    message(FATAL_ERROR "Expected the bytes ${arguments}${input}, but got ${printed}")
endif()

// Prints each argument on a line, and then its input, as the program would read them.

#include "ui/model/platform/terminal.h"

#include <cstdio>

int main(int argc, char** argv) {
    const lastmove::Utf8Terminal terminal;
    for (const std::string& argument : lastmove::utf8Arguments(argc, argv)) {
        std::puts(argument.c_str());
    }
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) {
        std::putchar(byte);
    }
}

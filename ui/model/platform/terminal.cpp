#include "ui/model/platform/terminal.h"

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>
#else
#include <unistd.h>
#endif

namespace lastmove {

#ifdef _WIN32

namespace {

// The console outlives the program, so its code pages are put back.
const UINT usualInputPage = GetConsoleCP();
const UINT usualOutputPage = GetConsoleOutputCP();

std::string utf8Of(const wchar_t* word) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, word, -1, nullptr, 0, nullptr, nullptr);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    WideCharToMultiByte(CP_UTF8, 0, word, -1, bytes.data(), size, nullptr, nullptr);
    bytes.pop_back();
    return bytes;
}

} // namespace

// In argv, each letter outside the system's code page has become a question mark.
std::vector<std::string> utf8Arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(utf8Of(words[index]));
    }
    LocalFree(words);
    return arguments;
}

bool stderrIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

Utf8Terminal::Utf8Terminal() {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    // Text mode ends a piped workbook at its first byte 26, and doubles the CR of a CSV's lines.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
}

Utf8Terminal::~Utf8Terminal() {
    std::fflush(nullptr);
    SetConsoleCP(usualInputPage);
    SetConsoleOutputCP(usualOutputPage);
}

void closeOwnConsole() {
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) {
        FreeConsole();
    }
}

#else

std::vector<std::string> utf8Arguments(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

Utf8Terminal::Utf8Terminal() = default;
Utf8Terminal::~Utf8Terminal() = default;

void closeOwnConsole() {}

#endif

} // namespace lastmove

// The arguments and the standard streams, as UTF-8 on every system. This uses no Qt, so that it can
// be built for Windows and tested where Qt cannot: see tests/portable/.

#pragma once

#include <string>
#include <vector>

namespace lastmove {

/// Without the program's own name.
std::vector<std::string> utf8Arguments(int argc, char** argv);

bool stderrIsTerminal();

/// While it lives, the standard streams pass bytes unchanged and the console reads them as UTF-8.
class Utf8Terminal {
public:
    Utf8Terminal();
    // NOLINTNEXTLINE(performance-trivially-destructible): on Windows it restores the console.
    ~Utf8Terminal();
    Utf8Terminal(const Utf8Terminal&) = delete;
    Utf8Terminal& operator=(const Utf8Terminal&) = delete;
};

/// Closes the empty console that Windows gives a program which is started by a double click.
void closeOwnConsole();

} // namespace lastmove

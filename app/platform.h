#pragma once

namespace lastmove {

// Everything that differs between operating systems.

bool stderrIsTerminal();

/// False where opening a window is sure to fail.
bool hasDisplay();

} // namespace lastmove

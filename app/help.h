#pragma once

#include "app/command.h"

namespace lastmove {

/// The options that every command takes.
QList<QCommandLineOption> commonOptions();

QString generalHelp(const std::vector<Command>& commands, const Catalogue& catalogue);
QString commandHelp(const Command& command);

} // namespace lastmove

// How a game that is written as rules is named: by the gallery, by its text, or by a file.
#pragma once

#include "solvers/games/rules/ruleset.h"

#include <QStringList>

namespace lastmove::written {

inline QStringList galleryIds() {
    return {"divisor", "wythoff", "fibonacci", "euclid", "lasker", "coins"};
}

/// Whether the id, in any of its forms, is that of a game from rules.
bool isWritten(const QString& id);

/// "rules:TEXT", or the name of the gallery's game that has just this text.
QString idOfRules(const QString& text);

/// The rules of such a game, or of one of the three problems. The gallery's have their comments in
/// the current language.
QString rulesTextOf(const QString& id);

/// Throws RulesError.
Ruleset rulesIn(const QString& text);

/// The comments at the top of some rules. Either may be empty.
struct Heading {
    QString title;
    QString statement;
};
Heading headingIn(const QString& text, const Ruleset& rules);

inline bool namesGameFile(const QString& path) {
    return path.endsWith(".game", Qt::CaseInsensitive) && !isWritten(path);
}

} // namespace lastmove::written

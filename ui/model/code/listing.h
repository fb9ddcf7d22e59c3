#pragma once

#include "solvers/core/game.h"

#include <QString>
#include <QStringList>

namespace lastmove {

struct Problem;

struct CodeLanguage {
    /// The suffix of its files.
    QString id;
    QString name;
    QString comment;
};

std::vector<CodeLanguage> codeLanguages();
/// Those that a contest solution is likely to use.
QStringList keywordsOf(const CodeLanguage& language);

/// A method's source, under a comment that says what it does. A whole program also reads the
/// contest's input and writes its output. Empty where there is no listing.
QString listingOf(const Problem& problem, const Method& method, const CodeLanguage& language,
                  bool wholeProgram);

bool hasListings(const Problem& problem);

} // namespace lastmove

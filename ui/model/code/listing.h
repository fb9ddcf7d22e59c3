#pragma once

#include "solvers/core/game.h"

#include <QString>

namespace lastmove {

struct Problem;

struct CodeLanguage {
    /// The suffix of its files.
    QString id;
    QString name;
    QString comment;
};

std::vector<CodeLanguage> codeLanguages();

/// A method's source, under a comment that says what it does. A whole program also reads the
/// contest's input and writes its output. Empty where there is no listing.
QString listingOf(const Problem& problem, const Method& method, const CodeLanguage& language,
                  bool wholeProgram);

bool hasListings(const Problem& problem);

} // namespace lastmove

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

/// Those in which a game has listings, and the methods that have one. The three problems have them
/// all; a game that can be written as rules has one method, generated in Python.
std::vector<CodeLanguage> languagesOf(const Problem& problem);
std::vector<const Method*> listedMethodsOf(const Problem& problem);

/// A method's source, under a comment that says what it does. A whole program also reads the
/// contest's input, or else one position or list, and writes the answer. Empty where there is no
/// listing.
QString listingOf(const Problem& problem, const Method& method, const CodeLanguage& language,
                  bool wholeProgram);

bool hasListings(const Problem& problem);
/// Whether its listing is made from its rules, and not written by hand.
bool hasGeneratedListing(const Problem& problem);

} // namespace lastmove

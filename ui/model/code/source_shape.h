#pragma once

#include <QStringList>

namespace lastmove {

struct Problem;

// What a student's source is, as far as can be told without compiling it. A language is the id of
// a CodeLanguage.

/// The name by which a problem's judge calls a function, and then its usual one in Python. Empty
/// where the judge runs whole programs.
QStringList judgeFunctionOf(const Problem& problem);

struct SourceShape {
    /// Which of the judge's names it has, if any.
    QString function;
    /// Solution, or else a name such as Solution2. Empty if it has no such class.
    QString solutionClass;
    bool hasMain = false;
    bool readsInput = false;

    /// A main that reads nothing only tries the function out, so the judge would not run it.
    bool isCalled() const { return !function.isEmpty() && !(hasMain && readsInput); }
};

SourceShape shapeOf(const QString& text, const QString& language, const Problem& problem);

/// LeetCode's editor plug-ins submit only what lies between their two "@lc code" marks. This is
/// that part, on its own lines, or else the whole text.
QString submittedPartOf(const QString& text);

/// With its comments and literals blanked out, and all else in its place.
QString codeOnly(const QString& text, const QString& language);

/// Each is empty where it cannot tell.
QString languageOfFile(const QString& path);
QString languageOfText(const QString& text);

} // namespace lastmove

#pragma once

#include <QStringList>

namespace lastmove {

/// A problem as the browser shows it. Plain text.
struct Statement {
    QString title;
    QString topics;
    QString difficulty;
    /// The last sentence says who loses, and the misère form replaces it.
    QString rules;
    QString question;
    QString limits;
    QString input;
    QString output;
    QString source;
    /// The rules as they are written, where no words state them.
    QString notation;
};

/// The "how to solve it" page: rich text, a paragraph to a string, which may link to terms.
struct Guide {
    QStringList idea;
    QStringList formulas;
    QStringList recurrence;
    QStringList proof;
    QStringList cost;
    QStringList wrongRules;
};

} // namespace lastmove

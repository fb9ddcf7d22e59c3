#pragma once

#include <QString>

#include <vector>

namespace lastmove {

struct Term {
    /// Rich text links to a term as <a href="term:ID">.
    QString id;
    QString name;
    QString definition;
    QString example;
};

std::vector<Term> glossary();

/// Rich text that shows `text` and opens a term's definition.
QString termLink(const QString& id, const QString& text);

} // namespace lastmove

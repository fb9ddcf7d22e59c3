#pragma once

#include "solvers/formula/formula.h"

#include <QStringList>

namespace lastmove::written {

/// Writes the formulas of some rules, with no more brackets than they need.
struct FormulaWriter {
    enum class Style {
        /// "n − 2k", "a ≤ b"
        Mathematics,
        /// The same as rich text, with the variables in italics.
        Typeset,
        /// The list must have a method sum(first, end), as a slice would be slow and could wrap.
        Python,
    };

    Style style = Style::Mathematics;
    /// By variable.
    QStringList names;
    QString list;

    QString text(const Formula::Node& node) const;
    /// In brackets unless it binds at least as tightly as a sum, so that it can stand in a
    /// comparison or at the left of a sum.
    QString term(const Formula::Node& node) const;
    QString name(const QString& spelled) const;
    /// With commas between them.
    QString each(std::span<const Formula::Node> nodes) const;
};

} // namespace lastmove::written

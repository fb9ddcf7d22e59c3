#pragma once

#include "ui/model/code/program_run.h"
#include "ui/model/code/source_shape.h"

#include <QRegularExpression>

#include <map>

namespace lastmove {

/// How to compile and run a source in a folder of its own, with what its judge would supply.
struct SourceRecipe {
    /// By name. The student's lines keep their numbers in `ownFile`.
    std::map<QString, QString> files;
    QString ownFile;
    /// Empty if the compiler is not installed.
    QStringList compile;
    /// An option that any working compiler takes.
    QString versionOption = "--version";
    Program program;
    /// Whether compiling prints the executable to run: a launcher such as pyenv's is slow.
    bool printsExecutable = false;
    /// Each captures a line of `ownFile` from a message. The first that matches is used.
    std::vector<QRegularExpression> linePatterns;
    /// Takes what we added to the source out of a message.
    std::function<QString(QString)> tidy = std::identity();
};

SourceRecipe recipeFor(const QString& text, const QString& language, const SourceShape& shape,
                       const Problem& problem, const QString& folder);

} // namespace lastmove

#pragma once

#include "ui/model/code/program_run.h"

namespace lastmove {

struct StudentSource {
    QString text;
    /// The id of a CodeLanguage.
    QString language;
    /// What messages call its file; empty for a name of our own.
    QString name;
};

/// In the language that its suffix names. Throws WordedError, whose message leaves out the path.
StudentSource readSource(const QString& path);

/// Compiles a source once, in a temporary folder, and tests it as its judge would run it.
ProgramReport testSource(const Problem& problem, const StudentSource& source,
                         std::chrono::milliseconds timeout, const Control& control);

} // namespace lastmove

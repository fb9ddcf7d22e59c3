#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/model/code/program_run.h"
#include "ui/views/check/findings_view.h"

namespace lastmove {

class SceneStore;

namespace check {
class WorkBook;
}

/// How the test of a program went, for the store's game.
class ReportView : public check::FindingsView {
public:
    ReportView(SceneStore& store, check::WorkBook& work, FileChooser files);

    /// The verdict, and whatever shows where it goes wrong.
    void addReport(const ProgramReport& report);
    /// The failing run's input and outputs, or the compiler's messages.
    void addTranscript(const ProgramReport& report);
    void addSection(const QString& title, const QString& text, TextRole role);

private:
    void addSmallAnswers(const ProgramReport& report);
    void markTable(const QString& table);

    SceneStore& store_;
    check::WorkBook& work_;
    FileChooser files_;
};

} // namespace lastmove

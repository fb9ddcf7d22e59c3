#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/code/program_run.h"

class QComboBox;
class QLineEdit;

namespace lastmove {
class CasesView;
class Chip;
class JobRunner;
class Label;
class ReportView;
} // namespace lastmove

namespace lastmove::check {

class WorkBook;

/// Runs a ready program, by its command, on contest inputs, and only when they ask.
class CommandPane : public Pane {
public:
    CommandPane(SceneStore& store, WorkBook& book, FileChooser files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void chooseProgram();
    void keepCommand();
    void run();
    void showResult();

    WorkBook& book_;
    FileChooser files_;
    /// The scene may have moved on to another while this page was hidden.
    SharedProblem shown_;
    std::optional<bool> hidden_;
    std::optional<ProgramReport> result_;
    JobRunner* jobs_;
    QLineEdit* command_;
    Chip* choose_;
    QComboBox* timeout_;
    Chip* run_;
    Label* help_;
    ReportView* findings_;
    CasesView* samples_;
};

} // namespace lastmove::check

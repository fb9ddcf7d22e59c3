#pragma once

#include "ui/answers/program_run.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/pane.h"

class QComboBox;
class QLineEdit;

namespace lastmove {

class Chip;
class FindingsView;
class JobRunner;
class Label;
class WorkBook;

/// Runs the student's own program on contest inputs, and only when they ask.
class ProgramPage : public Pane {
public:
    ProgramPage(SceneStore& store, WorkBook& book, FileChooser files);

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
    std::optional<QString> game_;
    std::optional<std::pair<Program, ProgramReport>> result_;
    JobRunner* jobs_;
    QLineEdit* command_;
    Chip* choose_;
    QComboBox* timeout_;
    Chip* run_;
    Label* help_;
    FindingsView* findings_;
};

} // namespace lastmove

#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

namespace lastmove {
class Chip;
}

namespace lastmove::check {

class WorkBook;

/// The student's solution: its source in an editor, or else the command of a ready program.
class ProgramPage : public Pane {
public:
    ProgramPage(SceneStore& store, WorkBook& book, const FileChooser& files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void showCommand(bool wanted);

    WorkBook& book_;
    std::optional<QString> game_;
    QWidget* bench_;
    QWidget* command_;
    Chip* other_;
};

} // namespace lastmove::check

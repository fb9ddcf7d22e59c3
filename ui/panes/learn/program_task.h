#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/panes/learn/task_view.h"

namespace lastmove::check {
class WorkBook;
}

namespace lastmove {

class SceneStore;

/// The Code tab's editor and its test, which is solved when the program passes.
class ProgramTask : public TaskView {
public:
    ProgramTask(SceneStore& store, check::WorkBook& work, const FileChooser& files);

    QStringList hints() const override { return hints_; }
    void reword(const course::Screen& screen, const std::vector<course::Stop>& stops) override;

private:
    QStringList hints_;
};

} // namespace lastmove

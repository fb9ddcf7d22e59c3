#include "ui/panes/learn/program_task.h"

#include "ui/kit/widgets/containers.h"
#include "ui/views/code/solution_bench.h"

namespace lastmove {

ProgramTask::ProgramTask(SceneStore& store, check::WorkBook& work, const FileChooser& files) {
    auto* bench = new SolutionBench(store, work, this, files);
    column(this, 0, 0)->addWidget(bench);
    setFocusProxy(bench);
    connect(bench, &SolutionBench::passed, this, &TaskView::solved);
}

void ProgramTask::reword(const course::Screen& screen, const std::vector<course::Stop>& /*stops*/) {
    hints_ = screen.question.hints;
}

} // namespace lastmove

#include "ui/panes/code/program_page.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/link.h"
#include "ui/model/text/tr.h"
#include "ui/panes/code/command_pane.h"
#include "ui/views/check/work_book.h"
#include "ui/views/code/solution_bench.h"

namespace lastmove::check {

ProgramPage::ProgramPage(SceneStore& store, WorkBook& book, const FileChooser& files)
    : Pane(store),
      book_(book),
      bench_(new SolutionBench(store, book, nullptr, files)),
      command_(new CommandPane(store, book, files)),
      other_(new Link) {
    other_->setObjectName("other-way");
    QBoxLayout* layout = column(this, 0, 2);
    layout->addWidget(bench_, 1);
    layout->addWidget(command_, 1);
    layout->addWidget(other_);
    command_->hide();
    connect(other_, &Chip::clicked, this, [this] {
        showCommand(command_->isHidden());
        setFocus();
    });
}

void ProgramPage::showScene() {
    if (refreshes(game_, scene().game)) {
        book_.open(problem());
        // Someone who has only ever used a command finds it where they left it.
        showCommand(!book_.work().command.isEmpty() && book_.work().source.isEmpty());
    }
}

void ProgramPage::showCommand(bool wanted) {
    (wanted ? bench_ : command_)->hide();
    (wanted ? command_ : bench_)->show();
    setFocusProxy(wanted ? command_ : bench_);
    retranslate();
}

void ProgramPage::retranslate() {
    other_->setText(command_->isHidden() ? Tr::tr("Test a ready program, in any language")
                                         : Tr::tr("Write or paste a solution in the editor"));
}

} // namespace lastmove::check

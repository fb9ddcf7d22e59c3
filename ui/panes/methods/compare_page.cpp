#include "ui/panes/methods/compare_page.h"

#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"
#include "ui/panes/methods/method_row.h"

#include <algorithm>

namespace lastmove {

ComparePage::ComparePage(SceneStore& store)
    : Pane(store),
      summary_(new Label(TextRole::Heading)),
      note_(new Label(TextRole::Small, Label::Ink::Muted)),
      list_(column(nullptr, 0, 8)) {
    summary_->setObjectName("summary");
    QBoxLayout* titles = column(nullptr, 4, 2);
    titles->addWidget(summary_);
    titles->addWidget(note_);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addLayout(titles);
    layout->addLayout(list_);
    layout->addStretch();
}

void ComparePage::showScene() {
    if (refreshes(game_, scene().game)) {
        std::ranges::for_each(rows_, &MethodRow::stop);
        rows_.clear();
        clearLayout(*list_);
        for (const Method& method : problem().game.methods) {
            rows_.push_back(new MethodRow(sharedProblem(), method));
            list_->addWidget(rows_.back());
            connect(rows_.back(), &MethodRow::finished, this, &ComparePage::retranslate);
        }
    }
    if (refreshes(asked_, std::tie(scene().game, scene().position))) {
        for (MethodRow* each : rows_) {
            each->run(scene().position);
        }
    }
    retranslate();
}

// Slow methods are not worth a core once nobody is looking.
void ComparePage::hideEvent(QHideEvent* /*event*/) {
    for (MethodRow* each : rows_) {
        if (each->fits() && !each->verdict()) {
            each->stop();
            asked_.reset();
        }
    }
}

QString ComparePage::summary() const {
    int fitting = 0;
    std::vector<const Verdict*> verdicts;
    for (const MethodRow* each : rows_) {
        fitting += each->fits() ? 1 : 0;
        if (each->verdict()) {
            verdicts.push_back(&*each->verdict());
        }
    }
    const bool agree = std::ranges::all_of(verdicts, [&](const Verdict* each) {
        return each->outcome == verdicts.front()->outcome && each->moves == verdicts.front()->moves;
    });
    if (!agree) {
        return Tr::tr("The methods disagree. This is a fault in Last Move: please report it.");
    }
    if (std::ssize(verdicts) < fitting) {
        return Tr::tr("Methods finished: %1 of %2").arg(verdicts.size()).arg(fitting);
    }
    if (fitting < 2) {
        return fitting == 1 ? Tr::tr("Only one method reaches this position")
                            : Tr::tr("This position is beyond the textbook methods");
    }
    return Tr::tr("The %1 methods that fit agree on the winner and the winning moves").arg(fitting);
}

void ComparePage::retranslate() {
    Count mostWork = 0;
    for (const MethodRow* each : rows_) {
        mostWork = std::max(mostWork, each->verdict() ? each->verdict()->work : 0);
    }
    for (MethodRow* each : rows_) {
        each->showResult(scene().hideAnswers, mostWork);
    }
    summary_->setText(summary());
    note_->setText(Tr::tr("%1. Each method starts from nothing and counts its own work. The bars "
                          "use a log scale.")
                       .arg(problem().words->title(scene().position)));
}

} // namespace lastmove

#include "ui/panes/explain/cost_pane.h"

#include "ui/kit/widgets/label.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/explain/method_row.h"
#include "ui/views/charts/chart_card.h"

#include <algorithm>

namespace lastmove {

CostPane::CostPane(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      summary_(new Label(TextRole::Heading)),
      note_(new Label(TextRole::Small, Label::Ink::Muted)),
      list_(column(nullptr, 0, 4)),
      chart_(column(nullptr, 0, 0)) {
    summary_->setObjectName("summary");
    note_->setObjectName("cost-note");
    auto* card = new Card;
    QBoxLayout* inside = column(card, 0, 3);
    inside->setContentsMargins(14, 8, 14, 8);
    inside->addWidget(summary_);
    inside->addWidget(note_);
    inside->addLayout(list_, 1);
    auto* both = new Reflow(1'000);
    both->box().addWidget(card, 2);
    both->box().addLayout(chart_, 3);
    column(this, 0, 0)->addWidget(both);
}

void CostPane::showScene() {
    if (refreshes(listed_, std::tie(scene().game, scene().hideAnswers))) {
        asked_.reset();
        std::ranges::for_each(rows_, &MethodRow::stop);
        rows_.clear();
        clearLayout(*list_);
        clearLayout(*chart_);
        chart_->addWidget(new charts::ChartCard(store(), *problem().chart("work"), files_));
        for (const Method& method : problem().game.methods) {
            if (scene().hideAnswers && problem().words->method(method.id).isTrick) {
                continue;
            }
            rows_.push_back(new MethodRow(sharedProblem(), method));
            list_->addWidget(rows_.back());
            connect(rows_.back(), &MethodRow::finished, this, &CostPane::retranslate);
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
void CostPane::hideEvent(QHideEvent* /*event*/) {
    for (MethodRow* each : rows_) {
        if (each->fits() && !each->verdict()) {
            each->stop();
            asked_.reset();
        }
    }
}

QString CostPane::summary() const {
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

/// Whether the search with no memo, for all its exponential cost, has beaten a table.
bool CostPane::searchIsLucky() const {
    const std::optional<Verdict>& search = rows_.back()->verdict();
    const auto table = std::ranges::find_if(rows_, &MethodRow::fillsATable);
    return search && table != rows_.end() && (*table)->verdict() &&
           (*table)->verdict()->work > search->work;
}

void CostPane::retranslate() {
    // With less, the lines would run through their key.
    if (const QLayoutItem* chart = chart_->itemAt(0)) {
        chart->widget()->setMinimumHeight(scaled(290));
    }
    Count mostWork = 0;
    for (const MethodRow* each : rows_) {
        mostWork = std::max(mostWork, each->verdict() ? each->verdict()->work : 0);
    }
    for (MethodRow* each : rows_) {
        each->showResult(scene().hideAnswers, mostWork);
    }
    summary_->setText(summary());
    note_->sayTypeset(joinSentences(
        {Tr::tr("A step is one look at a position: a look-up, a mark or a call. The bars use a log "
                "scale."),
         Tr::tr("A search stops at its first winning move, so it can be quick on one position and "
                "slow on the next."),
         searchIsLucky()
             ? Tr::tr("On a position this small, or this lucky, even the search with no memo beats "
                      "a table. The chart shows what happens as n grows.")
             : QString()}));
}

} // namespace lastmove

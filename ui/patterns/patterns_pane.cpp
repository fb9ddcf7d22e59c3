#include "ui/patterns/patterns_pane.h"

#include "ui/charts/chart_card.h"
#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/legend.h"

namespace lastmove {
namespace {

constexpr std::size_t chartsInOverview = 3;

std::vector<ChartKind> patternsOf(const Problem& problem) {
    std::vector<ChartKind> charts = problem.charts;
    std::erase_if(charts, std::mem_fn(&ChartKind::aboutMethods));
    return charts;
}

} // namespace

PatternsPane::PatternsPane(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      choiceRow_(new FlowLayout),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)) {
    QBoxLayout* layout = column(this, 0, 6);
    layout->addLayout(choiceRow_);
    layout->addWidget(legend_);
}

void PatternsPane::openExportMenu() {
    firstCard_->openExportMenu();
}

void PatternsPane::showScene() {
    if (refreshes(game_, scene().game)) {
        rebuildChoices();
    }
    if (refreshes(shown_, std::tie(scene().game, scene().chart))) {
        rebuildCards();
        retranslate();
    }
}

void PatternsPane::rebuildChoices() {
    clearLayout(*choiceRow_);
    choices_.clear();
    QStringList ids{QString()};
    for (const ChartKind& kind : patternsOf(problem())) {
        ids << kind.id;
    }
    for (const QString& id : ids) {
        auto* chip = new Chip;
        chip->setObjectName("show-" + id);
        connect(chip, &Chip::clicked, this,
                [this, id] { store().edit([&](Scene& edited) { edited.chart = id; }); });
        choiceRow_->addWidget(chip);
        choices_.push_back(chip);
    }
}

void PatternsPane::rebuildCards() {
    if (cards_ != nullptr) {
        cards_->hide();
        cards_->deleteLater();
    }
    const std::vector<ChartKind> charts = patternsOf(problem());
    const ChartKind* alone = problem().chart(scene().chart);
    firstCard_ = new ChartCard(store(), alone != nullptr ? *alone : charts.front(), files_);
    // The others go beside the first chart, or below it if it is wide.
    const bool wide = charts.front().wide;
    cards_ = new Reflow(wide ? Reflow::alwaysColumn : 560);
    cards_->box().addWidget(firstCard_, wide ? 8 : 6);
    if (alone == nullptr && charts.size() > 1) {
        QBoxLayout* others = column(nullptr, 0, 8);
        for (std::size_t index = 1;
             index < std::min(charts.size(), chartsInOverview) && !charts[index].onRequest;
             ++index) {
            others->addWidget(new ChartCard(store(), charts[index], files_), 1);
        }
        cards_->box().addLayout(others, 5);
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(1, cards_, 1);
    cards_->show();
}

void PatternsPane::retranslate() {
    choices_.front()->setText(Tr::tr("Overview"));
    choices_.front()->setSolid(scene().chart.isEmpty());
    for (std::size_t index = 1; const ChartKind& kind : patternsOf(problem())) {
        choices_[index]->setText(kind.name());
        choices_[index++]->setSolid(kind.id == scene().chart);
    }
    legend_->setRichText(
        outcomeLegend(coloursOf(*this), letterOf(Outcome::Win), letterOf(Outcome::Loss)));
}

} // namespace lastmove

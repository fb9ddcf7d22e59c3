#include "ui/patterns/patterns_pane.h"

#include "ui/patterns/chart_card.h"
#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/legend.h"

#include <QGridLayout>

namespace lastmove {
namespace {

constexpr std::size_t chartsInOverview = 3;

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
    for (const ChartKind& kind : problem().charts) {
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
    cards_ = new QWidget;
    auto* grid = new QGridLayout(cards_);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    const std::vector<ChartKind>& charts = problem().charts;
    const ChartKind* alone = problem().chart(scene().chart);
    firstCard_ = new ChartCard(store(), alone != nullptr ? *alone : charts.front(), files_);
    const int others =
        alone != nullptr ? 0 : static_cast<int>(std::min(charts.size(), chartsInOverview)) - 1;
    // The others go beside the first chart, or below it if it is wide.
    const bool below = charts.front().wide;
    grid->addWidget(firstCard_, 0, 0, below ? 1 : -1, below ? -1 : 1);
    for (int index = 0; index < others; ++index) {
        auto* card = new ChartCard(store(), charts[static_cast<std::size_t>(index) + 1], files_);
        grid->addWidget(card, below ? 1 : index, below ? index : 1);
    }
    if (others > 0 && below) {
        grid->setRowStretch(0, 3);
        grid->setRowStretch(1, 2);
    } else if (others > 0) {
        grid->setColumnStretch(0, 6);
        grid->setColumnStretch(1, 5);
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(1, cards_, 1);
    cards_->show();
}

void PatternsPane::retranslate() {
    choices_.front()->setText(Tr::tr("Overview"));
    choices_.front()->setSolid(scene().chart.isEmpty());
    for (std::size_t index = 1; const ChartKind& kind : problem().charts) {
        choices_[index]->setText(kind.name());
        choices_[index++]->setSolid(kind.id == scene().chart);
    }
    legend_->setRichText(
        outcomeLegend(coloursOf(*this), letterOf(Outcome::Win), letterOf(Outcome::Loss)));
}

} // namespace lastmove

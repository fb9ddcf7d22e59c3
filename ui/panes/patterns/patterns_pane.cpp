#include "ui/panes/patterns/patterns_pane.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/legend.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/chart_card.h"
#include "ui/views/charts/charts_cover.h"

#include <QAction>
#include <QComboBox>
#include <QMenu>

namespace lastmove {
namespace {

constexpr std::size_t chartsInOverview = 3;

std::vector<charts::ChartKind> patternsOf(const Problem& problem, const Scene& scene) {
    std::vector<charts::ChartKind> charts = problem.charts;
    std::erase_if(charts, [&](const charts::ChartKind& kind) {
        return kind.aboutMethods || kind.isAdvanced || (kind.isTrick && scene.hideAnswers);
    });
    return charts;
}

} // namespace

PatternsPane::PatternsPane(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      choiceRow_(new FlowLayout),
      menu_(new QMenu(this)),
      reach_(new QComboBox),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      charts_(new QWidget) {
    column(this, 0, 0)->addWidget(new charts::ChartsCover(store, *charts_));
    QBoxLayout* layout = column(charts_, 0, 6);
    QBoxLayout* top = row(nullptr, 0, 8);
    top->addLayout(choiceRow_, 1);
    top->addWidget(reach_, 0, Qt::AlignTop);
    layout->addLayout(top);
    layout->addWidget(legend_);
    reach_->setObjectName("reach");
    reach_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setTextRole(*reach_, TextRole::Small);
    connect(reach_, &QComboBox::activated, this, [this] {
        const Count reach = reach_->currentData().toULongLong();
        cancelled_.reset();
        this->store().edit([&](Scene& edited) {
            edited.chartReach = reach > 0 ? std::optional(reach) : std::nullopt;
            edited.chartRanges.clear();
        });
    });
}

void PatternsPane::offerMore() {
    menu_->clear();
    const auto offer = [this](const QString& text, bool isOn,
                              const std::function<void(Scene&)>& change) {
        QAction* entry = menu_->addAction(text, this, [this, change] { store().edit(change); });
        entry->setCheckable(true);
        entry->setChecked(isOn);
    };
    for (const charts::ChartKind& kind : problem().charts) {
        if (kind.isAdvanced) {
            offer(kind.name(), scene().chart == kind.id,
                  [id = kind.id](Scene& edited) { edited.chart = id; });
        }
    }
    const auto fitted = std::ranges::find_if(problem().charts, &charts::ChartKind::hasFits);
    if (fitted != problem().charts.end()) {
        offer(Tr::tr("Fitted laws"), scene().showFits, [id = fitted->id](Scene& edited) {
            edited.showFits = !edited.showFits;
            edited.chart = edited.showFits ? id : edited.chart;
        });
    }
    more_->drop(*menu_);
}

void PatternsPane::showScene() {
    if (refreshes(offered_, std::tie(scene().game, scene().hideAnswers))) {
        rebuildChoices();
    }
    if (refreshes(shown_, std::tie(scene().game, scene().chart, scene().hideAnswers))) {
        rebuildCards();
        retranslate();
    }
    showReach();
}

charts::ChartCard* PatternsPane::makeCard(const charts::ChartKind& kind, bool isFirst) {
    auto* card = new charts::ChartCard(store(), kind, files_,
                                       isFirst ? charts::ChartCard::Room::Ample
                                               : charts::ChartCard::Room::Tight);
    connect(&card->jobs(), &JobRunner::stateChanged, card, [this, card] { followCancel(*card); });
    connect(&card->jobs(), &JobRunner::resumed, card, [this] { cancelled_.reset(); });
    return card;
}

// The cards wait for one table, so any that went on would undo a cancel.
void PatternsPane::followCancel(charts::ChartCard& card) {
    const std::tuple now(scene().game, scene().position, scene().chartReach);
    if (card.jobs().state() == JobRunner::State::Slow && cancelled_ == now) {
        card.jobs().cancel();
    } else if (card.jobs().state() == JobRunner::State::Cancelled) {
        cancelled_ = now;
        for (QObject* each : card.parentWidget()->children()) {
            if (const auto* other = dynamic_cast<charts::ChartCard*>(each)) {
                other->jobs().cancel();
            }
        }
    }
}

void PatternsPane::offerReaches() {
    const charts::ChartKind& kind = problem().charts.front();
    reach_->clear();
    reach_->setVisible(kind.explores);
    reach_->setAccessibleName(Tr::tr("How far the charts go"));
    reach_->addItem(Tr::tr("Near the position"), qulonglong{0});
    for (int exponent = 5; kind.explores && powerOfTen(exponent) <= kind.largest; ++exponent) {
        reach_->addItem(Tr::tr("Up to %1").arg(raisedTen(exponent)),
                        static_cast<qulonglong>(powerOfTen(exponent)));
    }
    showReach();
}

void PatternsPane::showReach() {
    reach_->setCurrentIndex(
        reach_->findData(static_cast<qulonglong>(scene().chartReach.value_or(0))));
}

void PatternsPane::rebuildChoices() {
    clearLayout(*choiceRow_);
    choices_.clear();
    QStringList ids{QString()};
    for (const charts::ChartKind& kind : patternsOf(problem(), scene())) {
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
    // With one chart there is nothing to choose.
    for (Chip* each : choices_) {
        each->setVisible(problem().charts.size() > 1);
    }
    more_ = new Chip;
    more_->setObjectName("more-charts");
    connect(more_, &Chip::clicked, this, &PatternsPane::offerMore);
    choiceRow_->addWidget(more_);
    more_->setVisible(std::ranges::any_of(problem().charts, &charts::ChartKind::isAdvanced));
}

void PatternsPane::rebuildCards() {
    if (cards_ != nullptr) {
        cards_->hide();
        cards_->deleteLater();
    }
    const std::vector<charts::ChartKind> charts = patternsOf(problem(), scene());
    const charts::ChartKind* alone = problem().chart(scene().chart);
    if (alone != nullptr && alone->isTrick && scene().hideAnswers) {
        alone = nullptr;
    }
    charts::ChartCard* first = makeCard(alone != nullptr ? *alone : charts.front(), true);
    // The others go beside the first chart, or below it if it is wide.
    const bool wide = charts.front().wide;
    cards_ = new Reflow(wide ? Reflow::alwaysColumn : 560);
    cards_->box().addWidget(first, wide ? 8 : 6);
    if (alone == nullptr && charts.size() > 1) {
        QBoxLayout* others = column(nullptr, 0, 8);
        for (std::size_t index = 1;
             index < std::min(charts.size(), chartsInOverview) && !charts[index].onRequest;
             ++index) {
            others->addWidget(makeCard(charts[index], false), 1);
        }
        cards_->box().addLayout(others, 5);
    }
    static_cast<QBoxLayout*>(charts_->layout())->insertWidget(1, cards_, 1);
    cards_->show();
}

void PatternsPane::retranslate() {
    choices_.front()->setText(Tr::tr("Overview"));
    choices_.front()->setSolid(scene().chart.isEmpty());
    for (std::size_t index = 1; const charts::ChartKind& kind : patternsOf(problem(), scene())) {
        choices_[index]->setText(kind.name());
        choices_[index++]->setSolid(kind.id == scene().chart);
    }
    const charts::ChartKind* shown = problem().chart(scene().chart);
    const bool isAdvanced = shown != nullptr && shown->isAdvanced;
    more_->setText((isAdvanced ? shown->name() : Tr::tr("More")) + " ▾");
    more_->setSolid(isAdvanced);
    offerReaches();
    legend_->setRichText(marksLegend(coloursOf(*this), problem().game.rules));
}

} // namespace lastmove

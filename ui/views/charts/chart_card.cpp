#include "ui/views/charts/chart_card.h"

#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/chart_export.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/charts/zoom_buttons.h"

#include <QMenu>
#include <QSlider>

namespace lastmove::charts {

ChartCard::ChartCard(SceneStore& store, ChartKind kind, FileChooser files, Room room)
    : Pane(store),
      game_(scene().game),
      kind_(std::move(kind)),
      files_(std::move(files)),
      jobs_(new JobRunner(this)),
      sketches_(new JobRunner(this)),
      exports_(new JobRunner(this)),
      title_(new Label(TextRole::Heading)),
      detail_(new Label(TextRole::Small, Label::Ink::Muted)),
      view_(new ChartView),
      export_(new ExportButton(files_, exportSourceOf(*view_, store, kind_.id))),
      settingName_(oneLineLabel(TextRole::Small)),
      setting_(new QSlider(Qt::Horizontal)),
      settingValue_(oneLineLabel(TextRole::Strong)) {
    setObjectName("chart-" + kind_.id);
    title_->setObjectName("title");

    auto* card = new Card;
    column(this, 0, 0)->addWidget(card);
    QBoxLayout* layout = column(card, 12, 2);

    QBoxLayout* header = row(nullptr, 0, 8);
    header->addWidget(title_, 1);
    header->addWidget(export_, 0, Qt::AlignTop);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->addLayout(header);
    layout->addWidget(detail_);
    layout->addSpacing(3);

    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addWidget(new ProgressStrip(*sketches_, ProgressStrip::Shows::OnlyFailure));
    layout->addWidget(new ProgressStrip(*exports_));
    layout->addWidget(view_, 1);
    auto* adjuster = new QWidget;
    QBoxLayout* adjusting = row(adjuster, 0, 10);
    adjusting->addWidget(settingName_);
    adjusting->addWidget(setting_, 1);
    adjusting->addWidget(settingValue_);
    QBoxLayout* footer = row(nullptr, 0, 12);
    layout->addLayout(footer);
    if (kind_.wide) {
        // Beside the title it leaves the rows more height.
        header->insertWidget(1, adjuster, 1);
    } else {
        footer->addWidget(adjuster, 1);
    }
    if (room == Room::Ample) {
        zoom_ = new ZoomButtons(*view_);
        footer->addWidget(zoom_, 0, Qt::AlignRight);
    }
    adjuster->setVisible(kind_.setting.has_value());

    if (kind_.setting) {
        setting_->setRange(kind_.setting->least, kind_.setting->most);
        setting_->setPageStep(5);
    }
    connect(setting_, &QSlider::valueChanged, this, [this](int value) {
        this->store().edit([&](Scene& edited) { edited.chartSettings[kind_.id] = value; });
    });
    connect(view_, &ChartView::positionChosen, &store, &SceneStore::goTo);
    connect(export_, &ExportButton::aboutToOpen, this, &ChartCard::offerData);
    connect(view_, &ChartView::rangeChanged, this, &ChartCard::keepRange);
    connect(jobs_, &JobRunner::becameSlow, this, [this] {
        finished_ = false;
        view_->setChart(nullptr, false);
        showText();
    });
    connect(jobs_, &JobRunner::stateChanged, this, &ChartCard::drawSoFar);
}

void ChartCard::showScene() {
    // The pane is about to replace the cards of the last problem.
    if (scene().game != game_) {
        return;
    }
    const ChartRequest request = chartRequestIn(scene(), kind_);
    if (!refreshes(asked_, request)) {
        return;
    }
    if (request.setting != 0) {
        showSetting(request.setting);
    }
    sketches_->drop();
    jobs_->start(
        [build = kind_.build, request](const Control& control) { return build(request, control); },
        [this](ChartData built) {
            sketches_->drop();
            showBuilt(std::move(built), true);
        });
}

void ChartCard::drawSoFar() {
    using enum JobRunner::State;
    if (!kind_.explores || sketches_->isBusy() ||
        (jobs_->state() != Slow && jobs_->state() != Cancelled)) {
        return;
    }
    ChartRequest request = *asked_;
    request.soFar = true;
    sketches_->start(
        [build = kind_.build, request](const Control& control) { return build(request, control); },
        [this](ChartData built) {
            // The solver goes in steps, and there is no need to draw one twice.
            const auto& shown = view_->chart();
            if (!shown || finished_ || shown->unsolved != built.unsolved ||
                shown->solvedTo != built.solvedTo || shown->text().detail != built.text().detail ||
                shown->size != built.size) {
                showBuilt(std::move(built), false);
            }
        });
}

void ChartCard::showBuilt(ChartData built, bool finished) {
    if (built.setting) {
        showSetting(*built.setting);
    }
    // The user may have zoomed since it was asked for.
    if (built.zoom && asked_->range && asked_->range != built.zoom->shown) {
        built = built.zoom->at(*asked_->range);
    }
    finished_ = finished;
    view_->setChart(std::make_shared<const ChartData>(std::move(built)), !scene().hideAnswers);
    showText();
}

void ChartCard::keepRange() {
    const ChartRange shown = view_->chart()->zoom->shown;
    asked_->range = shown;
    showText();
    store().edit([&](Scene& edited) { edited.chartRanges[kind_.id] = shown; });
}

void ChartCard::showSetting(int value) {
    const QSignalBlocker quiet(setting_);
    setting_->setValue(value);
    settingValue_->setNum(value);
}

void ChartCard::showText() {
    const bool hidden = scene().hideAnswers;
    const ChartText text =
        view_->chart() ? view_->chart()->text() : ChartText{kind_.name(), {}, kind_.name()};
    title_->say(hidden ? text.title : text.finding);
    detail_->sayTypeset(hidden ? text.plainDetail : text.detail);
    view_->setAccessibleName(title_->text());
    export_->setEnabled(finished_);
    export_->setToolTip(finished_ ? QString()
                                  : Tr::tr("A chart can be exported once it is finished."));
    if (zoom_ != nullptr) {
        zoom_->refresh();
    }
}

void ChartCard::retranslate() {
    view_->setChart(view_->chart(), !scene().hideAnswers);
    showText();

    if (kind_.setting) {
        settingName_->setText(kind_.setting->label());
        setting_->setAccessibleName(settingName_->text());
        settingValue_->setMinimumWidth(scaled(28));
    }
}

QString ChartCard::fileName() const {
    return fileNameFor(game_) + u'-' + kind_.id;
}

void ChartCard::offerData(QMenu& menu) {
    menu.addSeparator();
    menu.addAction(Tr::tr("Data as CSV…"), this, &ChartCard::saveCsv);
    menu.addAction(Tr::tr("Data as a table"), view_, &ChartView::openTable);
}

void ChartCard::saveCsv() {
    const std::shared_ptr<const ChartData> chart = finished_ ? view_->chart() : nullptr;
    const QString path = chart ? files_.save(*this, fileName() + ".csv") : QString();
    if (!path.isEmpty()) {
        exports_->start(
            [chart, path](const Control& control) { return exportCsv(*chart, path, control); },
            [this](const std::optional<QString>& failure) {
                export_->report(failure, Tr::tr("Exported."));
            });
    }
}

} // namespace lastmove::charts

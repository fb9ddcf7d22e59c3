#include "ui/charts/chart_card.h"

#include "ui/charts/chart_export.h"
#include "ui/charts/chart_view.h"
#include "ui/scene/job_runner.h"
#include "ui/text/files.h"
#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"
#include "ui/widgets/picture_file.h"
#include "ui/widgets/progress_strip.h"

#include <QMenu>
#include <QSlider>

namespace lastmove {

ChartCard::ChartCard(SceneStore& store, ChartKind kind, FileChooser files)
    : Pane(store),
      game_(scene().game),
      kind_(std::move(kind)),
      files_(std::move(files)),
      jobs_(new JobRunner(this)),
      exports_(new JobRunner(this)),
      title_(new Label(TextRole::Heading)),
      detail_(new Label(TextRole::Small, Label::Ink::Muted)),
      failure_(new Label(TextRole::Small, Label::Ink::Error)),
      export_(new Chip),
      exportMenu_(new QMenu(this)),
      view_(new ChartView),
      settingName_(oneLineLabel(TextRole::Small)),
      setting_(new QSlider(Qt::Horizontal)),
      settingValue_(oneLineLabel(TextRole::Strong)) {
    setObjectName("chart-" + kind_.id);
    title_->setObjectName("title");
    failure_->setObjectName("failure");
    export_->setObjectName("export");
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
    layout->addWidget(failure_);
    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addWidget(new ProgressStrip(*exports_));
    layout->addWidget(view_, 1);
    auto* adjuster = new QWidget;
    QBoxLayout* adjusting = row(adjuster, 0, 10);
    adjusting->addWidget(settingName_);
    adjusting->addWidget(setting_, 1);
    adjusting->addWidget(settingValue_);
    if (kind_.wide) {
        // Beside the title it leaves the rows more height.
        header->insertWidget(1, adjuster, 1);
    } else {
        layout->addWidget(adjuster);
    }
    adjuster->setVisible(kind_.setting.has_value());
    failure_->hide();

    if (kind_.setting) {
        setting_->setRange(kind_.setting->least, kind_.setting->most);
        setting_->setPageStep(5);
    }
    connect(setting_, &QSlider::valueChanged, this, [this](int value) {
        this->store().edit([&](Scene& edited) { edited.chartSettings[kind_.id] = value; });
    });
    connect(view_, &ChartView::positionChosen, &store, &SceneStore::goTo);
    connect(export_, &Chip::clicked, this, &ChartCard::openExportMenu);
    connect(jobs_, &JobRunner::becameSlow, this, [this] {
        data_.reset();
        retranslate();
    });
}

void ChartCard::showScene() {
    // The pane is about to replace the cards of the last problem.
    if (scene().game != game_) {
        return;
    }
    const ChartRequest request = chartRequestIn(scene(), kind_);
    if (!refreshes(asked_, std::tie(request.position, request.setting, request.hideAnswers))) {
        return;
    }
    if (request.setting != 0) {
        showSetting(request.setting);
    }
    jobs_->start(
        [build = kind_.build, request](const Control& control) { return build(request, control); },
        [this](ChartData built) {
            if (built.setting) {
                showSetting(*built.setting);
            }
            data_ = std::make_shared<const ChartData>(std::move(built));
            retranslate();
        });
}

void ChartCard::showSetting(int value) {
    const QSignalBlocker quiet(setting_);
    setting_->setValue(value);
    settingValue_->setNum(value);
}

void ChartCard::retranslate() {
    const bool hidden = scene().hideAnswers;
    const ChartText text = data_ ? data_->text() : ChartText{kind_.name(), {}, kind_.name()};
    title_->say(hidden ? text.title : text.finding);
    detail_->say(hidden ? text.plainDetail : text.detail);
    view_->setChart(data_, !hidden);
    view_->setAccessibleName(title_->text());
    export_->setText(Tr::tr("Export"));
    export_->setEnabled(data_ != nullptr);
    if (kind_.setting) {
        settingName_->setText(kind_.setting->label());
        setting_->setAccessibleName(settingName_->text());
        settingValue_->setMinimumWidth(scaled(28));
    }
}

void ChartCard::openExportMenu() {
    exportMenu_->clear();
    for (const QString& format : pictureFormats()) {
        exportMenu_->addAction(Tr::tr("Picture as %1…").arg(format.toUpper()), this,
                               [this, format] { exportAs(format); });
    }
    exportMenu_->addAction(Tr::tr("Data as CSV…"), this, [this] { exportAs("csv"); });
    exportMenu_->popup(export_->mapToGlobal(export_->rect().bottomLeft()));
}

void ChartCard::exportAs(const QString& format) {
    const std::shared_ptr<const ChartData> chart = data_;
    const QString path =
        chart ? files_.save(*this,
                            QStringLiteral("%1-%2.%3").arg(fileNameFor(game_), kind_.id, format))
              : "";
    if (path.isEmpty()) {
        return;
    }
    if (format == "csv") {
        exports_->start(
            [chart, path](const Control& control) { return exportCsv(*chart, path, control); },
            [this](const std::optional<QString>& failure) { reportExport(failure); });
    } else {
        reportExport(exportPicture(chart, scene().hideAnswers, format, path));
    }
}

void ChartCard::reportExport(const std::optional<QString>& failure) {
    failure_->setInk(failure ? Label::Ink::Error : Label::Ink::Muted);
    failure_->say(failure.value_or(Tr::tr("Exported.")));
    if (!failure) {
        QTimer::singleShot(3000, failure_, [label = failure_] {
            label->setHidden(label->foregroundRole() != QPalette::BrightText);
        });
    }
}

} // namespace lastmove

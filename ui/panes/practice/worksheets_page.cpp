#include "ui/panes/practice/worksheets_page.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/paper.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/series_bar.h"
#include "ui/panes/practice/sheet_preview.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>

namespace lastmove {

WorksheetsPage::WorksheetsPage(SceneStore& store, PracticeBook& book, FileChooser files)
    : Pane(store),
      book_(book),
      files_(std::move(files)),
      saving_(new JobRunner(this)),
      previewing_(new JobRunner(this)),
      intro_(new Label),
      versionsName_(oneLineLabel()),
      versions_(new QLineEdit("1")),
      paperName_(oneLineLabel()),
      paper_(new QComboBox),
      saveSheets_(new Chip),
      saveKey_(new Chip),
      status_(new Label(TextRole::Small)),
      previewHeading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      preview_(new SheetPreview) {
    versions_->setObjectName("worksheet-versions");
    paper_->setObjectName("worksheet-paper");
    saveSheets_->setObjectName("save-worksheets");
    saveKey_->setObjectName("save-key");
    status_->setObjectName("worksheet-status");
    paper_->addItem("A4", QPageSize::A4);
    paper_->addItem(QString(), QPageSize::Letter);
    paper_->setCurrentIndex(paper_->findData(Paper::usualSize()));
    paper_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    versions_->setTextMargins(6, 0, 6, 0);
    saveSheets_->setSolid(true);
    status_->hide();

    auto* form = new Card;
    QBoxLayout* top = column(form, 14, 10);
    auto* series = new SeriesBar(store, book);
    top->addWidget(intro_);
    top->addWidget(series);
    for (const auto& line : {QWidgetList{versionsName_, versions_, paperName_, paper_},
                             QWidgetList{saveSheets_, saveKey_}}) {
        auto* holder = new QWidget;
        auto* flow = new FlowLayout(holder);
        for (QWidget* widget : line) {
            flow->addWidget(widget);
        }
        top->addWidget(holder);
    }
    top->addWidget(new ProgressStrip(*saving_));
    top->addWidget(new ProgressStrip(*previewing_, ProgressStrip::Shows::OnlyFailure));
    top->addWidget(status_);
    auto* sample = new Card;
    QBoxLayout* bottom = column(sample, 14, 6);
    bottom->addWidget(previewHeading_);
    bottom->addWidget(preview_, 1);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(form);
    layout->addWidget(sample, 1);
    setFocusProxy(versions_);
    connect(series, &SeriesBar::changed, this, &WorksheetsPage::showScene);
    connect(paper_, &QComboBox::activated, this, &WorksheetsPage::retranslate);

    connect(saveSheets_, &Chip::clicked, this, [this] { save(WorksheetPart::Questions); });
    connect(saveKey_, &Chip::clicked, this, [this] { save(WorksheetPart::Key); });
}

void WorksheetsPage::showScene() {
    const ExerciseSeries series = book_.record(scene().game).series(SeriesNumber::One);
    if (!refreshes(shown_, std::pair(scene().game, series))) {
        return;
    }
    status_->hide();
    previewing_->start(
        [asked = problem(), series](const Control& control) {
            return prepareWorksheet(asked, series, 1, control);
        },
        [this](Worksheet worksheet) {
            firstVersion_ = std::move(worksheet);
            retranslate();
        });
}

QPageSize::PageSizeId WorksheetsPage::paperSize() const {
    return static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
}

void WorksheetsPage::save(WorksheetPart part) {
    const auto read =
        attempt([&] { return readNumber(versions_->text(), 1, mostWorksheetVersions); });
    if (std::holds_alternative<InputError>(read)) {
        status_->report(Tr::tr("The number of versions must be from 1 to %1.")
                            .arg(number(mostWorksheetVersions)),
                        true);
        versions_->setFocus();
        return;
    }
    const ExerciseSeries series = book_.record(scene().game).series(SeriesNumber::One);
    const QString path = files_.save(
        *this, QStringLiteral("worksheet-%1%2.pdf")
                   .arg(QString::number(series.seed), part == WorksheetPart::Key ? "-key" : ""));
    if (path.isEmpty()) {
        return;
    }
    status_->hide();
    const QPageSize::PageSizeId size = paperSize();
    saving_->start(
        [asked = problem(), series, versions = std::get<Count>(read)](const Control& control) {
            return prepareWorksheet(asked, series, versions, control);
        },
        [this, part, size, path](const Worksheet& worksheet) {
            const std::optional<QString> failure = saveWorksheet(worksheet, part, size, path);
            status_->report(
                failure.value_or(Tr::tr("Saved as “%1”.").arg(QDir::toNativeSeparators(path))),
                failure.has_value());
        });
}

void WorksheetsPage::retranslate() {
    intro_->say(Tr::tr("Print these questions for a class. Each version has its own, and the key "
                       "shows the working. The same game, level and seed always give the same "
                       "sheets."));
    versionsName_->setText(Tr::tr("Versions"));
    versions_->setAccessibleName(versionsName_->text());
    versions_->setFixedWidth(scaled(64));
    paperName_->setText(Tr::tr("Paper"));
    paper_->setAccessibleName(paperName_->text());
    paper_->setItemText(1, Tr::tr("US Letter"));
    saveSheets_->setText(Tr::tr("Save the worksheets…"));
    saveKey_->setText(Tr::tr("Save the answer key…"));
    previewHeading_->say(Tr::tr("The first page of version 1"));
    if (firstVersion_) {
        preview_->showSheet(*firstVersion_, paperSize());
    }
}

} // namespace lastmove

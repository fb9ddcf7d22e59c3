#include "ui/panes/practice/worksheets_page.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/sheet_preview.h"
#include "ui/panes/practice/worksheet_form.h"

#include <QBoxLayout>
#include <QDir>

namespace lastmove {

WorksheetsPage::WorksheetsPage(SceneStore& store, PracticeBook& book, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      saving_(new JobRunner(this)),
      previewing_(new JobRunner(this)),
      form_(new WorksheetForm(store, book)),
      shortfall_(new Label(TextRole::Small, Label::Ink::Error)),
      saveSheets_(new Chip),
      saveKey_(new Chip),
      saveAnswers_(new Chip),
      status_(new Label(TextRole::Small)),
      hint_(new Label(TextRole::Small, Label::Ink::Muted)),
      previewHeading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      preview_(new SheetPreview) {
    buildLayout();
    connect(form_, &WorksheetForm::orderChanged, this, &WorksheetsPage::deal);
    connect(form_, &WorksheetForm::lookChanged, this, &WorksheetsPage::showWorksheet);
    connect(saveSheets_, &Chip::clicked, this, [this] { savePart(WorksheetPart::Questions); });
    connect(saveKey_, &Chip::clicked, this, [this] { savePart(WorksheetPart::Key); });
    connect(saveAnswers_, &Chip::clicked, this, [this] {
        save("-answers.csv", true,
             [](const Worksheet& worksheet, const QString& path, const Control& /*control*/) {
                 return check::saveAnswerSheet(worksheet, path);
             });
    });
    // A second file would otherwise stop the first without a word.
    connect(saving_, &JobRunner::stateChanged, this, [this] {
        if (saving_->state() != JobRunner::State::Slow) {
            showWorksheet();
        }
    });
}

void WorksheetsPage::buildLayout() {
    shortfall_->setObjectName("worksheet-shortfall");
    saveSheets_->setObjectName("save-worksheets");
    saveKey_->setObjectName("save-key");
    saveAnswers_->setObjectName("save-answer-sheet");
    status_->setObjectName("worksheet-status");
    saveSheets_->setSolid(true);
    status_->setMinimumWidth(1);
    status_->hide();

    auto* choices = new Card;
    QBoxLayout* left = column(choices, 14, 8);
    left->addWidget(form_);
    left->addWidget(shortfall_);
    auto* buttons = new FlowLayout;
    for (Chip* button : {saveSheets_, saveKey_, saveAnswers_}) {
        buttons->addWidget(button);
    }
    left->addLayout(buttons);
    left->addWidget(new ProgressStrip(*saving_));
    left->addWidget(status_);
    left->addWidget(hint_);
    left->addStretch(1);

    auto* sample = new Card;
    QBoxLayout* right = column(sample, 14, 6);
    right->addWidget(previewHeading_);
    right->addWidget(new ProgressStrip(*previewing_));
    right->addWidget(preview_, 1);

    auto* both = new Reflow(560);
    both->box().addWidget(choices, 1);
    both->box().addWidget(sample, 2);
    column(this, 0, 0)->addWidget(both);
    setFocusProxy(form_);
}

void WorksheetsPage::deal() {
    status_->hide();
    std::optional<WorksheetOrder> order = form_->order();
    if (!order) {
        previewing_->drop();
        showWorksheet();
        return;
    }
    // Series 2 is dealt whole, to learn where its versions start to repeat.
    if (!order->isPlanned()) {
        order->versions = 1;
    }
    previewing_->start(
        [asked = problem(), order = *order](const Control& control) {
            return prepareWorksheet(asked, order, control);
        },
        [this](Worksheet worksheet) {
            worksheet_ = std::move(worksheet);
            showWorksheet();
        });
}

void WorksheetsPage::showWorksheet() {
    const bool isOrdered = worksheet_ && form_->order();
    for (Chip* button : {saveSheets_, saveKey_, saveAnswers_}) {
        button->setEnabled(isOrdered && worksheet_->length() > 0 && !saving_->isBusy());
    }
    shortfall_->say(isOrdered ? joinSentences(shortfallsOf(*worksheet_)) : QString());
    if (!worksheet_) {
        return;
    }
    if (worksheet_->order.isPlanned()) {
        form_->offer(worksheet_->offered);
    }
    worksheet_->heading = form_->heading();
    preview_->showSheet(*worksheet_, form_->paperSize());
}

void WorksheetsPage::savePart(WorksheetPart part) {
    const bool isKey = part == WorksheetPart::Key;
    save(isKey ? "-key.pdf" : ".pdf", isKey,
         [part, size = form_->paperSize()](const Worksheet& worksheet, const QString& path,
                                           const Control& control) {
             return saveWorksheet(worksheet, part, size, path, control);
         });
}

void WorksheetsPage::save(const QString& suffix, bool mayShowSeed, Writer write) {
    const WorksheetOrder order = form_->order().value();
    QString name = fileNameFor(scene().game) + "-worksheets";
    if (mayShowSeed || !order.isPlanned()) {
        name += "-seed-" + QString::number(order.series.seed);
    }
    const QString path = files_.save(*this, name + suffix);
    if (path.isEmpty()) {
        return;
    }
    status_->hide();
    saving_->start(
        [asked = problem(), order, heading = form_->heading(), path,
         write = std::move(write)](const Control& control) -> std::optional<QString> {
            Worksheet worksheet = prepareWorksheet(asked, order, {control.stop});
            // The click may have come before the preview could say so.
            if (worksheet.length() == 0) {
                return joinSentences(shortfallsOf(worksheet));
            }
            worksheet.heading = heading;
            return write(worksheet, path, control);
        },
        [this, path](const std::optional<QString>& failure) {
            status_->report(
                failure.value_or(Tr::tr("Saved as “%1”.").arg(QDir::toNativeSeparators(path))),
                failure.has_value());
        });
}

void WorksheetsPage::retranslate() {
    saveSheets_->setText(Tr::tr("Save the worksheets…"));
    saveKey_->setText(Tr::tr("Save the answer key…"));
    saveAnswers_->setText(Tr::tr("Save a blank answer sheet…"));
    hint_->say(adviceOnTyping());
    previewHeading_->say(Tr::tr("The first page of version 1"));
    showWorksheet();
}

} // namespace lastmove

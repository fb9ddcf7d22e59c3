#include "ui/views/code/report_view.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/scene/scene_store.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/check/work_book.h"
#include "ui/views/code/answers_strip.h"

#include <QScrollArea>
#include <QScrollBar>

namespace lastmove {

ReportView::ReportView(SceneStore& store, check::WorkBook& work, FileChooser files)
    : store_(store), work_(work), files_(std::move(files)) {
    connect(this, &FindingsView::explainAsked, this,
            [this](const Position& position) { store_.explain(position, {}); });
}

void ReportView::addReport(const ProgramReport& report) {
    const check::Finding finding = findingOf(report, store_.problem());
    addText(finding.title, TextRole::Heading,
            report.passed() ? Label::Ink::Text : Label::Ink::Error);
    addText(finding.reason);
    addSmallAnswers(report);
    for (const check::Finding& mistake : mistakesIn(report)) {
        addFinding(mistake);
    }
    if (finding.position) {
        addGap();
        addButton("explain", Tr::tr("Show in the explainer"),
                  [this, position = *finding.position] { emit explainAsked(position); });
    }
    if (!report.table.isEmpty()) {
        addGap();
        addText(Tr::tr("It prints a table. Marking that replaces the sheet on the Check tab, where "
                       "Undo brings yours back."));
        addButton("mark-table", Tr::tr("Mark its table"),
                  [this, table = report.table] { markTable(table); });
    }
}

void ReportView::addSmallAnswers(const ProgramReport& report) {
    if (report.marking.wrong.empty()) {
        addText(smallAnswersSummary(report));
        return;
    }
    std::vector<AnswerCell> cells = answerCellsOf(report, store_.problem());
    if (store_.scene().hideAnswers) {
        // Up to here the true answers are the program's own, so nothing is given away.
        cells.erase(std::ranges::find_if(cells, &AnswerCell::isFirstSlip) + 1, cells.end());
    }
    auto* strip = new AnswersStrip(std::move(cells));
    auto* summary = new Label(TextRole::Small, Label::Ink::Muted);
    summary->setText(joinSentences(
        {smallAnswersSummary(report), Tr::tr("The first slip is ringed."), lettersLegend()}));
    auto* caption = new QWidget;
    QBoxLayout* layout = row(caption, 0, 6);
    layout->addWidget(summary, 1);
    layout->addWidget(new ExportButton(
        files_, {[this] { return fileNameFor(store_.problem().id()) + "-program"; },
                 [this, strip] {
                     return strip->picture(
                         joinTitles(store_.problem().statement().title, Tr::tr("My program")));
                 }}));
    addGap();
    addWidget(strip);
    addWidget(caption);
}

void ReportView::addTranscript(const ProgramReport& report) {
    for (const auto& [title, text] : transcriptOf(report)) {
        addSection(title, text, TextRole::Code);
    }
}

void ReportView::addSection(const QString& title, const QString& text, TextRole role) {
    addGap();
    addText(title, TextRole::Caption, Label::Ink::Muted);
    if (role != TextRole::Code) {
        addText(text, role);
        return;
    }
    // Wrapping would part a compiler's carets from their line, so long lines scroll.
    auto* lines = new Label(role);
    lines->setWordWrap(false);
    lines->setTextInteractionFlags(Qt::TextSelectableByMouse);
    lines->setText(text);
    QScrollArea* area = scrolling(lines);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    area->setFocusPolicy(Qt::NoFocus);
    const bool mayScroll = lines->sizeHint().width() > scaled(150);
    area->setFixedHeight(lines->sizeHint().height() +
                         (mayScroll ? area->horizontalScrollBar()->sizeHint().height() : 0));
    lines->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    addWidget(area);
}

void ReportView::markTable(const QString& table) {
    // The Check tab must be on this game before it is handed a sheet.
    store_.showPage(Page::Answers);
    work_.open(store_.problem());
    work_.setSheet(sheetFromText(table, store_.problem(), check::SheetOf::Student), {}, {});
    emit work_.marksAsked();
}

} // namespace lastmove

#include "ui/panes/check/class_page.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/legend.h"
#include "ui/kit/widgets/paper.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/check/class_chart.h"
#include "ui/model/check/class_csv.h"
#include "ui/model/check/class_text.h"
#include "ui/model/check/other_problem.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/class_sheet_panel.h"
#include "ui/panes/check/class_table.h"
#include "ui/panes/check/sheet_sketch.h"
#include "ui/panes/check/student_panel.h"
#include "ui/views/charts/chart_export.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/check/feedback_pdf.h"
#include "ui/views/check/findings_view.h"

#include <QEvent>
#include <QFileInfo>
#include <QMenu>

#include <algorithm>

namespace lastmove::check {
namespace {

constexpr std::size_t mostUnreadableShown = 100;

} // namespace

ClassPage::ClassPage(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      jobs_(new JobRunner(this)),
      saving_(new JobRunner(this)),
      open_(new Chip),
      export_(new Chip),
      feedback_(new Chip),
      showSheet_(new Chip),
      otherSource_(new Chip),
      otherGame_(new Chip),
      menu_(new QMenu(this)),
      tableCard_(new Card),
      summary_(new Label(TextRole::Strong)),
      warning_(new Label(TextRole::Strong, Label::Ink::Error)),
      status_(new Label(TextRole::Small)),
      help_(new Label(TextRole::Lead)),
      sketch_(new Canvas([this](QPainter& painter, const QRectF& area, const Colours& colours) {
          paintClassSketch(painter, area, problem(), colours);
      })),
      students_(new Reflow(560)),
      table_(new ClassTable),
      student_(new StudentPanel),
      details_(new Reflow(560)),
      finding_(new Label(TextRole::Strong)),
      chart_(new charts::ChartView),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      notes_(new FindingsView),
      sheetPanel_(new ClassSheetPanel) {
    buildLayout();
    connect(open_, &Chip::clicked, this, &ClassPage::chooseFile);
    connect(export_, &Chip::clicked, this, &ClassPage::exportCsv);
    connect(feedback_, &Chip::clicked, this, &ClassPage::exportFeedback);
    connect(saving_, &JobRunner::stateChanged, this, &ClassPage::showTools);
    connect(table_, &ClassTable::choiceChanged, this, &ClassPage::showChosenStudent);
    connect(student_, &StudentPanel::explainAsked, this, &ClassPage::explain);
    connect(student_, &StudentPanel::closeAsked, this, [this] {
        table_->setFocus();
        table_->clearSelection();
    });
    connect(showSheet_, &Chip::clicked, this, &ClassPage::showResult);
    connect(otherSource_, &Chip::clicked, this, &ClassPage::openSourceMenu);
    connect(otherGame_, &Chip::clicked, this, [this] {
        if (const Problem* other = otherProblem()) {
            this->store().openProblem(other->id());
        }
    });
    connect(sheetPanel_, &ClassSheetPanel::rereadAsked, this, &ClassPage::markSheet);
    connect(sheetPanel_, &ClassSheetPanel::studentPageAsked, this,
            [this] { emit studentPageAsked(source_); });
    connect(chart_, &charts::ChartView::positionChosen, this, &ClassPage::explain);
    connect(table_, &ClassTable::activated, this, [this](const QModelIndex& index) {
        if (const auto slip = report()->students[table_->studentAt(index)].firstSlip) {
            explain(report()->questions[*slip].position);
        }
    });
}

void ClassPage::buildLayout() {
    open_->setObjectName("open-class");
    open_->setSolid(true);
    export_->setObjectName("export-class");
    feedback_->setObjectName("export-feedback");
    showSheet_->setObjectName("show-sheet");
    showSheet_->setCheckable(true);
    otherSource_->setObjectName("class-source");
    summary_->setObjectName("class-summary");
    status_->setObjectName("class-status");
    help_->setObjectName("class-help");
    help_->setAlignment(Qt::AlignTop);
    table_->setObjectName("students");
    finding_->setObjectName("most-missed");
    chart_->setObjectName("missed");
    auto* tools = new FlowLayout;
    for (Chip* button : {open_, export_, feedback_, showSheet_, otherSource_}) {
        tools->addWidget(button);
    }
    QBoxLayout* top = column(tableCard_, 10, 6);
    top->addLayout(tools);
    warning_->setObjectName("other-game-warning");
    otherGame_->setObjectName("mark-for-other-game");
    top->addWidget(warning_);
    top->addWidget(otherGame_, 0, Qt::AlignLeft);
    top->addWidget(summary_);
    top->addWidget(new ProgressStrip(*jobs_));
    top->addWidget(new ProgressStrip(*saving_));
    top->addWidget(status_);
    top->addWidget(help_, 1);
    top->addWidget(sketch_, 100);
    top->addWidget(students_, 1);
    students_->box().setSpacing(16);
    students_->box().addWidget(table_, 1);
    students_->box().addWidget(student_, 2);

    auto* chartCard = new Card;
    QBoxLayout* left = column(chartCard, 10, 2);
    QBoxLayout* header = row(nullptr, 0, 8);
    header->addWidget(finding_, 1);
    header->addWidget(exportButtonFor(*chart_, store(), files_, "class"));
    left->addLayout(header);
    left->addWidget(chart_, 1);
    left->addWidget(legend_);
    auto* notesCard = new Card;
    column(notesCard, 10, 0)->addWidget(notes_);
    details_->box().addWidget(chartCard, 3);
    details_->box().addWidget(notesCard, 2);

    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(tableCard_, 1);
    layout->addWidget(details_, 1);
    layout->addWidget(sheetPanel_, 1);

    students_->hide();
    student_->hide();
    details_->hide();
    sheetPanel_->hide();
    setFocusProxy(open_);
}

void ClassPage::showScene() {
    if (!refreshes(game_, scene().game)) {
        return;
    }
    // An answer sheet is for its own game, and must not stand under the title of another.
    if (holdsAnswerSheet() && problem_->id() != scene().game) {
        open({});
    } else if (!holdsAnswerSheet()) {
        readSource();
    }
}

bool ClassPage::holdsAnswerSheet() const {
    return sheet_ && isAnswerSheet(*sheet_);
}

const Problem* ClassPage::otherProblem() const {
    return sheet_ && !holdsAnswerSheet() ? otherProblemIn(*sheet_, *problem_, store().catalogue())
                                         : nullptr;
}

void ClassPage::openMarkedGame() {
    if (problem_->id() != scene().game) {
        store().openProblem(problem_->id());
    }
}

void ClassPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        languageChanged_ = true;
    }
    Pane::changeEvent(event);
}

void ClassPage::chooseFile() {
    if (const QString path = files_.open(*this, {}); !path.isEmpty()) {
        open({path});
    }
}

void ClassPage::open(const SheetSource& source) {
    source_ = source;
    origin_ = {};
    showSheet_->setChecked(false);
    readSource();
}

void ClassPage::openSourceMenu() {
    fillSourceMenu(*menu_, origin_, [this](const FileOptions& options) {
        source_.options = options;
        readSource();
    });
    menu_->popup(otherSource_->mapToGlobal(otherSource_->rect().bottomLeft()));
}

void ClassPage::readSource() {
    problem_ = sharedProblem();
    sheet_.reset();
    readError_.reset();
    shown_.reset();
    status_->say({});
    showResult();
    if (source_.isEmpty()) {
        return;
    }
    jobs_->start(
        [source = source_, open = problem_, catalogue = &store().catalogue()](
            const Control& control) { return classFrom(source, open, *catalogue, control); },
        [this](const ClassSource& read) {
            if (const auto* error = std::get_if<AnswerError>(&read.sheet)) {
                readError_ = *error;
                showResult();
                return;
            }
            problem_ = read.problem;
            sheet_ = std::get<Sheet>(read.sheet);
            origin_ = sheet_->origin;
            markSheet({});
        });
}

void ClassPage::markSheet(const ReadingOptions& options) {
    options_ = options;
    languageChanged_ = false;
    status_->say({});
    // The marks on show are those of another reading.
    export_->setEnabled(false);
    feedback_->setEnabled(false);
    jobs_->start(
        [asked = *problem_, sheet = *sheet_, options](const Control& control) {
            ShownClass shown{options, markClass(asked, sheet, options, control)};
            shown.roles = takeRoles(shown.marked, sheet);
            return std::make_shared<const ShownClass>(std::move(shown));
        },
        [this](std::shared_ptr<const ShownClass> shown) {
            const bool hadFocus = sheetPanel_->isAncestorOf(window()->focusWidget());
            // No choice of roles could mend an answer sheet, so its fault is all that is shown.
            if (holdsAnswerSheet() && shown->marked.error) {
                readError_ = shown->marked.error;
            } else {
                shown_ = std::move(shown);
            }
            if (holdsAnswerSheet() && shown_ && isVisible()) {
                openMarkedGame();
            }
            showResult();
            if (hadFocus && table_->isVisible()) {
                table_->setFocus();
            }
        });
}

std::shared_ptr<const ClassReport> ClassPage::report() const {
    if (!shown_ || !shown_->marked.report) {
        return nullptr;
    }
    return {shown_, &*shown_->marked.report};
}

QString ClassPage::pathFor(const QString& ending) {
    const QString stem = QFileInfo(source_.path).completeBaseName();
    return files_.save(*this, stem.isEmpty() ? ending : stem + u'-' + ending);
}

void ClassPage::exportFeedback() {
    const std::shared_ptr<const ClassReport> shown = report();
    const Problem marked = *problem_;
    const QString path = pathFor("feedback.pdf");
    if (path.isEmpty()) {
        return;
    }
    status_->say({});
    saving_->start(
        [shown, marked, path, source = source_.path](const Control& control) {
            return saveFeedback(*shown, marked, Paper::usualSize(), path, source, control);
        },
        [this, path](const std::optional<QString>& failure) {
            status_->report(failure.value_or(exportedAs(path)), failure.has_value());
        });
}

void ClassPage::exportCsv() {
    const std::shared_ptr<const ClassReport> shown = report();
    const QString path = pathFor("marks.csv");
    if (path.isEmpty()) {
        return;
    }
    const std::optional<QString> failure = saveClassCsv(*shown, path, source_.path);
    status_->report(failure.value_or(exportedAs(path)), failure.has_value());
}

void ClassPage::explain(const Position& position) {
    const bool asksOutcome = std::ranges::any_of(report()->questions, [&](const auto& each) {
        return each.position == position && each.kind != CellRole::Grundy;
    });
    openMarkedGame();
    store().explain(position, asksOutcome ? "" : "grundy");
}

void ClassPage::showTools() {
    const std::shared_ptr<const ClassReport> shown = report();
    export_->setEnabled(shown != nullptr && !jobs_->isBusy());
    feedback_->setEnabled(export_->isEnabled() && !saving_->isBusy());
    showSheet_->setVisible(shown && !shown->worksheet);
    otherSource_->setText(otherReadingsOf(origin_));
    otherSource_->setVisible(!otherSource_->text().isEmpty());
    const Problem* other = otherProblem();
    warning_->say(other != nullptr ? warningOf(*other, *problem_) : QString());
    otherGame_->setText(other != nullptr ? offerToMarkFor(*other) : QString());
    otherGame_->setVisible(other != nullptr);
    summary_->say(shown ? scoreOf(*shown) : fileNameOf(source_.path));
    summary_->setToolTip(source_.path.isEmpty() ? QString() : plainToolTip(source_.path));
    help_->setInk(readError_ ? Label::Ink::Error : Label::Ink::Text);
    help_->clear();
    if (readError_) {
        help_->setText(describe(*readError_, *problem_->words));
    } else if (source_.isEmpty()) {
        help_->setText(Tr::tr(
            "Open or drop your class’s answers, as CSV or .xlsx: a worksheet’s answer "
            "sheet, or a row for each student and a column for each position, headed “7” or “Who "
            "wins with 12?”. A form’s own export will do, with its timestamps and scores."));
    }
    // Even while empty, it holds the buttons at the top.
    help_->setVisible(shown_ == nullptr);
    sketch_->setVisible(source_.isEmpty());
    sketch_->setAccessibleName(help_->text());
}

void ClassPage::showResult() {
    const std::shared_ptr<const ClassReport> shown = report();
    const bool showsSheet = shown_ && (!shown || showSheet_->isChecked());
    showTools();
    students_->setVisible(shown && !showsSheet);
    sheetPanel_->setVisible(showsSheet);
    static_cast<QBoxLayout*>(layout())->setStretchFactor(tableCard_, showsSheet ? 0 : 1);
    if (showsSheet) {
        // It scrolls to the column in question, for which it must have its size.
        layout()->activate();
        sheetPanel_->showClass(shown_, problem_);
    }
    table_->showClass(shown, problem_->words);
    showChosenStudent();
    notes_->clear();
    const auto chart =
        shown ? std::make_shared<const charts::ChartData>(missedChart(shown, problem_->words))
              : nullptr;
    chart_->setChart(chart, false);
    if (shown) {
        finding_->setText(chart->text().finding);
        showNotes(*shown);
    }
}

void ClassPage::showChosenStudent() {
    const std::optional<std::size_t> chosen = table_->chosenStudent();
    student_->setVisible(chosen.has_value());
    details_->setVisible(!students_->isHidden() && !chosen);
    if (chosen) {
        student_->showStudent(report(), *problem_, *chosen);
    }
}

void ClassPage::showNotes(const ClassReport& report) {
    if (const Count count = report.reading.unreadable.count; count > 0) {
        notes_->addText(
            Tr::tr("%1 cell(s) could not be read.", nullptr, plural(count)).arg(number(count)),
            TextRole::Strong, Label::Ink::Error);
        notes_->addText(unreadableOf(report, mostUnreadableShown).join(u'\n'), TextRole::Small);
        notes_->addText(
            Tr::tr("To have them marked, mend them in your spreadsheet and open it again."),
            TextRole::Small);
    }
    if (!source_.path.isEmpty()) {
        notes_->addText(Tr::tr("How “%1” was read").arg(fileNameOf(source_.path)),
                        TextRole::Strong);
    }
    notes_->addText(joinSentences(readingOf(report, *problem_)), TextRole::Small);
}

void ClassPage::retranslate() {
    open_->setText(Tr::tr("Open…"));
    export_->setText(Tr::tr("Export CSV…"));
    feedback_->setText(Tr::tr("Export feedback…"));
    showSheet_->setText(Tr::tr("Show the sheet"));
    table_->setAccessibleName(Tr::tr("Each student’s result"));
    chart_->setAccessibleName(Tr::tr("The positions that the class missed"));
    legend_->setRichText(
        outcomeLegend(coloursOf(*this), letterOf(Outcome::Win), letterOf(Outcome::Loss)));
    status_->say({});
    showResult();
    if (languageChanged_ && sheet_ && !report()) {
        markSheet(options_);
    }
}

} // namespace lastmove::check

#include "ui/check/class_page.h"

#include "ui/answers/class_chart.h"
#include "ui/answers/class_csv.h"
#include "ui/answers/class_text.h"
#include "ui/charts/chart_view.h"
#include "ui/check/class_table.h"
#include "ui/check/findings_view.h"
#include "ui/scene/job_runner.h"
#include "ui/text/numbers.h"
#include "ui/text/sentences.h"
#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/progress_strip.h"

#include <QFileInfo>

#include <algorithm>

namespace lastmove {
namespace {

constexpr std::size_t mostUnreadableShown = 100;

} // namespace

ClassPage::ClassPage(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      jobs_(new JobRunner(this)),
      open_(new Chip),
      export_(new Chip),
      summary_(new Label(TextRole::Strong)),
      status_(new Label(TextRole::Small)),
      help_(new Label),
      table_(new ClassTable),
      details_(new Reflow(560)),
      finding_(new Label(TextRole::Strong)),
      chart_(new ChartView),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      notes_(new FindingsView) {
    buildLayout();
    connect(open_, &Chip::clicked, this, &ClassPage::chooseFile);
    connect(export_, &Chip::clicked, this, &ClassPage::exportCsv);
    connect(chart_, &ChartView::positionChosen, this, &ClassPage::explain);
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
    summary_->setObjectName("class-summary");
    status_->setObjectName("class-status");
    help_->setObjectName("class-help");
    help_->setAlignment(Qt::AlignTop);
    table_->setObjectName("students");
    finding_->setObjectName("most-missed");
    chart_->setObjectName("missed");
    QBoxLayout* tools = row(nullptr, 0, 6);
    tools->addWidget(open_);
    tools->addWidget(export_);
    tools->addSpacing(4);
    tools->addWidget(summary_, 1);
    auto* tableCard = new Card;
    QBoxLayout* top = column(tableCard, 10, 6);
    top->addLayout(tools);
    top->addWidget(new ProgressStrip(*jobs_));
    top->addWidget(status_);
    top->addWidget(help_, 1);
    top->addWidget(table_, 1);

    auto* chartCard = new Card;
    QBoxLayout* left = column(chartCard, 10, 2);
    left->addWidget(finding_);
    left->addWidget(chart_, 1);
    left->addWidget(legend_);
    auto* notesCard = new Card;
    column(notesCard, 10, 0)->addWidget(notes_);
    details_->box().addWidget(chartCard, 3);
    details_->box().addWidget(notesCard, 2);

    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(tableCard, 1);
    layout->addWidget(details_, 1);
    setFocusProxy(open_);
}

void ClassPage::showScene() {
    if (refreshes(game_, scene().game)) {
        markFile();
    }
}

void ClassPage::chooseFile() {
    if (const QString path = files_.open(*this, {}); !path.isEmpty()) {
        openFile(path);
    }
}

void ClassPage::openFile(const QString& path) {
    path_ = path;
    markFile();
}

void ClassPage::markFile() {
    marked_.reset();
    words_ = problem().words;
    status_->say({});
    showResult();
    if (path_.isEmpty()) {
        return;
    }
    jobs_->start(
        [asked = problem(), path = path_](const Control& control) {
            return std::make_shared<const MarkedClass>(markClassFile(asked, path, {}, control));
        },
        [this](std::shared_ptr<const MarkedClass> marked) {
            marked_ = std::move(marked);
            showResult();
        });
}

std::shared_ptr<const ClassReport> ClassPage::report() const {
    const auto* found = std::get_if<ClassReport>(marked_.get());
    return found != nullptr ? std::shared_ptr<const ClassReport>(marked_, found) : nullptr;
}

void ClassPage::exportCsv() {
    const std::shared_ptr<const ClassReport> shown = report();
    const QString path = files_.save(*this, QFileInfo(path_).completeBaseName() + "-marks.csv");
    if (path.isEmpty()) {
        return;
    }
    const std::optional<QString> failure = saveClassCsv(*shown, path, path_);
    status_->report(failure.value_or(Tr::tr("Exported.")), failure.has_value());
}

void ClassPage::explain(const Position& position) {
    const bool asksOutcome = std::ranges::any_of(report()->questions, [&](const auto& each) {
        return each.position == position && each.kind == AnswerKind::Outcomes;
    });
    store().explain(position, asksOutcome ? "" : "grundy");
}

void ClassPage::showResult() {
    const std::shared_ptr<const ClassReport> shown = report();
    const QString failure = marked_ ? failureOf(*marked_, *words_) : QString();
    export_->setEnabled(shown != nullptr);
    summary_->setText(shown ? scoreOf(*shown) : printable(QFileInfo(path_).fileName()));
    summary_->setToolTip(path_.isEmpty() ? QString() : plainToolTip(path_));
    help_->setInk(failure.isEmpty() ? Label::Ink::Text : Label::Ink::Error);
    help_->say(path_.isEmpty()
                   ? Tr::tr("Open or drop your class’s answers, as CSV or .xlsx: a row for each "
                            "student, and a column for each position, headed “7” or “Who wins with "
                            "12?”. A form’s own export will do, with its timestamps and scores.")
                   : failure);
    // Even while empty, it holds the buttons at the top.
    help_->setVisible(shown == nullptr);
    table_->setVisible(shown != nullptr);
    details_->setVisible(shown != nullptr);
    table_->showClass(shown, words_);
    notes_->clear();
    const auto chart =
        shown ? std::make_shared<const ChartData>(missedChart(shown, words_)) : nullptr;
    chart_->setChart(chart, false);
    if (shown) {
        finding_->setText(chart->text().finding);
        showNotes(*shown);
    }
}

void ClassPage::showNotes(const ClassReport& report) {
    if (const Count count = report.unreadableCount; count > 0) {
        notes_->addText(
            Tr::tr("%1 cell(s) could not be read.", nullptr, plural(count)).arg(number(count)),
            TextRole::Strong, Label::Ink::Error);
        notes_->addText(unreadableOf(report, mostUnreadableShown).join(u'\n'), TextRole::Small);
    }
    notes_->addText(Tr::tr("How “%1” was read").arg(printable(QFileInfo(path_).fileName())),
                    TextRole::Strong);
    notes_->addText(joinSentences(readingOf(report)), TextRole::Small);
}

void ClassPage::retranslate() {
    open_->setText(Tr::tr("Open…"));
    export_->setText(Tr::tr("Export CSV…"));
    table_->setAccessibleName(Tr::tr("Each student’s result"));
    chart_->setAccessibleName(Tr::tr("The positions that the class missed"));
    legend_->setRichText(
        outcomeLegend(coloursOf(*this), letterOf(Outcome::Win), letterOf(Outcome::Loss)));
    status_->say({});
    showResult();
}

} // namespace lastmove

#include "ui/views/code/solution_bench.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/code/listing.h"
#include "ui/model/code/source_stub.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/errors.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/judge.h"
#include "ui/model/text/tr.h"
#include "ui/views/check/work_book.h"
#include "ui/views/code/report_view.h"
#include "ui/views/code/source_editor.h"

#include <QComboBox>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace lastmove {
namespace {

constexpr std::chrono::seconds patientRunTime{10};

} // namespace

SolutionBench::SolutionBench(SceneStore& store, check::WorkBook& work, QWidget* parent,
                             FileChooser files)
    : Pane(store),
      work_(work),
      files_(std::move(files)),
      jobs_(new JobRunner(this)),
      language_(new QComboBox),
      open_(new Chip),
      restart_(new Link(Link::Ink::Muted)),
      test_(new Chip),
      notice_(new Label(TextRole::Small, Label::Ink::Error)),
      editor_(new SourceEditor),
      stale_(new Label(TextRole::Small, Label::Ink::Muted)),
      findings_(new ReportView(store, work, files_)) {
    setParent(parent);
    language_->setObjectName("source-language");
    open_->setObjectName("open-source");
    restart_->setObjectName("restart-source");
    test_->setObjectName("test-source");
    notice_->setObjectName("source-notice");
    editor_->setObjectName("source");
    stale_->setObjectName("stale-result");
    for (const CodeLanguage& each : codeLanguages()) {
        language_->addItem(each.name, each.id);
    }
    test_->setSolid(true);
    setFocusProxy(editor_);
    buildLayout();
    connectControls();
}

void SolutionBench::buildLayout() {
    QBoxLayout* controls = row(nullptr, 0, 6);
    controls->addWidget(language_);
    controls->addWidget(open_);
    controls->addWidget(restart_);
    controls->addStretch(1);
    controls->addWidget(test_);
    auto* sourceCard = new Card;
    QBoxLayout* source = column(sourceCard, 10, 6);
    source->addLayout(controls);
    source->addWidget(notice_);
    source->addWidget(editor_, 1);
    auto* resultCard = new Card;
    QBoxLayout* result = column(resultCard, 12, 6);
    result->addWidget(new ProgressStrip(*jobs_));
    result->addWidget(stale_);
    result->addWidget(findings_, 1);
    // So that what they hold cannot move the line between them.
    for (Card* card : {sourceCard, resultCard}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    auto* cards = new Reflow(640);
    cards->box().addWidget(sourceCard, 3);
    cards->box().addWidget(resultCard, 2);
    column(this, 0, 0)->addWidget(cards);
    notice_->hide();
    stale_->hide();
}

void SolutionBench::connectControls() {
    connect(editor_, &SourceEditor::textChanged, this, &SolutionBench::keepSource);
    connect(editor_, &SourceEditor::aboutToPaste, this, &SolutionBench::prepareForPaste);
    connect(editor_, &SourceEditor::fileDropped, this, &SolutionBench::open);
    connect(editor_, &SourceEditor::testAsked, test_, &Chip::click);
    connect(language_, &QComboBox::activated, this, &SolutionBench::chooseLanguage);
    connect(test_, &Chip::clicked, this, [this] { test(usualRunTime); });
    connect(open_, &Chip::clicked, this, [this] {
        if (const QString path = files_.open(*this, {}); !path.isEmpty()) {
            open(path);
        }
    });
    connect(restart_, &Chip::clicked, this, [this] {
        editor_->replaceText(stubOf(problem(), language()));
        editor_->setFocus();
    });
    // Out of sight, it catches up when it is next shown.
    for (const auto changed : {&check::WorkBook::sourceChanged, &check::WorkBook::reloaded}) {
        connect(&work_, changed, this, [this] {
            if (isVisible() && shown_ == sharedProblem()) {
                showStoredSource();
            }
        });
    }
}

void SolutionBench::showScene() {
    const bool isOtherGame = std::exchange(shown_, sharedProblem()) != sharedProblem();
    work_.open(problem());
    if (isOtherGame) {
        jobs_->drop();
        report_.reset();
        // Undo must not bring back another game's solution.
        const QScopedValueRollback loading(isLoading_, true);
        editor_->clear();
    }
    showStoredSource();
    if (refreshes(hidden_, scene().hideAnswers) || isOtherGame) {
        showResult();
    }
}

QString SolutionBench::language() const {
    return language_->currentData().toString();
}

void SolutionBench::showLanguage(const QString& id) {
    const int index = language_->findData(id);
    language_->setCurrentIndex(index < 0 ? language_->findData("py") : index);
    const CodeLanguage chosen =
        codeLanguages().at(static_cast<std::size_t>(language_->currentIndex()));
    editor_->setLanguage(keywordsOf(chosen), chosen.comment);
}

void SolutionBench::showStoredSource() {
    const QScopedValueRollback loading(isLoading_, true);
    const check::Work& stored = work_.work();
    if (stored.sourceLanguage != language() || editor_->document()->isEmpty()) {
        showLanguage(stored.sourceLanguage);
    }
    const QString text =
        stored.sourceLanguage.isEmpty() ? stubOf(problem(), language()) : stored.source;
    if (text != editor_->toPlainText()) {
        editor_->clearFault();
        editor_->setPlainText(text);
    }
    stale_->setVisible(report_ && (text != tested_.text || language() != tested_.language));
}

void SolutionBench::keepSource() {
    if (isLoading_ || shown_ != sharedProblem()) {
        return;
    }
    work_.open(problem());
    if (editor_->toPlainText() != work_.work().source) {
        editor_->clearFault();
        notice_->hide();
    }
    work_.setSource(editor_->toPlainText(), language());
}

// A text of the student's own stays, as they may only be saying what language it is in.
void SolutionBench::chooseLanguage() {
    showLanguage(language());
    if (isUnwritten(editor_->toPlainText(), problem())) {
        editor_->replaceText(stubOf(problem(), language()));
    }
    keepSource();
}

// A whole solution takes the place of the stub, and brings its language. A few lines do neither.
void SolutionBench::prepareForPaste(const QString& text) {
    const QString guessed = languageOfText(text);
    if (guessed.isEmpty()) {
        return;
    }
    const SourceShape shape = shapeOf(text, guessed, problem());
    const bool isWhole = !shape.solutionClass.isEmpty() || shape.readsInput ||
                         (shape.isCalled() && !text.front().isSpace());
    if (isWhole && isUnwritten(editor_->toPlainText(), problem())) {
        editor_->selectAll();
    }
    const QTextCursor cursor = editor_->textCursor();
    if (cursor.selectedText().trimmed().size() == editor_->toPlainText().trimmed().size()) {
        showLanguage(guessed);
    }
}

void SolutionBench::open(const QString& path) {
    try {
        const StudentSource source = readSource(path);
        showLanguage(source.language);
        editor_->replaceText(source.text);
        editor_->moveCursor(QTextCursor::Start);
        keepSource();
        notice_->hide();
    } catch (const WordedError& error) {
        notice_->say(printable(QFileInfo(path).fileName()) + ": " + error.message());
    }
}

void SolutionBench::test(std::chrono::milliseconds timeout) {
    tested_ = {editor_->toPlainText(), language()};
    report_.reset();
    stale_->hide();
    editor_->clearFault();
    jobs_->start(
        [problem = shown_, source = tested_, timeout](const Control& control) {
            return testSource(*problem, source, timeout, control);
        },
        [this](ProgramReport report) { finish(std::move(report)); });
    showResult();
}

void SolutionBench::finish(ProgramReport report) {
    report_ = std::move(report);
    if (shown_ != sharedProblem()) {
        return;
    }
    const bool isCurrent = editor_->toPlainText() == tested_.text;
    stale_->setVisible(!isCurrent);
    if (isCurrent) {
        editor_->markLine(report_->line);
    }
    showResult();
    if (report_->passed()) {
        emit passed();
    }
}

void SolutionBench::showTask() {
    const Statement statement = problem().statement();
    const Contest& contest = problem().game.contest;
    const QStringList names = judgeFunctionOf(problem());
    findings_->addText(Tr::tr("Write, paste or open your solution, and press Test."),
                       TextRole::Strong);
    if (names.isEmpty()) {
        findings_->addSection(Tr::tr("Input"), statement.input, TextRole::Body);
        findings_->addSection(Tr::tr("Output"), statement.output, TextRole::Body);
    } else {
        findings_->addText(
            Tr::tr("The judge calls %1(n), which returns true if the first player "
                   "wins. The usual imports are supplied. A whole program works too.")
                .arg(names.front()));
    }
    findings_->addSection(Tr::tr("Limits"), statement.limits, TextRole::Body);
    const QString sample = contestInput(contest, {contest.samples.front()});
    findings_->addSection(Tr::tr("A sample input"), sample.trimmed(), TextRole::Code);
    if (!scene().hideAnswers) {
        findings_->addSection(Tr::tr("Expected"),
                              judge(sample, problem().game, {}).output.trimmed(), TextRole::Code);
    }
    findings_->addGap();
    findings_->addText(Tr::tr("It runs on this computer with your own rights, so test only code "
                              "that you trust."),
                       TextRole::Small, Label::Ink::Muted);
}

void SolutionBench::showResult() {
    findings_->clear();
    if (!report_) {
        showTask();
        return;
    }
    findings_->addReport(*report_);
    if (report_->result.verdict == TrialVerdict::Timeout && report_->timeout < patientRunTime) {
        findings_->addGap();
        findings_->addButton("test-longer", Tr::tr("Allow %1 s a run").arg(patientRunTime.count()),
                             [this] { test(patientRunTime); });
    }
    findings_->addTranscript(*report_);
}

void SolutionBench::retranslate() {
    language_->setAccessibleName(Tr::tr("Programming language"));
    open_->setText(Tr::tr("Open…"));
    restart_->setText(Tr::tr("Start again"));
    test_->setText(Tr::tr("Test"));
    test_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    editor_->setAccessibleName(Tr::tr("Your solution"));
    editor_->setAccessibleDescription(Tr::tr("Tab indents. To leave, press Esc and then Tab."));
    stale_->setText(Tr::tr("The code has changed since this test."));
    if (shown_ == sharedProblem()) {
        showResult();
    }
}

} // namespace lastmove

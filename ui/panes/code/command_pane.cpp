#include "ui/panes/code/command_pane.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/platform/platform.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/judge.h"
#include "ui/model/text/tr.h"
#include "ui/panes/code/cases_view.h"
#include "ui/views/check/work_book.h"
#include "ui/views/code/report_view.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QProcess>

namespace lastmove::check {
namespace {

/// In the quoting that QProcess::splitCommand() undoes.
QString commandFor(QString path) {
    const QHash<QString, QString> interpreters{{"py", pythonNames().front() + u' '},
                                               {"java", "java "},
                                               {"js", "node "},
                                               {"rb", "ruby "},
                                               {"sh", "sh "}};
    const QString interpreter = interpreters.value(QFileInfo(path).suffix().toLower());
    return interpreter + u'"' + path.replace(u'"', QString(3, u'"')) + u'"';
}

} // namespace

CommandPane::CommandPane(SceneStore& store, WorkBook& book, FileChooser files)
    : Pane(store),
      book_(book),
      files_(std::move(files)),
      jobs_(new JobRunner(this)),
      command_(new QLineEdit),
      choose_(new Chip),
      timeout_(new QComboBox),
      run_(new Chip),
      help_(new Label(TextRole::Small, Label::Ink::Muted)),
      findings_(new ReportView(store, book, files_)),
      samples_(new CasesView(files_)) {
    command_->setObjectName("command");
    choose_->setObjectName("choose");
    run_->setObjectName("run-program");
    run_->setSolid(true);
    setTextRole(*command_, TextRole::Code);
    command_->setTextMargins(6, 0, 6, 0);
    command_->setPlaceholderText(pythonNames().front() + " solution.py");
    for (const int seconds : {1, 2, 5, 10}) {
        timeout_->addItem({}, seconds);
    }
    timeout_->setCurrentIndex(1);
    timeout_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QBoxLayout* input = row(nullptr, 0, 6);
    input->addWidget(command_, 1);
    input->addWidget(choose_);
    input->addWidget(timeout_);
    input->addWidget(run_);
    auto* commandCard = new Card;
    QBoxLayout* top = column(commandCard, 10, 4);
    top->addLayout(input);
    top->addWidget(help_);
    auto* findingsCard = new Card;
    QBoxLayout* bottom = column(findingsCard, 12, 6);
    bottom->addWidget(new ProgressStrip(*jobs_));
    bottom->addWidget(findings_, 1);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(commandCard);
    auto* below = new Reflow(560);
    below->box().addWidget(findingsCard, 2);
    below->box().addWidget(samples_, 3);
    layout->addWidget(below, 1);
    setFocusProxy(command_);

    connect(command_, &QLineEdit::textEdited, this, &CommandPane::keepCommand);
    connect(command_, &QLineEdit::returnPressed, run_, &Chip::click);
    connect(choose_, &Chip::clicked, this, &CommandPane::chooseProgram);
    connect(run_, &Chip::clicked, this, &CommandPane::run);
    // This page is shown again with the work that has been taken over.
    connect(&book, &WorkBook::reloaded, this, [this] {
        shown_.reset();
        showScene();
    });
}

void CommandPane::showScene() {
    if (std::exchange(shown_, sharedProblem()) != sharedProblem()) {
        jobs_->drop();
        result_.reset();
        book_.open(problem());
        command_->setText(book_.work().command);
        showResult();
    }
    if (refreshes(hidden_, scene().hideAnswers) && !jobs_->isBusy()) {
        showResult();
    }
}

void CommandPane::chooseProgram() {
    if (const QString path = files_.open(*this, {}); !path.isEmpty()) {
        command_->selectAll();
        command_->insert(commandFor(path));
    }
}

void CommandPane::keepCommand() {
    book_.edit([&](Work& work) { work.command = command_->text(); });
    run_->setEnabled(!command_->text().trimmed().isEmpty());
}

void CommandPane::run() {
    const Program program{QProcess::splitCommand(command_->text()),
                          std::chrono::seconds(timeout_->currentData().toInt())};
    result_.reset();
    jobs_->start([problem = shown_, program](
                     const Control& control) { return testProgram(*problem, program, control); },
                 [this](ProgramReport report) {
                     result_ = std::move(report);
                     showResult();
                 });
    findings_->clear();
}

void CommandPane::showResult() {
    // A test can end after the scene has moved on.
    if (shown_ != sharedProblem()) {
        return;
    }
    const Problem& shown = *shown_;
    run_->setEnabled(!command_->text().trimmed().isEmpty());
    findings_->clear();
    const Contest& contest = shown.game.contest;
    const bool hasFailure = result_ && !result_->result.input.empty();
    const Judgement judgement =
        judge(contestInput(contest, hasFailure ? result_->result.input : contest.samples),
              shown.game, {});
    samples_->showCases(shown_, &judgement, scene().hideAnswers);
    if (!result_) {
        findings_->addText(Tr::tr("Your program reads a contest input and prints the contest’s "
                                  "output. It is run on inputs from the smallest to the largest, "
                                  "and its first failure is made as small as possible."),
                           TextRole::Lead);
        const Statement statement = shown.statement();
        for (const auto& [title, text] : {std::pair{Tr::tr("Input"), statement.input},
                                          {Tr::tr("Output"), statement.output},
                                          {Tr::tr("Limits"), statement.limits}}) {
            findings_->addSection(title, text, TextRole::Lead);
        }
        const QString sample = contestInput(contest, {contest.samples.front()});
        findings_->addSection(Tr::tr("A sample input"), sample.trimmed(), TextRole::LargeCode);
        return;
    }
    findings_->addReport(*result_);
    findings_->addTranscript(*result_);
}

void CommandPane::retranslate() {
    command_->setAccessibleName(Tr::tr("The command that starts your program"));
    choose_->setText(Tr::tr("Choose file…"));
    run_->setText(Tr::tr("Test"));
    for (int index = 0; index < timeout_->count(); ++index) {
        timeout_->setItemText(index, Tr::tr("%1 s a run").arg(timeout_->itemData(index).toInt()));
    }
    timeout_->setAccessibleName(Tr::tr("Time limit"));
    help_->setText(Tr::tr("Any language; compile it first if it needs that. No shell is used, so "
                          "put quotes round a path with spaces. It runs with your own rights."));
    if (!jobs_->isBusy()) {
        showResult();
    }
}

} // namespace lastmove::check

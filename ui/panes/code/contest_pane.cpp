#include "ui/panes/code/contest_pane.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/code/cases_view.h"
#include "ui/panes/code/contest_editor.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lastmove {
namespace {

QWidget* titledCard(Label* title, std::initializer_list<Chip*> buttons, Label* format,
                    QWidget* body) {
    auto* card = new Card;
    QBoxLayout* header = row(nullptr, 0, 6);
    header->addWidget(title, 1);
    for (Chip* button : buttons) {
        header->addWidget(button);
    }
    QBoxLayout* layout = column(card, 12, 8);
    layout->addLayout(header);
    layout->addWidget(format);
    layout->addWidget(body, 1);
    return card;
}

} // namespace

ContestPane::ContestPane(SceneStore& store, FileChooser files)
    : Pane(store),
      files_(std::move(files)),
      reading_(new JobRunner(this)),
      judging_(new JobRunner(this)),
      inputTitle_(oneLineLabel(TextRole::Heading)),
      outputTitle_(oneLineLabel(TextRole::Heading)),
      inputFormat_(new Label(TextRole::Body, Label::Ink::Muted)),
      outputFormat_(new Label(TextRole::Body, Label::Ink::Muted)),
      open_(new Chip),
      paste_(new Chip),
      samples_(new Chip),
      copy_(new Chip),
      input_(new ContestEditor),
      output_(new ContestEditor),
      cases_(new CasesView(files_)),
      status_(new Label) {
    input_->setObjectName("contest-input");
    output_->setObjectName("contest-output");
    status_->setObjectName("contest-status");
    open_->setObjectName("open");
    paste_->setObjectName("paste");
    copy_->setObjectName("copy");
    copy_->setSolid(true);
    output_->setEditable(false);
    auto* cards = new Reflow(560);
    cards->box().addWidget(titledCard(inputTitle_, {samples_, paste_, open_}, inputFormat_, input_),
                           3);
    cards->box().addWidget(titledCard(outputTitle_, {copy_}, outputFormat_, output_), 2);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(cards, 1);
    layout->addWidget(new ProgressStrip(*reading_));
    layout->addWidget(new ProgressStrip(*judging_));
    layout->addWidget(status_);
    layout->addWidget(cases_, 1);

    connect(open_, &Chip::clicked, this, &ContestPane::chooseFile);
    connect(samples_, &Chip::clicked, this, &ContestPane::loadSamples);
    connect(paste_, &Chip::clicked, this,
            [this] { input_->setWholeText(QGuiApplication::clipboard()->text()); });
    connect(copy_, &Chip::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(output_->wholeText()); });
    connect(input_, &ContestEditor::textChanged, this, &ContestPane::answerInput);
    connect(input_, &ContestEditor::fileDropped, this, &ContestPane::openFile);
    connect(judging_, &JobRunner::becameSlow, this, &ContestPane::showOutput);
}

void ContestPane::showScene() {
    if (game_ && game_ != scene().game) {
        inputs_[*game_] = input_->wholeText();
    }
    if (refreshes(game_, scene().game)) {
        reading_->drop();
        if (const auto kept = inputs_.find(*game_); kept != inputs_.end()) {
            input_->setWholeText(kept->second);
        } else {
            loadSamples();
        }
        input_->document()->clearUndoRedoStacks();
        answerInput();
    }
    if (refreshes(hidden_, scene().hideAnswers)) {
        showOutput();
    }
}

void ContestPane::loadSamples() {
    const Contest& contest = problem().game.contest;
    input_->setWholeText(contestInput(contest, contest.samples));
}

void ContestPane::chooseFile() {
    if (const QString path = files_.open(*this, {}); !path.isEmpty()) {
        openFile(path);
    }
}

void ContestPane::openFile(const QString& path) {
    reading_->start(
        [path](const Control& control) {
            return attempt([&] { return readTextFile(path, control); });
        },
        [this](const Parsed<QString>& text) {
            if (const auto* error = std::get_if<InputError>(&text)) {
                fileError_ = *error;
                showOutput();
            } else {
                input_->setWholeText(std::get<QString>(text));
            }
        });
}

void ContestPane::answerInput() {
    result_.reset();
    fileError_.reset();
    judging_->start(
        [game = store().catalogue().named(*game_)->game, text = input_->wholeText()](
            const Control& control) { return attempt([&] { return judge(text, game, control); }); },
        [this](Parsed<Judgement> result) {
            result_ = std::move(result);
            showOutput();
        });
}

QString ContestPane::status() const {
    if (fileError_) {
        return describe(*fileError_);
    }
    if (!result_) {
        return {};
    }
    if (const auto* error = std::get_if<InputError>(&*result_)) {
        return describeWithPlace(*error);
    }
    const auto& judgement = std::get<Judgement>(*result_);
    QStringList sentences{Tr::tr("%1 case(s) answered.", nullptr, plural(judgement.cases))
                              .arg(number(judgement.cases))};
    if (judgement.outsideContest) {
        sentences << Tr::tr("This is outside the contest’s limits.");
    }
    if (input_->isShortened() || output_->isShortened()) {
        sentences << Tr::tr("Only the start is shown; Copy takes the whole output.");
    }
    return joinSentences(sentences);
}

void ContestPane::showOutput() {
    inputFormat_->sayTypeset(problem().statement().input);
    outputFormat_->sayTypeset(problem().statement().output);
    const Judgement* judgement = result_ ? std::get_if<Judgement>(&*result_) : nullptr;
    const InputError* error = result_ ? std::get_if<InputError>(&*result_) : nullptr;
    const bool shown = judgement != nullptr && !scene().hideAnswers;
    output_->setWholeText(shown ? QString::fromLatin1(judgement->output) : QString());
    output_->setPlaceholderText(scene().hideAnswers ? Tr::tr("Answers are hidden.") : QString());
    copy_->setEnabled(shown);
    cases_->showCases(store().catalogue().named(game_.value_or(scene().game)), judgement,
                      scene().hideAnswers);
    const Place place = error != nullptr ? error->place : Place();
    input_->markError(place.offset, place.length);
    status_->setInk(error != nullptr || fileError_ ? Label::Ink::Error : Label::Ink::Muted);
    status_->setText(status());
}

void ContestPane::retranslate() {
    inputTitle_->setText(Tr::tr("Input"));
    outputTitle_->setText(Tr::tr("Output"));
    input_->setAccessibleName(inputTitle_->text());
    output_->setAccessibleName(outputTitle_->text());
    open_->setText(Tr::tr("Open…"));
    paste_->setText(Tr::tr("Paste"));
    samples_->setText(Tr::tr("Samples"));
    copy_->setText(Tr::tr("Copy"));
    showOutput();
}

} // namespace lastmove

#include "ui/model/course/content/screens.h"

#include "ui/model/figures/figures.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::course {
namespace {

Slide slideAt(const QString& game, Position position, Page page, SlideView view) {
    return {.scene = {.game = game, .position = std::move(position), .page = page}, .view = view};
}

} // namespace

Slide verdictOn(const QString& game, Position position) {
    return slideAt(game, std::move(position), Page::Proof, SlideView::Verdict);
}

Slide treeOf(const QString& game, Position position) {
    return slideAt(game, std::move(position), Page::Proof, SlideView::Tab);
}

Slide binaryOf(const QString& game, Position position) {
    return slideAt(game, std::move(position), Page::Proof, SlideView::Binary);
}

Slide mapOf(const QString& game, Position position, int setting) {
    Slide slide = slideAt(game, std::move(position), Page::Patterns, SlideView::Tab);
    slide.scene.chartSettings["pattern"] = setting;
    return slide;
}

Slide textOn(const QString& game) {
    return slideAt(game, illustrated(game)->example, Page::Proof, SlideView::Text);
}

Slide boardOf(const QString& game, Position position, bool computerStarts) {
    Slide slide = slideAt(game, std::move(position), Page::Play, SlideView::Tab);
    slide.scene.play.computerStarts = computerStarts;
    return slide;
}

Slide tableOf(const QString& game, Position position, const QString& method, Count first,
              Count cells) {
    Slide slide = slideAt(game, std::move(position), Page::Steps, SlideView::Tab);
    slide.scene.method = method;
    slide.scene.cursor = {first, 0};
    slide.stepSize = StepSize::Vote;
    slide.range = cells;
    return slide;
}

Screen screenOf(const QString& id, Task task, Slide slide, const Wording& wording) {
    slide.title = wording.title;
    slide.caption = wording.lead;
    slide.answer = wording.answer;
    return {id, task, std::move(slide), {.prompt = wording.prompt, .hints = wording.hints}};
}

Screen askChoice(const QString& id, Slide slide, const Wording& wording,
                 std::vector<Question::Option> options) {
    Screen screen = screenOf(id, Task::Question, std::move(slide), wording);
    screen.question.options = std::move(options);
    return screen;
}

Screen askNumber(const QString& id, Slide slide, const Wording& wording, Score number,
                 const QString& fault) {
    Screen screen = screenOf(id, Task::Question, std::move(slide), wording);
    screen.question.number = number;
    screen.question.faultOf = [fault](Score) { return fault; };
    return screen;
}

Screen askWinner(const QString& id, Slide slide, const Wording& wording, const QString& fault) {
    const SharedProblem problem = illustrated(slide.scene.game);
    const Position& position = slide.scene.position;
    const int winner = winnerOf(position, problem->game.solver->outcome(position, {}));
    std::vector<Question::Option> players;
    for (const int player : {0, 1}) {
        players.push_back({problem->words->player(player), player == winner ? QString() : fault});
    }
    return askChoice(id, std::move(slide), wording, std::move(players));
}

Screen askMove(const QString& id, Slide slide, const Wording& wording) {
    const SharedProblem problem = illustrated(slide.scene.game);
    const Position& position = slide.scene.position;
    std::vector<Question::Option> amounts;
    for (const Move& move : problem->game.rules.moves(position, largestHeap(position))) {
        const Position left = after(position, move);
        const bool wins = problem->game.solver->outcome(left, {}) == Outcome::Loss;
        amounts.push_back(
            {number(move.take),
             wins ? QString()
                  : joinSentences({Tr::tr("That leaves %1, and the other player can win.")
                                       .arg(problem->words->describe(left)),
                                   whyOutcome(*problem, left)})});
    }
    return askChoice(id, std::move(slide), wording, std::move(amounts));
}

Screen askRule(const QString& game, const Wording& wording, RuleGoal goal, const QString& model) {
    Screen screen = screenOf("write-rule", Task::Rule, textOn(game), wording);
    screen.goal = std::move(goal);
    screen.model = model;
    return screen;
}

std::vector<Position> heapsUpTo(Count last) {
    std::vector<Position> heaps;
    for (const Count size : numbersFrom(0, last)) {
        heaps.push_back({{size}});
    }
    return heaps;
}

std::vector<Screen> framesOf(const QString& figure, const QString& game) {
    const Figure whole = figureNamed(figure);
    Slide slide = textOn(game);
    slide.title = whole.title;
    slide.view = SlideView::Figure;
    slide.figure = figure;
    std::vector<Screen> screens;
    screens.reserve(whole.frames.size());
    for (std::size_t frame = 0; frame < whole.frames.size(); ++frame) {
        // One slide steps through all of the frames.
        screens.push_back({.id = QStringLiteral("%1-%2").arg(figure).arg(frame + 1),
                           .slide = slide,
                           .frame = frame,
                           .isOnStage = frame == 0});
    }
    return screens;
}

std::vector<Screen> inTurn(const std::vector<std::vector<Screen>>& runs) {
    std::vector<Screen> screens;
    for (const std::vector<Screen>& run : runs) {
        screens.insert(screens.end(), run.begin(), run.end());
    }
    return screens;
}

Chapter practiceOf(const QString& game) {
    return {practiceChapter,
            {{.id = practiceChapter,
              .task = Task::Practice,
              .slide = textOn(game),
              .isOnStage = false}}};
}

Chapter codingOf(const QString& game, const Wording& wording, const QString& code,
                 std::vector<Question::Option> options, const QString& recap) {
    Screen line = askChoice("complete-line", textOn(game), wording, std::move(options));
    line.code = code;
    line.isOnStage = false;
    Screen program = screenOf(
        programScreen, Task::Program, textOn(game),
        {.title = Tr::tr("Write a solution, and test it"),
         .answer = Tr::tr("Your solution passes."),
         .hints = {Tr::tr("Choose a language, and start from the stub: it already does what the "
                          "judge expects of input and output."),
                   Tr::tr("Go back one screen: its lines are the heart of a solution."),
                   Tr::tr("The Code tab has model solutions in each language.")}});
    program.isOnStage = false;
    return {"code", {line, program}, recap};
}

} // namespace lastmove::course

#include "ui/model/lessons/ballot.h"

#include "solvers/steps/trace.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

constexpr Score largestDigit = 9;

Ballot::Option outcomeOption(Outcome outcome, const QString& label, bool isRight) {
    return {letterOf(outcome), outcome, {label, isRight}};
}

Ballot ballotOnOutcome(Outcome truth) {
    return {{outcomeOption(Outcome::Win, Tr::tr("Win"), truth == Outcome::Win),
             outcomeOption(Outcome::Loss, Tr::tr("Loss"), truth == Outcome::Loss)}};
}

// Both buttons speak of the player about to move, as their letters do.
Ballot ballotOnWinner(const Exhibit& exhibit) {
    const Worth worth = exhibit.verdict.worth();
    const QString mover = exhibit.problem->words->mover(exhibit.slide.scene.position.turn);
    Ballot ballot{
        {outcomeOption(Outcome::Win, Tr::tr("%1 wins").arg(mover), worth.result() == Outcome::Win),
         outcomeOption(Outcome::Loss, Tr::tr("%1 loses").arg(mover),
                       worth.result() == Outcome::Loss)}};
    if (worth.score) {
        ballot.options.push_back({"=", std::nullopt, {Tr::tr("A draw"), !worth.result()}});
    }
    return ballot;
}

/// A mex is at most the number of moves, so the buttons give nothing away.
std::optional<Score> largestMexAt(const Exhibit& exhibit, steps::Cursor cursor) {
    const auto* trace = exhibit.trace();
    if (trace == nullptr) {
        return std::nullopt;
    }
    const steps::Step step = trace->step(trace->conclusionOf(cursor.cell));
    if (trace->table().row(step.cell.row).kind != steps::RowKind::Grundy) {
        return std::nullopt;
    }
    return std::max<Score>(std::ssize(step.options), 3);
}

Ballot ballotOnStep(const Exhibit& exhibit, steps::Cursor cursor) {
    const steps::Question question = voteAt(exhibit, cursor).value();
    if (question.asks == steps::Question::Asks::Outcome) {
        return ballotOnOutcome(winIf(question.expected.front() == 1));
    }
    Ballot ballot{.judge = [question](const std::vector<Score>& numbers) {
        const std::vector<Count> given(numbers.begin(), numbers.end());
        return Vote{typedList(numbers), question.judge(given).right.value_or(false)};
    }};
    if (const std::optional<Score> largest = largestMexAt(exhibit, cursor);
        largest && *largest <= largestDigit) {
        for (Score value = 0; value <= *largest; ++value) {
            ballot.options.push_back({.vote = ballot.judge({value})});
        }
    }
    return ballot;
}

Ballot ballotOnFrame(const course::Question& question) {
    if (question.options.empty()) {
        return {.judge = [question](const std::vector<Score>& numbers) {
            const bool isRight = numbers == std::vector{question.number};
            return Vote{typedList(numbers), isRight,
                        isRight || numbers.size() != 1 ? QString() : question.faultOf(numbers[0])};
        }};
    }
    if (question.options.front().outcome) {
        return ballotOnOutcome(
            *std::ranges::find_if(question.options, &course::Question::Option::isRight)->outcome);
    }
    const auto isNumber = [](const course::Question::Option& option) {
        return std::ranges::all_of(option.label, [](QChar each) { return each.isDigit(); });
    };
    const bool hasNumbers = std::ranges::any_of(question.options, isNumber);
    Ballot ballot;
    // Beside numbers, which are their own keys, “None” is 0.
    for (Count key = hasNumbers ? 0 : 1;
         const course::Question::Option& option : question.options) {
        ballot.options.push_back({.key = isNumber(option) ? QString() : number(key++),
                                  .vote = {option.label, option.isRight(), option.fault}});
    }
    if (hasNumbers) {
        ballot.judge = [options = ballot.options](const std::vector<Score>& numbers) {
            const QString said = typedList(numbers);
            const auto found = std::ranges::find_if(
                options, [&](const Ballot::Option& each) { return each.vote.said == said; });
            return found == options.end() ? Vote{said, false} : found->vote;
        };
    }
    return ballot;
}

} // namespace

const Ballot::Option* Ballot::chosenBy(const QString& key) const {
    const std::optional<Outcome> outcome = outcomeTyped(key);
    // With an option of two digits, the first of them must not vote.
    const bool takesDigits = std::ranges::all_of(options, [](const Option& each) {
        return !each.key.isEmpty() || each.vote.said.size() == 1;
    });
    const auto found = std::ranges::find_if(options, [&](const Option& each) {
        if (each.outcome) {
            return each.outcome == outcome;
        }
        return each.key.isEmpty() ? takesDigits && each.vote.said == key : each.key == key;
    });
    return found == options.end() ? nullptr : &*found;
}

std::optional<Ballot> ballotAt(const Exhibit& exhibit, const Beat& beat) {
    if (exhibit.kind == Exhibit::Kind::Verdict || exhibit.kind == Exhibit::Kind::Binary) {
        return exhibit.slide.asksWinner && !beat.revealed ? std::optional(ballotOnWinner(exhibit))
                                                          : std::nullopt;
    }
    if (exhibit.kind == Exhibit::Kind::Tree && exhibit.slide.asksWinner && beat.scene.hideAnswers) {
        return ballotOnWinner(exhibit);
    }
    if (!beat.posed) {
        return std::nullopt;
    }
    return exhibit.figure
               ? ballotOnFrame(exhibit.figure->frames.at(beat.scene.cursor.step).question)
               : ballotOnStep(exhibit, beat.scene.cursor);
}

Beat beatAfterVote(const Exhibit& exhibit, const Beat& beat, const Vote& vote) {
    Beat answered = beat.posed || exhibit.kind == Exhibit::Kind::Tree
                        ? nextBeat(exhibit, beat).value()
                        : lastBeat(exhibit);
    answered.vote = vote;
    return answered;
}

std::optional<steps::Question> voteAt(const Exhibit& exhibit, steps::Cursor cursor) {
    const std::vector<steps::Question> questions =
        quizAt(*exhibit.problem, *exhibit.run, cursor).questions;
    const auto found = std::ranges::find_if(questions, [](const steps::Question& each) {
        return each.asks != steps::Question::Asks::Cells;
    });
    return found == questions.end() ? std::nullopt : std::optional(*found);
}

} // namespace lastmove

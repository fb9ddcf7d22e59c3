#include "solvers/check/guess.h"

#include "solvers/check/positions.h"
#include "solvers/games/rules/rules_solver.h"

#include <algorithm>

namespace lastmove::check {
namespace {

constexpr Count mostTurns = 5'000;
constexpr Count largestSizeOnManyTurns = 20'000;
constexpr std::size_t mostVariables = 8;

// A formula is read in lower case.
std::string inLowerCase(std::string name) {
    std::ranges::transform(name, name.begin(), [](char each) {
        return each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
    });
    return name;
}

std::vector<std::string> namesOf(const std::vector<Domain::Variable>& variables) {
    std::vector<std::string> names;
    std::ranges::transform(variables, std::back_inserter(names), inLowerCase,
                           &Domain::Variable::name);
    return names;
}

bool varies(const Formula::Node& node) {
    return node.operation == Formula::Operation::Variable ||
           std::ranges::any_of(node.operands, varies);
}

bool hasCaretBetweenVariables(const Formula::Node& node) {
    const bool isCaret = node.operation == Formula::Operation::Power && node.length == 1;
    return (isCaret && std::ranges::all_of(node.operands, varies)) ||
           std::ranges::any_of(node.operands, hasCaretBetweenVariables);
}

} // namespace

bool Guess::mayMeanXor() const {
    return hasCaretBetweenVariables(formula_.root());
}

Guess::Guess(const Game& game, std::u16string_view text, Outcome meaning)
    : variables_(game.domain.variables),
      written_(game.written),
      formula_(text, namesOf(variables_),
               written_ ? inLowerCase(written_->rules().list) : std::string()),
      alwaysTrue_(findAlwaysTrue(formula_, text)),
      meaning_(meaning),
      largestSize_(game.domain.largestSize) {
    for (std::size_t index = 0; index < variables_.size(); ++index) {
        if (!formula_.uses(index)) {
            variables_[index].of = nullptr;
        } else if (game.rules.heaps &&
                   variables_[index].of({{1}, 1}) != variables_[index].of({{1}, 2})) {
            usesTurn_ = true;
            largestSize_ = largestSizeOnManyTurns;
        }
    }
}

Outcome Guess::at(const Position& position) const {
    std::array<Formula::Number, mostVariables> values{};
    for (std::size_t index = 0; index < variables_.size(); ++index) {
        if (variables_[index].of) {
            values.at(index) = static_cast<Formula::Number>(variables_[index].of(position));
        }
    }
    const Formula::Number value = written_
                                      ? evaluate(formula_.root(), values, written_->given().list)
                                      : formula_.evaluate(values);
    return winIf((value != 0) == (meaning_ == Outcome::Win));
}

bool Guess::isRightAt(const Position& position, const Worth& worth) const {
    return (at(position) == meaning_) == (worth.result() == meaning_);
}

Count Guess::lastTurnFor(Count size) const {
    return usesTurn_ ? std::clamp<Count>(size, 2, mostTurns) : 1;
}

GuessResult test(const Game& game, const Guess& guess, Count size, const Control& control) {
    GuessResult result{size, guess.lastTurnFor(size)};
    result.alwaysTrue = guess.alwaysTrue();
    result.mayMeanXor = guess.mayMeanXor();
    result.meaning = guess.meaning();
    const auto holdsAt = [&](const Position& position, const Worth& worth) {
        ++result.checked;
        try {
            if (guess.isRightAt(position, worth)) {
                return true;
            }
        } catch (const FormulaError& error) {
            result.failure = error;
        }
        result.stoppedAt = position;
        return false;
    };
    if (game.written) {
        eachPart(game, size, control, holdsAt);
        return result;
    }
    eachPosition(game, size, result.lastTurn, control, holdsAt);
    if (result.stoppedAt && result.checked == 1) {
        constexpr int dozen = 12;
        int wrong = 0;
        eachPosition(game, size, result.lastTurn, control,
                     [&](const Position& position, const Worth& worth) {
                         try {
                             return !guess.isRightAt(position, worth) && ++wrong < dozen;
                         } catch (const FormulaError&) {
                             return false;
                         }
                     });
        result.seemsReversed = wrong == dozen;
    }
    return result;
}

} // namespace lastmove::check

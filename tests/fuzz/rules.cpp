// A case is a guessed rule for its game or, where it has the word "name", the name of a game.

#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "ui/model/check/guess_text.h"
#include "ui/model/games/variants/presenter.h"

#include <algorithm>

namespace lastmove::fuzz {

using namespace check;

namespace {

void readGuess(const Problem& problem, const QString& rule) {
    const auto requireWorded = [&](const FormulaError& error, const std::optional<Position>& at) {
        require(error.offset + error.length <= static_cast<std::size_t>(rule.size()),
                "an error lies within the rule");
        requireShowable(describe(error, rule, problem, at));
    };
    std::optional<Guess> guess;
    try {
        guess.emplace(problem.game, rule.toStdU16String(), Outcome::Win);
    } catch (const FormulaError& error) {
        requireWorded(error, {});
        return;
    }
    const GuessResult result = test(problem.game, *guess, 4, {});
    if (result.alwaysTrue) {
        requireShowable(noteOn(result, problem.game));
    }
    if (result.failure) {
        requireWorded(*result.failure, result.stoppedAt);
    } else {
        requireShowable(findingOf(result, problem).reason);
    }
    // A test stops at its first counterexample, long before the values that overflow.
    const Position largest{{problem.game.domain.largestSize}, 5'000};
    try {
        guess->at(largest);
    } catch (const FormulaError& error) {
        requireWorded(error, largest);
    }
}

void readGameName(const QString& name) {
    Variant variant;
    try {
        variant = variants::readName(name);
    } catch (const GameError& error) {
        requireShowable(error.message());
        return;
    }
    if (const auto& numbers = variant.numbers) {
        require(!numbers->empty() && numbers->front() >= 1 &&
                    numbers->back() <= Variant::largestHeap && std::ranges::is_sorted(*numbers),
                "amounts and limits rise within their range");
    }
    const Variant again = readVariant(variant.name);
    require(again.name == variant.name && again.code.digits == variant.code.digits &&
                (!variant.numbers || *again.numbers == *variant.numbers),
            "a game's id names the same game");
    requireShowable(QString::fromStdU16String(variant.name));
    requireShowable(variants::titleOf(variant) + variants::moveRuleOf(variant));
}

} // namespace

void rules(const QByteArray& input) {
    const Case given(input);
    const QString text = QString::fromUtf8(given.body);
    given.has("name") ? readGameName(text) : readGuess(given.problem(), text);
}

} // namespace lastmove::fuzz

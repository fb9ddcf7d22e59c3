#include "solvers/check/guess.h"
#include "tests/benchmarks/baseline.h"
#include "ui/answers/report.h"
#include "ui/answers/sheet_reader.h"
#include "ui/games/problem.h"

namespace lastmove {
namespace {

/// The CSV of a student who believes the rule of 0 or 2 mod 5, and so gets 38% wrong.
QString homeworkOf(Count answers) {
    QString text = "n,outcome\n";
    for (Count metres = 0; metres < answers; ++metres) {
        text += QString::number(metres) + (metres % 5 == 0 || metres % 5 == 2 ? ",L\n" : ",W\n");
    }
    return text;
}

// From text to report, with empty tables, beside a tenth as many answers.
void markAnswers(benchmark::State& state) {
    const auto marker = [](Count answers) {
        return [text = homeworkOf(answers)] {
            const Catalogue fresh;
            const Problem& problem = *fresh.find("squares");
            benchmark::DoNotOptimize(
                std::get<Report>(
                    checkSheet(problem, sheetFromText(text, *problem.words), {}, {}).result)
                    .right());
        };
    };
    const auto answers = static_cast<Count>(state.range());
    measureBeside(state, marker(answers), marker(answers / 10));
}

BENCHMARK(markAnswers)->Arg(100'000)->Arg(1'000'000);

// A rule that survives 100,000 positions, beside solving those positions alone.
void guessRule(benchmark::State& state) {
    const Catalogue catalogue;
    const Game& game = catalogue.find("growing")->game;
    measureBeside(
        state,
        [&] {
            benchmark::DoNotOptimize(
                test(game, Guess(game, u"n - isqrt(n)^2 < isqrt(n)", Outcome::Win), 100'000, {}));
        },
        [&] {
            game.solver->eachOutcome(0, 100'000, 1, {}, [](Count, Outcome outcome) {
                benchmark::DoNotOptimize(outcome);
            });
        });
}

BENCHMARK(guessRule);

} // namespace
} // namespace lastmove

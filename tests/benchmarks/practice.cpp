#include "solvers/practice/round.h"
#include "tests/benchmarks/baseline.h"
#include "ui/model/games/catalogue.h"

#include <benchmark/benchmark.h>

namespace lastmove {
namespace {

// The wait before a round's first question, at the level with the largest decks, beside series 1.
void dealHardRound(benchmark::State& state, const char* id) {
    const Catalogue catalogue;
    const SharedProblem problem = catalogue.named(id);
    Count seed = 0;
    const auto deal = [&](SeriesNumber series) {
        benchmark::DoNotOptimize(
            exerciseRound(problem->game, {ExerciseLevel::Hard, ++seed, series}, 0, {}));
    };
    measureBeside(state, [&] { deal(SeriesNumber::Two); }, [&] { deal(SeriesNumber::One); });
}

BENCHMARK_CAPTURE(dealHardRound, squares, "squares")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dealHardRound, logs, "logs")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dealHardRound, misere_kayles, "misere:kayles")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lastmove

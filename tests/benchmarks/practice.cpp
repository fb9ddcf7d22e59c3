#include "solvers/practice/round.h"
#include "ui/model/games/catalogue.h"

#include <benchmark/benchmark.h>

namespace lastmove {
namespace {

// The wait before a round's first question, at the level with the largest decks.
void dealHardRound(benchmark::State& state, const char* id) {
    const Catalogue catalogue;
    const SharedProblem problem = catalogue.named(id);
    Count seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(
            exerciseRound(problem->game, {ExerciseLevel::Hard, ++seed, SeriesNumber::Two}, 0, {}));
    }
}

BENCHMARK_CAPTURE(dealHardRound, squares, "squares")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dealHardRound, logs, "logs")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dealHardRound, misere_kayles, "misere:kayles")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace lastmove

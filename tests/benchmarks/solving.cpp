#include "tests/benchmarks/baseline.h"
#include "ui/model/games/answer.h"
#include "ui/model/games/catalogue.h"

namespace lastmove {
namespace {

// The outcome with its winning moves or replies, from empty tables, beside a textbook method.
void verdict(benchmark::State& state, const char* game, const Position& position,
             const char* textbook) {
    const auto answerBy = [&](const char* method) {
        const Catalogue fresh;
        const Problem& problem = *fresh.find(game);
        benchmark::DoNotOptimize(answerFor(problem, position, problem.game.method(method), {}));
    };
    measureBeside(state, [&] { answerBy(""); }, [&] { answerBy(textbook); });
}

BENCHMARK_CAPTURE(verdict, squares_win, "squares", {{100'000}}, "dp");
BENCHMARK_CAPTURE(verdict, squares_loss, "squares", {{99919}}, "dp");
BENCHMARK_CAPTURE(verdict, growing, "growing", {{5'000}}, "prefix");
BENCHMARK_CAPTURE(verdict, logs, "logs", {std::vector<Count>(49, 50)}, "grundy");

} // namespace
} // namespace lastmove

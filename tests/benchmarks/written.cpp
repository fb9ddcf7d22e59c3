#include "solvers/games/rules/rules_solver.h"
#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/process.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/games/rules/preview.h"

namespace lastmove {
namespace {

RulesSolver solverOf(const QString& name, std::vector<Score> list = {}) {
    return {{written::rulesIn(written::rulesTextOf(name)), GivenList(std::move(list))}, false, {}};
}

std::vector<Score> rowOfCoins(std::size_t count) {
    std::vector<Score> coins(count);
    std::ranges::generate(coins, [next = 0]() mutable { return ++next * 7'919 % 1'000; });
    return coins;
}

void wythoffByHand(std::size_t largest) {
    const std::size_t side = largest + 1;
    std::vector<unsigned> grundy(side * side);
    std::vector<std::size_t> seen(3 * side);
    for (std::size_t a = 0; a < side; ++a) {
        for (std::size_t b = 0; b < side; ++b) {
            const std::size_t cell = a * side + b;
            for (std::size_t k = 1; k <= a; ++k) {
                seen[grundy[cell - k * side]] = cell + 1;
            }
            for (std::size_t k = 1; k <= b; ++k) {
                seen[grundy[cell - k]] = cell + 1;
            }
            for (std::size_t k = 1; k <= std::min(a, b); ++k) {
                seen[grundy[cell - k * side - k]] = cell + 1;
            }
            unsigned mex = 0;
            while (seen[mex] == cell + 1) {
                ++mex;
            }
            grundy[cell] = mex;
        }
    }
    benchmark::DoNotOptimize(grundy);
}

void coinsByHand(const std::vector<Score>& coins) {
    const std::size_t count = coins.size();
    std::vector<std::vector<Score>> value(count + 1, std::vector<Score>(count + 1));
    for (std::size_t length = 1; length <= count; ++length) {
        for (std::size_t i = 0, j = length; j <= count; ++i, ++j) {
            value[i][j] = std::max(coins[i] - value[i + 1][j], coins[j - 1] - value[i][j - 1]);
        }
    }
    benchmark::DoNotOptimize(value);
}

void wythoffTable(benchmark::State& state) {
    const auto fill = [] {
        solverOf("wythoff").eachInBox({0, 0}, {300, 300}, {},
                                      [](Part, Score value) { benchmark::DoNotOptimize(value); });
    };
    measureBeside(state, fill, [] { wythoffByHand(300); });
}

// The same values, found by a search down from the corner.
void wythoffVerdict(benchmark::State& state) {
    measureBeside(
        state, [] { benchmark::DoNotOptimize(solverOf("wythoff").verdict({{300, 300}}, {})); },
        [] { wythoffByHand(300); });
}

void coinsVerdict(benchmark::State& state) {
    const std::vector<Score> coins = rowOfCoins(3'000);
    measureBeside(
        state,
        [&] { benchmark::DoNotOptimize(solverOf("coins", coins).verdict({{0, 3'000}}, {})); },
        [&] { coinsByHand(coins); });
}

void peakOfCommand(benchmark::State& state, const QStringList& arguments) {
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["peak_MB"] = runToEnd(arguments).peakMegabytes;
    }
}

void coinsMemory(benchmark::State& state) {
    QStringList arguments{"solve", "coins"};
    for (const Score coin : rowOfCoins(5'000)) {
        arguments << QString::number(coin);
    }
    peakOfCommand(state, arguments);
}

void refuseRules(benchmark::State& state, const QString& rules, const char* position) {
    peakOfCommand(state, {"solve", "rules:position n;" + rules, position});
}

void rulesPreview(benchmark::State& state, const char* id) {
    const QString text = written::rulesTextOf(id);
    measureBeside(
        state, [&] { benchmark::DoNotOptimize(written::previewOf(text, rowOfCoins(12), {}, {})); },
        [&] { benchmark::DoNotOptimize(written::rulesIn(text)); });
}

BENCHMARK(wythoffTable)->Iterations(5);
BENCHMARK(wythoffVerdict)->Iterations(5);
BENCHMARK(coinsVerdict)->Iterations(5);
BENCHMARK(coinsMemory)->Iterations(1);
BENCHMARK_CAPTURE(rulesPreview, wythoff, "wythoff")->Iterations(20);
BENCHMARK_CAPTURE(rulesPreview, coins, "coins")->Iterations(20);
BENCHMARK_CAPTURE(rulesPreview, endless, "rules:position n; to (n + 1)")->Iterations(20);
BENCHMARK_CAPTURE(peakOfCommand, wythoff_to_4000, {"table", "wythoff", "--to", "4000"})
    ->Iterations(1);
BENCHMARK_CAPTURE(peakOfCommand, divisor_1000000, {"solve", "divisor", "1000000"})->Iterations(1);
BENCHMARK_CAPTURE(refuseRules, positions, "to (n - 1)", "30000000")->Iterations(1);
BENCHMARK_CAPTURE(refuseRules, sparse, "to (n - 1000003*k) for k in 1..3", "1000000000000000000")
    ->Iterations(1);
BENCHMARK_CAPTURE(refuseRules, endless, "to (n + 1)", "0")->Iterations(1);
BENCHMARK_CAPTURE(peakOfCommand, long_formula,
                  {"table",
                   "rules:position n; to (n - k) for k in 1..n if k" +
                       QString("+k%7").repeated(980),
                   "--to", "100000"})
    ->Iterations(1);

} // namespace
} // namespace lastmove

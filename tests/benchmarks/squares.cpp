#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/methods.h"
#include "solvers/games/squares/solver.h"
#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/process.h"

#include <thread>

namespace lastmove {
namespace {

using namespace squares;

void reportSpeedUp(benchmark::State& state) {
    state.counters["speed_up"] = 1 / state.counters["ratio"];
}

// Each starts from an empty solver, as the window and the commands do.
void losses(benchmark::State& state, Count last, WinTable (*textbook)(Count, const Control&)) {
    measureBeside(
        state, [&] { benchmark::DoNotOptimize(CachedSolver().losses(last, {})); },
        [&] { benchmark::DoNotOptimize(textbook(last, {})); });
    reportSpeedUp(state);
}

void lossesOnOneThread(benchmark::State& state) {
    measureBeside(
        state, [] { LossList().extend(powerOfTen(8), {}, {.threads = 1}); },
        [] { benchmark::DoNotOptimize(sieve(powerOfTen(8), {})); });
    reportSpeedUp(state);
}

void grundyValues(benchmark::State& state) {
    const auto textbook = [] {
        GrundyValues values;
        benchmark::DoNotOptimize(extendGrundy(values, powerOfTen(6), {}));
    };
    measureBeside(
        state, [] { benchmark::DoNotOptimize(CachedSolver().grundy(powerOfTen(6), {})); },
        textbook);
    reportSpeedUp(state);
}

// The whole command, beside the same to a tenth of the size.
void aBillion(benchmark::State& state) {
    const auto count = [](const char* last) {
        return runToEnd({"table", "squares", "--to", last, "--losses", "--count"});
    };
    Finished large;
    Finished small;
    measureBeside(state, [&] { large = count("999999999"); }, [&] { small = count("99999999"); });
    state.counters["losses"] = large.output.trimmed().toDouble();
    state.counters["peak_MB"] = large.peakMegabytes;
    state.counters["baseline_MB"] = small.peakMegabytes;
}

// From the request to stop until the solver has returned, on the way to 10⁹. Each run carries on
// from where the last was stopped.
void cancelling(benchmark::State& state) {
    const CachedSolver solver;
    double worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        std::jthread solving([&](const std::stop_token& stop) {
            try {
                solver.losses(powerOfTen(9), {stop});
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(450));
        const double seconds = secondsFor([&] { solving = {}; });
        state.SetIterationTime(seconds);
        worst = std::max(worst, seconds);
    }
    state.counters["worst_ms"] = 1000 * worst;
}

BENCHMARK_CAPTURE(losses, 1e7_beside_dp, powerOfTen(7), dp)->UseRealTime()->Iterations(20);
BENCHMARK_CAPTURE(losses, 1e8_beside_sieve, powerOfTen(8), sieve)->UseRealTime()->Iterations(8);
BENCHMARK(lossesOnOneThread)->Iterations(5);
BENCHMARK(grundyValues)->UseRealTime()->Iterations(8);
BENCHMARK(aBillion)->UseRealTime()->Iterations(1);
BENCHMARK(cancelling)->UseManualTime()->Iterations(10);

} // namespace
} // namespace lastmove

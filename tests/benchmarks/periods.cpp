#include "solvers/games/variants/variant_game.h"
#include "solvers/periods/period.h"
#include "solvers/periods/subtraction.h"
#include "tests/benchmarks/baseline.h"
#include "tests/support/plain_mex.h"

namespace lastmove {
namespace {

// The plain loops are quadratic, so no baseline goes further than this.
constexpr Count baselineHeaps = 100'000;

void octalValues(benchmark::State& state, const char* text) {
    const OctalCode code = plain::codeOf(text);
    const auto extend = [&] {
        GrundyValues values;
        extendOctal(code, values, baselineHeaps, {});
        benchmark::DoNotOptimize(values);
    };
    measureBeside(state, extend,
                  [&] { benchmark::DoNotOptimize(plain::octal(code, baselineHeaps)); });
}

// A whole proof, from an empty table that grows in steps.
void octalPeriod(benchmark::State& state, const char* text) {
    const OctalCode code = plain::codeOf(text);
    const auto prove = [&] {
        GrundyValues values;
        while (!provedPeriod(code, values)) {
            extendOctal(code, values, values.size() * 115 / 100 + 64, {});
        }
    };
    measureBeside(state, prove,
                  [&] { benchmark::DoNotOptimize(plain::octal(code, baselineHeaps)); });
}

void subtractPrimes(benchmark::State& state, Count last) {
    const std::vector<Count> primes = plain::primesTo(last);
    const auto extend = [&] {
        GrundyValues values;
        extendSubtraction(primes, values, last, {});
        benchmark::DoNotOptimize(values);
    };
    measureBeside(state, extend,
                  [&] { benchmark::DoNotOptimize(plain::subtraction(primes, baselineHeaps)); });
}

// One heap needs only wins and losses, so it should never be slower than a sum.
void onePrimeHeap(benchmark::State& state) {
    const auto solve = [](const Position& position) {
        benchmark::DoNotOptimize(
            gameOf(readVariant(u"subtract:primes")).solve(position, nullptr, {}));
    };
    measureBeside(state, [&] { solve({{1'000'000}}); }, [&] { solve({{1'000'000, 1}}); });
}

BENCHMARK(onePrimeHeap)->Iterations(3);
BENCHMARK_CAPTURE(octalValues, code_16, "0.16")->Iterations(1);
BENCHMARK_CAPTURE(octalPeriod, code_16, "0.16")->Iterations(1);
BENCHMARK_CAPTURE(octalPeriod, code_56, "0.56")->Iterations(1);
BENCHMARK_CAPTURE(octalPeriod, code_127, "0.127")->Iterations(1);
BENCHMARK_CAPTURE(subtractPrimes, to_100000, 100'000)->Iterations(1);
BENCHMARK_CAPTURE(subtractPrimes, to_1000000, 1'000'000)->Iterations(1);

} // namespace
} // namespace lastmove

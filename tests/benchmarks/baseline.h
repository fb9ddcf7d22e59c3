#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace lastmove {

template <typename Work>
double secondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times `work`, and reports it as a multiple of the time of `baseline` in the same run.
template <typename Work, typename Baseline>
void measureBeside(benchmark::State& state, const Work& work, const Baseline& baseline) {
    double baselineSeconds = 0;
    int baselineRuns = 0;
    for (; baselineSeconds < 0.05; ++baselineRuns) {
        baselineSeconds += secondsFor(baseline);
    }
    baselineSeconds /= baselineRuns;
    double total = 0;
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        const double seconds = secondsFor(work);
        total += seconds;
        times.push_back(seconds);
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = 1000 * times[(times.size() - 1) * 99 / 100];
    state.counters["worst_ms"] = 1000 * times.back();
    state.counters["baseline_ms"] = 1000 * baselineSeconds;
    state.counters["ratio"] = total / static_cast<double>(state.iterations()) / baselineSeconds;
}

} // namespace lastmove

#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/process.h"
#include "tests/benchmarks/settled.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/window/shell/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

#include <random>

namespace lastmove {
namespace {

/// A window on the explainer that seeks to random steps, and repaints after each.
class Seeker {
public:
    Seeker(const char* game, const char* method, const Position& position)
        : problem_(*catalogue_.find(game)),
          trace_(problem_.game, *problem_.game.walkthrough(method), position, {}),
          window_(catalogue_, language_,
                  {.scene = Scene{.game = game, .position = position, .walkthrough = method}}) {
        showSettled(window_, {1280, 720});
        seek();
    }

    void seek() {
        const Count cell = random_() % trace_.table().cellCount();
        // The answer has the most text, so it is one seek in twenty.
        const steps::Cursor cursor = random_() % 20 == 0
                                         ? trace_.last()
                                         : steps::Cursor{cell, random_() % trace_.stepCount(cell)};
        window_.store().edit([&](Scene& scene) { scene.cursor = cursor; });
        QApplication::processEvents();
    }

private:
    Catalogue catalogue_;
    Language language_;
    const Problem& problem_;
    steps::Trace trace_;
    MainWindow window_;
    std::mt19937_64 random_{1};
};

// At the contest's limit, beside the same on a position of 10.
void seek(benchmark::State& state, const char* game, const char* method, const Position& position) {
    Seeker small(game, method, {{10}});
    Seeker large(game, method, position);
    measureBeside(state, [&] { large.seek(); }, [&] { small.seek(); });
}

BENCHMARK_CAPTURE(seek, squares_dp, "squares", "dp", {{100'000}});
BENCHMARK_CAPTURE(seek, squares_grundy, "squares", "grundy", {{100'000}});
BENCHMARK_CAPTURE(seek, growing_dp, "growing", "dp", {{5'000}});
BENCHMARK_CAPTURE(seek, logs_grundy, "logs", "grundy", {std::vector<Count>(50, 50)});

// From launch to a settled window, saved as a picture, beside a launch that only prints the
// version.
void startUp(benchmark::State& state) {
    const QTemporaryDir folder;
    double peak = 0;
    double baselinePeak = 0;
    measureBeside(
        state,
        [&] {
            peak = runToEnd({"open", "--screenshot", folder.filePath("window.png")}).peakMegabytes;
        },
        [&] { baselinePeak = runToEnd({"--version"}).peakMegabytes; });
    state.counters["peak_MB"] = peak;
    state.counters["baseline_MB"] = baselinePeak;
}

BENCHMARK(startUp)->UseRealTime()->Iterations(10);

} // namespace
} // namespace lastmove

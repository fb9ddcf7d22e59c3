#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/process.h"
#include "tests/benchmarks/settled.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/beats.h"
#include "ui/window/stage/stage.h"

#include <QApplication>

namespace lastmove {
namespace {

/// A stage at 1920×1080 that takes one step at a time, and repaints after each.
class Presenter {
public:
    Presenter(Scene scene, Count shareDone) {
        const Game& game = catalogue_.find(scene.game)->game;
        if (scene.page == Page::Play) {
            scene.play = {.moves = bestLine(game, scene.position, 200, {}).moves,
                          .opponent = Opponent::Person};
        } else {
            const auto run = steps::startRun(game, *game.walkthrough(scene.method.toStdString()),
                                             scene.position, {});
            scene.cursor = {run->cellCount() * shareDone / 100, 0};
        }
        stage_.emplace(catalogue_,
                       Lesson{{},
                              {{.title = "A title",
                                .caption = "A caption.",
                                .scene = scene,
                                .stepSize = StepSize::Step}}},
                       0, Theme::Light);
        showSettled(*stage_, fullHd);
        step();
    }

    // Two on and two back, as the shortest runs have few steps.
    void step() {
        if (++steps_ % 4 < 2) {
            stage_->retreat();
        } else {
            stage_->advance();
        }
        QApplication::processEvents();
    }

private:
    Catalogue catalogue_;
    std::optional<Stage> stage_;
    Count steps_ = 1;
};

// Near the end of a run at the contest's limit, beside the same on a position of 10.
void present(benchmark::State& state, const char* game, const char* method,
             const Position& position) {
    const QString tab = *method == 0 ? "play" : "explain";
    const Position ten{{10}};
    Presenter small({.game = game, .position = ten, .page = pageNamed({tab}), .method = method},
                    50);
    Presenter large(
        {.game = game, .position = position, .page = pageNamed({tab}), .method = method}, 90);
    measureBeside(state, [&] { large.step(); }, [&] { small.step(); });
}

BENCHMARK_CAPTURE(present, squares_dp, "squares", "dp", {{100'000}});
BENCHMARK_CAPTURE(present, squares_grundy, "squares", "grundy", {{100'000}});
BENCHMARK_CAPTURE(present, squares_sieve, "squares", "sieve", {{100'000}});
BENCHMARK_CAPTURE(present, squares_recursion, "squares", "recursion", {{100'000}});
BENCHMARK_CAPTURE(present, growing_dp, "growing", "dp", {{5'000}});
BENCHMARK_CAPTURE(present, growing_prefix, "growing", "prefix", {{5'000}});
BENCHMARK_CAPTURE(present, growing_formula, "growing", "formula", {{5'000}});
BENCHMARK_CAPTURE(present, growing_recursion, "growing", "recursion", {{5'000}});
BENCHMARK_CAPTURE(present, logs_grundy, "logs", "grundy", {std::vector<Count>(50, 50)});
BENCHMARK_CAPTURE(present, squares_board, "squares", "", {{100'000}});
BENCHMARK_CAPTURE(present, growing_board, "growing", "", {{5'000}});
BENCHMARK_CAPTURE(present, logs_board, "logs", "", {std::vector<Count>(50, 50)});

// Every step goes through the stage and its views; one in 500 is also painted.
void millionSteps(benchmark::State& state, const char* game, const char* method, Count size) {
    const Catalogue catalogue;
    const Position position{{size}};
    const Scene scene{.game = game, .position = position, .method = method};
    Stage stage(catalogue, {{}, {{.scene = scene, .stepSize = StepSize::Step}}}, 0, Theme::Light);
    showSettled(stage, fullHd);
    const auto residentAfter = [&](int steps) {
        for (int step = 1; step <= steps; ++step) {
            stage.advance();
            if (step % 500 == 0) {
                QApplication::processEvents();
            }
        }
        return megabytesOf("self", "VmRSS");
    };
    const double baseline = residentAfter(10'000);
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["after_MB"] = residentAfter(1'000'000);
    }
    state.counters["baseline_MB"] = baseline;
    state.counters["ratio"] = state.counters["after_MB"] / baseline;
    if (stage.isAtEnd()) {
        state.SkipWithError("the run ended early");
    }
}

BENCHMARK_CAPTURE(millionSteps, squares_grundy, "squares", "grundy", 100'000)->Iterations(1);

} // namespace
} // namespace lastmove

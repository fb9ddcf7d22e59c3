#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/process.h"
#include "tests/benchmarks/settled.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/text/language.h"
#include "ui/views/trees/tree_view.h"
#include "ui/window/shell/main_window.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include <random>

namespace lastmove {
namespace {

/// A window at 1920×1080 on the explainer, which repaints after each move through its run.
class Explainer {
public:
    Explainer(const char* game, const char* method, const Position& position)
        : problem_(catalogue_.named(game)),
          run_(steps::startRun(problem_->game, *problem_->game.walkthrough(method), position, {})),
          window_(catalogue_, language_,
                  {.scene = Scene{.game = game, .position = position, .method = method}}) {
        showSettled(window_, fullHd);
        seek();
    }

    void seek() {
        const Count cell = random_() % run_->cellCount();
        // The answer has the most text, so it is one seek in twenty.
        moveTo(random_() % 20 == 0 ? run_->last()
                                   : steps::Cursor{cell, random_() % run_->stepCount(cell)});
    }

    void step() {
        const steps::Cursor now = window_.store().scene().cursor;
        moveTo(now == run_->last() ? steps::Cursor() : run_->next(now));
    }

private:
    void moveTo(steps::Cursor cursor) {
        window_.store().edit([&](Scene& scene) { scene.cursor = cursor; });
        QApplication::processEvents();
    }

    Catalogue catalogue_;
    Language language_;
    SharedProblem problem_;
    std::shared_ptr<const steps::Run> run_;
    MainWindow window_;
    std::mt19937_64 random_{1};
};

// Beside the same on a position of 10.
void explain(benchmark::State& state, void (Explainer::*frame)(), const char* game,
             const char* method, const Position& position) {
    Explainer small(game, method,
                    {std::vector<Count>(Catalogue().named(game)->game.rules.width, 10)});
    Explainer large(game, method, position);
    measureBeside(state, [&] { (large.*frame)(); }, [&] { (small.*frame)(); });
}

void seek(benchmark::State& state, const char* game, const char* method, const Position& position) {
    explain(state, &Explainer::seek, game, method, position);
}

void step(benchmark::State& state, const char* game, const char* method, const Position& position) {
    explain(state, &Explainer::step, game, method, position);
}

constexpr int frames = 500;
BENCHMARK_CAPTURE(seek, squares_dp, "squares", "dp", {{100'000}})->Iterations(frames);
BENCHMARK_CAPTURE(seek, squares_grundy, "squares", "grundy", {{100'000}})->Iterations(frames);
BENCHMARK_CAPTURE(seek, squares_recursion, "squares", "recursion", {{100'000}})->Iterations(frames);
BENCHMARK_CAPTURE(seek, growing_dp, "growing", "dp", {{5'000}})->Iterations(frames);
BENCHMARK_CAPTURE(seek, logs_grundy, "logs", "grundy", {std::vector<Count>(50, 50)})
    ->Iterations(frames);
BENCHMARK_CAPTURE(seek, wythoff_dp, "wythoff", "dp", {{100, 100}})->Iterations(frames);
BENCHMARK_CAPTURE(seek, wythoff_grundy, "wythoff", "grundy", {{100, 100}})->Iterations(frames);
BENCHMARK_CAPTURE(step, squares_dp, "squares", "dp", {{100'000}})->Iterations(frames);
BENCHMARK_CAPTURE(step, squares_recursion, "squares", "recursion", {{34}})->Iterations(frames);
BENCHMARK_CAPTURE(step, growing_dp, "growing", "dp", {{5'000}})->Iterations(frames);
BENCHMARK_CAPTURE(step, kayles_grundy, "kayles", "grundy", {{100}})->Iterations(frames);

/// A window at 1920×1080 on a proof, which zooms out and in again.
class ProofZoomer {
public:
    explicit ProofZoomer(const Position& position)
        : window_(catalogue_, language_,
                  {.scene = Scene{.game = "squares", .position = position, .page = Page::Proof}}) {
        showSettled(window_, fullHd);
        const auto trees = window_.findChildren<TreeView*>();
        tree_ = *std::ranges::find_if(trees, &QWidget::isVisible);
    }

    void frame() {
        if (frames_++ / 6 % 2 == 0) {
            tree_->zoomOut();
        } else {
            tree_->zoomIn();
        }
        QApplication::processEvents();
    }

private:
    Catalogue catalogue_;
    Language language_;
    MainWindow window_;
    TreeView* tree_ = nullptr;
    int frames_ = 0;
};

// A loss near the contest's limit, beside a loss of 12.
void zoomProof(benchmark::State& state) {
    ProofZoomer small({{12}});
    ProofZoomer large({{99'919}});
    measureBeside(state, [&] { large.frame(); }, [&] { small.frame(); });
}
BENCHMARK(zoomProof)->Iterations(frames);

/// A window at 1920×1080 on the editor, in which a space is typed and deleted by turns.
class RulesTypist {
public:
    explicit RulesTypist(const QString& rules)
        : window_(catalogue_, language_,
                  {.scene = Scene{.game = "squares", .position = {{1}}, .page = Page::Rules},
                   .draft = {rules, {}}}) {
        showSettled(window_, fullHd);
    }

    /// Until the new picture is painted.
    void keystroke() {
        QTextCursor end(window_.findChild<QPlainTextEdit*>("rules-text")->document());
        end.movePosition(QTextCursor::End);
        if (keys_++ % 2 == 0) {
            end.insertText(" ");
        } else {
            end.deletePreviousChar();
        }
        while (!window_.isSettled()) {
            QApplication::processEvents();
        }
        QApplication::processEvents();
    }

private:
    Catalogue catalogue_;
    Language language_;
    MainWindow window_;
    int keys_ = 0;
};

// Beside the same in the plainest rules.
void typeRules(benchmark::State& state, const char* game) {
    RulesTypist plain("position n; to (n - 1)");
    RulesTypist chosen(written::rulesTextOf(game));
    measureBeside(state, [&] { chosen.keystroke(); }, [&] { plain.keystroke(); });
}
BENCHMARK_CAPTURE(typeRules, wythoff, "wythoff")->Iterations(100);
BENCHMARK_CAPTURE(typeRules, coins, "coins")->Iterations(100);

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

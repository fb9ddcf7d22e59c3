#include "solvers/core/arithmetic.h"
#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/settled.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/views/charts/chart_view.h"
#include "ui/window/shell/main_window.h"

#include <QApplication>
#include <QKeyEvent>

namespace lastmove {
namespace {

/// A window at 1920×1080 that zooms from all of a chart to its closest view and back, panning on
/// the way, and repaints after each key.
class Explorer {
public:
    Explorer(const char* chart, Count reach)
        : window_(catalogue_, language_, showing(chart, reach)) {
        showSettled(window_, fullHd);
        QApplication::processEvents();
        const auto views = window_.findChildren<charts::ChartView*>();
        view_ = *std::ranges::find_if(views, &QWidget::isVisible);
    }

    void frame() {
        const charts::ChartZoom& zoom = *view_->chart()->zoom;
        inwards_ = zoom.shown == zoom.whole || (inwards_ && zoom.shown.size() > zoom.narrowest);
        if (++frames_ % 2 == 0 || zoom.shown == zoom.whole) {
            view_->zoomBy(inwards_ ? 1 : -1);
        } else {
            QKeyEvent pan(QEvent::KeyPress,
                          zoom.shown.last == zoom.whole.last ? Qt::Key_Left : Qt::Key_Right,
                          Qt::ShiftModifier);
            QApplication::sendEvent(view_, &pan);
        }
        QApplication::processEvents();
    }

private:
    static Preferences showing(const char* chart, Count reach) {
        const Position position{{30}};
        Scene scene{
            .game = "squares", .position = position, .page = Page::Patterns, .chart = chart};
        scene.chartReach = reach;
        return {.scene = scene, .offerLessons = false};
    }

    Catalogue catalogue_;
    Language language_;
    MainWindow window_;
    charts::ChartView* view_ = nullptr;
    bool inwards_ = true;
    Count frames_ = 0;
};

// Beside the same over the contest's range.
void panAndZoom(benchmark::State& state, const char* chart, Count reach) {
    Explorer small(chart, powerOfTen(5));
    Explorer large(chart, reach);
    measureBeside(state, [&] { large.frame(); }, [&] { small.frame(); });
}

BENCHMARK_CAPTURE(panAndZoom, map_1e8, "pattern", powerOfTen(8))->Iterations(200);
BENCHMARK_CAPTURE(panAndZoom, count_1e8, "count", powerOfTen(8))->Iterations(200);
BENCHMARK_CAPTURE(panAndZoom, gaps_1e8, "gaps", powerOfTen(8))->Iterations(200);
BENCHMARK_CAPTURE(panAndZoom, grundy_1e7, "grundy", powerOfTen(7))->Iterations(200);

} // namespace
} // namespace lastmove

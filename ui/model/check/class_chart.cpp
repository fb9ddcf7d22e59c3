#include "ui/model/check/class_chart.h"

#include "ui/model/check/class_text.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::check {
namespace {

// More would be thinner than a pixel.
constexpr Count mostBars = 250;

QString tickOf(const ClassQuestion& question, const Words& words, bool withTurn) {
    if (question.kind == CellRole::Grundy) {
        return "g(" + typedHeaps(question.position.heaps) + u')';
    }
    if (question.kind == CellRole::Move) {
        return words.arguments(question.position) + " →";
    }
    return withTurn ? u'(' + words.arguments(question.position) + u')'
                    : heapsLabel(question.position);
}

QString missesOf(const ClassQuestion& question, const Words& words) {
    return Tr::tr("%1: missed by %2 of %3.")
        .arg(nameOf(question, words), number(question.missed), number(question.answered));
}

QString findingOf(const std::vector<ClassQuestion>& questions, const ClassQuestion& hardest,
                  const Words& words) {
    const auto tied =
        static_cast<Count>(std::ranges::count(questions, hardest.missed, &ClassQuestion::missed));
    if (hardest.missed == 0) {
        return Tr::tr("Nobody missed any position.");
    }
    return tied == 1 ? Tr::tr("Most missed: %1.").arg(nameOf(hardest, words))
                     : Tr::tr("%1 questions tie for the most misses.").arg(number(tied));
}

} // namespace

charts::ChartData missedChart(const std::shared_ptr<const ClassReport>& report,
                              const std::shared_ptr<const Words>& words) {
    const std::vector<ClassQuestion>& questions = report->questions;
    const ClassQuestion& hardest = *std::ranges::max_element(questions, {}, &ClassQuestion::missed);
    const bool withTurns = std::ranges::any_of(
        questions, [](const ClassQuestion& each) { return each.position.turn != 1; });
    charts::ChartData chart;
    chart.size = questions.size();
    chart.shape =
        chart.size <= mostBars ? charts::ChartData::Shape::Bars : charts::ChartData::Shape::Dots;
    chart.x.last = real(chart.size - 1);
    chart.x.labelEach = true;
    chart.x.label = [=](Count index) {
        return tickOf(report->questions[index], *words, withTurns);
    };
    chart.y.last = real(std::max<Count>(hardest.missed, 1));
    chart.mark = [report](Count index) {
        const ClassQuestion& each = report->questions[index];
        return charts::Mark{real(index), real(each.missed), winIf(each.correct != 0), 0,
                            each.missed};
    };
    chart.probe = [=](Count index) {
        const ClassQuestion& each = report->questions[index];
        return charts::Probe{missesOf(each, *words), each.position};
    };
    chart.text = [=] {
        return charts::ChartText{.finding = findingOf(report->questions, hardest, *words),
                                 .xTitle = Tr::tr("Position asked"),
                                 .yTitle = Tr::tr("Students wrong")};
    };
    return chart;
}

} // namespace lastmove::check

#include "solvers/games/variants/heap_values.h"

#include "solvers/periods/subtraction.h"

namespace lastmove {

HeapValues::HeapValues(Variant variant)
    : variant_(std::move(variant)),
      table_(1'024, [this](GrundyValues& values, Count last, const Control& control) {
          if (variant_.family == Variant::Family::Subtraction) {
              extendSubtraction(*variant_.numbers, values, last, control);
          } else if (variant_.family == Variant::Family::Octal) {
              extendOctal(variant_.code, values, last, control);
          } else {
              extendGrundysGame(values, last, control);
          }
      }) {}

HeapValues::Theorem HeapValues::theorem() const {
    if (variant_.family == Variant::Family::Octal) {
        return Theorem::GuyAndSmith;
    }
    return variant_.isList ? Theorem::RepeatedWindow : Theorem::None;
}

std::pair<Count, Count> HeapValues::provingWindow(const Period& period) const {
    if (theorem() == Theorem::RepeatedWindow) {
        return {period.preperiod, period.preperiod + variant_.numbers->back() - 1};
    }
    const Count start = std::max<Count>(period.preperiod, 1);
    const Count largestTake = std::max<Count>(variant_.code.digits.size(), 1) - 1;
    return {start, 2 * start + period.period + largestTake - 1};
}

HeapValues::View HeapValues::known() const {
    const std::scoped_lock lock(holding_);
    return proved_;
}

HeapValues::View HeapValues::upTo(Count heap, const Control& control) const {
    if (View view = known(); view.period) {
        return view;
    }
    // On the way to a large heap a period may turn up, and save the rest of the work.
    if (theorem() != Theorem::None && !table_.holds(heap) &&
        prove(std::min(heap, usualPeriodSearch), control)) {
        return known();
    }
    return {table_.upTo(heap, control)};
}

std::optional<Period> HeapValues::prove(Count last, const Control& control) const {
    for (Count reach = nextReach(0, last);; reach = nextReach(reach, last)) {
        const double share = static_cast<double>(reach) / static_cast<double>(last + 1);
        const Control stage{control.stop, [&](double /*ofStage*/) { control.report(share); }};
        const std::shared_ptr<const GrundyValues> values = table_.upTo(reach, stage);
        const std::optional<Period> period = periodIn(
            variant_, {values->begin(), values->begin() + static_cast<std::ptrdiff_t>(reach + 1)});
        if (period) {
            const std::scoped_lock lock(holding_);
            proved_ = {values, period};
        }
        if (period || reach == last) {
            return period;
        }
        control.report(share);
    }
}

bool HeapValues::provesPeriod(const Control& control) const {
    if (hasAnswered_) {
        return searchProved_;
    }
    const std::unique_lock searching = control.lock(searching_);
    if (!hasAnswered_) {
        const std::optional<Period> period = search_.run(variant_, control);
        const auto values = std::make_shared<const GrundyValues>(search_.takeValues());
        if (period) {
            const std::scoped_lock lock(holding_);
            proved_ = {values, period};
        }
        searchProved_ = period.has_value();
        hasAnswered_ = true;
    }
    return searchProved_;
}

} // namespace lastmove

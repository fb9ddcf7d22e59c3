#include "solvers/games/variants/heap_values.h"

#include "solvers/periods/subtraction.h"

#include <chrono>
#include <condition_variable>
#include <thread>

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
        prove(std::min(heap, usualSearch), control)) {
        return known();
    }
    return {table_.upTo(heap, control)};
}

std::optional<Period> HeapValues::periodIn(const GrundyValues& values) const {
    return variant_.isList ? provedPeriod(variant_.numbers->back(), values)
                           : provedPeriod(variant_.code, values);
}

std::optional<Period> HeapValues::prove(Count last, const Control& control) const {
    for (Count reach = std::min<Count>(last, 1'000);; reach = std::min(last, reach + reach / 6)) {
        const double share = static_cast<double>(reach) / static_cast<double>(last + 1);
        const Control stage{control.stop, [&](double /*ofStage*/) { control.report(share); }};
        const std::shared_ptr<const GrundyValues> values = table_.upTo(reach, stage);
        const std::optional<Period> period =
            periodIn({values->begin(), values->begin() + static_cast<std::ptrdiff_t>(reach + 1)});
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

bool HeapValues::provesPeriodSoon() const {
    std::call_once(searchedOnce_, [this] {
        std::stop_source stop;
        std::mutex mutex;
        std::condition_variable_any wake;
        const std::jthread timer([&](const std::stop_token& done) {
            std::unique_lock lock(mutex);
            wake.wait_for(lock, done, std::chrono::seconds(2), [] { return false; });
            stop.request_stop();
        });
        try {
            prove(usualSearch, {stop.get_token()});
        } catch (const Cancelled&) {
            return;
        }
    });
    return knownPeriod().has_value();
}

} // namespace lastmove

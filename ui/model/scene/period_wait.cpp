#include "ui/model/scene/period_wait.h"

#include "ui/model/scene/job_runner.h"
#include "ui/model/text/position_reader.h"

namespace lastmove {
namespace {

bool needsSearch(QStringView text, const Limits& limits) {
    if (limits.periodicity == nullptr) {
        return false;
    }
    const auto read = attempt([&] { return readHeaps(text, {.mostHeaps = limits.mostHeaps}); });
    const auto* heaps = std::get_if<std::vector<Count>>(&read);
    return heaps != nullptr && limits.needsSearch({*heaps});
}

} // namespace

bool waitsForPeriod(JobRunner& jobs, const Game& game, QStringView heaps,
                    const std::function<void()>& judgeAgain) {
    if (!needsSearch(heaps, game.limits)) {
        jobs.drop();
        return false;
    }
    jobs.start(
        [game](const Control& control) { return game.limits.periodicity->provesPeriod(control); },
        [judgeAgain](bool /*proved*/) { judgeAgain(); });
    return true;
}

} // namespace lastmove

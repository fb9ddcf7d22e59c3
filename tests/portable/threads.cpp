// Everything in the solvers that uses threads or is shared by them, for the thread sanitizer.
// It does without QtTest: the packaged Qt is not instrumented, so the sanitizer cannot see its
// locks, and would now and then report QtTest's own watchdog thread.

#include "solvers/games/squares/fast_grundy.h"
#include "solvers/games/squares/solver.h"
#include "solvers/games/variants/variant_game.h"
#include "tests/portable/results.h"
#include "tests/support/named_game.h"

#include <lastmove/solve.h>

#include <thread>

using namespace lastmove;

namespace {

constexpr Count threadCount = 4;

/// Whether `holds` is true on each of several threads that run it at once.
bool onEveryThread(const std::function<bool(Count thread)>& holds) {
    std::atomic<Count> passed = 0;
    {
        std::vector<std::jthread> threads;
        threads.reserve(threadCount);
        for (Count thread = 0; thread < threadCount; ++thread) {
            threads.emplace_back([&, thread] { passed += holds(thread) ? 1 : 0; });
        }
    }
    return passed == threadCount;
}

bool theSieveAgreesWithOneThread() {
    constexpr Count last = 20'000'000;
    squares::LossList alone;
    alone.extend(last, {}, {.threads = 1});
    squares::LossList together;
    together.extend(last, {}, {.threads = threadCount});
    return std::ranges::equal(alone.upTo(last), together.upTo(last));
}

bool grundyValuesAgreeWithOneThread() {
    constexpr Count last = 120'000;
    GrundyValues alone;
    squares::extendGrundyQuickly(alone, last, {}, {.threads = 1});
    GrundyValues together;
    squares::extendGrundyQuickly(together, last, {}, {.threads = threadCount});
    return alone == together;
}

bool aTableCanBeReadAndStoppedWhileItGrows() {
    const squares::CachedSolver solver;
    bool stopped = false;
    std::jthread solving([&](const std::stop_token& stop) {
        try {
            solver.losses(1'000'000'000, {stop});
        } catch (const Cancelled&) {
            stopped = true;
        }
    });
    bool right = true;
    while (solver.lossesSolved() < 5'000'000) {
        right = right && solver.outcome({{83}}, {}) == Outcome::Win;
    }
    solving.request_stop();
    solving.join();
    return right && stopped;
}

/// As the window's panes do, each with a job of its own on the one game.
bool threadsShare(const std::function<Game()>& make, Count heap) {
    const Game shared = make();
    return onEveryThread([&](Count thread) {
        const Position position{{heap * (thread + 1)}};
        const Game own = make();
        return !shared.limits.refusal(position) &&
               shared.solver->verdict(position, {}).moves ==
                   own.solver->verdict(position, {}).moves &&
               shared.solver->measure(position, {}).grundy ==
                   own.solver->measure(position, {}).grundy;
    });
}

bool threadsShareAProblem(std::string_view id, Count heap) {
    return threadsShare([id] { return makeGame(id).value(); }, heap);
}

bool threadsShareAVariant(std::u16string_view name, Count heap) {
    return threadsShare([name] { return gameOf(readVariant(name)); }, heap);
}

bool thePublicApiTakesSeveralThreads() {
    return onEveryThread([](Count thread) {
        const Count root = 300 * (thread + 1);
        return std::get<Solution>(solve("squares", {{root * root}})).outcome == Outcome::Win;
    });
}

} // namespace

int main() {
    return report({{"the sieve", theSieveAgreesWithOneThread()},
                   {"Grundy values", grundyValuesAgreeWithOneThread()},
                   {"a growing table", aTableCanBeReadAndStoppedWhileItGrows()},
                   {"squares", threadsShareAProblem("squares", 30'000)},
                   {"growing", threadsShareAProblem("growing", 1'000)},
                   {"logs", threadsShareAProblem("logs", 10)},
                   {"a subtraction set", threadsShareAVariant(u"subtract:primes", 5'000)},
                   {"a period", threadsShareAVariant(u"octal:0.127", 30'000)},
                   {"a search for a period", threadsShareAVariant(u"octal:0.127", 2'000'000)},
                   {"a growing limit", threadsShareAVariant(u"growing:2*turn", 200)},
                   {"a misère search", threadsShareAVariant(u"misere:kayles", 5)},
                   {"the public API", thePublicApiTakesSeveralThreads()}});
}

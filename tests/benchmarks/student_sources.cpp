#include "tests/benchmarks/baseline.h"
#include "ui/model/code/listing.h"
#include "ui/model/code/source_run.h"
#include "ui/model/games/catalogue.h"

#include <QProcess>

namespace lastmove {
namespace {

// The whole test of the O(n√n) table in Python, as a function (0) or a program (1), beside one run
// of it at the contest's limit.
void testPythonTable(benchmark::State& state) {
    const Catalogue catalogue;
    const Problem& problem = *catalogue.find("squares");
    const auto listing = [&](bool wholeProgram) {
        return listingOf(problem, *problem.game.method("dp"), codeLanguages().at(1), wholeProgram);
    };
    const StudentSource source{listing(state.range() == 1), "py"};
    const QString once = listing(false) + "winner_square_game(100_000)";
    measureBeside(
        state,
        [&] {
            if (!testSource(problem, source, usualRunTime, {}).passed()) {
                state.SkipWithError("the model solution did not pass");
            }
        },
        [&] { QProcess::execute("python3", {"-c", once}); });
}

BENCHMARK(testPythonTable)->Arg(0)->Arg(1)->Iterations(3);

} // namespace
} // namespace lastmove

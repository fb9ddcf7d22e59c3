#include "ui/model/games/logs/presenter.h"
#include "ui/model/games/steps/grundy_narrator.h"
#include "ui/model/text/tr.h"

namespace lastmove::logs {
namespace {

QString recurrenceOf(std::string_view method) {
    if (method.starts_with("recursion")) {
        return Tr::tr("A set of logs wins exactly when some chop leaves a set that loses.");
    }
    return method == "parity"
               ? Tr::tr("Logs a₁, …, aₙ win exactly when (a₁ − 1) + … + (aₙ − 1) is odd.")
               : Tr::tr("g(n) is the smallest number missing from g(x) ⊕ g(n − x), over every chop "
                        "x.");
}

steps::GrundySentences grundySentences(const steps::GrundyFacts& cell) {
    return {.heading = Tr::tr("A log of length %1").arg(cell.size),
            .xorHeading = Tr::tr("Log %1 of %2").arg(cell.place, cell.heapCount),
            .noMove = Tr::tr("A log of length 1 cannot be chopped, so g(1) = 0."),
            .splits =
                Tr::tr("Chopping it into %1 and %2 leaves two logs, worth %3 ⊕ %4 = %5 together.")
                    .arg(cell.pieces[0], cell.pieces[1], cell.pieceValues[0], cell.pieceValues[1],
                         cell.value)};
}

steps::GrundyCode grundyCode() {
    return {.eachSize = Tr::tr("for n = 1 … %1"),
            .eachMove = Tr::tr("for x = 1 … ⌊n/2⌋"),
            .addToSeen = Tr::tr("add g[x] xor g[n − x] to seen"),
            .mex = Tr::tr("g[n] = mex(seen)")};
}

} // namespace

std::shared_ptr<const steps::Narrator> narrator() {
    return std::make_shared<steps::Narrator>(
        recurrenceOf,
        steps::Narrator::Tables{{"grundy", steps::grundyNarrator(grundySentences, grundyCode)},
                                {"parity", parityNarrator()}});
}

} // namespace lastmove::logs

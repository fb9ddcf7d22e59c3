// The solvers against published figures, with no Qt, so that any compiler's build can be checked.
// The figures for squares are from github.com/sen-ltd's recomputation of Eppstein's study (MIT
// licence).

#include "solvers/core/arithmetic.h"
#include "solvers/games/squares/growth_law.h"
#include "solvers/games/squares/solver.h"
#include "solvers/games/variants/variant_game.h"
#include "tests/portable/results.h"

#include <lastmove/solve.h>

#include <cmath>
#include <cstdlib>

using namespace lastmove;

namespace {

bool lossesAreAsManyAsPublished() {
    // Under a sanitizer, a billion would take minutes.
    const Count reach = powerOfTen(std::getenv("LASTMOVE_SANITIZED") != nullptr ? 7 : 9);
    const auto list = squares::CachedSolver().losses(reach, {});
    const std::initializer_list<std::pair<Count, Count>> lossesBelow{{1'000, 115},
                                                                     {65'536, 2'053},
                                                                     {8'388'562, 61'299},
                                                                     {778'688'000, 1'456'032},
                                                                     {884'736'000, 1'585'974},
                                                                     {powerOfTen(9), 1'727'524}};
    const double exponent = squares::fitGrowthLaw(*list, reach)->exponent;
    return std::abs(exponent - squares::publishedLaw.exponent) <
               (reach < powerOfTen(9) ? 0.02 : 0.003) &&
           std::ranges::all_of(
               lossesBelow,
               [&](const auto& figure) {
                   return figure.first > reach ||
                          list->upTo(figure.first - 1).size() == figure.second;
               });
}

bool grundyRecordsAreThePublishedOnes() {
    const auto values = squares::CachedSolver().grundy(3'300'000, {});
    const std::initializer_list<std::pair<int, int>> firstWith{
        {50, 31'854}, {100, 229'157}, {150, 725'682}, {200, 1'616'464}, {256, 3'290'726}};
    return std::ranges::all_of(firstWith, [&](const auto& record) {
        return std::ranges::find(*values, record.first) - values->begin() == record.second;
    });
}

bool hasGrundyValue(std::u16string_view game, Count heap, Count value) {
    return gameOf(readVariant(game)).solver->measure({{heap}}, {}).grundy == value;
}

bool moverWins(std::string_view game, const Position& position) {
    return std::get<Solution>(solve(game, position)).outcome == Outcome::Win;
}

} // namespace

int main() try {
    return report(
        {{"the count of losses", lossesAreAsManyAsPublished()},
         {"the records of Grundy values", grundyRecordsAreThePublishedOnes()},
         {"Kayles (OEIS A002186)",
          hasGrundyValue(u"kayles", 70, 6) && hasGrundyValue(u"kayles", 12 * powerOfTen(9) + 9, 8)},
         {"Grundy's game (OEIS A002188)", hasGrundyValue(u"grundy", 87, 7)},
         {"primes (OEIS A014589)", hasGrundyValue(u"subtract:primes", 67, 10)},
         {"the samples of Log Chopping",
          moverWins("logs", {{2, 4, 2, 1}}) && !moverWins("logs", {{1}})}});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

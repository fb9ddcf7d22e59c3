// The proof that Log Chopping has a fixed length.

#include "solvers/core/arithmetic.h"
#include "ui/model/figures/figures.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::course {
namespace {

constexpr double unitWidth = 1.5;

/// `chops` has an entry for each gap: the number of the chop that falls there, or 0 for none yet.
/// Returns where the next log starts.
double addLog(Diagram& diagram, double x, double y, const std::vector<Count>& chops,
              bool marksGaps) {
    const double width = unitWidth * real(chops.size() + 1);
    for (std::size_t unit = 0; unit <= chops.size(); ++unit) {
        diagram.pieces.push_back({{x + unitWidth * real(unit), y, unitWidth, 1},
                                  Diagram::Shape::Cell,
                                  Diagram::Ink::Wood});
    }
    for (std::size_t gap = 0; marksGaps && gap < chops.size(); ++gap) {
        const QRectF box(x + unitWidth * real(gap + 1) - 0.42, y + 0.08, 0.84, 0.84);
        const Count chop = chops[gap];
        if (chop == 0) {
            diagram.pieces.push_back({box, Diagram::Shape::Ring, Diagram::Ink::Faint});
        } else {
            diagram.pieces.push_back({box, Diagram::Shape::Disc,
                                      chop % 2 == 1 ? Diagram::Ink::First : Diagram::Ink::Second,
                                      number(chop)});
        }
    }
    return x + width + 0.7;
}

void addPlayersKey(Diagram& diagram, double y) {
    const double middle = diagram.bounds.center().x();
    diagram.notes.push_back({{middle - 4.2, y, 4, 0.7}, "errorgorn: 1, 3, …", Diagram::Ink::First});
    diagram.notes.push_back({{middle + 0.2, y, 4, 0.7}, "maomao90: 2, 4, …", Diagram::Ink::Second});
}

Diagram oneLog(bool marksGaps) {
    Diagram diagram{{-0.6, -0.4, 8.7, 1.8}};
    addLog(diagram, 0, 0, {0, 0, 0, 0}, marksGaps);
    return diagram;
}

Diagram twoGames(const std::vector<Count>& second) {
    Diagram diagram{{-0.6, -0.2, 8.7, 3.7}};
    addLog(diagram, 0, 0, {1, 2, 3, 4}, true);
    addLog(diagram, 0, 1.5, second, true);
    addPlayersKey(diagram, 2.7);
    return diagram;
}

Diagram sampleLogs(bool chopped) {
    Diagram diagram{{-0.2, -0.3, 16, 3}};
    double x = 0;
    for (std::vector<Count> chops : std::vector<std::vector<Count>>{{3}, {2, 1, 5}, {4}, {}}) {
        if (!chopped) {
            std::ranges::fill(chops, 0);
        }
        const Count length = chops.size() + 1;
        diagram.addLabelBelow({x, 0, unitWidth * real(length), 1}, number(length));
        x = addLog(diagram, x, 0, chops, chopped);
    }
    if (chopped) {
        addPlayersKey(diagram, 1.9);
    }
    return diagram;
}

} // namespace

std::vector<Frame> gapsFrames() {
    const QString tooFew =
        Tr::tr("Some gap would still be whole, so the player to move could chop it.");
    return {
        {Tr::tr("Think of a log as units of length 1, stuck together. A chop falls in a gap "
                "between two units."),
         oneLog(false),
         {.prompt = Tr::tr("How many gaps has a log of length 5?"),
          .hints = {Tr::tr("The two ends are not gaps.")},
          .number = 4,
          .faultOf = [](Score) { return Tr::tr("Count the places where two units meet."); }},
         oneLog(true),
         Tr::tr("A log of length a has a − 1 gaps.")},
        {Tr::tr("The upper game trimmed the log from the left. In the lower one, errorgorn has "
                "begun near the middle."),
         twoGames({0, 1, 0, 0}),
         {Tr::tr("How many chops will the lower game last in all?"),
          {{"2", tooFew}, {"3", tooFew}, {"4"}, {"5", Tr::tr("A gap cannot be chopped twice.")}},
          {Tr::tr("The game ends only when no empty ring is left.")}},
         twoGames({3, 1, 4, 2}),
         Tr::tr("No gap is chopped twice, and the game goes on while one is whole. So each is "
                "chopped exactly once: the players choose only the order.")},
        {Tr::tr("Here is the contest’s sample, [2, 4, 2, 1]."),
         sampleLogs(false),
         {.prompt = Tr::tr("How many chops will this game last?"),
          .hints = {Tr::tr("Count the gaps of each log, and add them up.")},
          .number = 5,
          .faultOf =
              [](Score given) {
                  return given == 9 ? Tr::tr("That counts the units, and a chop needs a gap.")
                                    : Tr::tr("Every gap inside a log takes one chop, and the "
                                             "spaces between logs take none.");
              }},
         sampleLogs(true),
         Tr::tr("1 + 3 + 1 + 0 = 5 chops. The first player makes the odd ones, and so makes the "
                "last exactly when the number of gaps is odd.")}};
}

} // namespace lastmove::course

// The proof of the Growing Game's bands.

#include "solvers/core/arithmetic.h"
#include "ui/model/figures/figures.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <array>

namespace lastmove::course {
namespace {

constexpr double gapBetweenPairs = 0.6;
constexpr Count lastPileDrawn = 16;

/// Two turns' chips: Jane's, John's, and those that neither has taken yet.
struct PairOfTurns {
    Count size = 0;
    Count janes = 0;
    bool answered = false;
};

void addChips(Diagram& diagram, double x, double y, const PairOfTurns& pair) {
    for (Count chip = 0; chip < pair.size; ++chip) {
        const bool isJanes = chip < pair.janes;
        const Diagram::Ink rest = pair.answered ? Diagram::Ink::Second : Diagram::Ink::Faint;
        diagram.pieces.push_back({unitAt(x + real(chip), y),
                                  isJanes ? Diagram::Shape::Disc : Diagram::Shape::Ring,
                                  isJanes ? Diagram::Ink::First : rest});
    }
}

/// Returns where the next pair starts.
double addNamedPair(Diagram& diagram, double x, Count turn, const PairOfTurns& pair) {
    const double width = real(pair.size);
    const double janes = real(pair.janes);
    addChips(diagram, x, 0, pair);
    diagram.brackets.push_back(
        {x, x + width, -0.35,
         Tr::tr("%1 chip(s)", nullptr, plural(pair.size)).arg(number(pair.size))});
    if (pair.janes > 0) {
        diagram.notes.push_back({{x - 0.1, 1, janes + 0.2, 0.7}, "Jane", Diagram::Ink::First});
        diagram.notes.push_back({{x + janes - 0.1, 1, width - janes + 0.2, 0.7},
                                 pair.answered ? "John" : "John?",
                                 Diagram::Ink::Second});
    }
    diagram.notes.push_back({{x - 0.3, 1.7, width + 0.6, 0.6},
                             Tr::tr("turns %1 and %2").arg(number(turn), number(turn + 1))});
    return x + width + gapBetweenPairs;
}

Diagram namedPairs(const std::vector<PairOfTurns>& pairs) {
    Diagram diagram;
    double x = 0;
    for (Count turn = 1; const PairOfTurns& pair : pairs) {
        x = addNamedPair(diagram, x, turn, pair);
        turn += 2;
    }
    diagram.bounds = {-0.3, -1.2, x, 3.6};
    return diagram;
}

Question johnsReply(Count turn, Count janes, Count wanted) {
    return {Tr::tr("Jane took %1 on turn %2. How many should John take?")
                .arg(number(janes), number(turn)),
            numberOptions(numbersFrom(1, turn + 1),
                          [=](Count johns) {
                              return janes + johns == wanted
                                         ? QString()
                                         : Tr::tr("That brings the two turns to %1 chips, not %2.")
                                               .arg(number(janes + johns), number(wanted));
                          }),
            {Tr::tr("Count the empty rings under the bracket.")}};
}

/// The piles that three pairs make, when the first 0, 1, 2, … of them are stretched by one chip.
Diagram stretchedPairs(Count rows) {
    constexpr std::array<Count, 3> janes{1, 3, 2};
    Diagram diagram{{-4.4, -1.2, 20.8, 5.7}};
    double x = 0;
    for (Count index = 0; index < janes.size(); ++index) {
        const Count turn = 2 * index + 1;
        diagram.brackets.push_back({x, x + real(turn + 2), -0.3,
                                    Tr::tr("%1 or %2").arg(number(turn + 1), number(turn + 2))});
        for (Count row = 0; row < rows; ++row) {
            addChips(diagram, x, 1.1 * real(row),
                     {turn + (index < row ? 2 : 1), janes.at(index), true});
        }
        x += real(turn + 2) + gapBetweenPairs;
    }
    for (Count row = 0; row < rows; ++row) {
        const auto size = [&](std::size_t index) { return 2 * index + (index < row ? 3 : 2); };
        diagram.addRowName(
            0, 1.1 * real(row),
            joined(3, 3, " + ", [&](std::size_t index) { return number(size(index)); }) + " = " +
                number(size(0) + size(1) + size(2)),
            Diagram::Ink::Plain);
    }
    return diagram;
}

constexpr double lowerRow = 3;

/// Two turns' piles, with the losses marked: those of the lower row only up to `lastKnown`.
Diagram twoTurns(Count turn, Count lastKnown) {
    const SharedProblem problem = illustrated("growing");
    Diagram diagram{{-2.2, -1.7, real(lastPileDrawn) + 3.4, lowerRow + 3.4}};
    for (const Count row : {Count{0}, Count{1}}) {
        const double y = lowerRow * real(row);
        diagram.addRowName(0, y, Tr::tr("turn %1").arg(number(turn + row)));
        for (Count pile = 0; pile <= lastPileDrawn; ++pile) {
            const bool loses =
                problem->game.solver->outcome({{pile}, turn + row}, {}) == Outcome::Loss;
            diagram.addCell(unitAt(real(pile), y), loses && (row == 0 || pile <= lastKnown)
                                                       ? std::optional(Outcome::Loss)
                                                       : std::nullopt);
        }
    }
    for (Count pile = 0; pile <= lastPileDrawn; ++pile) {
        diagram.addLabelBelow(unitAt(real(pile), -1.6), number(pile));
        diagram.addLabelBelow(unitAt(real(pile), lowerRow), number(pile));
    }
    for (Count band = 1; band * (turn + band + 1) <= lastPileDrawn; ++band) {
        diagram.brackets.push_back({real(band * (turn + band)), real(band * (turn + band + 1) + 1),
                                    -0.8, Tr::tr("band %1").arg(number(band))});
    }
    return diagram;
}

constexpr Count turnBetween = 3;

void addTake(Diagram& diagram, Count pile, Count take, Diagram::Ink ink) {
    diagram.arrows.push_back({unitAt(real(pile), 0), unitAt(real(pile - take), lowerRow), {}, ink});
}

Frame takeFromBetween(Count pile, QString lead, QString conclusion) {
    const SharedProblem problem = illustrated("growing");
    const auto loses = [&](Count take) {
        return problem->game.solver->outcome({{pile - take}, turnBetween + 1}, {}) == Outcome::Loss;
    };
    Frame frame{std::move(lead),
                twoTurns(turnBetween, lastPileDrawn),
                {Tr::tr("There are %1 chips on turn 3. How many should you take?").arg(pile),
                 numberOptions(numbersFrom(1, turnBetween),
                               [&](Count take) {
                                   return loses(take)
                                              ? QString()
                                              : Tr::tr("That leaves %1, which is in no band of "
                                                       "turn 4.")
                                                    .arg(pile - take);
                               }),
                 {Tr::tr("A take leads to the row below. Aim for an L there.")}},
                twoTurns(turnBetween, lastPileDrawn),
                std::move(conclusion)};
    frame.posed.addAskedCell(unitAt(real(pile), 0), std::nullopt);
    frame.settled.addAskedCell(unitAt(real(pile), 0), Outcome::Win);
    for (Count take = 1; take <= turnBetween; ++take) {
        addTake(frame.posed, pile, take, Diagram::Ink::Faint);
        addTake(frame.settled, pile, take, loses(take) ? Diagram::Ink::Loss : Diagram::Ink::Faint);
    }
    return frame;
}

} // namespace

std::vector<Frame> pairsFrames() {
    constexpr std::array<Count, 3> janes{1, 3, 2};
    const QStringList conclusions{
        Tr::tr("The first pair is used up, and it is Jane’s turn again."),
        Tr::tr("Jane took all that she could, and still could not finish the pair."),
        Tr::tr("John ends every pair, so he takes the last chip. Jane could do nothing about it: "
               "12 is a loss.")};
    std::vector<PairOfTurns> pairs{{2}, {4}, {6}};
    std::vector<Frame> frames;
    for (Count index = 0; index < janes.size(); ++index) {
        pairs[index].janes = janes.at(index);
        const Diagram posed = namedPairs(pairs);
        pairs[index].answered = true;
        frames.push_back(
            {Tr::tr("Whatever Jane takes on turn t, John can bring the two turns to t + 1 chips. "
                    "This pile has 12, which is 2 + 4 + 6."),
             posed, johnsReply(2 * index + 1, janes.at(index), pairs[index].size),
             namedPairs(pairs), conclusions[static_cast<qsizetype>(index)]});
    }
    return frames;
}

std::vector<Frame> bandsFrames() {
    return {
        {Tr::tr("John can also stretch a pair by one, to t + 2 chips. This pile has 13, which is "
                "2 + 4 + 7."),
         namedPairs({{2, 1, true}, {4, 3, true}, {7, 1}}), johnsReply(5, 1, 7),
         namedPairs({{2, 1, true}, {4, 3, true}, {7, 1, true}}),
         Tr::tr("Even when Jane takes only 1, John needs no more than t + 1, which his turn "
                "allows. So each pair is t + 1 or t + 2 chips, as he likes.")},
        {Tr::tr("John chooses for each pair whether to stretch it."),
         stretchedPairs(2),
         {.prompt = Tr::tr("What is the largest pile that he can use up in three pairs?"),
          .hints = {Tr::tr("Stretch all three pairs.")},
          .number = 15,
          .faultOf =
              [](Score given) {
                  return given < 15 ? Tr::tr("He can make more: every pair may be stretched.")
                                    : Tr::tr("That is too many: a pair stretches by only one.");
              }},
         stretchedPairs(4),
         Tr::tr("Three pairs make any pile from 12 to 15. That is band 3. In the same way, m "
                "pairs make band m.")},
        {Tr::tr("The trick works from any turn, for whoever moves second. From turn 2, the pairs "
                "are at least 3, 5, 7, … chips, so band 1 starts at 3."),
         twoTurns(1, 4),
         {.prompt = Tr::tr("Where does band 2 of turn 2 start?"),
          .hints = {Tr::tr("Add up the first two pairs.")},
          .number = 8,
          .faultOf =
              [](Score) { return Tr::tr("Band 2 starts with two pairs, neither stretched."); }},
         twoTurns(1, lastPileDrawn),
         Tr::tr("3 + 5 = 8, and stretching both pairs makes 10. So band 2 of turn 2 is 8 to 10.")},
        {Tr::tr("From turn t, m pairs take at least (t + 1) + (t + 3) + … + (t + 2m − 1) chips. "
                "The average of those m numbers is the middle of the first and the last."),
         twoTurns(1, lastPileDrawn),
         {Tr::tr("Where does band m of turn t start?"),
          {{"m(t + 1)", Tr::tr("That makes every pair as small as the first. For t = 1 and m = 2 "
                               "it gives 4, not 6.")},
           {"m(t + m)"},
           {"m(t + m + 1)", Tr::tr("That stretches all m pairs, so it is where the band ends.")}},
          {Tr::tr("Try t = 1 and m = 3, where the band starts at 12.")}},
         twoTurns(1, lastPileDrawn),
         Tr::tr("On turn t, band m runs from m(t + m) to m(t + m + 1) chips, and all of it loses. "
                "Each band starts where the same band of the turn before ends.")}};
}

std::vector<Frame> betweenFrames() {
    Frame whole{
        Tr::tr("Both ends of the gap can reach the band below."),
        twoTurns(turnBetween, lastPileDrawn),
        {Tr::tr("Is there a pile in this gap that cannot?"),
         {{"7", Tr::tr("From 7, taking 2 leaves 5, which is in the band.")},
          {"8", Tr::tr("From 8, taking 3 leaves 5, which is in the band.")},
          {Tr::tr("None")}},
         {Tr::tr("Try taking 1, 2 and 3 from each.")}},
        twoTurns(turnBetween, lastPileDrawn),
        Tr::tr("A pile that is d chips above the band takes d, and lands on the start of the band "
               "below. If d is more than the turn allows, it takes all that it may.")};
    constexpr Count endOfBand = 5;
    for (Count above = 1; above <= turnBetween + 1; ++above) {
        whole.posed.addAskedCell(unitAt(real(endOfBand + above), 0), std::nullopt);
        whole.settled.addAskedCell(unitAt(real(endOfBand + above), 0), Outcome::Win);
        addTake(whole.settled, endOfBand + above, std::min(above, turnBetween), Diagram::Ink::Loss);
    }
    const Frame general{
        Tr::tr(
            "On any turn t, the gap above band m is t + m piles wide, and the band below reaches m "
            "chips past its start. The hardest pile is the last of the gap, which takes t."),
        whole.settled,
        {Tr::tr("How far past the start of the band below does it land?"),
         {{"t",
           Tr::tr("It was t + m past the start, and t is what it took. Here 9 lands 1 past 5.")},
          {"t + m", Tr::tr("That is where it stood before the take.")},
          {"m"}},
         {Tr::tr("Subtract the take from the width of the gap.")}},
        whole.settled,
        Tr::tr("It lands m past the start, which is still in the band. So on every turn, each pile "
               "outside the bands can reach one, and wins.")};
    return {takeFromBetween(6,
                            Tr::tr("The bands lose. It remains to show that every other pile "
                                   "wins. Start just above a band."),
                            Tr::tr("The band below starts where this one ends, so taking 1 "
                                   "reaches it. Now the pairs work for you.")),
            takeFromBetween(9, Tr::tr("Now the far end of the gap, just below the next band."),
                            Tr::tr("The largest take just reaches the end of the band below.")),
            whole, general};
}

} // namespace lastmove::course

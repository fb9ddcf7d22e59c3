// Why XOR solves Nim: copying, and then copying bundle by bundle.

#include "solvers/core/arithmetic.h"
#include "ui/model/figures/figures.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <array>
#include <bit>

namespace lastmove::course {
namespace {

/// Two heaps of 5, of which these many counters are left.
Diagram twinHeaps(Count upper, Count lower) {
    constexpr Count whole = 5;
    Diagram diagram{{-2.6, -0.2, 10.2, 2.7}};
    for (const auto& [y, left] : {std::pair{0.0, upper}, {1.3, lower}}) {
        diagram.addRowName(0, y, number(left), Diagram::Ink::Plain);
        for (Count counter = 0; counter < whole; ++counter) {
            diagram.pieces.push_back({unitAt(real(counter), y),
                                      counter < left ? Diagram::Shape::Disc : Diagram::Shape::Ring,
                                      counter < left ? Diagram::Ink::First : Diagram::Ink::Faint});
        }
    }
    return diagram;
}

using ThreeHeaps = std::array<Count, 3>;

/// Each heap as bundles of 4, 2 and 1, in columns.
Diagram bundled(const ThreeHeaps& heaps, bool saysParity) {
    Diagram diagram{{-1.6, -1.2, 11.2, 5.5}};
    double x = 0;
    for (const Count size : {Count{4}, Count{2}, Count{1}}) {
        const bool isOdd = ((heaps[0] ^ heaps[1] ^ heaps[2]) & size) != 0;
        diagram.brackets.push_back({x, x + real(size), -0.3, number(size)});
        for (std::size_t row = 0; row < heaps.size(); ++row) {
            for (Count counter = 0; counter < (heaps.at(row) & size); ++counter) {
                diagram.pieces.push_back({unitAt(x + real(counter), 1.15 * real(row)),
                                          Diagram::Shape::Disc, Diagram::Ink::First});
            }
        }
        if (saysParity) {
            diagram.notes.push_back({{x - 0.4, 3.5, real(size) + 0.8, 0.7},
                                     isOdd ? Tr::tr("odd") : Tr::tr("even"),
                                     isOdd ? Diagram::Ink::Error : Diagram::Ink::Faint});
        }
        x += real(size) + 0.9;
    }
    for (std::size_t row = 0; row < heaps.size(); ++row) {
        diagram.addRowName(-0.3, 1.15 * real(row), number(heaps.at(row)), Diagram::Ink::Plain);
    }
    return diagram;
}

} // namespace

std::vector<Frame> copyingFrames() {
    return {
        {Tr::tr("In Nim, a move takes any number of counters from one heap. There were two heaps "
                "of 5, and the first player has taken 2."),
         twinHeaps(3, 5),
         {Tr::tr("How many should you take from the lower heap?"),
          numberOptions(numbersFrom(1, 5),
                        [](Count take) {
                            return take == 2
                                       ? QString()
                                       : Tr::tr("That leaves 3 and %1. The other player makes "
                                                "them equal, and copies you from then on.")
                                             .arg(5 - take);
                        }),
          {Tr::tr("Do to one heap what was done to the other.")}},
         twinHeaps(3, 3),
         Tr::tr("You copy the move, and the heaps are equal again.")},
        {Tr::tr("You go on copying every move on the other heap."),
         twinHeaps(3, 3),
         {Tr::tr("Who takes the last counter?"),
          {{Tr::tr("The other player"),
            Tr::tr("They only ever face equal heaps, and one move cannot empty both.")},
           {Tr::tr("You")},
           {Tr::tr("It depends"),
            Tr::tr("Whatever they take, the same is there for you on the other heap.")}},
          {Tr::tr("Can you ever be left without a reply?")}},
         twinHeaps(0, 0),
         Tr::tr("You always have a reply, so you move last. Two equal heaps are a loss for the "
                "player to move.")}};
}

std::vector<Frame> bundlesFrames() {
    constexpr ThreeHeaps even{3, 5, 6};
    constexpr ThreeHeaps spoiled{3, 5, 1};
    const QString hasTwin = Tr::tr("That column has two bundles, so each has a twin.");
    const QString lacksFour =
        Tr::tr("That heap has no bundle of 4 to give up, and a heap cannot grow.");
    return {
        {Tr::tr("Three heaps cannot be copied whole. So tie each into bundles of 4, 2 and 1, at "
                "most one of each: that is its size in binary."),
         bundled(even, false),
         {Tr::tr("Which size of bundle has no twin?"),
          {{"4", hasTwin}, {"2", hasTwin}, {"1", hasTwin}, {Tr::tr("None")}},
          {Tr::tr("Count the bundles in each column.")}},
         bundled(even, true),
         Tr::tr("Every column is even, as with two equal heaps. Call such a position balanced.")},
        {Tr::tr("The other player has to move from this balanced position."),
         bundled(even, true),
         {Tr::tr("Can a move leave it balanced?"),
          {{Tr::tr("Yes"), Tr::tr("Only one row changes, and a new size has other bundles. What "
                                  "happens to their columns?")},
           {Tr::tr("No")}},
          {Tr::tr("A move changes exactly one row.")}},
         bundled(spoiled, true),
         Tr::tr("A heap that changes gains or loses some bundle, and that column turns odd. Here "
                "the 6 has become 1.")},
        {Tr::tr("Now you move, and want to restore the balance. Start with the largest odd "
                "column."),
         bundled(spoiled, true),
         {Tr::tr("Which heap must you take from?"),
          {{"3", lacksFour}, {"5"}, {"1", lacksFour}},
          {Tr::tr("Which heap has the bundle of 4?")}},
         bundled(spoiled, true),
         Tr::tr("Untie that bundle. It holds more than all the smaller ones together, so you can "
                "set the other columns as you like.")},
        {Tr::tr("The heaps of 3 and 1 stay as they are."),
         bundled(spoiled, true),
         {Tr::tr("How many counters should you leave of the 5?"),
          numberOptions(
              numbersFrom(0, 4),
              [](Count left) {
                  const Count odd = Count{3} ^ Count { 1 } ^ left;
                  return odd == 0
                             ? QString()
                             : Tr::tr("Then the column of %1 is odd.").arg(std::bit_floor(odd));
              }),
          {Tr::tr("Which bundles of the other two heaps lack a twin?")}},
         bundled({3, 2, 1}, true),
         Tr::tr("You can always restore the balance, and the empty position is balanced, so you "
                "move last. The odd columns add up to the XOR (⊕) of the heaps: XOR 0 is a "
                "loss.")}};
}

} // namespace lastmove::course

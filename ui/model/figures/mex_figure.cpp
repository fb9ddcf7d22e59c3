// Why a heap of any game acts as a Nim heap of its Grundy value.

#include "solvers/core/arithmetic.h"
#include "ui/model/figures/figures.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::course {
namespace {

constexpr double optionPitch = 1.5;
constexpr double optionsRow = 2.6;

Count valueOfSpool(Count metres) {
    return illustrated("squares")->game.grundyOfHeap(metres, {});
}

std::vector<Count> cutsFrom(Count metres) {
    std::vector<Count> cuts;
    for (const Move& move : illustrated("squares")->game.rules.moves({{metres}}, metres)) {
        cuts.push_back(move.take);
    }
    return cuts;
}

struct Branch {
    Count value = 0;
    QString label;
};

/// A value above those that its moves reach. The arrows to `sought` stand out.
void addFan(Diagram& diagram, double middle, const QString& name, Count value,
            const std::vector<Branch>& branches, std::optional<Count> sought) {
    const auto addValue = [&](const QRectF& box, Count each) {
        diagram.pieces.push_back(
            {box, Diagram::Shape::Cell, inkOf(winIf(each != 0)), number(each), each == sought});
    };
    const QRectF top = unitAt(middle - 0.5, 0);
    diagram.notes.push_back({{middle - 3, -0.8, 6, 0.7}, name, Diagram::Ink::Plain});
    diagram.pieces.push_back({top, Diagram::Shape::Cell, inkOf(winIf(value != 0)), number(value)});
    double x = top.left() - optionPitch * (real(branches.size()) - 1) / 2;
    for (const Branch& branch : branches) {
        const QRectF box = unitAt(x, optionsRow);
        addValue(box, branch.value);
        diagram.addLabelBelow(box, branch.label);
        diagram.arrows.push_back(
            {top, box, {}, branch.value == sought ? Diagram::Ink::Plain : Diagram::Ink::Faint});
        x += optionPitch;
    }
}

void addSpool(Diagram& diagram, double middle, Count metres, std::optional<Count> sought) {
    std::vector<Branch> branches;
    for (const Count cut : cutsFrom(metres)) {
        branches.push_back({valueOfSpool(metres - cut), "g(" + number(metres - cut) + ")"});
    }
    addFan(diagram, middle, Tr::tr("a spool of %1").arg(metres), valueOfSpool(metres), branches,
           sought);
}

constexpr QRectF twoFans(-0.2, -0.9, 13.4, 5.2);

Diagram besideNim(Count metres, std::optional<Count> sought) {
    Diagram diagram{twoFans};
    addSpool(diagram, 3.6, metres, sought);
    const Count value = valueOfSpool(metres);
    std::vector<Branch> smaller;
    for (Count size = value; size-- > 0;) {
        smaller.push_back({size});
    }
    addFan(diagram, 10.4, Tr::tr("a Nim heap of %1").arg(value), value, smaller, sought);
    return diagram;
}

Diagram raisedAndLowered(bool isSettled) {
    Diagram diagram{twoFans};
    addSpool(diagram, 3.6, 8, valueOfSpool(4));
    addSpool(diagram, 9.4, 4, isSettled ? std::optional(valueOfSpool(8)) : std::nullopt);
    return diagram;
}

std::vector<Question::Option> cutsToValue(Count metres, Count wanted) {
    return numberOptions(cutsFrom(metres), [=](Count cut) {
        const Count value = valueOfSpool(metres - cut);
        return value == wanted
                   ? QString()
                   : Tr::tr("That leaves %1, whose value is %2.").arg(metres - cut).arg(value);
    });
}

} // namespace

std::vector<Frame> mexFrames() {
    const QString findTheCell = Tr::tr("Find a cell that holds 1. Its label is the length left.");
    return {
        {Tr::tr("A spool of 25 has the Grundy value 3. A Nim heap of 3 can be lowered to 2, 1 or "
                "0."),
         besideNim(25, std::nullopt),
         {Tr::tr("Which cut lowers the spool’s value to 1?"), cutsToValue(25, 1), {findTheCell}},
         besideNim(25, 1),
         Tr::tr("The value is the least number that no cut reaches, so every smaller one is "
                "reached. Whatever the Nim heap can do, the spool can do.")},
        {Tr::tr("A move in Nim always changes the heap. The proof for Nim needed that."),
         besideNim(25, std::nullopt),
         {Tr::tr("Could a cut from some spool keep its value?"),
          {{Tr::tr("Yes"), Tr::tr("Then that value would be among those that the cuts reach. "
                                  "Could it be their mex?")},
           {Tr::tr("No")}},
          {Tr::tr("The mex of a set is never in the set.")}},
         besideNim(25, std::nullopt),
         Tr::tr("The value is a number that no cut reaches, so no move keeps it. As in Nim, every "
                "move spoils a balance.")},
        {Tr::tr("Unlike a Nim heap, a value can rise. The other player cuts a spool of 8 down to "
                "4, and its value goes from 1 up to 2."),
         raisedAndLowered(false),
         {Tr::tr("Which cut from 4 puts the value back to 1?"), cutsToValue(4, 1), {findTheCell}},
         raisedAndLowered(true),
         Tr::tr("A rise can always be undone, and the spool only gets shorter. So a spool acts as "
                "a Nim heap of its value, and several spools lose when their values XOR to 0.")}};
}

} // namespace lastmove::course

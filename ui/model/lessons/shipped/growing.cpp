#include "ui/model/lessons/shipped/scenes.h"
#include "ui/model/text/tr.h"

namespace lastmove::shipped {

std::vector<Slide> growingSlides() {
    using enum SlideView;
    const QString game = "growing";
    return {
        {Tr::tr("Play it: the rules"),
         Tr::tr("Jane and John take chips in turn. Turn 1 takes 1 chip, turn 2 takes 1 or 2, turn "
                "3 up to 3, and so on. The last chip wins."),
         Tr::tr("John wins this game: he took the last chip."), takes(game, 7, {1, 2, 3, 1})},
        {Tr::tr("Two chips"), Tr::tr("Jane starts, and both play their best. Who wins?"),
         Tr::tr("John wins. Jane would like to take both, but turn 1 allows only one."),
         at(game, {{2}}), Verdict},
        {Tr::tr("Five chips"),
         Tr::tr("To be sure of a win, you need an answer to everything that the other player can "
                "do. Who has one here?"),
         Tr::tr("Jane wins. A position is a win (W) if some move leaves a loss, and a loss (L) if "
                "every move leaves a win."),
         at(game, {{5}})},
        {Tr::tr("Three chips, on turn 2"),
         Tr::tr("The player to move may take 1 or 2. Is this a win or a loss for that player?"),
         Tr::tr("A loss: the other player takes whatever is left."), at(game, {{3}, 2}), Verdict},
        {Tr::tr("Three chips, on turn 3"),
         Tr::tr("The same pile, one turn later. Is it still a loss for the player to move?"),
         Tr::tr("A win: take all three. So a position is a pair, the chips and the turn."),
         at(game, {{3}, 3}), Verdict},
        {Tr::tr("Tabulate: start from the end"),
         Tr::tr("Each turn has a row, and each pile a column. A take leads to the row below, so "
                "fill the last row first."),
         {},
         steps(game, {{4}}, "dp"),
         Tab,
         StepSize::Cell,
         10},
        {Tr::tr("Your turn: vote on each cell"),
         Tr::tr("If some arrow reaches an L, the cell is a W. If they all reach a W, it is an L."),
         {},
         steps(game, {{4}}, "dp", {11, 0}),
         Tab,
         StepSize::Vote},
        {Tr::tr("Guess a rule"),
         Tr::tr("Here is a larger table. Look along the top row, which is turn 1. Where do the "
                "losses lie?"),
         Tr::tr("In bands, each one longer than the last: 0, then 2–3, 6–8 and 12–15."),
         map(game, {{6}}, 18)},
        {Tr::tr("Test the guess"),
         Tr::tr("The bands so far start at 0, 2, 6 and 12. Where is the next, and who wins with 24 "
                "chips?"),
         Tr::tr("John wins. The next band is 20–24. Band m runs from m(m + 1) to m(m + 2)."),
         at(game, {{24}}), Verdict},
        {Tr::tr("Prove it: John’s trick"),
         Tr::tr("Watch the turns in pairs. Whatever Jane takes on turn t, John can make the pair "
                "add up to t + 1, or to t + 2."),
         Tr::tr("John wins. He made the pairs 2, 4 and 6, which is all 12 chips."),
         takes(game, 12, {1, 1, 3, 1, 2, 4})},
        {Tr::tr("Prove it: the bands"),
         Tr::tr("In m pairs John can make 2 + 4 + … + 2m, plus up to m more. That is all of band "
                "m. What about a pile between the bands?"),
         Tr::tr("There Jane takes 1, and leaves a pile in a band of turn 2. Now the same trick "
                "works for her."),
         at(game, {{12}}), Text},
        {Tr::tr("No table needed"),
         Tr::tr("At the contest’s limit of 5,000 chips the table has over 12 million cells. The "
                "bands need one square root."),
         {},
         steps(game, {{5'000}}, "formula"),
         Tab,
         StepSize::Step},
    };
}

} // namespace lastmove::shipped

#include "ui/model/lessons/shipped/scenes.h"
#include "ui/model/text/tr.h"

namespace lastmove::shipped {

std::vector<Slide> squaresSlides() {
    using enum SlideView;
    const QString game = "squares";
    return {
        {Tr::tr("Play it: the rules"),
         Tr::tr("Ada and Boaz take turns to cut 1, 4, 9, 16, … metres: always a square. Whoever "
                "finds the spool empty loses."),
         Tr::tr("Boaz wins this game. But did Ada have to lose?"),
         takes(game, 14, {1, 9, 1, 1, 1, 1})},
        {Tr::tr("Does one good game prove a win?"),
         Tr::tr("Here is a game from 5 metres. Watch Boaz closely."),
         Tr::tr("Ada wins this game, but only because Boaz helped. What should he have done at 4 "
                "metres?"),
         takes(game, 5, {1, 1, 1, 1, 1})},
        {Tr::tr("Both play optimally"), Tr::tr("The same start. This time Boaz misses no chance."),
         Tr::tr("Boaz wins. That is what “optimally” means: nobody ever misses a sure win."),
         takes(game, 5, {1, 4})},
        {Tr::tr("Try every cut"), Tr::tr("Could Ada have done better from 5 metres?"),
         Tr::tr("Boaz wins, as he has an answer to both cuts. We call 5 a loss (L) for the player "
                "about to move."),
         at(game, {{5}})},
        {Tr::tr("One more metre"), Tr::tr("Now the spool has 6 metres. Who wins?"),
         Tr::tr("Ada wins. One cut that hands Boaz a loss is all that she needs. We call 6 a win "
                "(W)."),
         at(game, {{6}})},
        {Tr::tr("Tabulate: start from the end"),
         Tr::tr("Trees grow fast. Instead, settle each length once, shortest first, by looking at "
                "what each cut leaves."),
         {},
         steps(game, {{12}}, "dp"),
         Tab,
         StepSize::Step,
         5},
        {Tr::tr("Your turn: vote on each cell"),
         Tr::tr("If some arrow reaches an L, the cell is a W. If they all reach a W, it is an L."),
         {},
         steps(game, {{12}}, "dp", {5, 0}),
         Tab,
         StepSize::Vote,
         6},
        {Tr::tr("Guess a rule"),
         Tr::tr(
             "The losses up to 24 are\n0, 2, 5, 7, 10, 12, 15, 17, 20, 22.\nWhat is the pattern?"),
         Tr::tr("Each leaves 0 or 2 when divided by 5. So 25 should be the next loss."),
         at(game, {{24}}), Text},
        {Tr::tr("Test the guess"),
         Tr::tr("The rule says that Ada loses from 25 metres. Hands up if you agree."),
         Tr::tr("Ada wins: 25 is a square, so she takes it all. A pattern is not a proof."),
         at(game, {{25}}), Verdict},
        {Tr::tr("The pattern frays"),
         Tr::tr("Here are the lengths up to 119, ten to a row. Can you mend the rule?"),
         Tr::tr(
             "No formula for the losses is known. So we trust the table, and must prove it right."),
         map(game, {{25}}, 10)},
        {Tr::tr("Prove it"),
         Tr::tr("The cell for 0 is right. Suppose that every cell below n is right. Why must the "
                "cell for n be right too?"),
         Tr::tr("If a cut leaves an L, make it, and the other player loses. If every cut leaves a "
                "W, they win whatever you do. So each cell follows from those before it."),
         at(game, {{30}}), Text},
        {Tr::tr("Play it again, and win"),
         Tr::tr("The losses below 30 are 0, 2, 5, 7, 10, 12, 15, 17, 20 and 22. Which cut should "
                "Ada make?"),
         Tr::tr("Ada wins by cutting 25, her only winning cut. Always hand over a loss."),
         takes(game, 30, {25, 1, 4})},
    };
}

} // namespace lastmove::shipped

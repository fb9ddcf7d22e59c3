#include "ui/model/lessons/shipped/scenes.h"
#include "ui/model/text/tr.h"

namespace lastmove::shipped {

std::vector<Slide> grundySlides() {
    using enum SlideView;
    const QString game = "squares";
    return {
        {Tr::tr("Play it: two spools"),
         Tr::tr("Ada and Boaz take turns to cut 1, 4, 9, … metres from either spool. Whoever "
                "cannot cut loses. What is Boaz’s plan?"),
         Tr::tr("Boaz wins by copying Ada on the other spool. Two equal spools cancel out."),
         script(game, {{5, 5}}, {{0, 4, {1}}, {1, 4, {1}}, {1, 1, {}}, {0, 1, {}}})},
        {Tr::tr("One spool alone"),
         Tr::tr("A length is a win (W) if some cut leaves a loss (L). Otherwise it is a loss."),
         Tr::tr("Alone, spools of 1, 3 and 4 are all wins. Is that all that we need to know about "
                "them?"),
         steps(game, {{4}}, "dp"), Tab, StepSize::Cell, 5},
        {Tr::tr("A win beside a win"), Tr::tr("Spools of 1 and 3, and Ada starts. Who wins?"),
         Tr::tr("Boaz wins. Every cut here is 1 metre, and he makes the fourth."),
         at(game, {{1, 3}}), Verdict},
        {Tr::tr("Another win beside a win"), Tr::tr("Spools of 1 and 4. The same again?"),
         Tr::tr("Ada wins! So 3 and 4 are different kinds of win, and one letter cannot tell them "
                "apart."),
         at(game, {{1, 4}}), Verdict},
        {Tr::tr("What makes 4 different?"), Tr::tr("Look for Ada’s winning cut."),
         Tr::tr("She turns 4 into 3. From 4 you can leave a loss or a win, as you choose. From 3 "
                "you can only leave a loss."),
         at(game, {{1, 4}}), Tab, StepSize::Cell, 2},
        {Tr::tr("The least missing number"),
         Tr::tr("The mex of a set is the least of 0, 1, 2, … that is not in it. What are\nmex{0, "
                "1, 3}, mex{1, 2} and mex{ }?"),
         Tr::tr("2, 0 and 0. Now give each length a number: the mex of the numbers one cut away. "
                "That is its Grundy value, g."),
         at(game, {{4}}), Text},
        {Tr::tr("Tabulate the Grundy values"),
         Tr::tr("Collect the values that the cuts reach. The first one missing is the new value."),
         Tr::tr("The value 0 marks a loss. And 3 and 4 now differ: g(3) = 1, but g(4) = 2."),
         steps(game, {{9}}, "grundy"), Tab, StepSize::Step, 5},
        {Tr::tr("Your turn: vote on each cell"),
         Tr::tr("What is the least number that no arrow reaches?"),
         {},
         steps(game, {{9}}, "grundy", {5, 0}),
         Tab,
         StepSize::Vote,
         5},
        {Tr::tr("Combine them by XOR"),
         Tr::tr("Write the values in binary. Under each column put 1 if it has an odd number of "
                "ones, and 0 if not. That is XOR (⊕)."),
         Tr::tr("Boaz wins. Equal values cancel to 0, and 0 is a loss, just as with equal spools."),
         at(game, {{1, 3}}), Binary},
        {Tr::tr("And the other pair"), Tr::tr("What is the XOR this time?"),
         Tr::tr("Ada wins, as it is not 0. Her cut from 4 to 3 makes it 0."), at(game, {{1, 4}}),
         Binary},
        {Tr::tr("Three spools"),
         Tr::tr("Each of these wins alone. Work out the columns, and vote."),
         Tr::tr("Boaz wins: 2 ⊕ 1 ⊕ 3 = 0. We needed no search, only one small table."),
         at(game, {{4, 6, 25}}), Binary},
        {Tr::tr("Prove it"),
         Tr::tr("By the mex rule, a cut always changes a spool’s value, and can make it any "
                "smaller one. Why does that make XOR 0 a loss?"),
         Tr::tr("From 0, every cut spoils the 0. From any other XOR, take a value with a 1 in the "
                "first odd column, and lower it to make every column even. The game ends at 0."),
         at(game, {{1, 4}}), Text},
    };
}

} // namespace lastmove::shipped

#include "ui/model/lessons/shipped/scenes.h"
#include "ui/model/text/tr.h"

namespace lastmove::shipped {
namespace {

Move chop(std::size_t log, Count left, Count right) {
    return {log, 0, {left, right}};
}

} // namespace

std::vector<Slide> logsSlides() {
    using enum SlideView;
    const QString game = "logs";
    return {
        {Tr::tr("Play it: the rules"),
         Tr::tr("errorgorn, then maomao90, take turns to chop one log into two of whole length. "
                "Whoever cannot chop loses."),
         Tr::tr("errorgorn wins: only logs of length 1 are left, and maomao90 cannot chop."),
         script(game, {{4}}, {chop(0, 1, 3), chop(1, 1, 2), chop(2, 1, 1)})},
        {Tr::tr("Two logs"), Tr::tr("errorgorn starts, and both play their best. Who wins?"),
         Tr::tr(
             "maomao90 wins: each player chops one log, and then there is nothing left to chop."),
         at(game, {{2, 2}}), Verdict},
        {Tr::tr("The contest’s sample"),
         Tr::tr("Now three of the logs are long enough to chop. Who wins?"),
         Tr::tr("errorgorn wins. That is three results. Is there a pattern?"),
         at(game, {{2, 4, 2, 1}}), Verdict},
        {Tr::tr("Guess a rule"),
         Tr::tr("[4]: the first player wins\n[2, 2]: the second player wins\n[2, 4, 2, 1]: the "
                "first player wins\n[1]: the second player wins"),
         Tr::tr("Count the logs longer than 1. When that is odd, the first player wins. It fits "
                "all four, and both of the contest’s samples."),
         at(game, {{1}}), Text},
        {Tr::tr("Test the guess"),
         Tr::tr(
             "Here is one log longer than 1, so the rule says errorgorn. Hands up if you agree."),
         Tr::tr("maomao90 wins, so the rule is wrong. Passing the samples proves nothing."),
         at(game, {{3}}), Verdict},
        {Tr::tr("What went wrong?"),
         Tr::tr("Follow the only game that there is. W and L say whether the player about to move "
                "wins or loses."),
         Tr::tr("The rule assumed that one chop uses a log up. A log of 3 takes two."),
         at(game, {{3}})},
        {Tr::tr("Can a clever chop help?"),
         Tr::tr("errorgorn starts on a log of 5 by trimming one end. Count the chops."),
         Tr::tr("maomao90 wins, after 4 chops."),
         script(game, {{5}}, {chop(0, 1, 4), chop(1, 1, 3), chop(2, 1, 2), chop(3, 1, 1)})},
        {Tr::tr("Try another way"),
         Tr::tr("This time errorgorn chops near the middle. Count again."),
         Tr::tr("maomao90 wins, after 4 chops again. Do the players’ choices matter at all?"),
         script(game, {{5}}, {chop(0, 2, 3), chop(1, 2, 1), chop(0, 1, 1), chop(2, 1, 1)})},
        {Tr::tr("Tabulate, and guess again"),
         Tr::tr("Here is every pair of logs up to length 6. What happens when one log grows by 1?"),
         Tr::tr("The winner changes every time, as if each unit of length were one more turn."),
         map(game, {{2, 2}}, 6)},
        {Tr::tr("Prove it"),
         Tr::tr("A log of length a starts as one piece. How many pieces does it end as, and how "
                "many does each chop add?"),
         Tr::tr("It ends as a pieces, and each chop adds one. So it takes a − 1 chops, however "
                "they fall. The first player wins when the total is odd."),
         at(game, {{5}}), Text},
        {Tr::tr("Your turn: count the chops"),
         Tr::tr("For each log, say its chops, and then the total so far."),
         {},
         steps(game, {{2, 4, 2, 1}}, "parity"),
         Tab,
         StepSize::Vote},
        {Tr::tr("One more"),
         Tr::tr("The wrong rule counts two long logs, and says maomao90. What do you say?"),
         Tr::tr("errorgorn wins: the chops are 4 + 0 + 7 = 11, which is odd."),
         at(game, {{5, 1, 8}}), Verdict},
    };
}

} // namespace lastmove::shipped

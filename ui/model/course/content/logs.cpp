#include "ui/model/course/content/screens.h"
#include "ui/model/text/tr.h"

namespace lastmove::course {
namespace {

constexpr const char* timber = "logs";

Chapter playingLogs() {
    return {
        "play",
        {screenOf("first-game", Task::PlayOut, boardOf(timber, {{4}}),
                  {Tr::tr("Your first game"),
                   Tr::tr("errorgorn, then maomao90, take turns to chop one log into two of whole "
                          "length. Whoever cannot chop loses."),
                   Tr::tr("Play as errorgorn, to the end of the game."),
                   Tr::tr("errorgorn wins: only logs of length 1 are left, and maomao90 cannot "
                          "chop.")}),
         screenOf("longer-log", Task::PlayOut, boardOf(timber, {{5}}),
                  {Tr::tr("Can a clever chop help?"), Tr::tr("This log is one unit longer."),
                   Tr::tr("Play as errorgorn, to the end of the game."),
                   Tr::tr("maomao90 wins. Would other chops have changed that?")}),
         askWinner("two-logs", treeOf(timber, {{2, 2}}),
                   {Tr::tr("Two logs"),
                    Tr::tr("errorgorn starts, and both play their best."),
                    Tr::tr("Who wins?"),
                    Tr::tr("maomao90 wins: each player chops one log, and then there is nothing "
                           "left to chop."),
                    {Tr::tr("Play it through in your head: there is only one way.")}},
                   Tr::tr("errorgorn chops one log, and the other is still there for maomao90."))},
        Tr::tr("A chop turns one log into two, so a position is a set of logs.")};
}

Chapter guessingLogs() {
    const QString agrees = Tr::tr("The rule is right about that one.");
    return {
        "rule",
        {askChoice("tempting", textOn(timber),
                   {Tr::tr("A tempting rule"),
                    Tr::tr("“Count the logs longer than 1. When that is odd, the first player "
                           "wins.” This rule passes both of the contest’s samples.\nIn your table, "
                           "[2] and [4] were wins, and [2, 2] and [3] were losses."),
                    Tr::tr("Which position shows that the rule is wrong?"),
                    Tr::tr("[3] has one long log, yet it loses. The rule assumed that one chop "
                           "uses a log up. Passing the samples proves nothing."),
                    {Tr::tr("The rule calls every single long log a win.")}},
                   {{"[2]", agrees}, {"[2, 2]", agrees}, {"[3]"}, {"[4]", agrees}}),
         askChoice("one-longer", mapOf(timber, {{2, 2}}, 6),
                   {Tr::tr("Tabulate, and guess again"),
                    Tr::tr("Here is every pair of logs up to length 6."),
                    Tr::tr("When one log grows by 1, does the winner change?"),
                    Tr::tr("The winner changes every time, as if each unit of length were one more "
                           "turn."),
                    {Tr::tr("Go along any row, one cell at a time.")}},
                   {{Tr::tr("Always")},
                    {Tr::tr("Sometimes"), Tr::tr("Look for two equal neighbours: there are none.")},
                    {Tr::tr("Never"), Tr::tr("[2, 2] is a loss, and [2, 3] is a win.")}}),
         askRule(timber,
                 {Tr::tr("Guess a rule"),
                  Tr::tr("Let count be the number of logs, and total the sum of their lengths."),
                  Tr::tr("Write a rule that is true just when the logs are a win."),
                  Tr::tr("The first player wins when total − count is odd. Now for the reason."),
                  {Tr::tr("One more unit of length changes the winner. One more log of length 1 "
                          "changes nothing."),
                   Tr::tr("So look at total - count. A number x is odd when x % 2 == 1.")}},
                 {Outcome::Win,
                  20,
                  {{{1}},
                   {{2}},
                   {{3}},
                   {{4}},
                   {{5}},
                   {{6}},
                   {{1, 1}},
                   {{1, 2}},
                   {{2, 2}},
                   {{2, 3}},
                   {{3, 3}},
                   {{2, 2, 2}}}},
                 "(total - count) % 2 == 1")},
        Tr::tr("A rule can pass the samples and still be wrong.")};
}

Chapter provingLogs() {
    return {
        "prove",
        inTurn(
            {framesOf("gaps", timber),
             {askWinner("one-more", verdictOn(timber, {{5, 1, 8}}),
                        {Tr::tr("One more"),
                         Tr::tr("The tempting rule counts two long logs, and says maomao90."),
                         Tr::tr("Who really wins?"),
                         Tr::tr("errorgorn wins: the chops are 4 + 0 + 7 = 11, which is "
                                "odd."),
                         {Tr::tr("Count the gaps of each log, and add them up.")}},
                        Tr::tr("The logs have 4, 0 and 7 gaps. Who makes the last chop?")),
              askChoice("choose-a-seat", verdictOn(timber, {{2, 3, 4}}),
                        {Tr::tr("Choose your seat"),
                         Tr::tr("You may play these logs as either player."),
                         Tr::tr("Would you rather move first or second?"),
                         Tr::tr("maomao90 wins, by moving second: there are 1 + 2 + 3 = 6 gaps."),
                         {Tr::tr("Count the gaps of each log, and add them up.")}},
                        {{Tr::tr("Move first"),
                          Tr::tr("The first player makes the odd chops. Is the last one odd?")},
                         {Tr::tr("Move second")}}),
              screenOf("win-second", Task::Win, boardOf(timber, {{2, 3, 4}}, true),
                       {Tr::tr("Try to lose"),
                        Tr::tr("If the proof is right, no chop of yours can change the result."),
                        Tr::tr("Play as maomao90, as badly as you like."),
                        Tr::tr("maomao90 wins, after 6 chops, wherever they fell.")})}}),
        Tr::tr("Each gap is chopped once, so an odd number of gaps wins.")};
}

Chapter codingLogs() {
    return codingOf(timber,
                    {Tr::tr("The proof as code"),
                     Tr::tr("For each case, the program counts the chops that are left."),
                     Tr::tr("What belongs in the gap?"),
                     Tr::tr("A log of length a has a − 1 gaps."),
                     {Tr::tr("How many chops does a log of length 1 take? And one of length 3?")}},
                    "chops = sum(________ for a in logs)\n"
                    "print(\"errorgorn\" if chops % 2 == 1 else \"maomao90\")",
                    {{"a", Tr::tr("That counts the units, and a chop needs a gap.")},
                     {"a - 1"},
                     {"a > 1", Tr::tr("That is the tempting rule, which fails on [3].")}},
                    Tr::tr("One sum answers each case."));
}

} // namespace

std::vector<Chapter> logsChapters() {
    return {playingLogs(),
            {"table", framesOf("logs-table", timber),
             Tr::tr("Wins and losses settle sets of logs too, smallest first.")},
            guessingLogs(),
            provingLogs(),
            practiceOf(timber),
            codingLogs()};
}

} // namespace lastmove::course

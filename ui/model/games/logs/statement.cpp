#include "solvers/games/logs/game.h"
#include "ui/model/games/logs/presenter.h"
#include "ui/model/text/tr.h"

namespace lastmove::logs {

Problem problem() {
    return {game(), words(),  narrator(),     statement,
            guide,  charts(), {{2, 4, 2, 1}}, BoardKind::Logs};
}

Statement statement() {
    return {
        .title = Tr::tr("Log Chopping"),
        .topics = Tr::tr("Games · invariants · parity"),
        .difficulty = Tr::tr("Rated 800"),
        .rules = Tr::tr("There are n logs, each of a whole length. Two players, errorgorn and "
                        "maomao90, take turns, errorgorn first. A turn chops one log into two "
                        "shorter logs of whole lengths. Whoever has nothing to chop loses."),
        .question = Tr::tr("Who can force a win?"),
        .limits = Tr::tr("1 ≤ t ≤ 100; 1 ≤ n ≤ 50; lengths from 1 to 50"),
        .input = Tr::tr("The number of cases, t. Then, for each case, a line with n and a line "
                        "with the n lengths."),
        .output = Tr::tr("A line for each case: “errorgorn” or “maomao90”."),
        .source = Tr::tr("Codeforces 1672A."),
    };
}

Guide guide() {
    return {
        .idea = {Tr::tr("Look for something that the players cannot change. Every chop adds "
                        "exactly one piece, and the game ends when all pieces have length 1. So "
                        "the length of the game is fixed before it starts, and its "
                        "<a href=\"term:parity\">parity</a> decides who chops last.")},
        .formulas = {narrator()->recurrence("parity"), narrator()->recurrence("grundy")},
        .recurrence = {Tr::tr("The first line is all that the contest needs. The second is the "
                              "general tool: a chop leaves two separate logs, whose "
                              "<a href=\"term:grundy\">Grundy values</a> combine by "
                              "<a href=\"term:xor\">XOR</a>. It gives g(a) = (a − 1) mod 2, and "
                              "so the same answer.")},
        .proof = {Tr::tr("The game starts with n pieces and ends with a₁ + … + aₙ pieces, all of "
                         "length 1. Each chop adds one, so every game lasts (a₁ − 1) + … + "
                         "(aₙ − 1) chops. The first player makes chops 1, 3, 5, …, and so makes "
                         "the last one exactly when that total is odd.")},
        .cost = {Tr::tr("One pass over the logs: O(n) time and O(1) memory. A table of Grundy "
                        "values costs the square of the longest length, and a search over sets "
                        "of logs is exponential.")},
        .wrongRules = {Tr::tr("<b>Count the logs longer than 1.</b> An editorial in circulation "
                              "gives errorgorn the win when that count is odd, and it passes both "
                              "samples. But [3] lasts two chops, so maomao90 wins. The rule fails "
                              "on 90 of the 209 sets of 1 to 4 logs of length up to 6."),
                       Tr::tr("<b>XOR the lengths, as in Nim.</b> That makes [1] a win, though "
                              "it allows no chop at all."),
                       Tr::tr("<b>An odd total length wins.</b> This fails on [1] too: subtract "
                              "one for each log first.")},
    };
}

} // namespace lastmove::logs

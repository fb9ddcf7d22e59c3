#include "solvers/games/squares/game.h"
#include "ui/model/games/squares/presenter.h"
#include "ui/model/text/tr.h"

namespace lastmove::squares {

Problem problem() {
    const auto solver = std::make_shared<const CachedSolver>();
    return {game(solver), words(),        narrator(), statement,
            guide,        charts(solver), {{13}},     BoardKind::Spools};
}

Statement statement() {
    return {
        .title = Tr::tr("Square Cut Cable Duel"),
        .topics = Tr::tr("DP · minimax · Sprague–Grundy"),
        .difficulty = Tr::tr("Hard"),
        .rules = Tr::tr("A spool holds n metres of cable. Ada and Boaz cut from it in turn, Ada "
                        "first. Every cut is a square number of metres (1, 4, 9, …) and no more "
                        "than is left. Whoever finds the spool empty loses."),
        .question = Tr::tr("Can Ada force a win?"),
        .limits = Tr::tr("1 ≤ n ≤ 100,000"),
        .input = Tr::tr("One whole number, n."),
        .output = Tr::tr("“true” if Ada wins, otherwise “false”."),
        .source = Tr::tr("The classic game subtract-a-square, also set as LeetCode 1510, Stone "
                         "Game IV."),
    };
}

Guide guide() {
    return {
        .idea = {Tr::tr("Start from the end. An empty spool is a <a href=\"term:loss\">loss</a> "
                        "for the player who faces it. Any other spool is a "
                        "<a href=\"term:win\">win</a> exactly when some cut hands the other "
                        "player a loss. Every cut shortens the spool, so settle 0, 1, 2, … in "
                        "order, and the answers that you need are always ready.")},
        .formulas = {narrator()->recurrence("dp")},
        .recurrence = {Tr::tr("Here k starts at 1. No cut fits an empty spool, so 0 is a "
                              "loss. The losses begin 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, "
                              "39, and no formula for them is known."),
                       Tr::tr("Several spools need more than wins and losses: 1, 3 and 4 each "
                              "win alone, yet [1, 3] loses and [1, 4] wins. Give each spool its "
                              "<a href=\"term:grundy\">Grundy value</a> and combine them by "
                              "<a href=\"term:xor\">XOR</a>.")},
        .proof = {Tr::tr("Suppose that the table is right for every spool shorter than n. If "
                         "some cut leaves a loss, make it: the other player must move from there, "
                         "and loses. If every cut leaves a win, then whichever you make, the "
                         "other player can force a win. So the table is right for n too, and by "
                         "induction for every spool.")},
        .cost = {Tr::tr("Each of the n spools tries at most √n cuts: O(n√n) time and O(n) "
                        "memory, or at most 22 million look-ups at the contest’s limit."),
                 Tr::tr("Only 2,781 spools up to 100,000 are losses, so it is quicker to work "
                        "forwards: let each loss mark the spools one cut above it as wins.")},
        .wrongRules = {Tr::tr("<b>Only squares win.</b> 3 wins too: cut 1 and leave 2."),
                       Tr::tr("<b>Odd wins, even loses.</b> 4 is even, and one cut takes it all."),
                       Tr::tr("<b>One good game proves a win.</b> From 5, Ada wins if both keep "
                              "cutting 1. With <a href=\"term:perfect-play\">perfect play</a> "
                              "Boaz answers her 1 with 4."),
                       Tr::tr("<b>Always cut as much as you can.</b> From 8, cutting 4 loses and "
                              "cutting 1 wins."),
                       Tr::tr("<b>The losses are 0 or 2 mod 5.</b> True up to 24, but 25 is a "
                              "square, and wins at once.")},
    };
}

} // namespace lastmove::squares

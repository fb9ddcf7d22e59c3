#include "solvers/games/growing/game.h"
#include "ui/model/games/growing/presenter.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {

Problem problem() {
    return {game(),   words(), narrator(),       statement, guide,
            charts(), {{9}},   BoardKind::Chips, aside};
}

Statement statement() {
    return {
        .title = Tr::tr("Growing Game"),
        .topics = Tr::tr("Games · DP over two variables"),
        .difficulty = Tr::tr("Unrated"),
        .rules = Tr::tr("Jane and John take chips in turn from a pile of N, Jane first. The "
                        "limit grows: Jane takes 1 chip, then John 1 or 2, then Jane 1 to 3, so "
                        "that turn t takes from 1 to t. Whoever takes the last chip wins."),
        .question = Tr::tr("Who can force a win?"),
        .limits = Tr::tr("1 ≤ N ≤ 5,000"),
        .input = Tr::tr("One whole number, N."),
        .output = Tr::tr("The winner’s name: “Jane” or “John”."),
        .source = Tr::tr("Codeforces Gym 104375, problem G."),
    };
}

Guide guide() {
    return {
        .idea = {Tr::tr("The pile alone does not say who wins: 3 chips are a "
                        "<a href=\"term:loss\">loss</a> on turn 2 and a "
                        "<a href=\"term:win\">win</a> on turn 3. So a position is a pair, c chips "
                        "on turn t. Tabulate the pairs, and the losses turn out to lie in bands.")},
        .formulas = {narrator()->recurrence("dp"),
                     Tr::tr("On turn t, band m runs from m(t + m) to m(t + m + 1) chips.")},
        .recurrence = {Tr::tr("Here k starts at 1, so 0 chips lose on every turn. The losses "
                              "are exactly the bands m = 0, 1, 2, …; on turn 1 they are 0, 2–3, "
                              "6–8, 12–15 and so on. With r = ⌊√N⌋, Jane wins exactly when "
                              "N − r² &lt; r.")},
        .proof = {Tr::tr("<b>A band loses.</b> Whatever is taken on turn t, the other player can "
                         "bring the two turns together to t + 1 or to t + 2 chips, at will. One "
                         "of those leads from band m of turn t to band m − 1 of turn t + 2. "
                         "Repeating this reaches band 0, the empty pile."),
                  Tr::tr("<b>All else wins.</b> A pile between two bands is d chips above some "
                         "band m, with 1 ≤ d ≤ t + m. Taking any amount from max(1, d − m) to "
                         "min(t, d) lands in band m of turn t + 1, which loses.")},
        .cost = {Tr::tr("The table has O(N²) cells and each tries up to N takes, so the three "
                        "nested loops cost O(N³), not O(N²): billions of look-ups at N = 5,000."),
                 Tr::tr("The piles one move away form a run, so a running count of the next "
                        "turn’s losses settles a cell at once: O(N²). The bands need only a "
                        "square root: O(1)."),
                 Tr::tr("A search with a memo is O(N²) too, if it tries the largest take first. "
                        "Its games are then over within a few times √N turns, so it meets few of "
                        "the table’s cells.")},
        .wrongRules = {Tr::tr("<b>Jane wins 2 chips by taking both.</b> An editorial in "
                              "circulation traces it so, but turn 1 allows only 1 chip. John "
                              "takes the other and wins."),
                       Tr::tr("<b>Odd wins, even loses.</b> 3 is odd, but Jane must take 1 and "
                              "John takes the other 2."),
                       Tr::tr("<b>Each player counts their own turns.</b> The limits would be 1, "
                              "1, 2, 2, …, and Jane would win with 3 chips. They are 1, 2, 3, …"),
                       Tr::tr("<b>Remember answers by chips alone.</b> Such a memo mixes up the "
                              "turns. Trying small takes first, it is right up to N = 8 and "
                              "wrong at 9.")},
    };
}

} // namespace lastmove::growing

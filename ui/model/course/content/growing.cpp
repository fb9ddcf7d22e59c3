#include "ui/model/course/content/screens.h"
#include "ui/model/text/tr.h"

namespace lastmove::course {
namespace {

constexpr const char* chips = "growing";

Chapter playingGrowing() {
    return {
        "play",
        {screenOf("first-game", Task::PlayOut, boardOf(chips, {{7}}),
                  {Tr::tr("Your first game"),
                   Tr::tr("Jane and John take chips in turn. Turn 1 takes 1 chip, turn 2 takes 1 "
                          "or 2, turn 3 up to 3, and so on. The last chip wins."),
                   Tr::tr("Play as Jane, to the end of the game."),
                   Tr::tr("John wins this game: he took the last chip.")}),
         askWinner("two-chips", verdictOn(chips, {{2}}),
                   {Tr::tr("Two chips"),
                    Tr::tr("Jane starts, and both play their best."),
                    Tr::tr("Who wins?"),
                    Tr::tr("John wins. Jane would like to take both, but turn 1 allows only one."),
                    {Tr::tr("How many chips may turn 1 take?")}},
                   Tr::tr("Jane cannot take both chips on turn 1.")),
         askWinner("five-chips", treeOf(chips, {{5}}),
                   {Tr::tr("Five chips"),
                    Tr::tr("To be sure of a win, you need an answer to everything that the other "
                           "player can do."),
                    Tr::tr("Who wins?"),
                    Tr::tr("Jane wins. A position is a win (W) if some move leaves a loss, and a "
                           "loss (L) if every move leaves a win."),
                    {Tr::tr("Jane must take 1. Try both of John’s replies.")}},
                   Tr::tr("John leaves 3 or 2 chips, and turn 3 may take up to 3.")),
         screenOf("win-it", Task::Win, boardOf(chips, {{10}}),
                  {Tr::tr("Now win it"),
                   Tr::tr("John plays perfectly. If you make one wrong move, he wins."),
                   Tr::tr("Play as Jane, and win."),
                   Tr::tr("Jane wins, by leaving more than John can take, but so few that she can "
                          "take the rest.")})},
        Tr::tr("The limit grows with every turn, whoever takes it.")};
}

Chapter tabulatingGrowing() {
    return {
        "table",
        {askWinner("turn-two", treeOf(chips, {{3}, 2}),
                   {Tr::tr("Three chips, on turn 2"),
                    Tr::tr("John is to move, and may take 1 or 2."),
                    Tr::tr("Who wins?"),
                    Tr::tr("Jane wins: she takes whatever is left. So this is a loss for the "
                           "player to move."),
                    {Tr::tr("How many chips may turn 3 take?")}},
                   Tr::tr("John cannot take all three, and Jane can take what he leaves.")),
         askWinner("turn-three", treeOf(chips, {{3}, 3}),
                   {Tr::tr("Three chips, on turn 3"),
                    Tr::tr("The same pile, one turn later. Jane is to move."),
                    Tr::tr("Who wins?"),
                    Tr::tr("Jane wins by taking all three. The same pile is now a win for the "
                           "player to move, so a table needs the turn too."),
                    {Tr::tr("How many chips may turn 3 take?")}},
                   Tr::tr("Turn 3 may take up to 3 chips.")),
         screenOf("cells", Task::Cells, tableOf(chips, {{4}}, "dp", 3, 0),
                  {.title = Tr::tr("A row for each turn"),
                   .lead = Tr::tr("A take leads to the row below, so the late turns were filled "
                                  "first. Boxed cells can come up in a game of 4 chips. The others "
                                  "belong to smaller games, and follow the same rule."),
                   .answer = Tr::tr("The top row is the game as it starts: 2 and 3 chips lose, "
                                    "and 1 and 4 win.")})},
        Tr::tr("A position is a pair: the chips and the turn.")};
}

Chapter guessingGrowing() {
    return {
        "rule",
        {askNumber("next-band", mapOf(chips, {{6}}, 18),
                   {Tr::tr("Losses come in bands"),
                    Tr::tr("Here is a larger table. In the top row, which is turn 1, the losses "
                           "are 0, then 2–3, 6–8 and 12–15."),
                    Tr::tr("Where will the next band start?"),
                    Tr::tr("At 20. The starts 0, 2, 6, 12, 20 go up by 2, 4, 6 and 8."),
                    {Tr::tr("How far is it from each start to the next?")}},
                   20, Tr::tr("The bands start at 0, 2, 6 and 12, and the steps between grow.")),
         askWinner("test-guess", verdictOn(chips, {{24}}),
                   {Tr::tr("Test the guess"),
                    Tr::tr("The bands so far hold 1, 2, 3 and 4 piles. The next starts at 20."),
                    Tr::tr("Who wins with 24 chips?"),
                    Tr::tr("John wins. The band is 20–24, and it ends just before the square 25, "
                           "as the others end before 1, 4, 9 and 16."),
                    {Tr::tr("How many piles will the next band hold?")}},
                   Tr::tr("A band of five piles that starts at 20 still holds 24.")),
         askRule(chips,
                 {Tr::tr("Guess a rule"),
                  Tr::tr("Number the bands from 0. They start at 0, 2, 6, 12 and 20, and band m "
                         "ends just before the square (m + 1)². Your rule may use only n, so it "
                         "has to work m out from n."),
                  Tr::tr("Write a rule that is true just when n chips are a loss on turn 1."),
                  Tr::tr("With m = ⌊√n⌋, the pile loses when n ≥ m(m + 1). That holds up to 5,000, "
                         "but only a proof can say that it always does."),
                  {Tr::tr("The starts are 0·1, 1·2, 2·3, 3·4 and 4·5."),
                   Tr::tr("isqrt(n) is the square root, rounded down. For every pile in band m, it "
                          "is m."),
                   Tr::tr("So n is in its band when it is at least m * (m + 1). Write isqrt(n) "
                          "for m.")}},
                 {Outcome::Loss, 5'000, heapsUpTo(25)}, "n >= isqrt(n) * (isqrt(n) + 1)")},
        Tr::tr("The losses lie in bands, each one longer than the last.")};
}

Chapter provingGrowing() {
    return {"prove",
            inTurn({framesOf("pairs", chips),
                    framesOf("bands", chips),
                    {screenOf("win-as-john", Task::Win, boardOf(chips, {{14}}, true),
                              {Tr::tr("Use the trick"),
                               Tr::tr("This pile has 14 chips: 2 + 4 + 6, and two more."),
                               Tr::tr("Play as John, and win."),
                               Tr::tr("John wins, by stretching two of the three pairs.")})},
                    framesOf("between", chips)}),
            Tr::tr("Pairs of turns make every band a loss, and all else can reach a band.")};
}

Chapter codingGrowing() {
    return codingOf(
        chips,
        {Tr::tr("No table needed"),
         Tr::tr("At the contest’s limit of 5,000 chips the table has over 12 million cells. The "
                "bands need one square root."),
         Tr::tr("What belongs in the gap?"),
         Tr::tr("John wins in band m, which starts at m(m + 1)."),
         {Tr::tr("Try each with 2 chips, where John wins, and with 4, where Jane does.")}},
        "n = int(input())\n"
        "m = isqrt(n)\n"
        "print(\"John\" if ________ else \"Jane\")",
        {{"n > m * (m + 1)", Tr::tr("That misses the start of each band, such as 2.")},
         {"n >= m * (m + 1)"},
         {"n % 2 == 0", Tr::tr("That gives John 4 chips, which Jane wins.")}},
        Tr::tr("One square root replaces the whole table."));
}

} // namespace

std::vector<Chapter> growingChapters() {
    return {playingGrowing(), tabulatingGrowing(), guessingGrowing(),
            provingGrowing(), practiceOf(chips),   codingGrowing()};
}

} // namespace lastmove::course

#include "ui/model/course/content/screens.h"
#include "ui/model/text/tr.h"

namespace lastmove::course {
namespace {

constexpr const char* cable = "squares";

Chapter playingSquares() {
    return {
        "play",
        {screenOf("first-game", Task::PlayOut, boardOf(cable, {{5}}),
                  {Tr::tr("Your first game"),
                   Tr::tr("Ada and Boaz take turns to cut 1, 4, 9, 16, … metres: always a square. "
                          "Whoever finds the spool empty loses."),
                   Tr::tr("Play as Ada, to the end of the game."),
                   Tr::tr("Boaz wins this game. But did Ada have to lose?")}),
         askChoice("every-cut", treeOf(cable, {{5}}),
                   {Tr::tr("Try every cut"),
                    Tr::tr("From now on both play optimally: nobody ever misses a sure win. W "
                           "marks a win for the player to move, and L a loss."),
                    Tr::tr("Did Ada have to lose from 5 metres?"),
                    Tr::tr("Boaz wins, as he has an answer to both cuts. We call 5 a loss (L) for "
                           "the player about to move."),
                    {Tr::tr("Ada has two cuts. After each, what can Boaz do?")}},
                   {{Tr::tr("No, cutting 1 wins"), Tr::tr("That leaves 4, and Boaz cuts it all.")},
                    {Tr::tr("No, cutting 4 wins"), Tr::tr("That leaves 1, and Boaz cuts it.")},
                    {Tr::tr("Yes")}}),
         askMove("helped", treeOf(cable, {{4}, 2}),
                 {Tr::tr("Does one good game prove a win?"),
                  Tr::tr("In another game from 5 metres, both kept cutting 1 and Ada won. But Boaz "
                         "had helped her."),
                  Tr::tr("What should Boaz have cut at 4 metres?"),
                  Tr::tr("Boaz wins by cutting it all. One good game proves nothing: you must beat "
                         "every reply."),
                  {Tr::tr("Can he end the game at once?")}}),
         askMove("fourteen", verdictOn(cable, {{14}}),
                 {Tr::tr("Hand over a loss"),
                  Tr::tr("From 14 metres, Ada once cut 1 and went on to lose. Did she have to? Not "
                         "if some cut hands Boaz a loss."),
                  Tr::tr("Which cut would have won?"),
                  Tr::tr("Ada wins by cutting 9, which leaves Boaz the losing 5. Cutting 4 works "
                         "too, as 10 also loses. One such cut is enough: we call 14 a win (W)."),
                  {Tr::tr("You already know one length that loses. Can you leave it to Boaz?")}}),
         screenOf("win-it", Task::Win, boardOf(cable, {{14}}),
                  {Tr::tr("Now win it"),
                   Tr::tr("Boaz plays perfectly. If you make one wrong cut, he wins."),
                   Tr::tr("Play as Ada, and win."),
                   Tr::tr("Ada wins, by leaving Boaz a loss at every turn.")})},
        Tr::tr("A position is a win if some move leaves a loss, and otherwise a loss.")};
}

Chapter tabulatingSquares() {
    return {
        "table",
        {screenOf(
             "first-cells", Task::Cells, tableOf(cable, {{12}}, "dp", 0, 6),
             {.title = Tr::tr("Start from the end"),
              .lead = Tr::tr(
                  "Trying every game takes too long. Instead, settle each length once, shortest "
                  "first, by looking at what each cut leaves."),
              .answer = Tr::tr("The table agrees with your first game: 5 is a loss.")}),
         screenOf("more-cells", Task::Cells, tableOf(cable, {{12}}, "dp", 6, 7),
                  {.title = Tr::tr("Carry on to 12"),
                   .lead = Tr::tr("If some arrow reaches an L, the cell is a W. If they all "
                                  "reach a W, it is an L."),
                   .answer = Tr::tr("The losses so far are 0, 2, 5, 7, 10 and 12.")})},
        Tr::tr("A table settles each position once, from those that its moves leave.")};
}

Chapter guessingSquares() {
    return {
        "rule",
        {screenOf("last-cells", Task::Cells, tableOf(cable, {{24}}, "dp", 20, 5),
                  {.title = Tr::tr("More to go on"),
                   .lead = Tr::tr("The same rule has filled in 13 to 19, where 15 and 17 lose. "
                                  "Finish the table up to 24."),
                   .answer = Tr::tr("That adds two more losses: 20 and 22.")}),
         askRule(cable,
                 {Tr::tr("Guess a rule"),
                  Tr::tr("The losses up to 24 are 0, 2, 5, 7, 10, 12, 15, 17, 20, 22."),
                  Tr::tr("Write a rule that is true just when a spool of n metres is a loss."),
                  Tr::tr("Up to 24, each loss leaves 0 or 2 when divided by 5. So 25 should be the "
                         "next loss."),
                  {Tr::tr("Look at the last digits of the losses."),
                   Tr::tr("n % 5 is the remainder when n is divided by 5. Which two remainders "
                          "lose?")}},
                 {Outcome::Loss, 24, heapsUpTo(24)}, "n % 5 == 0 or n % 5 == 2"),
         askWinner("test-guess", verdictOn(cable, {{25}}),
                   {Tr::tr("Test the guess"),
                    Tr::tr("The pattern says that Ada loses from 25 metres."),
                    Tr::tr("Who really wins?"),
                    Tr::tr("Ada wins: 25 is a square, so she takes it all. A pattern is not a "
                           "proof."),
                    {Tr::tr("List the cuts that fit 25 metres.")}},
                   Tr::tr("The pattern says so, but one cut fits 25 that fitted no shorter "
                          "spool.")),
         askNumber("frays", mapOf(cable, {{25}}, 10),
                   {Tr::tr("The pattern frays"),
                    Tr::tr("Here is the table for longer spools, ten to a row."),
                    Tr::tr("Which is the first loss after 22?"),
                    Tr::tr("It is 34, and no formula for the losses is known. So we trust the "
                           "table, and must prove it right."),
                    {Tr::tr("Find the next L. Add the number of its column to that of its row.")}},
                   34, Tr::tr("That is not the first L after 22 in the table."))},
        Tr::tr("A pattern can hold for 25 cells and then fail.")};
}

Chapter provingSquares() {
    return {"prove",
            inTurn({framesOf("induction", cable),
                    {screenOf("win-thirty", Task::Win, boardOf(cable, {{30}}),
                              {Tr::tr("Play it again, and win"),
                               Tr::tr("The losses below 30 are 0, 2, 5, 7, 10, 12, 15, 17, 20 and "
                                      "22."),
                               Tr::tr("Play as Ada, and win."),
                               Tr::tr("Ada wins by cutting 25, her only winning cut. Always hand "
                                      "over a loss.")})}}),
            Tr::tr("By induction, every cell of the table is right.")};
}

Chapter codingSquares() {
    return codingOf(
        cable,
        {Tr::tr("The table as code"),
         Tr::tr("Here win[i] says whether i metres are a win. Every cell starts as a loss."),
         Tr::tr("What belongs in the gap?"),
         Tr::tr("One cut that leaves a loss makes a win. Add a break after it, and the loop stops "
                "at the first."),
         {Tr::tr("A cut of k² leaves i − k². What must that be for the other player?")}},
        "win = [False] * (n + 1)\n"
        "for i in range(1, n + 1):\n"
        "    for k in range(1, isqrt(i) + 1):\n"
        "        if ________:\n"
        "            win[i] = True",
        {{"win[i - k*k]", Tr::tr("That looks for a cut that leaves the other player a win.")},
         {"not win[i - k]", Tr::tr("That cuts k metres, and a cut is k².")},
         {"not win[i - k*k]"}},
        Tr::tr("Two loops fill the table, in O(n√n) steps."));
}

} // namespace

std::vector<Chapter> squaresChapters() {
    return {playingSquares(), tabulatingSquares(), guessingSquares(),
            provingSquares(), practiceOf(cable),   codingSquares()};
}

} // namespace lastmove::course

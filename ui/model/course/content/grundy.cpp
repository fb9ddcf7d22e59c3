#include "ui/model/course/content/screens.h"
#include "ui/model/text/tr.h"

namespace lastmove::course {
namespace {

constexpr const char* spools = "squares";
constexpr const char* nimHeaps = "nim";

Chapter solvingNim() {
    return {"nim",
            inTurn({{screenOf("first-game", Task::PlayOut, boardOf(nimHeaps, {{3, 3}}),
                              {Tr::tr("Two heaps at once"),
                               Tr::tr("In Nim, a move takes any number of counters from one heap. "
                                      "Whoever takes the last counter wins."),
                               Tr::tr("Play to the end, and watch how the computer answers."),
                               Tr::tr("The second player won. Did you see the plan?")})},
                    framesOf("copying", nimHeaps),
                    framesOf("bundles", nimHeaps),
                    {screenOf("win-nim", Task::Win, boardOf(nimHeaps, {{3, 4, 5}}),
                              {Tr::tr("Now win it"),
                               Tr::tr("In bundles, these heaps are 2 + 1, then 4, then 4 + 1."),
                               Tr::tr("Move first, and win."),
                               Tr::tr("You win by leaving a balanced position at every turn.")})}}),
            Tr::tr("In Nim, the player to move loses just when the heaps XOR to 0.")};
}

Chapter findingValues() {
    return {
        "mex",
        inTurn(
            {{askWinner("one-three", verdictOn(spools, {{1, 3}}),
                        {Tr::tr("A win beside a win"),
                         Tr::tr("Back to the cable: a move cuts 1, 4, 9, … metres from either "
                                "spool. Alone, spools of 1, 3 and 4 are all wins."),
                         Tr::tr("Who wins?"),
                         Tr::tr("Boaz wins. Every cut here is 1 metre, and he makes the fourth."),
                         {Tr::tr("Which cuts fit these spools?")}},
                        Tr::tr("Only cuts of 1 fit, and there are four of them to make.")),
              askWinner("one-four", verdictOn(spools, {{1, 4}}),
                        {Tr::tr("Another win beside a win"),
                         Tr::tr("Spools of 1 and 4. The same again?"),
                         Tr::tr("Who wins?"),
                         Tr::tr("Ada wins, by turning the 4 into a 3. So 3 and 4 are different "
                                "kinds of win, and one letter cannot tell them apart."),
                         {Tr::tr("You have just found a pair of spools that loses.")}},
                        Tr::tr("Ada can cut 1 from the longer spool. What does that leave?")),
              askNumber("mex", textOn(spools),
                        {Tr::tr("The least missing number"),
                         Tr::tr("A Nim heap of 3 can move to 0, 1 or 2: it is the first size that "
                                "it cannot reach. The mex of a set is the least of 0, 1, 2, … that "
                                "is not in it."),
                         Tr::tr("What is mex{0, 1, 3}?"),
                         Tr::tr("It is 2. Now give each length a number: the mex of the numbers "
                                "one cut away. That is its Grundy value, g."),
                         {Tr::tr("Count up from 0, and stop at the first that is missing.")}},
                        2, Tr::tr("Go through 0, 1, 2, … in order. Which is missing first?")),
              screenOf("values", Task::Cells, tableOf(spools, {{9}}, "grundy", 0, 10),
                       {.title = Tr::tr("Tabulate the Grundy values"),
                        .lead = Tr::tr("Collect the values that the cuts reach. The first one "
                                       "missing is the new value."),
                        .answer = Tr::tr("The value 0 marks a loss. And 3 and 4 now differ: g(3) = "
                                         "1, but g(4) = 2.")}),
              screenOf("value-of-25", Task::Cells, tableOf(spools, {{25}}, "grundy", 25, 1),
                       {.title = Tr::tr("A new value"),
                        .lead = Tr::tr("The same rule has filled the table up to 24, with only 0, "
                                       "1 and 2. From 25 there are five cuts."),
                        .answer = Tr::tr("The cuts reach 2, 1, 1, 2 and 0, so g(25) = 3.")})},
             framesOf("mex", spools)}),
        Tr::tr("A heap of any such game acts as a Nim heap of its Grundy value.")};
}

Chapter addingGames() {
    const QString countColumns = Tr::tr("Is the number of ones even in every column?");
    return {"sums",
            {askWinner("xor-two", binaryOf(spools, {{1, 4}}),
                       {Tr::tr("Combine them by XOR"),
                        Tr::tr("Treat the spools as Nim heaps of their values. In binary, each 1 "
                               "is a bundle."),
                        Tr::tr("Who wins?"),
                        Tr::tr("Ada wins, as the XOR is not 0. Her cut from 4 to 3 makes it 0."),
                        {countColumns}},
                       Tr::tr("Some column is odd, so the player to move can balance it.")),
             askWinner("xor-three", binaryOf(spools, {{4, 6, 25}}),
                       {Tr::tr("Three spools"),
                        Tr::tr("Each of these wins alone. You found their values in the table."),
                        Tr::tr("Who wins?"),
                        Tr::tr("Boaz wins: 2 ⊕ 1 ⊕ 3 = 0. We needed no search, only one small "
                               "table."),
                        {countColumns}},
                       Tr::tr("Every column is even, so Ada has to spoil the balance.")),
             screenOf("win-spools", Task::Win, boardOf(spools, {{3, 6, 9}}),
                      {Tr::tr("Now win it"),
                       Tr::tr("The values of 0 to 9 metres are 0, 1, 0, 1, 2, 0, 1, 0, 1, 2."),
                       Tr::tr("Play as Ada, and win."),
                       Tr::tr("Ada wins, by making the XOR of the values 0 at every turn.")})},
            Tr::tr("Games side by side lose just when their Grundy values XOR to 0.")};
}

} // namespace

std::vector<Chapter> grundyChapters() {
    return {solvingNim(), findingValues(), addingGames()};
}

} // namespace lastmove::course

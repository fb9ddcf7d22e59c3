#include "ui/model/course/content/screens.h"
#include "ui/model/games/problem.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::course {
namespace {

/// The two screens that every game of this course starts with.
struct Unseen {
    QString game;
    QString statement;
    QString sampleGame;
    std::vector<Question::Option> memories;
    QString whyThatMemory;
    /// What the numbers of a position stand for.
    QString meaning;
    QString opening;
    QStringList hints;
};

QString withoutComments(const QString& rules) {
    QStringList lines = rules.split(u'\n');
    lines.removeIf([](const QString& line) { return line.startsWith(u'#'); });
    return lines.join(u'\n');
}

std::vector<Screen> describing(const Unseen& unseen) {
    const QString title = titleOfChapter(unseen.game);
    Screen memory = askChoice(
        unseen.game + "-memory", textOn(unseen.game),
        {title,
         unseen.statement,
         Tr::tr("What is the least that a position must remember?"),
         unseen.whyThatMemory,
         {Tr::tr("Imagine taking over in the middle of a game. What must you be told, to know "
                 "your moves?")}},
        unseen.memories);
    memory.code = unseen.sampleGame;

    const QString model = withoutComments(written::rulesTextOf(unseen.game));
    Screen rules = screenOf(unseen.game + "-rules", Task::Rules, textOn(unseen.game),
                            {title, joinSentences({unseen.statement, unseen.meaning}),
                             Tr::tr("Write the moves, each kind on a line that starts with “to”."),
                             model, unseen.hints});
    rules.code = unseen.opening;
    rules.model = model;
    return {memory, rules};
}

Chapter divisorChapter() {
    const Unseen unseen{
        "divisor",
        Tr::tr("A whole number is on a board. A move subtracts one of its divisors from it, other "
               "than the number itself. Whoever cannot move loses."),
        "12 → 8 → 7 → 6 → 3 → 2 → 1",
        {{Tr::tr("The number")},
         {Tr::tr("The number and the player"),
          Tr::tr("Both players have the same moves, and W and L already speak of whoever is to "
                 "move.")},
         {Tr::tr("The number and the last move"),
          Tr::tr("The last move does not change which divisors you may subtract.")}},
        Tr::tr("The number alone decides the moves, so the table has one row."),
        Tr::tr("Call the number n. As an example of the notation, “to (n - k) for k in 1..5 if k % "
               "2 == 1” would subtract 1, 3 or 5. The “for” comes before the “if” that uses it."),
        "position n\nto ",
        {Tr::tr("Start from the example. How large may k be here?"),
         Tr::tr("Add an “if” to keep only the divisors: k divides n when n % k == 0.")}};
    return {"divisor", inTurn({describing(unseen), framesOf("divisor-table", "divisor")}),
            Tr::tr("Say what a position is and where the moves lead, and the table follows.")};
}

Chapter fibonacciChapter() {
    const Unseen unseen{
        "fibonacci",
        Tr::tr("The first move takes some counters from a heap, but not all. After that, a move "
               "takes from 1 up to twice what the last move took. The last counter wins."),
        "12 → 11 → 9 → 8 → 6 → 5 → 4 → 3 → 2 → 0",
        {{Tr::tr("The counters"),
          Tr::tr("With 3 left, you win if the last move took 2, and lose if it took 1.")},
         {Tr::tr("The counters and the turn"),
          Tr::tr("On the same turn the limit can differ: it depends on the last move.")},
         {Tr::tr("The counters and the limit")}},
        Tr::tr("The limit carries all that matters of the past. So a position is a pair, as in the "
               "Growing Game."),
        Tr::tr("At (n, m) there are n counters, and this move may take up to m."),
        "position n, m\nto ",
        {Tr::tr("A move that takes k leads to a new pair. What are its two numbers?"),
         Tr::tr("It leaves n - k counters, with the limit 2*k. Now say which k are allowed.")}};
    return {"fibonacci", inTurn({describing(unseen), framesOf("fibonacci-table", "fibonacci")}),
            Tr::tr("When the past changes the moves, a position remembers just that much of it.")};
}

Chapter coinsChapter() {
    const Unseen unseen{
        "coins",
        Tr::tr("Coins of given values lie in a row. A move takes the coin at either end. When none "
               "is left, the player who has collected more wins."),
        "2 9 3 1 → 2 9 3 → 9 3 → 3",
        {{Tr::tr("How many are left"),
          Tr::tr("“2 9 3” and “9 3 1” are both three coins, but they offer different moves.")},
         {Tr::tr("The two ends")},
         {Tr::tr("The ends and both totals"),
          Tr::tr("The totals so far change neither your moves nor what you can still gain.")}},
        Tr::tr("What is left is always one stretch of the row, so its two ends describe it."),
        Tr::tr("The values are a[0], a[1], … At (i, j), those from a[i] to a[j − 1] are left."),
        "given a\nposition i, j\nstart (0, len(a))\nto ",
        {Tr::tr("There are two kinds of move, so write two lines. Each needs a “gain”."),
         Tr::tr("The left coin is “to (i + 1, j) gain a[i] if i < j”. Now write the other end.")}};
    constexpr Count firstAsked = 11;
    const Screen cells = screenOf(
        "coins-cells", Task::Cells,
        tableOf(withGiven("coins", {2, 9, 3, 1}), {{0, 4}}, "dp", firstAsked, 0),
        {.title = Tr::tr("A table of leads"),
         .lead = Tr::tr(
             "The row is 2, 9, 3, 1. Let v(i, j) be how far ahead the player to move can finish. "
             "After your move the other player is to move, so the v that you leave is their lead: "
             "subtract it from your gain. Choose the move that comes out best."),
         .answer = Tr::tr("The first player leads by 5, by taking the 1. The greedy 2 would "
                          "uncover the 9.")});
    return {"coins", inTurn({describing(unseen), {cells}}),
            Tr::tr("With scores, a move is worth its gain less the value that it leaves.")};
}

} // namespace

std::vector<Chapter> transferChapters() {
    return {divisorChapter(), fibonacciChapter(), coinsChapter()};
}

} // namespace lastmove::course

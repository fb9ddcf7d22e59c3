#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/figures/figure.h"
#include "ui/model/text/language.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"

#include <QTest>

#include <span>

namespace figures_test {

using namespace lastmove;
using namespace lastmove::course;

namespace {

using Wins = std::function<bool(const brute::Heaps& label, double row)>;

/// The label that stands lowest in a piece's column.
QString labelUnder(const Diagram& diagram, const Diagram::Piece& piece) {
    QString label;
    for (const Diagram::Note& note : diagram.notes) {
        if (note.box.top() >= piece.box.bottom() - 0.01 &&
            std::abs(note.box.center().x() - piece.box.center().x()) < 0.01) {
            label = note.text;
        }
    }
    return label;
}

/// How many of a figure's letters are drawn, or −1 if one is not that of the label under it.
int trueLettersIn(const QString& id, const Wins& wins, std::size_t firstFrame = 0) {
    int letters = 0;
    const std::vector<Frame> frames = figureNamed(id).frames;
    for (const Frame& frame : std::span(frames).subspan(firstFrame)) {
        for (const Diagram& diagram : {frame.posed, frame.settled}) {
            for (const Diagram::Piece& piece : diagram.pieces) {
                if (piece.text != u"W" && piece.text != u"L") {
                    continue;
                }
                if (wins(readHeaps(labelUnder(diagram, piece), {}), piece.box.top()) !=
                    (piece.text == u"W")) {
                    return -1;
                }
                ++letters;
            }
        }
    }
    return letters;
}

QStringList rightOptionsOf(const QString& id, std::size_t frame) {
    QStringList labels;
    const Figure figure = figureNamed(id);
    for (const Question::Option& option : figure.frames.at(frame).question.options) {
        if (option.isRight()) {
            labels << option.label;
        }
    }
    return labels;
}

QStringList winningTakes(const char* game, const brute::Heaps& heaps, Count turn) {
    QStringList takes;
    for (const brute::Play& play : brute::Search(game).winningPlays(heaps, turn)) {
        takes << number(std::get<1>(play));
    }
    return takes;
}

bool divisorWins(Count n) {
    return std::ranges::any_of(numbersFrom(1, n - 1),
                               [&](Count k) { return n % k == 0 && !divisorWins(n - k); });
}

bool fibonacciWins(Count n, Count limit) {
    return std::ranges::any_of(numbersFrom(1, std::min(n, limit)),
                               [&](Count k) { return !fibonacciWins(n - k, 2 * k); });
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void init() { language_.use("en"); }

    void everyLetterDrawnIsThatOfTheSearch() {
        const auto in = [](const char* game, Count firstTurn) -> Wins {
            return [=, search = std::make_shared<brute::Search>(game)](const brute::Heaps& heaps,
                                                                       double row) {
                return search->value(heaps, firstTurn + (row > 0 ? 1 : 0)).wins;
            };
        };
        QVERIFY(trueLettersIn("induction", in("squares", 1)) > 80);
        QVERIFY(trueLettersIn("logs-table", in("logs", 1)) > 40);
        QVERIFY(trueLettersIn("bands", in("growing", 1), 2) > 25);
        QVERIFY(trueLettersIn("between", in("growing", 3)) > 70);
        QCOMPARE(trueLettersIn("divisor-table",
                               [](const brute::Heaps& n, double) { return divisorWins(n[0]); }),
                 24);
        QCOMPARE(
            trueLettersIn("fibonacci-table", [](const brute::Heaps& n,
                                                double) { return fibonacciWins(n[0], n[0] - 1); }),
            33);
    }

    void everyGrundyValueDrawnIsThatOfTheSearch() {
        int values = 0;
        for (const Frame& frame : figureNamed("mex").frames) {
            for (const Diagram::Piece& piece : frame.settled.pieces) {
                const QString label = labelUnder(frame.settled, piece);
                if (piece.box.top() > 0 && label.startsWith("g(")) {
                    const Count metres = label.mid(2).chopped(1).toULongLong();
                    QCOMPARE(piece.text, number(brute::Search("squares").value({metres}).grundy));
                    ++values;
                }
            }
        }
        QCOMPARE(values, 14);
    }

    void theMovesAskedForAreTheWinningOnes() {
        QCOMPARE(rightOptionsOf("induction", 0), winningTakes("squares", {8}, 1));
        QCOMPARE(rightOptionsOf("pairs", 0), winningTakes("growing", {11}, 2));
        QCOMPARE(rightOptionsOf("pairs", 1), winningTakes("growing", {7}, 4));
        QCOMPARE(rightOptionsOf("pairs", 2), winningTakes("growing", {4}, 6));
        QCOMPARE(rightOptionsOf("bands", 0), winningTakes("growing", {6}, 6));
        QCOMPARE(rightOptionsOf("between", 0), winningTakes("growing", {6}, 3));
        QCOMPARE(rightOptionsOf("between", 1), winningTakes("growing", {9}, 3));
        QCOMPARE(rightOptionsOf("copying", 0), winningTakes("nim", {3, 5}, 1));
        const std::vector<brute::Play> mending = brute::Search("nim").winningPlays({3, 5, 1}, 1);
        QCOMPARE(mending, (std::vector<brute::Play>{{1, 3, {2}}}));
        QCOMPARE(rightOptionsOf("bundles", 2) + rightOptionsOf("bundles", 3),
                 (QStringList{"5", "2"}));
    }

    void theFormulasOfTheGrowingProofHoldOnEveryTurn() {
        brute::Search search("growing");
        for (const Count t : numbersFrom(1, 12)) {
            for (const Count m : numbersFrom(0, 5)) {
                for (const Count pile : numbersFrom(m * (t + m), m * (t + m + 1))) {
                    QVERIFY(!search.value({pile}, t).wins);
                }
                for (const Count d : numbersFrom(1, t + m)) {
                    QVERIFY(!search.value({m * (t + m + 1) + d - std::min(d, t)}, t + 1).wins);
                }
            }
        }
    }

    void theChopsAskedForAreTheLengthOfTheGame() {
        const Figure gaps = figureNamed("gaps");
        brute::Search search("logs");
        QCOMPARE(gaps.frames[0].question.answer(), number(search.value({5}).remoteness));
        QCOMPARE(gaps.frames[1].question.answer(), number(search.value({5}).remoteness));
        QCOMPARE(gaps.frames[2].question.answer(), number(search.value({2, 4, 2, 1}).remoteness));
    }

    void nothingIsDrawnOutsideItsBounds() {
        for (const QString& id : figureIds()) {
            for (const Frame& frame : figureNamed(id).frames) {
                for (const Diagram& diagram : {frame.posed, frame.settled}) {
                    QVERIFY2(std::ranges::all_of(diagram.pieces,
                                                 [&](const Diagram::Piece& piece) {
                                                     return diagram.bounds.contains(piece.box);
                                                 }),
                             qPrintable(id));
                }
            }
        }
    }
};

const Suite<FiguresTest> suite;

} // namespace figures_test

#include "figures_test.moc"

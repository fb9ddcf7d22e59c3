#include "tests/support/drawn_text.h"
#include "tests/support/suite.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/views/board/board_painter.h"
#include "ui/views/board/match_text.h"
#include "ui/views/board/token_painter.h"

#include <QTest>

#include <set>

namespace boards_test {

using namespace lastmove;

namespace {

Board boardAt(const Problem& problem, const Position& position) {
    Board board{.problem = &problem, .position = position, .hasStrip = true, .offersMoves = true};
    board.setStart(position);
    return board;
}

std::vector<DrawnText> textsOn(const Problem& problem, const Position& position,
                               const QRectF& room) {
    const Colours& colours = coloursOf(Theme::Light);
    return textsOf([&](QPainter& painter) {
        if (problem.game.rules.heaps) {
            const Board board = boardAt(problem, position);
            paintBoard(painter, board, layOutBoard(board, room), colours);
        } else {
            TokenBoard board = tokenBoardOf(problem, position, {}, {});
            board.hasStrip = true;
            paintTokens(painter, board, layOutTokens(board, room), colours);
        }
    });
}

} // namespace

class BoardsTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

private slots:
    void init() {
        language_.use("en");
        applyAppearance(Theme::Light, 100);
    }

    void aMoveNamesItsRowOnceThereAreSeveral() {
        const SharedProblem kayles = catalogue_.named("kayles");
        Scene scene{.game = "kayles", .position = {{8}}};
        scene.play.moves = {{.heap = 0, .take = 1, .leaves = {2, 5}},
                            {.heap = 0, .take = 1, .leaves = {1}}};
        QCOMPARE(matchMove(*kayles, scene, 0), "First takes 1, leaving 2 + 5");
        QCOMPARE(matchMove(*kayles, scene, 1), "Second takes 1 from 2, leaving 1");
    }

    void onlyLogsAreDrawnAsLogs() {
        using enum BoardKind;
        for (const auto& [id, kind] : {std::pair{"kayles", Pins},
                                       {"misere:kayles", Pins},
                                       {"dawson", Pins},
                                       {"octal:0.07", Pins},
                                       {"grundy", CounterRows},
                                       {"octal:4.0", CounterRows},
                                       {"octal:0.33", Chips},
                                       {"logs", Logs},
                                       {"misere:logs", Logs}}) {
            const SharedProblem problem = catalogue_.named(id);
            QVERIFY2(problem->board == kind, id);
            QCOMPARE(problem->words->describe({{5}}) == "5 pins", kind == Pins);
        }
    }

    void everyMoveInARowCanBeClicked() {
        for (const char* id : {"kayles", "dawson", "grundy"}) {
            const SharedProblem problem = catalogue_.named(id);
            const Board board = boardAt(*problem, {{9}});
            const PlacedHeap row{0, {0, 0, 900, 80}};
            std::set<Count> reached;
            for (int x = 0; x < 900; x += 10) {
                if (const auto move = artOf(board).moveAt(board, row, QPointF(x, 40))) {
                    reached.insert(problem->game.rules.indexOf(board.position, *move).value());
                }
            }
            QCOMPARE(reached.size(), problem->game.rules.movesIn(board.position));
        }
        const SharedProblem kayles = catalogue_.named("kayles");
        const Board board = boardAt(*kayles, {{9}});
        const PlacedHeap row{0, {0, 0, 900, 80}};
        QVERIFY(pinArt().moveAt(board, row, {650, 40}) == (Move{0, 1, {6, 2}}));
        QVERIFY(pinArt().moveAt(board, row, {300, 40}) == (Move{0, 2, {2, 5}}));
    }

    void theLabelsOfMovesKeepApartAndKeepTheirSize() {
        using Case = std::tuple<QString, Position>;
        for (const int zoom : {100, 186}) {
            applyAppearance(Theme::Light, zoom);
            for (const auto& [id, position] : {Case{"kayles", {{12}}},
                                               {"kayles", {{250, 3}}},
                                               {"dawson", {{30}}},
                                               {"grundy", {{120}}},
                                               {"logs", {{40, 1, 1}}},
                                               {"nim", {{120, 5}}},
                                               {"squares", {{10'000}}},
                                               {"wythoff", {{7, 10}}},
                                               {"wythoff", {{30, 24}}}}) {
                for (const double width : {700, 990, 1'800}) {
                    const QRectF room(0, 0, width, 500);
                    const auto texts = textsOn(*catalogue_.named(id), position, room);
                    const QString fault = faultIn(texts, room);
                    QVERIFY2(fault.isEmpty(), qPrintable(id + ' ' + fault));
                    QVERIFY2(std::ranges::none_of(texts,
                                                  [](const DrawnText& each) {
                                                      return each.text.startsWith(u'−') &&
                                                             each.pixelSize < scaled(14);
                                                  }),
                             qPrintable(id));
                }
            }
        }
    }
};

const Suite<BoardsTest> suite;

} // namespace boards_test

#include "boards_test.moc"

#include "solvers/steps/search_trace.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/language.h"
#include "ui/model/text/numbers.h"

#include <QRegularExpression>
#include <QTest>

#include <numeric>
#include <set>

namespace conformance_test {

using namespace lastmove;

namespace {

std::vector<Position> smallPositionsOf(const Game& game) {
    std::vector<Position> positions;
    for (Count heap = game.limits.smallestHeap; heap <= 11; ++heap) {
        positions.push_back({{heap}});
        positions.push_back({{heap}, 2 + heap % 3});
    }
    for (const brute::Heaps& heaps : brute::multisets(3, game.limits.smallestHeap, 4)) {
        positions.push_back({heaps});
    }
    std::erase_if(positions,
                  [&](const Position& each) { return game.limits.refusal(each).has_value(); });
    return positions;
}

/// Searches whole positions, and knows nothing of a game but its moves.
class PlainSearch {
public:
    explicit PlainSearch(const Game& game) : rules_(game.rules) {}

    std::vector<Move> winningMoves(const Position& position) {
        std::vector<Move> moves = rules_.moves(position, unlimited);
        std::erase_if(moves, [&](const Move& move) { return wins(after(position, move)); });
        return moves;
    }

    bool wins(Position position) {
        std::ranges::sort(position.heaps);
        const std::pair key{position.heaps, position.turn};
        if (!wins_.contains(key)) {
            const bool isOver = rules_.movesIn(position) == 0;
            const bool win = isOver ? rules_.misere : !winningMoves(position).empty();
            wins_[key] = win;
        }
        return wins_[key];
    }

    Count grundy(Position position) {
        std::ranges::sort(position.heaps);
        const std::pair key{position.heaps, position.turn};
        if (!values_.contains(key)) {
            std::set<Count> seen;
            for (const Move& move : rules_.moves(position, unlimited)) {
                seen.insert(grundy(after(position, move)));
            }
            Count mex = 0;
            while (seen.contains(mex)) {
                ++mex;
            }
            values_[key] = mex;
        }
        return values_[key];
    }

private:
    using Key = std::pair<std::vector<Count>, Count>;

    Rules rules_;
    std::map<Key, bool> wins_;
    std::map<Key, Count> values_;
};

/// Reads a run's English, and holds it against a plain search.
class NarrationReader {
public:
    explicit NarrationReader(const Problem& problem) : problem_(problem), search_(problem.game) {}

    /// The first sentence that is wrong, if any is.
    QString faultIn(const steps::Run& run) {
        const std::vector<steps::CodeLine> code = problem_.narrator->pseudocode(run);
        for (steps::Cursor cursor;; cursor = run.next(cursor)) {
            const steps::Narration said = problem_.narrator->narrate(run, cursor, *problem_.words);
            const steps::StepKind kind = run.kindAt(cursor);
            const auto lines = std::ranges::count_if(code, [&](const steps::CodeLine& line) {
                return std::ranges::count(line.steps, kind) > 0;
            });
            const QString text = said.sentences.join(u' ');
            const bool isWhole = !said.heading.isEmpty() && !text.isEmpty() && !text.contains(u'%');
            if (!isWhole || lines != 1 || !isTrue(run, cursor, said.sentences)) {
                return QString::fromStdString(run.method()) + ": " + said.heading + ": " + text;
            }
            if (cursor == run.last()) {
                return {};
            }
        }
    }

private:
    static bool mentions(const QString& sentence, const QString& pattern) {
        return sentence.contains(QRegularExpression("\\b" + pattern + "\\b"));
    }

    bool saysOutcomeOf(const QString& sentence, const Position& position) {
        return sentence.contains(
            QRegularExpression(search_.wins(position) ? "(is|,|:) a win" : "(is|,|:) a loss"));
    }

    bool isTrue(const steps::Run& run, steps::Cursor cursor, const QStringList& sentences) {
        using enum steps::StepKind;
        const steps::StepKind kind = run.kindAt(cursor);
        if (kind == Answer) {
            const Outcome outcome = winIf(search_.wins(run.position()));
            const QString winner = problem_.words->winner(run.position(), outcome);
            return sentences[0].contains(QRegularExpression(
                "\\b" + winner + "(?: is to move, and| chops last, and|) wins\\.$"));
        }
        if (const auto* trace = dynamic_cast<const steps::Trace*>(&run)) {
            return isTrue(*trace, trace->step(cursor), sentences[0]);
        }
        const auto& calls = dynamic_cast<const steps::SearchTrace&>(run);
        const Position position = calls.positionOf(calls.momentAt(cursor).stack.back());
        if (kind == Win || kind == Loss) {
            return sentences[0].endsWith(search_.wins(position) ? "returns true."
                                                                : "returns false.");
        }
        return kind == Call || saysOutcomeOf(sentences.back(), position);
    }

    bool isTrue(const steps::Trace& trace, const steps::Step& step, const QString& sentence) {
        using enum steps::StepKind;
        const steps::Row row = step.table->row(step.cell.row);
        const steps::Entry entry = step.table->entry(step.cell);
        const Position position =
            row.kind == steps::RowKind::Bands ? trace.position() : Position{{entry.heap}, row.turn};
        const bool isSettled = step.kind == NoMove || step.kind == Win || step.kind == Loss;
        if (row.holdsOutcomes() && isSettled) {
            return mentions(sentence, search_.wins(position) ? "a win" : "is a loss") &&
                   (search_.wins(position) || !mentions(sentence, "is a win"));
        }
        if (step.kind == Mex || step.kind == NoMove) {
            return sentence.endsWith(
                QStringLiteral("g(%1) = %2.").arg(entry.heap).arg(search_.grundy(position)));
        }
        if (step.kind == Try) {
            const Move& move = step.options[step.tried - 1].move;
            const Position next = after(position, move);
            const bool namesMove =
                std::ranges::all_of(move.leaves,
                                    [&](Count heap) { return mentions(sentence, number(heap)); }) &&
                (move.take == 0 || mentions(sentence, number(move.take)));
            return namesMove &&
                   (row.holdsOutcomes()
                        ? saysOutcomeOf(sentence, next)
                        : sentence.contains(QRegularExpression(u' ' + number(search_.grundy(next)) +
                                                               "( together)?\\.$")));
        }
        // The steps that only one game's method has are read in narration_test.cpp.
        return step.kind != Fold ||
               sentence.section(u'=', -1).startsWith(u' ' + number(entry.value) + u'.');
    }

    const Problem& problem_;
    PlainSearch search_;
};

} // namespace

/// What every game in the catalogue must do. A new one is tested as soon as it is listed there.
class ConformanceTest : public QObject {
    Q_OBJECT

    Language language_;
    Catalogue catalogue_;

    void addEveryGame() const {
        QStringList ids = variants::galleryIds();
        std::ranges::transform(catalogue_.problems(), std::back_inserter(ids), &Problem::id);
        // One or two of each family that a name can spell out.
        ids << "subtract:2,5" << "subtract:primes" << "subtract:k*k*k" << "octal:0.123"
            << "octal:4.3" << "octal:4.0" << "growing:2*turn";
        QTest::addColumn<QString>("id");
        for (const QString& id : ids) {
            for (const bool misere : {false, true}) {
                QTest::newRow(qPrintable(withMisere(id, misere))) << withMisere(id, misere);
            }
        }
    }

    SharedProblem problem() const {
        QFETCH(const QString, id);
        return catalogue_.named(id);
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void movesAreLegal_data() { addEveryGame(); }
    void movesAreLegal() {
        const Game game = problem()->game;
        for (const Position& position : smallPositionsOf(game)) {
            const std::vector<Move> moves = game.rules.moves(position, unlimited);
            QCOMPARE(game.rules.movesIn(position), moves.size());
            for (const Move& move : moves) {
                const Count left = std::reduce(move.leaves.begin(), move.leaves.end());
                QCOMPARE(move.take + left, position.heaps.at(move.heap));
                // Every move takes or splits, so every game ends.
                QVERIFY(move.take > 0 || move.leaves.size() > 1);
                QCOMPARE(std::ranges::count(move.leaves, 0U), 0);
                QCOMPARE(std::ranges::count(moves, move), 1);
                const Count index = game.rules.indexOf(position, move).value();
                QCOMPARE(game.rules.heaps->moveOn(position, move.heap, index), move);
            }
        }
    }

    void theSolverAgreesWithASearch_data() { addEveryGame(); }
    void theSolverAgreesWithASearch() {
        const Game game = problem()->game;
        PlainSearch search(game);
        for (const Position& position : smallPositionsOf(game)) {
            const Verdict verdict = game.solve(position, nullptr, {});
            const std::vector<Move> winning = search.winningMoves(position);
            QCOMPARE(verdict.outcome, winIf(search.wins(position)));
            QCOMPARE(game.solver->outcome(position, {}), verdict.outcome);
            QCOMPARE(verdict.moves, winning);
            for (const std::optional<Move>& move :
                 {game.solver->bestMove(position, {}), game.solver->perfectMove(position, {})}) {
                QCOMPARE(move.has_value(), game.rules.movesIn(position) > 0);
                QVERIFY(winning.empty() || std::ranges::count(winning, *move) == 1);
            }
            if (const std::optional<Count> value = game.solver->measure(position, {}).grundy) {
                QCOMPARE(*value, search.grundy(position));
            }
        }
    }

    void theMethodsAgree_data() { addEveryGame(); }
    void theMethodsAgree() {
        const Game game = problem()->game;
        QVERIFY(!game.methods.empty());
        for (const Method& method : game.methods) {
            int compared = 0;
            for (const Position& position : smallPositionsOf(game)) {
                if (game.refusal(position, &method)) {
                    continue;
                }
                const Verdict taught = game.solve(position, &method, {});
                const Verdict fast = game.solve(position, nullptr, {});
                QVERIFY2(taught.outcome == fast.outcome && taught.moves == fast.moves,
                         method.id.c_str());
                ++compared;
            }
            QVERIFY2(compared > 0, method.id.c_str());
        }
    }

    void theNarrationMatchesEachStep_data() { addEveryGame(); }
    void theNarrationMatchesEachStep() {
        const SharedProblem shown = problem();
        const Game& game = shown->game;
        NarrationReader reader(*shown);
        for (const Walkthrough& walkthrough : game.walkthroughs) {
            int read = 0;
            for (const Position& position : {Position{{6}}, Position{{5}, 2}, Position{{3, 4}}}) {
                if (!game.limits.refusal(position) && !walkthrough.limits.refusal(position)) {
                    QCOMPARE(reader.faultIn(*steps::startRun(game, walkthrough, position, {})), "");
                    ++read;
                }
            }
            QVERIFY2(read > 0, walkthrough.method.c_str());
        }
    }
};

const Suite<ConformanceTest> suite;

} // namespace conformance_test

#include "conformance_test.moc"

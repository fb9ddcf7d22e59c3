#include "solvers/games/variants/packed_variant.h"
#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QTest>

namespace catalogue_test {

using namespace lastmove;

namespace {

void openOthers(const Catalogue& catalogue) {
    for (std::size_t amount = 1; amount <= Catalogue::mostKept; ++amount) {
        catalogue.named("subtract:" + QString::number(amount));
    }
}

Control stopped() {
    std::stop_source source;
    source.request_stop();
    return {source.get_token()};
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void initTestCase() { language_.use("en"); }

    void aGameThatNobodyHoldsIsLetGo() {
        const Catalogue catalogue;
        const std::weak_ptr<const Solver> solver = catalogue.named("growing:2*turn")->game.solver;
        const SharedProblem held = catalogue.named("growing:3*turn");
        QVERIFY(!solver.expired());
        openOthers(catalogue);
        QVERIFY(solver.expired());
        QCOMPARE(catalogue.named("growing:3*turn"), held);
    }

    void aGameIsMadeAgainWithoutReadingItsFormula() {
        const Catalogue catalogue;
        const auto losses = [&](const QString& id, const Control& control) {
            std::vector<Count> found;
            catalogue.named(id, control)->game.solver->eachLoss(0, 50'000, 1, {}, [&](Count heap) {
                found.push_back(heap);
            });
            return found;
        };
        const std::vector<Count> first = losses("growing: turn/3 + 1", {});
        openOthers(catalogue);
        // Reading a formula would notice that it has been stopped.
        QCOMPARE(losses("growing: turn/3 + 1", stopped()), first);
        QVERIFY(losses("misere:growing:turn/3 + 1", stopped()) != first);
    }

    void readingAFormulaCanBeStopped() {
        const Catalogue catalogue;
        for (const char* id : {"growing:turn+1", "subtract:k+1"}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, catalogue.named(id, stopped()));
            QVERIFY(!catalogue.headingOf(id));
            const QString title = catalogue.named(id)->statement().title;
            QCOMPARE(catalogue.headingOf(id).value().title, title);
        }
    }

    void packingKeepsEveryNumber() {
        for (const char16_t* name : {u"subtract:1,3,1000000", u"subtract:primes", u"subtract:k",
                                     u"growing:3", u"growing:2^turn", u"growing:turn/7+1"}) {
            const Variant variant = readVariant(name);
            QVERIFY(*PackedVariant(variant).unpack().numbers == *variant.numbers);
        }
        QVERIFY(!PackedVariant(readVariant(u"kayles")).unpack().numbers);
    }

    void anOctalCodeMayHaveThirtyDigits() {
        const Catalogue catalogue;
        const QString thirty = "octal:0." + QString(30, u'3');
        // It takes from 1 to 30, so the losses are the multiples of 31.
        QCOMPARE(catalogue.named(thirty)->game.solver->outcome({{62}}, {}), Outcome::Loss);
        QCOMPARE(catalogue.named(thirty)->game.solver->outcome({{60}}, {}), Outcome::Win);
        QVERIFY(!catalogue.find(thirty + u'3'));
    }

    void theSameRulesAreSolvedAlikeUnderEitherName() {
        const Catalogue catalogue;
        for (const char* id : {"misere:logs", "misere:octal:4.0"}) {
            const Game game = catalogue.named(id)->game;
            QCOMPARE(game.solve({{1'000'000'001}}, nullptr, {}).outcome, Outcome::Win);
            QCOMPARE(game.solve({{1'000'000'001, 2}}, nullptr, {}).outcome, Outcome::Loss);
        }
    }
};

const Suite<CatalogueTest> suite;

} // namespace catalogue_test

#include "catalogue_test.moc"

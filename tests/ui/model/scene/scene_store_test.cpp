#include "tests/support/suite.h"
#include "ui/model/scene/scene_json.h"
#include "ui/model/scene/scene_store.h"

#include <QSignalSpy>
#include <QTest>

#include <tuple>

namespace scene_store_test {

using namespace lastmove;

class SceneStoreTest : public QObject {
    Q_OBJECT

    Catalogue catalogue_;

    Scene start() const { return firstScene(catalogue_); }

private slots:
    void backAndForwardRetraceTheWay() {
        SceneStore store(catalogue_, start());
        QVERIFY(!store.canGoBack());
        store.goTo({{20}});
        store.openProblem("logs");
        store.goBack();
        QCOMPARE(store.problem().id(), "squares");
        QCOMPARE(store.scene().position, Position{{20}});
        store.goBack();
        QCOMPARE(store.scene(), start());
        store.goForward();
        QCOMPARE(store.scene().position, Position{{20}});
        store.goTo({{21}});
        QVERIFY(!store.canGoForward());
    }

    void aRunOfKeystrokesIsOneStep() {
        SceneStore store(catalogue_, start());
        const QSignalSpy changed(&store, &SceneStore::changed);
        const QSignalSpy jumped(&store, &SceneStore::jumped);
        for (const Count typed : {1U, 12U, 12U, 123U}) {
            store.typePosition({{typed}});
        }
        QCOMPARE(changed.size(), 3);
        QCOMPARE(jumped.size(), 0);
        store.goBack();
        QCOMPARE(store.scene(), start());
    }

    void anEditLeavesNoMarkAndCannotChangeTheGame() {
        SceneStore store(catalogue_, start());
        store.edit([](Scene& scene) { scene.page = Page::Play; });
        QCOMPARE(store.scene().page, Page::Play);
        QVERIFY(!store.canGoBack());
        QVERIFY_THROWS_EXCEPTION(BrokenInvariant,
                                 store.edit([](Scene& scene) { scene.game = "logs"; }));
    }

    void releasedNamesOpenThePageThatNowHoldsThem() {
        const std::vector<std::tuple<QString, QString, Page>> released{
            {"play", "", Page::Play},        {"explain", "", Page::Steps},
            {"why", "", Page::Proof},        {"patterns", "", Page::Patterns},
            {"check", "", Page::Answers},    {"check", "one", Page::OneAnswer},
            {"check", "guess", Page::Guess}, {"check", "program", Page::Program},
            {"check", "class", Page::Class}, {"practice", "", Page::Practice},
            {"methods", "", Page::Cost},     {"methods", "compare", Page::Cost},
            {"methods", "work", Page::Cost}, {"methods", "code", Page::Listings},
            {"contest", "", Page::Contest},  {"guide", "", Page::Solution}};
        for (const auto& [tab, part, page] : released) {
            QJsonObject json = toJson(start());
            json["tab"] = tab;
            json[tab == "check" ? "check_page" : "methods_page"] = part;
            const Scene read = sceneFromJson(json, catalogue_).value();
            QCOMPARE(read.page, page);
            QCOMPARE(sceneFromJson(toJson(read), catalogue_).value(), read);
            QVERIFY(tabNames().contains(tab));
        }
        QCOMPARE(tabOf(pageNamed({"learn"})), Tab::Learn);
        QCOMPARE(tabOf(pageNamed({"code"})), Tab::Code);
    }

    void theHistoryHoldsAHundredSteps() {
        SceneStore store(catalogue_, start());
        for (Count metres = 1'000; metres < 1'150; ++metres) {
            store.goTo({{metres}});
        }
        while (store.canGoBack()) {
            store.goBack();
        }
        QCOMPARE(store.scene().position, Position{{1'049}});
    }

    void aProblemComesBackAsItWasLeftOnThePageInUse() {
        SceneStore store(catalogue_, start());
        store.goTo({{77}});
        store.openProblem("growing");
        store.edit([](Scene& scene) { scene.page = Page::Patterns; });
        store.openProblem("squares");
        QCOMPARE(store.scene().position, Position{{77}});
        QCOMPARE(store.scene().page, Page::Patterns);
    }

    void hiddenAnswersStayHiddenOnTheWayBack() {
        SceneStore store(catalogue_, start());
        store.explain({{30}}, "dp");
        QVERIFY(store.scene().cursor != steps::Cursor());
        store.goTo({{31}});
        store.setHideAnswers(true);
        store.goBack();
        QVERIFY(store.scene().hideAnswers);
        QVERIFY(store.scene().cursor == steps::Cursor());
    }

    void theMisereSwitchKeepsOnlyAPositionThatFits() {
        SceneStore store(catalogue_, start());
        store.goTo({{50}});
        store.setMisere(true);
        QCOMPARE(store.problem().id(), "misere:squares");
        QCOMPARE(store.scene().position, Position{{50}});
        store.setMisere(false);
        store.goTo({{500'000'000}});
        store.setMisere(true);
        QCOMPARE(store.scene().position, store.problem().example);
        QVERIFY(store.ownGames().isEmpty());
    }

    void ownGamesAreListedOnceAndCanBeForgotten() {
        SceneStore store(catalogue_, start());
        store.openProblem("kayles");
        store.setMisere(true);
        QCOMPARE(store.ownGames(), QStringList("kayles"));
        store.forgetGame("kayles");
        QVERIFY(store.ownGames().isEmpty());
        QCOMPARE(store.problem().id(), "squares");
    }

    void theGameOnShowOutlivesTheCataloguesMemoryOfIt() {
        SceneStore store(catalogue_, start());
        store.openProblem("subtract:2,9");
        const std::weak_ptr<const Problem> shown = store.sharedProblem();
        for (const char* id : {"nim", "dawson", "grundy", "kayles"}) {
            catalogue_.named(id);
        }
        QVERIFY(!shown.expired());
        store.openProblem("logs");
        QVERIFY(shown.expired());
        store.goBack();
        QCOMPARE(store.problem().id(), "subtract:2,9");
    }
};

const Suite<SceneStoreTest> suite;

} // namespace scene_store_test

#include "scene_store_test.moc"

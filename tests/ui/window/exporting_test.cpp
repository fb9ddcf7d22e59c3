#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/model/text/files.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QTemporaryDir>

namespace exporting_test {

using namespace lastmove;

class ExportingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QByteArray exported(WindowDriver& app, const QString& entry) {
        app.chosenFile = folder_.filePath("picture");
        QFile::remove(app.chosenFile);
        app.press(Qt::Key_E, Qt::ControlModifier);
        app.choose(entry);
        return readFile(app.chosenFile);
    }

private slots:
    void theKeyWorksInAFieldThatHasItsOwnUseForIt() {
        class GreedyField : public QWidget {
        protected:
            bool event(QEvent* event) override {
                if (event->type() == QEvent::ShortcutOverride) {
                    event->accept();
                    return true;
                }
                return QWidget::event(event);
            }
        };
        WindowDriver app;
        auto* field = new GreedyField;
        field->setParent(&app.window());
        field->show();
        field->setFocus();
        QVERIFY(exported(app, "Picture as SVG").contains("The last cell is a win."));
    }

    void aSearchAndATallTableAreExportedWhole() {
        WindowDriver app;
        app.window().store().show({.game = "logs", .position = {{3, 4, 6}}, .method = "recursion"});
        app.settle();
        app.window().store().edit([](Scene& scene) { scene.cursor = {60, 0}; });
        const QByteArray search = exported(app, "Picture as SVG");
        QVERIFY(search.contains(">[3, 4, 6]<") && !search.contains("depth "));
        for (const char* method : {"dp", "prefix"}) {
            app.window().store().show({.game = "growing", .position = {{63}}, .method = method});
            app.settle();
            const QByteArray table = exported(app, "Picture as SVG");
            QVERIFY2(table.contains(">turn 1 ·") && table.contains(">turn 64 ·"), method);
        }
    }

    void eachPageExportsWhatItShows() {
        WindowDriver app;
        for (const auto& [page, words] : {std::pair{Page::Steps, "The last cell is a win."},
                                          {Page::Proof, "Why Ada wins"},
                                          {Page::Cost, "The work of each method"},
                                          {Page::Patterns, "Losses line up"},
                                          {Page::Play, "30 metres"},
                                          {Page::Practice, "Is that a win or a loss"},
                                          {Page::Solution, "13 metres"},
                                          {Page::OneAnswer, ">30<"},
                                          {Page::Program, "and the right output"},
                                          {Page::Answers, ">result<"},
                                          {Page::Guess, "metres along the row"}}) {
            app.showPage(page);
            if (page == Page::Program) {
                app.click("other-way");
            }
            QVERIFY2(exported(app, "Picture as SVG").contains(words), words);
            QCOMPARE(app.scene().page, page);
        }
    }

    void everyFormatIsWrittenOrSaysWhyNot() {
        WindowDriver app;
        app.showPage(Page::Patterns);
        QVERIFY(exported(app, "Picture as PNG").startsWith("\x89PNG"));
        QVERIFY(exported(app, "Picture as PDF").startsWith("%PDF"));
        QVERIFY(exported(app, "Data as CSV").startsWith("n,outcome\n0,loss\n1,win\n"));
        app.chosenFile = folder_.filePath("missing/chart.pdf");
        app.click("export");
        app.choose("Picture as PDF");
        QVERIFY(app.text("export-failure").contains("could not be written"));
    }

    void aCopyIsCroppedLightAndMayLoseItsTitle() {
        WindowDriver app;
        app.window().setTheme(Theme::Dark);
        app.click("export");
        app.choose("Copy");
        const QImage titled = QGuiApplication::clipboard()->image();
        app.click("export");
        app.choose("With the title");
        app.choose("Copy");
        const QImage bare = QGuiApplication::clipboard()->image();
        QVERIFY(!bare.isNull() && bare.height() < titled.height());
        QCOMPARE(bare.pixelColor(0, 0), Qt::white);
        // Ink comes within the margin of each edge.
        constexpr int margin = 20;
        for (const QRect edge : {QRect(0, 0, bare.width(), margin),
                                 QRect(0, bare.height() - margin, bare.width(), margin),
                                 QRect(0, 0, margin, bare.height()),
                                 QRect(bare.width() - margin, 0, margin, bare.height())}) {
            QImage blank = bare.copy(edge);
            blank.fill(Qt::white);
            QVERIFY(bare.copy(edge) != blank);
        }
        QVERIFY(!exported(app, "Picture as SVG").contains("The last cell"));
    }

    void aQuestionIsExportedWithoutItsAnswer() {
        WindowDriver app;
        app.click("ask-first");
        app.type("jump", "5\n");
        const QByteArray picture = exported(app, "Picture as SVG");
        QVERIFY(picture.contains(">?<") && !picture.contains("Cutting"));
    }
};

const Suite<ExportingTest> suite;

} // namespace exporting_test

#include "exporting_test.moc"

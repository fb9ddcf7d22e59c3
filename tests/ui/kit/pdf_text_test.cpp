#include "tests/support/pdf_text.h"
#include "tests/support/suite.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/paper.h"
#include "ui/kit/widgets/picture_file.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocument>

namespace pdf_text_test {

using namespace lastmove;

class PdfTextTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { applyAppearance(Theme::Light, 100); }

    void textIsCopiedAsItWasWritten_data() {
        QTest::addColumn<QString>("line");
        QTest::newRow("signs") << "Week 3: g(12) = 4, [1, 4] −3 {2} 2–3 A-B 1+2 3x4 A->B 2×3 → 7";
        QTest::newRow("spanish") << "¿Quién gana en (3, 5)? G: gana; P: pierde «−4»";
        QTest::newRow("chinese") << "第 3 题：一方走到 (3, 5)，SG 值为 g(7) − 1。";
    }

    void textIsCopiedAsItWasWritten() {
        QFETCH(QString, line);
        const QString path = folder_.filePath("lines.pdf");
        // Readers guess at spaces from the gaps.
        const auto timesIn = [&](QString text) {
            return text.remove(u' ').count(QString(line).remove(u' '));
        };
        Paper paper("Title", QPageSize::A4);
        paper.write(line, TextRole::Body);
        paper.write(line, TextRole::Heading);
        QTextDocument document;
        document.setDefaultFont(fontOf(TextRole::Body));
        document.setHtml("<i>" + line.toHtmlEscaped() + "</i>");
        paper.painter().save();
        paper.painter().translate(paper.take(40).topLeft());
        document.drawContents(&paper.painter());
        paper.painter().restore();
        QVERIFY(!paper.save(path));
        QVERIFY2(timesIn(copiedFrom(path)) == 3, qPrintable(copiedFrom(path)));

        const Picture picture = pictureOf(
            "Title", {700, 60}, [&](QPainter& painter, const QRectF& area, const Colours&) {
                painter.setFont(fontOf(TextRole::Strong));
                painter.drawText(area, line);
            });
        QVERIFY(!savePicture(picture, "pdf", path));
        QCOMPARE(timesIn(copiedFrom(path)), 1);
    }

    void aDocumentsTextKeepsItsSize() {
        const QString path = folder_.filePath("size.pdf");
        QTextDocument document;
        document.setDefaultFont(fontOf(TextRole::Headline));
        document.setDocumentMargin(0);
        document.setPlainText("WAVE(7)");
        const Picture picture =
            pictureOf("Title", {400, 60}, [&](QPainter& painter, const QRectF&, const Colours&) {
                document.drawContents(&painter);
            });
        QVERIFY(!savePicture(picture, "pdf", path));
        const QString words = printedBy("pdftotext", {"-bbox", path, "-"});
        const double points = words.section("xMax=\"", 1).section(u'"', 0, 0).toDouble();
        QVERIFY2(qAbs(points * 96 / 72 - document.idealWidth()) < 2, qPrintable(words));
    }

    void aSpaceIsNotATab() {
        const QString path = folder_.filePath("space.pdf");
        Paper paper("a", QPageSize::A4);
        paper.write("a b", TextRole::Body);
        QVERIFY(!paper.save(path));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        QVERIFY(bytes.contains("<0020>") && !bytes.contains("<0009>"));
    }

    void aClipEndsWithTheStateThatSetIt() {
        const QString path = folder_.filePath("clip.pdf");
        const Picture picture =
            pictureOf("Title", {96, 96}, [](QPainter& painter, const QRectF&, const Colours&) {
                painter.save();
                painter.translate(32, 0);
                painter.setClipRect(QRectF(0, 0, 32, 48));
                painter.fillRect(QRectF(-32, 0, 96, 96), Qt::red);
                painter.restore();
                painter.fillRect(QRectF(0, 64, 32, 32), Qt::blue);
            });
        QVERIFY(!savePicture(picture, "pdf", path));
        const QImage page = QImage::fromData(printedBy("pdftoppm", {"-r", "96", path}));
        QCOMPARE(page.size(), QSize(96, 96));
        QCOMPARE(page.pixelColor(48, 24), QColor(Qt::red));
        QCOMPARE(page.pixelColor(16, 24), QColor(Qt::white));
        QCOMPARE(page.pixelColor(16, 80), QColor(Qt::blue));
    }
};

const Suite<PdfTextTest> suite;

} // namespace pdf_text_test

#include "pdf_text_test.moc"

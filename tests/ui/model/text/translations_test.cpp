#include "tests/support/suite.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <set>

namespace translations_test {

using namespace lastmove;

namespace {

/// What a translation must keep: placeholders, tags and links.
std::set<QString> markersIn(const QString& text) {
    static const QRegularExpression marker(R"(%\d|</?[ab]\b[^>]*>)");
    std::set<QString> markers;
    for (const QRegularExpressionMatch& match : marker.globalMatch(text)) {
        markers.insert(match.captured());
    }
    return markers;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void keepEveryPlaceholderAndLink() {
        QVERIFY(Language::available().contains("es"));
        for (const QString& code : Language::available()) {
            QFile file(QStringLiteral(LASTMOVE_ROOT "/translations/lastmove_%1.ts").arg(code));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            bool plural = false;
            int checked = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement) {
                    continue;
                }
                if (xml.name() == u"message") {
                    plural = xml.attributes().hasAttribute("numerus");
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                    const QString text = xml.readElementText();
                    QVERIFY2(!text.isEmpty() && !text.contains("(s)") &&
                                 markersIn(text) == markersIn(source),
                             qPrintable(source));
                    ++checked;
                }
            }
            QVERIFY(checked > 20);
        }
    }

    void choosePluralsAndNumberFormats() {
        const Catalogue catalogue;
        const Words& words = *catalogue.find("squares")->words;
        Language language;
        language.use("en");
        QCOMPARE(words.describe({{1}}), "1 metre");
        QCOMPARE(words.describe({{1'000'001}}), "1,000,001 metres");
        language.use("es_MX");
        QCOMPARE(words.describe({{1}}), "1 metro");
        QCOMPARE(words.describe({{1'000'001}}), "1.000.001 metros");
        QCOMPARE(Language::nameOf("es"), "Español");
    }

    void sentencesAreJoinedAsEachLanguageDoes() {
        QCOMPARE(joinSentences({"", "One.", "", "“Two?”", "Three.", ""}), "One. “Two?” Three.");
        QCOMPARE(joinSentences({"一。", "二！", "“三？”", "Ada 获胜。"}),
                 "一。二！“三？”Ada 获胜。");
        QCOMPARE(joinSentences({"2, 3, …", "四"}), "2, 3, … 四");
        Language language;
        language.use("zh_CN");
        const QString rules = Catalogue().named("kayles")->statement().rules;
        QVERIFY2(rules.count(u'。') > 2 && !rules.contains("。 "), qPrintable(rules));
    }
};

const Suite<TranslationsTest> suite;

} // namespace translations_test

#include "translations_test.moc"

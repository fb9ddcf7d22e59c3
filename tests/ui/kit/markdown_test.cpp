#include "solvers/core/random.h"
#include "tests/support/suite.h"
#include "ui/kit/widgets/markdown.h"
#include "ui/kit/widgets/prose.h"
#include "ui/model/text/maths.h"

#include <QRegularExpression>
#include <QTest>
#include <QTextDocument>
#include <QTextFormat>

#include <vector>

namespace markdown_test {

using namespace lastmove;

class MarkdownTest : public QObject {
    Q_OBJECT

    /// With plain spaces, and only the tags that carry meaning.
    static QString outlineOf(QString html) {
        static const QRegularExpression layout(
            "</?(?:table|tr|td)[^>]*>|</p>| style=(['\"]).*?\\1(?=>)");
        return html.remove(layout).replace(QChar::Nbsp, u' ').replace("<br> ", "<br>");
    }

private slots:
    void mathematicsIsTypeset_data() {
        QTest::addColumn<QString>("tex");
        QTest::addColumn<QString>("html");
        for (const auto& [tex, html] : std::vector<std::pair<const char*, const char*>>{
                 {R"(g(n) = \mathrm{mex}\{…\})", "<i>g</i>(<i>n</i>) = mex{…}"},
                 {"a_i+2^k", "<i>a</i><sub><i>i</i></sub> + 2<sup><i>k</i></sup>"},
                 {"a_{n-1}^{10}", "<i>a</i><sub><i>n</i>−1</sub><sup>10</sup>"},
                 {"2^{k^2}", "2<sup><i>k</i>^2</sup>"},
                 {R"(1 \not= 2 \not\in 3)", "1 ≠ 2 ∉ 3"},
                 {"-1<(-2)", "−1 &lt; (−2)"},
                 {R"(\lfloor k\varphi \rfloor)", "⌊<i>k</i><i>φ</i>⌋"},
                 {R"(\frac{1+\sqrt 5}{2})", "(1 + √5)/2"},
                 {R"(\frac{1}{2}n)", "(1/2)<i>n</i>"},
                 {R"(\sqrt{5} n)", "(√5) <i>n</i>"},
                 {R"(\frac{1}{2}\le 1)", "1/2 ≤ 1"},
                 {R"(\frac{1}{2n})", "1/(2<i>n</i>)"},
                 {R"(\sqrt{n+1})", "√(<i>n</i> + 1)"},
                 {R"(1 \text{ if a-b } 2)", "1  if a-b  2"},
                 {R"(\binom{n}{2})", R"(\binom{n}{2})"},
                 {"}{^", "}<sup></sup>"}}) {
            QTest::newRow(tex) << QString(tex) << QString(html);
        }
    }

    void mathematicsIsTypeset() {
        QFETCH(const QString, tex);
        QTEST(outlineOf(typesetMaths(tex)), "html");
    }

    void markdownIsRead_data() {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("html");
        for (const auto& [markdown, html] : std::vector<std::pair<const char*, const char*>>{
                 {"*so* **bold** _it_", "<p><i>so</i> <b>bold</b> <i>it</i>"},
                 {"One\n**Who?**\nTwo", "<p>One<br><b>Who?</b><br>Two"},
                 {"One\r\n\r\nTwo", "<p>One<p>Two"},
                 {"- one\n- two\n\n1. three\n1. four", "•one•two1.three2.four"},
                 {"    if a_i < 2:\n        $x$ *y*",
                  "<p><span> if a_i &lt; 2:</span><p><span>     $x$ *y*</span>"},
                 {"```py\nz[0]\n```\nafter", "<p><span> z[0]</span><p>after"},
                 {"`2^k` and 2^k", "<p><span>2^k</span> and 2<sup><i>k</i></sup>"},
                 {"$$z_1$$", "<p><i>z</i><sub>1</sub>"},
                 {"*see $z_1$*", "<p><i>see <i>z</i><sub>1</sub></i>"},
                 {"week_3 and win_count", "<p>week_3 and win_count"},
                 {"e.g. n, i.e. k", "<p>e.g. <i>n</i>, i.e. <i>k</i>"},
                 {"3*4*5", "<p>3*4*5"},
                 {R"($5 or $6, \$z\$, \*z\*)", "<p>$5 or $6, $z$, *z*"},
                 {"<em>z</em> &amp;", "<p>&lt;em&gt;z&lt;/em&gt; &amp;amp;"},
                 {"[here](http://host) ![](file.png)", "<p>[here](http://host) ![](file.png)"}}) {
            QTest::newRow(markdown) << QString(markdown) << QString(html);
        }
    }

    void markdownIsRead() {
        QFETCH(const QString, markdown);
        QTEST(outlineOf(richFromMarkdown(markdown)), "html");
    }

    void noTextMakesALinkOrAnImageOrLosesAWord() {
        const QStringList pieces{"<img src='z.png'>",
                                 "<a href='z'>",
                                 "[z](z)",
                                 "![z](z.png)",
                                 "<http://z>",
                                 "[z]: z",
                                 "&#60;",
                                 "\\",
                                 "$",
                                 "`",
                                 "```",
                                 "*",
                                 "**",
                                 "_",
                                 "^",
                                 "{",
                                 "}",
                                 "\\text{",
                                 "\\frac",
                                 "\n",
                                 "\n\n",
                                 "    ",
                                 "- ",
                                 "1. ",
                                 "# ",
                                 "> ",
                                 "---",
                                 " ",
                                 "\ue000",
                                 "\ue001",
                                 "😀",
                                 "%1"};
        Random random(1);
        for (int round = 0; round < 3'000; ++round) {
            QString text;
            for (int count = 0; count < 8; ++count) {
                text += pieces[static_cast<qsizetype>(random.next() %
                                                      static_cast<Count>(pieces.size()))];
            }
            Prose prose(richFromMarkdown(text + "\n\nlast word"));
            for (const QTextFormat& format : prose.document().allFormats()) {
                QVERIFY2(!format.isImageFormat() && !format.toCharFormat().isAnchor(),
                         qPrintable(text));
            }
            QVERIFY2(prose.document().toPlainText().contains("last word"), qPrintable(text));
        }
    }

    void aLongTextShrinksToFit() {
        Prose prose(richFromMarkdown(QString("word ").repeated(60)));
        const double scale = prose.scaleToFit({300, 60});
        QVERIFY(prose.heightAt(300) > 61 && prose.heightAt(300, scale) <= 61);
    }
};

const Suite<MarkdownTest> suite;

} // namespace markdown_test

#include "markdown_test.moc"

#include "ui/kit/widgets/markdown.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/text/maths.h"
#include "ui/model/text/typeset.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include <vector>

namespace lastmove {
namespace {

/// Takes out of a text what Qt's reader must not see, leaving a private-use character in its place.
/// With no bracket, angle or ampersand left, that reader can find no link, image, tag or entity.
class Stash {
public:
    QString hide(const QString& markdown) {
        static const QRegularExpression special(
            R"(\\[[:punct:]](*SKIP)(?!))"
            R"(|\$(?![\s$])(?<tex>(?:\\.|[^$`\\\n])+?)(?<!\s)\$(?!\d))"
            R"(|\$\$(?<display>(?:\\.|[^$`\\\n])+)\$\$)"
            // a_i and 2^k need no dollars, while week_3 and win_count stay names.
            R"(|(?<![A-Za-z0-9_])(?<bare>(?:[A-Za-z]|\d+)(?:[_^](?:\{[^{}`\n]+\}|\d+|[A-Za-z]))+)(?![A-Za-z0-9]|_\w))"
            // The stars of k*k*k are no emphasis.
            R"(|(?<=[A-Za-z0-9)])\*{1,2}(?=[A-Za-z0-9(])|[[<&\x{e000}-\x{f8ff}])"
            R"(|(?<!```|~~~)(?<=\S)(?<break> *)(?=\n))",
            QRegularExpression::DontCaptureOption);
        QString hidden;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : special.globalMatch(markdown)) {
            hidden += markdown.mid(end, match.capturedStart() - end);
            end = match.capturedEnd();
            if (match.hasCaptured(u"break")) {
                // After a space, so that emphasis can close at the end of a line.
                hidden += u' ' + QString(lineEnd);
                continue;
            }
            hidden += QChar(static_cast<char16_t>(firstMark + pieces_.size()));
            pieces_.push_back(
                {match.captured(),
                 match.captured(u"tex") + match.captured(u"display") + match.captured(u"bare")});
        }
        return hidden + markdown.mid(end);
    }

    QString code(const QString& text) const {
        return restored(QString(text).remove(u' ' + QString(lineEnd)),
                        [](const Piece& piece, QChar) { return piece.typed; })
            .toHtmlEscaped();
    }

    QString prose(const QString& text) const {
        const QString plain = restored(text, [](const Piece& piece, QChar mark) {
            return piece.isSign() ? piece.typed : QString(mark);
        });
        return restored(typeset(plain), [](const Piece& piece, QChar) {
            return piece.tex.isEmpty() ? piece.typed : typesetMaths(piece.tex);
        });
    }

    static constexpr QChar lineEnd{u'\ue000'};

private:
    static constexpr std::size_t firstMark = 0xe001;

    struct Piece {
        QString typed;
        QString tex;

        bool isSign() const { return tex.isEmpty() && typed.front().unicode() < 128; }
    };

    template <typename Restore>
    QString restored(const QString& text, const Restore& restore) const {
        QString whole;
        for (const QChar each : text) {
            const std::size_t index = each.unicode() - firstMark;
            whole += index < pieces_.size() ? restore(pieces_[index], each) : QString(each);
        }
        return whole;
    }

    std::vector<Piece> pieces_;
};

QString asCode(const QString& html) {
    return QStringLiteral("<span style=\"white-space:pre;font-family:'%1'\">%2</span>")
        .arg(fontOf(TextRole::Code).families().join("','"), html);
}

bool isCodeBlock(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

QString runsOf(const QTextBlock& block, const Stash& stash) {
    if (isCodeBlock(block)) {
        return asCode(u' ' + stash.code(block.text()));
    }
    QString html;
    for (QTextBlock::iterator each = block.begin(); !each.atEnd(); ++each) {
        const QTextCharFormat format = each.fragment().charFormat();
        const QString text = each.fragment().text();
        const bool isCode =
            format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies);
        QString run = isCode ? asCode(stash.code(text)) : stash.prose(text);
        if (format.fontItalic()) {
            run = "<i>" + run + "</i>";
        }
        html += format.fontWeight() > QFont::Normal ? "<b>" + run + "</b>" : run;
    }
    static const QRegularExpression lastBreak(u' ' + QString(Stash::lineEnd) +
                                              R"(\s*(?=(</\w>)*$))");
    return html.remove(lastBreak).replace(u' ' + QString(Stash::lineEnd), "<br>");
}

QString paragraphOf(const QTextBlock& block, const QString& runs, bool isFirst) {
    const bool goesOn = isCodeBlock(block) && isCodeBlock(block.previous());
    const int gap = isFirst || goesOn ? 0 : scaled(6);
    const int step = scaled(20);
    const QTextList* list = block.textList();
    if (list == nullptr || isCodeBlock(block)) {
        return QStringLiteral("<p style='margin:%1px 0 0 %2px;%3'>%4</p>")
            .arg(QString::number(gap), QString::number(step * block.blockFormat().indent()),
                 isCodeBlock(block) ? "background-color:rgba(128,136,152,0.16)" : "", runs);
    }
    // A table hangs the item beside its marker, which is then of the text's own size and colour.
    const bool isNumbered = list->format().style() == QTextListFormat::ListDecimal;
    return QStringLiteral("<table cellspacing=0 style='margin:%1px 0 0 %2px'><tr>"
                          "<td width=%3>%4</td><td>%5</td></tr></table>")
        .arg(QString::number(gap), QString::number(step * (list->format().indent() - 1)),
             QString::number(step), isNumbered ? list->itemText(block) : QStringLiteral("•"), runs);
}

} // namespace

QString richFromMarkdown(const QString& markdown) {
    Stash stash;
    QTextDocument read;
    read.setMarkdown(stash.hide(QString(markdown).remove(u'\r')),
                     {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    QString html;
    for (QTextBlock block = read.begin(); block.isValid(); block = block.next()) {
        const bool isGapInCode = isCodeBlock(block) && isCodeBlock(block.next());
        if (!block.text().isEmpty() || isGapInCode) {
            html += paragraphOf(block, runsOf(block, stash), html.isEmpty());
        }
    }
    return html;
}

QString richFromHeading(const QString& line) {
    Stash stash;
    const QString hidden = stash.hide(line.simplified());
    return stash.prose(hidden);
}

QString richFromLiteral(const QString& text) {
    if (text.trimmed().isEmpty()) {
        return {};
    }
    return "<p style='margin:0;white-space:pre-wrap'>" +
           withFormulasUnbroken(text.trimmed().toHtmlEscaped()).replace(u'\n', "<br>") + "</p>";
}

} // namespace lastmove

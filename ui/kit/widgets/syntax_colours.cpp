#include "ui/kit/widgets/syntax_colours.h"

#include "ui/kit/theme/theme.h"

#include <QPlainTextEdit>

namespace lastmove {

SyntaxColours::SyntaxColours(QPlainTextEdit& editor)
    : QSyntaxHighlighter(editor.document()), editor_(editor) {}

void SyntaxColours::setLanguage(const QStringList& keywords, const QString& commentMark) {
    token_.setPattern(
        QStringLiteral(R"((?<comment>%1.*)|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\b\d[\w']*)"
                       R"(|(?<keyword>(?<!\w)(?:%2)\b))")
            .arg(QRegularExpression::escape(commentMark), keywords.join(u'|')));
}

void SyntaxColours::highlightBlock(const QString& text) {
    const Colours& colours = coloursOf(editor_);
    for (const QRegularExpressionMatch& match : token_.globalMatch(text)) {
        QTextCharFormat look;
        if (match.hasCaptured(u"comment")) {
            look.setForeground(colours.muted);
        } else if (match.hasCaptured(u"keyword")) {
            look.setForeground(colours.series[0]);
            look.setFontWeight(QFont::Bold);
        } else {
            look.setForeground(colours.series[1]);
        }
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  look);
    }
}

} // namespace lastmove

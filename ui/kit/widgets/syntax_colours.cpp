#include "ui/kit/widgets/syntax_colours.h"

#include "ui/kit/theme/theme.h"

#include <QTextDocument>

namespace lastmove {
namespace {

/// A block's state is the index of the one that is still open at its end, or -1.
QStringList spanOpeners() {
    return {"/*", R"(""")", "'''"};
}

} // namespace

SyntaxColours::SyntaxColours(QTextDocument& document, std::function<const Colours&()> colours)
    : QSyntaxHighlighter(&document), colours_(std::move(colours)) {}

void SyntaxColours::setLanguage(const QStringList& keywords, const QString& commentMark) {
    token_.setPattern(
        QStringLiteral(R"((?<comment>%1.*)|(?<span>%3)|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\b\d[\w']*)"
                       R"(|(?<keyword>(?<!\w)(?:%2)\b))")
            .arg(QRegularExpression::escape(commentMark), keywords.join(u'|'),
                 commentMark == u"//" ? R"(/\*)" : R"("{3}|'{3})"));
}

qsizetype SyntaxColours::colourSpan(const QString& text, qsizetype start, qsizetype inside,
                                    int opener) {
    const bool isComment = opener == 0;
    const QString closer = isComment ? "*/" : spanOpeners().at(opener);
    const qsizetype found = text.indexOf(closer, inside);
    const qsizetype end = found < 0 ? text.size() : found + closer.size();
    setCurrentBlockState(found < 0 ? opener : -1);
    setFormat(static_cast<int>(start), static_cast<int>(end - start),
              isComment ? colours_().muted : colours_().series[1]);
    return end;
}

void SyntaxColours::highlightBlock(const QString& text) {
    const Colours& colours = colours_();
    setCurrentBlockState(-1);
    qsizetype next = previousBlockState() < 0 ? 0 : colourSpan(text, 0, 0, previousBlockState());
    for (QRegularExpressionMatch match; (match = token_.match(text, next)).capturedLength() > 0;) {
        next = match.capturedEnd();
        if (match.hasCaptured(u"span")) {
            next = colourSpan(text, match.capturedStart(), next,
                              static_cast<int>(spanOpeners().indexOf(match.captured())));
            continue;
        }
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

#pragma once

#include <QRegularExpression>
#include <QSyntaxHighlighter>

#include <functional>

class QTextDocument;

namespace lastmove {

struct Colours;

/// Colours a program's keywords, literals and comments. Only block comments and triple quotes span
/// lines.
class SyntaxColours : public QSyntaxHighlighter {
public:
    SyntaxColours(QTextDocument& document, std::function<const Colours&()> colours);

    /// It takes effect when the text is next set, or at rehighlight().
    void setLanguage(const QStringList& keywords, const QString& commentMark);

protected:
    void highlightBlock(const QString& text) override;

private:
    /// Colours a stretch that `opener` has opened, and returns where it ends.
    qsizetype colourSpan(const QString& text, qsizetype start, qsizetype inside, int opener);

    std::function<const Colours&()> colours_;
    QRegularExpression token_;
};

} // namespace lastmove

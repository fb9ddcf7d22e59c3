#pragma once

#include <QRegularExpression>
#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace lastmove {

/// Colours an editor's keywords, literals and comments. Only block comments and triple quotes span
/// lines.
class SyntaxColours : public QSyntaxHighlighter {
public:
    explicit SyntaxColours(QPlainTextEdit& editor);

    /// It takes effect when the editor's text is next set, or at rehighlight().
    void setLanguage(const QStringList& keywords, const QString& commentMark);

protected:
    void highlightBlock(const QString& text) override;

private:
    /// Colours a stretch that `opener` has opened, and returns where it ends.
    qsizetype colourSpan(const QString& text, qsizetype start, qsizetype inside, int opener);

    const QPlainTextEdit& editor_;
    QRegularExpression token_;
};

} // namespace lastmove

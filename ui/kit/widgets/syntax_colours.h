#pragma once

#include <QRegularExpression>
#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace lastmove {

/// Colours an editor's keywords, literals and comments. None of them may span lines.
class SyntaxColours : public QSyntaxHighlighter {
public:
    explicit SyntaxColours(QPlainTextEdit& editor);

    /// It takes effect when the editor's text is next set.
    void setLanguage(const QStringList& keywords, const QString& commentMark);

protected:
    void highlightBlock(const QString& text) override;

private:
    const QPlainTextEdit& editor_;
    QRegularExpression token_;
};

} // namespace lastmove

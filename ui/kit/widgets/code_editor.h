#pragma once

#include <QPlainTextEdit>

namespace lastmove {

class SyntaxColours;

/// Shows or edits rules and programs, with syntax colours and line numbers.
class CodeEditor : public QPlainTextEdit {
public:
    CodeEditor();

    void setLanguage(const QStringList& keywords, const QString& commentMark);
    /// The text stays open to selecting and copying.
    void makeReadOnly();
    /// As one step that can be undone.
    void replaceText(const QString& text);
    /// Underlines a stretch of the text, or the character before it if it is empty.
    void markFault(qsizetype offset, qsizetype length);
    /// Underlines a line, counted from 1, and brings the cursor there.
    void markLine(int line);
    void clearFault();

protected:
    bool event(QEvent* event) override;

private:
    void recolour();
    void fitMargin();
    void paintLineNumbers(QPainter& painter);

    SyntaxColours* colours_;
    QWidget* margin_;
};

} // namespace lastmove

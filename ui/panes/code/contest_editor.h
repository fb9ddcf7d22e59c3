#pragma once

#include <QPlainTextEdit>

namespace lastmove {

/// A text box that holds texts of any length. Of a very long one it shows only the start, and is
/// then read-only, because laying out megabytes would freeze the window.
class ContestEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    ContestEditor();

    QString wholeText() const { return isShortened() ? whole_ : toPlainText(); }
    bool isShortened() const { return !whole_.isEmpty(); }
    /// As one edit, which can be undone unless it replaces a shortened text.
    void setWholeText(const QString& text);
    void setEditable(bool editable);
    /// Underlines a stretch of the text; a length of 0 clears the mark.
    void markError(qsizetype offset, qsizetype length);

signals:
    void fileDropped(const QString& path);

protected:
    void insertFromMimeData(const QMimeData* source) override;

private:
    QString whole_;
    bool editable_ = true;
};

} // namespace lastmove

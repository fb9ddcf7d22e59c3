#include "ui/panes/code/contest_editor.h"

#include "ui/kit/theme/theme.h"

#include <QMimeData>
#include <QUrl>

namespace lastmove {
namespace {

constexpr qsizetype longestShown = 50'000;

} // namespace

ContestEditor::ContestEditor() {
    setTextRole(*this, TextRole::LargeCode);
    setTabChangesFocus(true);
    setLineWrapMode(QPlainTextEdit::NoWrap);
}

void ContestEditor::setEditable(bool editable) {
    editable_ = editable;
    setUndoRedoEnabled(editable);
    setReadOnly(!editable_ || isShortened());
}

void ContestEditor::setWholeText(const QString& text) {
    const bool wasShortened = isShortened();
    whole_ = text.size() > longestShown ? text : QString();
    setReadOnly(!editable_ || isShortened());
    QTextCursor everything(document());
    everything.select(QTextCursor::Document);
    everything.insertText(isShortened() ? text.left(longestShown) + "\n…" : text);
    moveCursor(QTextCursor::Start);
    // Undoing would bring back only the start, as if it were the whole.
    if (wasShortened) {
        document()->clearUndoRedoStacks();
    }
}

void ContestEditor::markError(qsizetype offset, qsizetype length) {
    QList<QTextEdit::ExtraSelection> marks;
    if (length > 0 && offset + length < document()->characterCount()) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
        mark.cursor.setPosition(static_cast<int>(offset));
        mark.cursor.setPosition(static_cast<int>(offset + length), QTextCursor::KeepAnchor);
        mark.format.setBackground(coloursOf(*this).highlight);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(coloursOf(*this).error);
        marks << mark;
    }
    setExtraSelections(marks);
}

void ContestEditor::insertFromMimeData(const QMimeData* source) {
    if (const QUrl url = source->urls().value(0); url.isLocalFile()) {
        emit fileDropped(url.toLocalFile());
    } else if (const QString text = source->text(); text.size() > longestShown) {
        const QTextCursor at = textCursor();
        setWholeText(toPlainText().replace(at.selectionStart(),
                                           at.selectionEnd() - at.selectionStart(), text));
    } else {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

} // namespace lastmove

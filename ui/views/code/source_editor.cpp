#include "ui/views/code/source_editor.h"

#include "ui/kit/widgets/indentation.h"

#include <QMimeData>

namespace lastmove {

SourceEditor::SourceEditor() {
    setLineWrapMode(NoWrap);
    fitTabStops();
}

void SourceEditor::fitTabStops() {
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance("    "));
}

bool SourceEditor::indentBy(const QKeyEvent& key) {
    const bool isIndented = isAfterIndentation(textCursor());
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        breakLine(textCursor());
    } else if (key.key() == Qt::Key_Tab) {
        indentLines(textCursor());
    } else if (key.key() == Qt::Key_Backtab || (key.key() == Qt::Key_Backspace && isIndented)) {
        unindentLines(textCursor());
    } else if (key.text() == u'}' && isIndented) {
        unindentLines(textCursor());
        insertPlainText("}");
    } else {
        return false;
    }
    ensureCursorVisible();
    return true;
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit testAsked();
        return;
    }
    // Shift comes by itself before Shift+Tab.
    if (key != Qt::Key_Shift && key != Qt::Key_Tab && key != Qt::Key_Backtab) {
        setTabChangesFocus(key == Qt::Key_Escape);
    }
    if (tabChangesFocus() || !indentBy(*event)) {
        CodeEditor::keyPressEvent(event);
    }
}

void SourceEditor::mousePressEvent(QMouseEvent* event) {
    setTabChangesFocus(false);
    CodeEditor::mousePressEvent(event);
}

void SourceEditor::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason) {
        setTabChangesFocus(true);
    }
    CodeEditor::focusOutEvent(event);
}

void SourceEditor::changeEvent(QEvent* event) {
    CodeEditor::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitTabStops();
    }
}

bool SourceEditor::canInsertFromMimeData(const QMimeData* source) const {
    return source->hasUrls() || CodeEditor::canInsertFromMimeData(source);
}

void SourceEditor::insertFromMimeData(const QMimeData* source) {
    if (const QUrl url = source->urls().value(0); url.isLocalFile()) {
        emit fileDropped(url.toLocalFile());
        return;
    }
    emit aboutToPaste(source->text());
    CodeEditor::insertFromMimeData(source);
}

} // namespace lastmove

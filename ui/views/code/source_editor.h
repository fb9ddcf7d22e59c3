#pragma once

#include "ui/kit/widgets/code_editor.h"

namespace lastmove {

/// A code editor for writing programs: it keeps the indentation.
///
/// Tab passes through it until it has been clicked or typed in, and again after Esc, so that it is
/// no trap for the keyboard.
class SourceEditor : public CodeEditor {
    Q_OBJECT

public:
    SourceEditor();

signals:
    void aboutToPaste(const QString& text);
    void fileDropped(const QString& path);
    void testAsked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// Returns false for a key that has nothing to do with indentation.
    bool indentBy(const QKeyEvent& key);
    void fitTabStops();
};

} // namespace lastmove

#include "ui/kit/widgets/indentation.h"

#include <QTextBlock>
#include <QTextDocument>

namespace lastmove {
namespace {

constexpr int spacesInLevel = 4;

QString levelIn(const QTextCursor& cursor) {
    return cursor.document()->toPlainText().contains("\n\t") ? "\t" : QString(spacesInLevel, u' ');
}

QString indentationOf(const QString& line) {
    const auto end = std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); });
    return line.left(end - line.begin());
}

/// A selection that ends at the start of a line does not take that line in.
template <typename Edit>
void editEachLine(QTextCursor cursor, Edit edit) {
    const int end = cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0);
    const int last = cursor.document()->findBlock(end).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock line = cursor.document()->findBlock(cursor.selectionStart());
         line.isValid() && line.blockNumber() <= last; line = line.next()) {
        edit(QTextCursor(line));
    }
    cursor.endEditBlock();
}

} // namespace

void breakLine(QTextCursor cursor) {
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool opens = before.trimmed().endsWith(u':') || before.trimmed().endsWith(u'{');
    cursor.insertText(u'\n' + indentationOf(before) + (opens ? levelIn(cursor) : QString()));
    cursor.endEditBlock();
}

void indentLines(QTextCursor cursor) {
    const QString level = levelIn(cursor);
    if (cursor.hasSelection()) {
        editEachLine(cursor, [&](QTextCursor line) { line.insertText(level); });
    } else {
        cursor.insertText(level.mid(cursor.positionInBlock() % level.size()));
    }
}

void unindentLines(const QTextCursor& cursor) {
    editEachLine(cursor, [](QTextCursor line) {
        const QString indentation = indentationOf(line.block().text());
        const auto size = static_cast<int>(indentation.size());
        const int removed = indentation.endsWith(u'\t') ? 1 : (size - 1) % spacesInLevel + 1;
        line.setPosition(line.position() + size - removed);
        line.setPosition(line.position() + removed, QTextCursor::KeepAnchor);
        line.removeSelectedText();
    });
}

bool isAfterIndentation(const QTextCursor& cursor) {
    return !cursor.hasSelection() && cursor.positionInBlock() > 0 &&
           cursor.positionInBlock() <= indentationOf(cursor.block().text()).size();
}

} // namespace lastmove

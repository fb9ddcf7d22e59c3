#pragma once

#include <QTextCursor>

namespace lastmove {

// The edits behind a program editor's keys. Each is one step to undo. A level is four spaces, or a
// tab in a text that is indented with tabs, as Python refuses a mixture.

/// A new line, as deep as this one, or a level deeper after ":" or "{".
void breakLine(QTextCursor cursor);
/// Adds a level to the selected lines, or at the cursor.
void indentLines(QTextCursor cursor);
void unindentLines(const QTextCursor& cursor);
/// Whether there is some indentation before the cursor, and nothing else.
bool isAfterIndentation(const QTextCursor& cursor);

} // namespace lastmove

#pragma once

#include <QString>

namespace lastmove {

/// A user's Markdown as our own rich text, at the current text size. It has emphasis, lists, code
/// and mathematics, and keeps its line breaks. Tags, links and images stay as they were typed.
QString richFromMarkdown(const QString& markdown);
/// One line, in which only mathematics is read.
QString richFromHeading(const QString& line);
/// Text that is shown just as it is.
QString richFromLiteral(const QString& text);

} // namespace lastmove

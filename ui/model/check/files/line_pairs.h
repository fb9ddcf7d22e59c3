#pragma once

#include "ui/model/check/grammar/line_cutter.h"

namespace lastmove::check::reader {

/// A line of a text, of which it is a view.
struct Line {
    QStringView text;
    int number = 0;
    std::vector<Cut> cuts;
    /// It takes in the lines below it that answer it.
    bool isJoined = false;

    qsizetype count(Item::Kind kind) const { return std::ranges::count(cuts, kind, &Cut::kind); }
    bool isIndented() const { return !cuts.empty() && cuts.front().start > 0; }
};

// How a line changes the one above it.

/// Over a list, a line that leads on to it says nothing of the whole of its range.
void keepLabelWhole(Line& above, const Line& below, const Lexicon& lexicon);

/// Puts "Answer: yes" in the row of the position or the question that stands alone above it.
bool joinReply(Line& above, const Line& line, const Lexicon& lexicon);

/// Joins a position on one line to its bare answer on the next, as a program prints them. That is
/// sound only if all such lines pair off, since "Ada wins" may also head the lines below it.
class Alternation {
public:
    explicit Alternation(bool isPossible) : isBroken_(!isPossible) {}

    bool join(Line& above, const Line& line, const Lexicon& lexicon);
    /// For each line once it is complete.
    void pass(const Line& line);
    bool joinedInError() const { return hasJoined_ && isBroken_; }

private:
    bool isBroken_;
    bool hasJoined_ = false;
};

} // namespace lastmove::check::reader

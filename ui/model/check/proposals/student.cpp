#include "ui/model/check/proposals/forms.h"
#include "ui/model/check/proposals/parts.h"
#include "ui/model/check/proposals/rows.h"
#include "ui/model/check/proposals/second_looks.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;

/// The last row that may hold the heading of a column.
int lastHeadingRow(const Cells& cells) {
    int row = 0;
    while (row < mostRowsOfHeadings &&
           !cells.at(cells.firstIn(row)).is(Kind::Position, Kind::Numbering)) {
        ++row;
    }
    return row - 1;
}

/// "0 = win, 1 = loss" is a key where the sheet's other answers are all numbers.
std::set<int> keyRowsOf(const Mapping& mapping) {
    const Cells& cells = mapping.cells;
    std::set<int> rows;
    bool hasNumbers = false;
    for (int row = mapping.nextRow(-1); row < cells.sheet.rowCount(); row = mapping.nextRow(row)) {
        const int positions = cells.count(row, Kind::Position);
        if (positions == 0 || cells.count(row, Kind::Answer) == 0) {
            hasNumbers = hasNumbers || positions > 0;
            continue;
        }
        const Heading heading = readHeading(cells.textOf(row), cells.lexicon);
        // In "1 if Ada wins, 0 if she does not", the 0 is no position.
        const auto isDigit = [](const Written& each) { return each.heaps.front() <= 1; };
        if (heading.keys.isEmpty() || !std::ranges::all_of(heading.positions, isDigit) ||
            rows.size() == 2) {
            return {};
        }
        rows.insert(row);
    }
    return hasNumbers ? rows : std::set<int>();
}

/// "W = win, L = loss", but not "win = false, true, false".
bool isKeyOfWords(const Cells& cells, int row) {
    return cells.count(row, Kind::Position) == 0 && cells.sheet.widthOf(row) < 20 &&
           cells.at(cells.firstIn(row)).ending == u'=' &&
           2 * readHeading(cells.textOf(row), cells.lexicon).keys.size() >=
               std::max(1, cells.count(row, Kind::Answer) - 1);
}

/// Whether a row that fits no form has something that looks like an answer.
bool hasStrayAnswer(const Cells& cells, int row) {
    const int positions = cells.count(row, Kind::Position);
    if (cells.count(row, Kind::Answer) == 0) {
        const Heading first = cells.headingAt(cells.firstIn(row));
        const int mostInRemark = first.positions.empty() ? 2 : 0;
        const bool isTitle = first.has(Sense::Homework) || cells.filledIn(row).size() == 1;
        return cells.count(row, Kind::Move) > 0 || (positions > mostInRemark && !isTitle);
    }
    const Heading heading = readHeading(cells.textOf(row), cells.lexicon);
    return heading.keys.isEmpty() &&
           (heading.mentionsLetter || !heading.isKnown() || positions > 0 ||
            cells.at(cells.filledIn(row).back()).saying.agrees.has_value());
}

/// An answer alone below a position that has none may be that position's, or head those after it.
bool mayAnswerRowAbove(const Cells& cells, int row, int above) {
    const Item& first = cells.at(cells.firstIn(row));
    return first.is(Kind::Answer) && first.ending == 0 && cells.filledIn(row).size() == 1 &&
           cells.count(above, Kind::Answer) == 0;
}

class StudentProposer {
public:
    explicit StudentProposer(Mapping& mapping) : mapping_(mapping), keyRows_(keyRowsOf(mapping)) {}

    /// Returns the last row that it took.
    int proposeFrom(int row) {
        // Amid a million rows of one shape, no other form need be tried.
        const bool isAmidRows = lastOfRows_ == row - 1 && mapping_.cells.areAlike(row, row - 1) &&
                                mapping_.cells.areAlike(row, row + 1);
        if (keyRows_.contains(row) || (!isAmidRows && isKeyOfWords(mapping_.cells, row))) {
            readTitle(mapping_, row, context_);
            return row;
        }
        if (!isAmidRows && lastOfRows_ && mapping_.nextRow(*lastOfRows_) == row &&
            mayAnswerRowAbove(mapping_.cells, row, *lastOfRows_)) {
            mapping_.cannotRead(row);
            return row;
        }
        const bool goesOn = isAmidRows || rows_.isUnderHeadings(row);
        if (const std::optional<int> last = goesOn ? std::nullopt : proposeBlock(row)) {
            return *last;
        }
        if (goesOn || rows_.startsWithPosition(row)) {
            rows_.propose(row);
            lastOfRows_ = row;
        } else if (hasStrayAnswer(mapping_.cells, row)) {
            mapping_.cannotRead(row);
        } else {
            const Ask before = context_.ask;
            readTitle(mapping_, row, context_);
            if (context_.ask != before) {
                rows_.dropHeadings();
            }
        }
        return row;
    }

    void finish() {
        rows_.finish();
        sequences_.finish();
        takeSecondLook(mapping_);
    }

private:
    std::optional<int> proposeBlock(int row) {
        std::optional<int> last = proposeAcross(mapping_, row, context_);
        if (!last && isHeadingRow(mapping_, row)) {
            rows_.headWith(row);
            return row;
        }
        if (!last) {
            last = sequences_.propose(row, context_);
        }
        if (last) {
            rows_.dropHeadings();
        }
        return last;
    }

    Mapping& mapping_;
    std::set<int> keyRows_;
    std::optional<int> lastOfRows_;
    Context context_;
    Rows rows_{mapping_, context_};
    Sequences sequences_{mapping_};
};

} // namespace

void proposeStudent(Mapping& mapping, const Control& control) {
    mapping.findChosenColumns(0, lastHeadingRow(mapping.cells));
    if (hasOwnForms(mapping.game)) {
        proposeParts(mapping);
        return;
    }
    if (proposePlay(mapping)) {
        return;
    }
    StudentProposer proposer(mapping);
    for (int row = mapping.nextRow(-1); row < mapping.cells.sheet.rowCount();) {
        control.throwIfStopped();
        row = mapping.nextRow(proposer.proposeFrom(row));
    }
    proposer.finish();
}

} // namespace lastmove::check::reader

#include "ui/answers/pairs_plan.h"

#include "ui/answers/question_reader.h"

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;
using Kind = Item::Kind;
using Sense = Item::Sense;

class Planner {
public:
    explicit Planner(const Cells& cells) : cells_(cells) {}

    PairsPlan plan() {
        plan_.firstData = firstDataRow();
        for (qsizetype row = plan_.firstData; row < cells_.rowCount() && !plan_.inWords; ++row) {
            plan_.inWords = startsWithPosition(cells_, row) && cells_.hasAnswerAfterPosition(row);
        }
        readHeader();
        refuseLosingHeading();
        refuseAnswerAbove();
        return std::move(plan_);
    }

private:
    // Rows that start with a word are titles, unless all the answers' rows do: "Case 3: W".
    qsizetype firstDataRow() {
        for (qsizetype row = 0; row < cells_.rowCount(); ++row) {
            const bool datedTitle = cells_.count(row, Kind::Text) > 1 &&
                                    !cells_.hasAnswerAfterPosition(row) &&
                                    cells_.positionsIn(row) == 1;
            const bool offsets = cells_.count(row, Kind::Number) > 2 &&
                                 !cells_.hasAnswerAfterPosition(row) &&
                                 cells_.count(row + 1, Kind::Answer) > 2;
            if (startsWithPosition(cells_, row) && !datedTitle && !offsets) {
                return row;
            }
        }
        plan_.labelledRows = true;
        for (qsizetype row = 0; row < cells_.rowCount(); ++row) {
            if (cells_.hasAnswerAfterPosition(row) || cells_.positionsIn(row) > 1) {
                plan_.inWords = cells_.hasAnswerAfterPosition(row);
                return row;
            }
        }
        return cells_.rowCount();
    }

    // Titles come before the data, but "NaN,L" just above it is an answer that has lost its
    // position.
    void refuseAnswerAbove() const {
        const qsizetype row = plan_.firstData - 1;
        for (qsizetype column = 1; column < std::ssize(cells_.row(row)); ++column) {
            const Item& item = cells_.at({row, column});
            if (item.is(Kind::Answer) && cells_.at({plan_.firstData, column}).is(Kind::Answer) &&
                !item.namesPlayer() && cells_.count(row, Kind::Text) <= 1 &&
                cells_.headingAt({row, 0}) == Sense::None &&
                cells_.headingAt({row, column}) == Sense::None) {
                cells_.fail(Cause::NoPosition,
                            {row, cells_.at({row, 0}).is(Kind::BadNumber) ? 0 : column});
            }
        }
    }

    void readHeader() {
        plan_.header = plan_.firstData - 1;
        while (plan_.header >= 0 &&
               (cells_.isEmptyRow(plan_.header) || cells_.turnHeadedBy(plan_.header))) {
            --plan_.header;
        }
        for (qsizetype column = std::ssize(cells_.row(plan_.header)) - 1; column >= 0; --column) {
            readHeading(column);
        }
        const bool grundy = cells_.options.kind ? cells_.options.kind == AnswerKind::Grundy
                                                : !plan_.inWords && !plan_.answerColumn;
        if (grundy && grundyColumn_) {
            plan_.answerColumn = grundyColumn_;
            plan_.inWords = false;
        }
        plan_.grundyNamed = plan_.grundyNamed && grundy;
    }

    // As "n, winning move, result" has, even where the first row has no move.
    bool hasColumnsToSpare() const {
        const std::size_t width = cells_.row(plan_.header).size();
        return width > 2 && width == cells_.row(plan_.firstData).size() &&
               cells_.game.domain.shape == Domain::Shape::OneHeap && !cells_.game.turnMatters;
    }

    void readHeading(qsizetype column) {
        const Sense heading = cells_.headingAt({plan_.header, column});
        const Item& below = cells_.at({plan_.firstData, column});
        plan_.grundyNamed = plan_.grundyNamed || heading == Sense::GrundyHeading;
        // A title's words fall into columns by chance, so a heading must suit what is below it.
        if (heading == Sense::None || cells_.positionsIn(plan_.header) > 0 ||
            column >= std::ssize(cells_.row(plan_.firstData)) || below.is(Kind::Text)) {
            return;
        }
        if (heading == Sense::TurnHeading && cells_.game.turnMatters && below.is(Kind::Number)) {
            plan_.turnColumn = column;
        } else if (heading == Sense::PositionHeading && below.isPosition() &&
                   (cells_.positionsIn(plan_.firstData) > 1 || hasColumnsToSpare())) {
            // In "n, logs" the n is only a count; in "length, length" both columns are heaps.
            if (plan_.positionColumns.empty() ||
                cells_.sheet.at({plan_.header, column}).size() > 1) {
                plan_.positionColumns.push_back(column);
            }
        } else if (heading == Sense::GrundyHeading && column > 0 && !below.is(Kind::Answer) &&
                   !below.is(Kind::List)) {
            grundyColumn_ = column;
        } else if (heading == Sense::OutcomeHeading && column > 0 &&
                   below.is(Kind::Answer) == plan_.inWords) {
            plan_.answerColumn = column;
        }
    }

    // Under "losing?" or "Boaz wins?" true is a loss, and under "Who loses?" so is "Ada".
    bool mayReverse(const QuestionReader& questions, CellRef heading, CellRef first) const {
        const Item& below = cells_.at(first);
        if (cells_.at(heading).sense == Sense::Loss) {
            return !below.is(Kind::Text) && !below.is(Kind::Blank) && below.letter != u'w' &&
                   below.letter != u'l';
        }
        const Asked asked = questions.read(cells_.sheet.at(heading), cells_.options.turn);
        if (below.namesPlayer()) {
            return asked.whoLoses;
        }
        if (cells_.vocabulary.isYesOrNo(below, cells_.sheet.at(first))) {
            return asked.yes == Asked::Yes::Loss || asked.aboutWaiter;
        }
        return below.is(Kind::Answer) && asked.aboutWaiter;
    }

    void refuseLosingHeading() const {
        const QuestionReader questions(cells_.vocabulary);
        for (qsizetype column = 1; column < std::ssize(cells_.row(plan_.header)); ++column) {
            const bool isMarked = column == plan_.answerColumn.value_or(column);
            if (isMarked && cells_.headingAt({plan_.header, column - 1}) != Sense::None &&
                mayReverse(questions, {plan_.header, column}, {plan_.firstData, column})) {
                cells_.fail(Cause::LosingHeading, {plan_.header, column});
            }
        }
    }

    const Cells& cells_;
    PairsPlan plan_;
    std::optional<qsizetype> grundyColumn_;
};

} // namespace

PairsPlan planPairs(const Cells& cells) {
    return Planner(cells).plan();
}

bool startsWithPosition(const Cells& cells, qsizetype row) {
    const Item& first = cells.firstIn(row);
    return first.isPosition() || (first.is(Kind::Turn) && !cells.turnHeadedBy(row));
}

} // namespace lastmove

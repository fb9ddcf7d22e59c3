#include "ui/answers/class_layout.h"

#include "ui/answers/class_file.h"
#include "ui/answers/reading.h"
#include "ui/text/east_asian.h"

#include <algorithm>

namespace lastmove {
namespace {

using Role = Heading::Role;

// Enough to tell what a column holds.
constexpr qsizetype sampledCells = 100;

/// A column's heading, and what its first filled cells are.
struct Column {
    qsizetype index = 0;
    Heading heading;
    qsizetype filled = 0;
    qsizetype words = 0;
    qsizetype numbers = 0;
    qsizetype aboveOne = 0;
    qsizetype distinct = 0;
    /// Those that do not even begin with an answer.
    qsizetype sentences = 0;

    bool holdsWords() const { return words > 0 && words >= numbers && 3 * words >= filled; }
    bool holdsNumbers() const { return numbers > words && 3 * numbers >= filled; }
    bool holdsLargeNumbers() const { return holdsNumbers() && 2 * aboveOne > numbers; }
    /// An anonymous form leaves its own columns blank, or all "anonymous".
    bool tellsApart() const {
        return distinct > 1 || (filled > 0 && heading.role != Role::Email) || filled == 1;
    }
    bool couldBeNames() const { return 2 * (words + numbers) < filled && 2 * distinct > filled; }
};

qsizetype filledIn(const QStringList& row) {
    return row.size() - row.count(QString());
}

class Finder {
public:
    Finder(const Sheet& sheet, const Game& game, const Vocabulary& vocabulary,
           const ReadingOptions& options)
        : sheet_(sheet),
          game_(game),
          vocabulary_(vocabulary),
          options_(options),
          reader_(vocabulary),
          questions_(vocabulary) {}

    ClassLayout find(const Control& control) {
        layout_.headingRow = findHeadingRow();
        layout_.headings = sheet_.rows[layout_.headingRow];
        // Rows drop out where they end, so that a wide heading over many short rows costs little.
        std::vector<const QStringList*> rows;
        for (qsizetype row = layout_.headingRow + 1; row < sheet_.rows.size(); ++row) {
            rows.push_back(&sheet_.rows[row]);
        }
        std::vector<Column> columns;
        for (qsizetype index = 0; index < layout_.headings.size(); ++index) {
            control.throwIfStopped();
            std::erase_if(rows, [&](const QStringList* row) { return row->size() <= index; });
            columns.push_back(survey(index, rows));
        }
        // One stray 2 among ones and zeros must not turn every outcome into a Grundy value.
        bareNumbersAreGrundy_ =
            game_.grundyOfHeap && std::ranges::any_of(columns, [](const Column& each) {
                return each.heading.bare && !each.heading.namesGrundy && each.holdsLargeNumbers();
            });
        for (const Column& column : columns) {
            asksAboutPosition(column) ? addAnswers(column) : others_.push_back(column);
        }
        if (layout_.answerColumns.empty()) {
            throw ClassError(ClassError::Cause::NoPositions,
                             layout_.badHeadings.empty() ? std::nullopt
                                                         : std::optional(layout_.badHeadings[0]));
        }
        findNames();
        passOverTheRest();
        return std::move(layout_);
    }

private:
    // Without a heading for names, it must not be a student's row: answers, or repeated digits.
    bool isHeadingRow(const QStringList& row) const {
        QStringList positions;
        for (const QString& cell : row) {
            const Heading heading = reader_.read(cell);
            if (!heading.numbers.empty()) {
                positions << cell;
            } else if (heading.role == Role::Name || heading.role == Role::Surname) {
                return true;
            }
        }
        return !positions.isEmpty() && positions.removeDuplicates() == 0 &&
               std::ranges::none_of(row.mid(1), [&](const QString& cell) {
                   return vocabulary_.classify(cell).is(Item::Kind::Answer);
               });
    }

    // Titles are narrower than the table.
    qsizetype findHeadingRow() const {
        const QList<QStringList> top = sheet_.rows.mid(0, mostTitleRows + 1);
        qsizetype widest = 0;
        for (const QStringList& row : top) {
            widest = std::max(widest, filledIn(row));
        }
        const auto found = std::ranges::find_if(top, [&](const QStringList& row) {
            return 2 * filledIn(row) > widest && isHeadingRow(row);
        });
        if (found == top.end()) {
            throw ClassError(ClassError::Cause::NoPositions);
        }
        return found - top.begin();
    }

    bool isSentence(const QString& cell) const {
        return (cell.count(u' ') > 1 || std::ranges::count_if(cell, isHan) > 6) &&
               !vocabulary_.classify(vocabulary_.split(cell.left(20)).value(0))
                    .is(Item::Kind::Answer);
    }

    Column survey(qsizetype index, const std::vector<const QStringList*>& rows) {
        Column column{index, reader_.read(layout_.headings[index])};
        QSet<QString> seen;
        for (std::size_t row = 0; row < rows.size() && column.filled < sampledCells; ++row) {
            const QString& cell = rows[row]->at(index);
            if (!items_.contains(cell)) {
                items_.insert(cell, vocabulary_.classify(reader_.plainAnswer(cell)));
            }
            const Item& item = items_[cell];
            if (item.is(Item::Kind::Blank)) {
                continue;
            }
            seen.insert(cell);
            ++column.filled;
            column.sentences += isSentence(cell) ? 1 : 0;
            column.words += item.is(Item::Kind::Answer) ? 1 : 0;
            if (item.is(Item::Kind::Number)) {
                ++column.numbers;
                column.aboveOne += item.numbers[0] > 1 ? 1 : 0;
            }
        }
        column.distinct = seen.size();
        return column;
    }

    // "Points - Who wins with 7?" and "How much would you take from 7?" name a position too.
    bool asksAboutPosition(const Column& column) const {
        const Heading& heading = column.heading;
        if (heading.numbers.empty() && !heading.unclear) {
            return false;
        }
        if (heading.bare || column.holdsWords()) {
            return true;
        }
        if (heading.role == Role::Bookkeeping) {
            return false;
        }
        if (heading.namesGrundy && column.holdsNumbers()) {
            return true;
        }
        const bool largeAllowed = options_.kind == AnswerKind::Grundy;
        return heading.role == Role::Unknown &&
               ((column.filled == 0 && !heading.unclear) || asksWhoWins(column) ||
                (column.holdsNumbers() && (largeAllowed || column.aboveOne == 0)));
    }

    // Even where nobody's answer can be read, such a column is reported and not passed over.
    bool asksWhoWins(const Column& column) const {
        if (questions_.read(column.heading.text, 1).who && !column.heading.namesGrundy) {
            return true;
        }
        return !column.holdsLargeNumbers() && 2 * column.sentences < column.filled &&
               std::ranges::any_of(
                   wordsIn(layout_.headings[column.index]),
                   [&](const QString& word) { return vocabulary_.isVerb(word); });
    }

    AnswerKind kindOf(const Column& column) const {
        const bool grundy =
            column.heading.namesGrundy || (column.heading.bare && bareNumbersAreGrundy_);
        return options_.kind.value_or(grundy && !column.holdsWords() ? AnswerKind::Grundy
                                                                     : AnswerKind::Outcomes);
    }

    void addAnswers(const Column& column) {
        const QString& text = layout_.headings.at(column.index);
        const CellRef cell{layout_.headingRow, column.index};
        const AnswerKind kind = kindOf(column);
        Position position{column.heading.numbers, column.heading.turn.value_or(options_.turn)};
        if (game_.turnMatters && !column.heading.turn && position.heaps.size() == 2) {
            position = {{position.heaps[0]}, position.heaps[1]};
        }
        const Limits limits = limitsFor(game_, kind);
        const Asked asked = kind == AnswerKind::Outcomes
                                ? questions_.read(column.heading.text, position.turn)
                                : Asked();
        if (column.heading.unclear ||
            (game_.turnMatters && column.heading.vagueTurn && column.heading.numbers.size() < 2)) {
            layout_.badHeadings.push_back({Unreadable::Cause::UnclearHeading, cell, text});
        } else if (!game_.rules.misere && wordsIn(text).contains("misere")) {
            layout_.badHeadings.push_back({Unreadable::Cause::AboutMisere, cell, text});
        } else if (asked.wrongMover) {
            layout_.badHeadings.push_back({Unreadable::Cause::WrongMover, cell, text});
        } else if (kind == AnswerKind::Grundy && !game_.grundyOfHeap) {
            layout_.badHeadings.push_back({Unreadable::Cause::NoGrundyValues, cell, text});
        } else if (const std::optional<Refusal> refusal = limits.refusal(position)) {
            layout_.badHeadings.push_back({Unreadable::Cause::PastLimit, cell, text, *refusal});
        } else {
            layout_.answerColumns.push_back({column.index, position, kind, asked});
        }
    }

    // The most varied of several with such a heading, and the first of those with none.
    std::optional<qsizetype> bestFor(Role role) const {
        const Column* best = nullptr;
        for (const Column& each : others_) {
            const bool unheaded = role == Role::Unknown || role == Role::Context;
            if (each.heading.role == role && each.tellsApart() &&
                (!unheaded || each.couldBeNames()) &&
                (best == nullptr || (!unheaded && each.distinct > best->distinct))) {
                best = &each;
            }
        }
        return best != nullptr ? std::optional(best->index) : std::nullopt;
    }

    void findNames() {
        for (const Role role : {Role::Name, Role::Surname}) {
            if (const std::optional<qsizetype> column = bestFor(role)) {
                layout_.nameColumns.push_back(*column);
            }
        }
        for (const Role role : {Role::Unknown, Role::Email, Role::Context, Role::Id}) {
            const std::optional<qsizetype> column = bestFor(role);
            // Text after the questions is more likely a remark than a name.
            if (column && layout_.nameColumns.empty() &&
                (role != Role::Unknown || *column < layout_.answerColumns.back().column)) {
                layout_.nameColumns.push_back(*column);
            }
        }
        layout_.spareName = bestFor(Role::Email) ? bestFor(Role::Email) : bestFor(Role::Id);
    }

    void passOverTheRest() {
        for (const Column& each : others_) {
            if (std::ranges::count(layout_.nameColumns, each.index) == 0 &&
                (each.filled > 0 || !layout_.headings.at(each.index).isEmpty())) {
                (each.holdsWords() ? layout_.withoutPosition : layout_.passedOver)
                    .push_back(each.index);
            }
        }
    }

    const Sheet& sheet_;
    const Game& game_;
    const Vocabulary& vocabulary_;
    const ReadingOptions& options_;
    HeadingReader reader_;
    QuestionReader questions_;
    /// The vocabulary's own memory is small, and timestamps and names would fill it.
    QHash<QString, Item> items_;
    bool bareNumbersAreGrundy_ = false;
    std::vector<Column> others_;
    ClassLayout layout_;
};

} // namespace

ClassLayout findClassLayout(const Sheet& sheet, const Game& game, const Vocabulary& vocabulary,
                            const ReadingOptions& options, const Control& control) {
    return Finder(sheet, game, vocabulary, options).find(control);
}

} // namespace lastmove

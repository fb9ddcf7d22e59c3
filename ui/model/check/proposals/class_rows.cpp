#include "ui/model/check/proposals/class_rows.h"

#include "ui/model/check/proposals/class_columns.h"
#include "ui/model/check/proposals/class_headings.h"

#include <QSet>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;

class ClassProposer {
public:
    ClassProposer(Mapping& mapping, ClassReading& reading)
        : mapping_(mapping), cells_(mapping.cells), reading_(reading) {}

    void headWith(int row) {
        headingRow_ = row;
        columns_ = classColumnsUnder(mapping_, row, reading_.unreadable);
        mapping_.giveRow(row, CellRole::Heading);
        for (const ClassColumn& column : columns_) {
            if (const auto index = static_cast<int>(asks_.size()); column.isStudent) {
                studentOfColumn_[index] = static_cast<int>(reading_.students.size());
                reading_.students.push_back({.name = cells_.sheet.at({row, index}), .row = row});
            }
            asks_.push_back(mapping_.indexOf(column.ask));
            const bool isAsked = holdsAnswers(column.role) && column.position;
            positions_.push_back(isAsked ? mapping_.addPosition(*column.position, asks_.back())
                                         : 0);
            reading_.columns.push_back(
                {holdsAnswers(column.role) ? roleOf(column.ask) : column.role});
            if (isAsked) {
                reading_.columns.back().asked =
                    Position{column.position->heaps, column.position->turn.value_or(0)};
            }
        }
        const auto turns = std::ranges::find(columns_, CellRole::Turn, &ClassColumn::role);
        if (turns != columns_.end()) {
            turnColumn_ = static_cast<int>(turns - columns_.begin());
        }
        isLong_ = std::ranges::count(columns_, CellRole::Heap, &ClassColumn::role) == 1;
    }

    void addRow(int row) {
        // A short row still has a blank under every heading.
        cellsUnderHeadings_ += std::ssize(columns_);
        if (cellsUnderHeadings_ > mostCells) {
            throw AnswerError(AnswerError::Cause::TooManyAnswers);
        }
        Student student{textsOf(row, CellRole::Name), textsOf(row, CellRole::Id),
                        textsOf(row, CellRole::Email), row};
        const Heading label = readHeading(
            student.name.isEmpty() ? cells_.sheet.at(cells_.firstIn(row)) : student.name,
            cells_.lexicon);
        if (cells_.areAlike(row, headingRow_) &&
            cells_.sheet.row(row) == cells_.sheet.row(headingRow_)) {
            mapping_.giveRow(row, CellRole::Heading);
        } else if ((label.has(Sense::Summary) && label.isKnown()) || isPercentRow(row)) {
            reading_.passedOverRows << cells_.textOf(row).section("  ", 0, 0);
            mapping_.giveRow(row, CellRole::NotMarked);
        } else if (cells_.filledIn(row).size() == 1 && !cells_.at(cells_.firstIn(row)).isWord) {
            Context context;
            readTitle(mapping_, row, context);
            // Below the headings, a title cannot ask anything anew.
            mapping_.titles.push_back(
                {.row = row, .doubtsAll = context.ask != Ask{} || context.turn});
        } else if (mayBeHeadings(row, label)) {
            // A second class below the first may have other questions.
            mapping_.cannotRead(row);
        } else {
            addAnswers(row, studentOfColumn_.isEmpty() ? indexOf(std::move(student)) : 0);
        }
    }

    /// With no position named anywhere, the columns of answers need one from the user.
    void finish() {
        // "n, outcome" is one student's table.
        if (isLong_ && reading_.students.size() == 1 && indexes_.contains("\n\n")) {
            throw AnswerError(AnswerError::Cause::NoStudents);
        }
        const auto isAnswered = [](const ClassColumn& each) { return holdsAnswers(each.role); };
        if (std::ranges::any_of(columns_, isAnswered) || !mapping_.questions.empty()) {
            return;
        }
        for (int index = 0; index < std::ssize(columns_); ++index) {
            if (columns_[static_cast<std::size_t>(index)].role == CellRole::None) {
                mapping_.ask({ReadingQuestion::About::Heading,
                              {mapping_.nextRow(headingRow_), index},
                              {cells_.sheet.at({headingRow_, index})}});
            }
        }
    }

private:
    static CellRole roleOf(const Ask& ask) {
        if (ask.kind == CellRole::None || ask.kind == CellRole::Outcome) {
            return ask.about == Outcome::Loss ? CellRole::Losing : CellRole::Outcome;
        }
        return ask.kind;
    }

    /// It starts with "Name", or has different numbers where wins and losses belong.
    bool mayBeHeadings(int row, const Heading& label) const {
        if (label.isKnown() && label.has(Sense::Name, Sense::Surname) && !label.isNumbered &&
            label.positions.empty() && label.lastWord.letter == 0 &&
            cells_.count(row, Kind::Answer) == 0) {
            return true;
        }
        QSet<QStringView> positions;
        for (CellRef cell{row, 0}; cell.column < std::ssize(columns_); ++cell.column) {
            const ClassColumn& column = columns_[static_cast<std::size_t>(cell.column)];
            if (holdsAnswers(column.role) && column.position &&
                column.ask.kind == CellRole::Outcome) {
                const QStringView text = cells_.sheet.view(cell);
                if (!cells_.at(cell).is(Kind::Position) || positions.contains(text)) {
                    return false;
                }
                positions << text;
            }
        }
        return positions.subtract({u"0", u"1"}).size() > 1;
    }

    /// A row whose turn cannot be read is asked about.
    Count turnAt(CellRef cell) {
        if (!cells_.at(cell).isNumber() && !cells_.at(cell).is(Kind::Turn)) {
            mapping_.cannotRead(cell.row);
            return mapping_.options.turn;
        }
        return cells_.numberAt(cell);
    }

    bool isPercentRow(int row) const {
        return cells_.sheet.view(cells_.firstIn(row)).startsWith(u'%');
    }

    /// A surname comes last, wherever its column is.
    QString textsOf(int row, CellRole role) const {
        QStringList texts;
        QStringList surnames;
        for (int index = 0; index < std::ssize(columns_); ++index) {
            const ClassColumn& column = columns_[static_cast<std::size_t>(index)];
            QStringList& list = column.heading.has(Sense::Surname) ? surnames : texts;
            if (column.role == role && list.isEmpty() &&
                !cells_.sheet.view({row, index}).isEmpty()) {
                list << cells_.sheet.at({row, index});
            }
        }
        const bool isChinese =
            !surnames.value(0).isEmpty() && surnames[0].front().script() == QChar::Script_Han;
        return isChinese ? surnames[0] + texts.value(0)
                         : (texts + surnames).join(u' ').simplified();
    }

    /// Where a row has only one of a student's questions, their rows belong together.
    int indexOf(Student student) {
        const QString key = student.name + u'\n' + student.id + u'\n' + student.email;
        const auto next = static_cast<int>(reading_.students.size());
        // A name may be written only on the first of them.
        if (isLong_ && key.trimmed().isEmpty() && next > 0) {
            return next - 1;
        }
        if (isLong_ && indexes_.contains(key)) {
            return indexes_[key];
        }
        indexes_.insert(key, next);
        reading_.students.push_back(std::move(student));
        return next;
    }

    void addAnswers(int row, int student) {
        const int width = std::max(cells_.sheet.widthOf(row), static_cast<int>(columns_.size()));
        for (CellRef cell{row, 0}; cell.column < width; ++cell.column) {
            const auto index = static_cast<std::size_t>(cell.column);
            if (index >= columns_.size()) {
                addOverhang(cell, student);
                continue;
            }
            const ClassColumn& column = columns_[index];
            mapping_.give(cell, column.role == CellRole::None ? CellRole::NotMarked : column.role);
            if (holdsAnswers(column.role) && column.position) {
                const quint32 position =
                    turnColumn_ && !column.position->turn
                        ? mapping_.addPosition(
                              {column.position->heaps, turnAt({row, *turnColumn_})}, asks_[index])
                        : positions_[index];
                mapping_.addSlot({cell, position, asks_[index], student});
            } else if (column.isList) {
                addList(cell, column, student);
            } else if (holdsAnswers(column.role) && !cells_.at(cell).is(Kind::Blank)) {
                addToOwnQuestion(cell, column,
                                 column.isStudent ? studentOfColumn_[cell.column] : student);
            }
        }
    }

    void addOverhang(CellRef cell, int student) {
        mapping_.give(cell, CellRole::NotMarked);
        reject(Unreadable::Cause::NoHeading, cell, student);
    }

    void reject(Unreadable::Cause cause, CellRef cell, int student) {
        if (!cells_.at(cell).is(Kind::Blank)) {
            reading_.unreadable.add({cause, cell, cells_.sheet.at(cell)});
            ++reading_.students[static_cast<std::size_t>(student)].unreadable;
        }
    }

    /// Under "List the losses from 1 to 15", a cell answers for each of those.
    void addList(CellRef cell, const ClassColumn& column, int student) {
        std::vector<Count> listed;
        if (cells_.at(cell).is(Kind::Position)) {
            const Written written = cells_.positionAt(cell);
            listed = written.shape == Written::Shape::Range ? listed : written.heaps;
        }
        // Numbers that do not rise may be an answer for each position.
        if (listed.empty() ||
            std::ranges::adjacent_find(listed, std::greater_equal()) != listed.end()) {
            reject(Unreadable::Cause::NotAnAnswer, cell, student);
            return;
        }
        Ask ask = column.ask;
        ask.listed = Saying{ask.players, ask.about};
        ask.players = 0;
        const int ofListed = mapping_.indexOf(ask);
        ask.isOpposite = true;
        const int ofOthers = mapping_.indexOf(ask);
        for (const Count heap : listed) {
            mapping_.addAnswer(cell, ofListed, {{heap}}, student);
        }
        for (Count heap = column.heading.first.value_or(1); heap <= column.heading.last; ++heap) {
            if (!std::ranges::binary_search(listed, heap)) {
                mapping_.addAnswer(cell, ofOthers, {{heap}}, student);
            }
        }
    }

    void addToOwnQuestion(CellRef cell, const ClassColumn& column, int student) {
        const CellRef source{cell.row, *column.questionColumn};
        // Moodle lists the choices below the question.
        const QString text = cells_.sheet.at(source).section("\n:", 0, 0);
        Heading heading = readHeading(text, cells_.lexicon);
        if (column.turnColumn) {
            heading.turn = turnAt({cell.row, *column.turnColumn});
        }
        const std::optional<Written> position = positionAskedBy(heading, mapping_.game);
        if (!position) {
            mapping_.ask({ReadingQuestion::About::Heading,
                          cell,
                          {text},
                          {mapping_.choiceOf(cell.column, CellRole::NotMarked)}});
            return;
        }
        mapping_.addAnswer(cell, mapping_.indexOf(under(column.ask, askOf(heading))), *position,
                           student);
    }

    Mapping& mapping_;
    const Cells& cells_;
    ClassReading& reading_;
    int headingRow_ = 0;
    qsizetype cellsUnderHeadings_ = 0;
    std::vector<ClassColumn> columns_;
    /// By column.
    std::vector<int> asks_;
    std::vector<quint32> positions_;
    /// Where each student has a turn of their own.
    std::optional<int> turnColumn_;
    /// Whether each row has one question of one student.
    bool isLong_ = false;
    QHash<QString, int> indexes_;
    QHash<int, int> studentOfColumn_;
};

} // namespace

void proposeClass(Mapping& mapping, ClassReading& reading, const Control& control) {
    const std::optional<int> headings = findHeadingRow(mapping);
    if (!headings) {
        throw AnswerError(AnswerError::Cause::NoStudents);
    }
    mapping.findChosenColumns(*headings, *headings);
    reading.headingRow = *headings;
    ClassProposer proposer(mapping, reading);
    proposer.headWith(*headings);
    for (int row = mapping.nextRow(*headings); row < mapping.cells.sheet.rowCount();
         row = mapping.nextRow(row)) {
        control.throwIfStopped();
        proposer.addRow(row);
    }
    proposer.finish();
}

} // namespace lastmove::check::reader

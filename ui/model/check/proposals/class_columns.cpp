#include "ui/model/check/proposals/class_columns.h"

#include "ui/model/check/proposals/class_headings.h"
#include "ui/model/check/proposals/columns.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Kind = Item::Kind;

/// What stands in a column, near the top.
struct Sample {
    int filled = 0;
    int answers = 0;
    int numbers = 0;
    int largeNumbers = 0;
    int lists = 0;
    int questions = 0;
    QSet<QStringView> texts;

    bool holdsAnswers() const { return answers > 0 && 3 * answers >= filled; }
};

std::vector<int> rowsSampledBelow(const Mapping& mapping, int row) {
    constexpr std::size_t rowsSampled = 60;
    std::vector<int> rows;
    while (rows.size() < rowsSampled && row < mapping.cells.sheet.rowCount()) {
        row = mapping.nextRow(row);
        rows.push_back(row);
    }
    return rows;
}

Sample sampleOf(const Cells& cells, int column, std::span<const int> rows) {
    Sample sample;
    for (const int row : rows) {
        const CellRef cell{row, column};
        const Item& item = cells.at(cell);
        sample.filled += item.is(Kind::Blank) ? 0 : 1;
        sample.answers += item.is(Kind::Answer) ? 1 : 0;
        sample.numbers += item.is(Kind::Position) ? 1 : 0;
        sample.largeNumbers += item.isNumber() && cells.numberAt(cell) > 1 ? 1 : 0;
        sample.lists += item.is(Kind::Position) && cells.positionAt(cell).heaps.size() > 1 ? 1 : 0;
        if (item.is(Kind::Text) && !sample.texts.contains(cells.sheet.view(cell))) {
            sample.texts.insert(cells.sheet.view(cell));
            sample.questions += !item.isWord && cells.sheet.view(cell).contains(u'?') ? 1 : 0;
        }
    }
    return sample;
}

/// "List all losing positions from 1 to 15"
bool asksForList(const ClassColumn& column) {
    const Heading& heading = column.heading;
    return heading.last && heading.positions.empty() && column.ask.kind == CellRole::Outcome &&
           column.ask.about && !column.ask.doubtsYesOrNo;
}

class ColumnFinder {
public:
    ColumnFinder(Mapping& mapping, int row, UnreadableCells& unreadable)
        : mapping_(mapping), cells_(mapping.cells), row_(row), unreadable_(unreadable) {}

    std::vector<ClassColumn> find() {
        readRowsAbove();
        const std::vector<int> rows = rowsSampledBelow(mapping_, row_);
        for (int index = 0; index < cells_.sheet.widthOf(row_); ++index) {
            const Sample sample = sampleOf(cells_, index, rows);
            columns_.push_back(columnAt(index, sample));
            const ClassColumn& column = columns_.back();
            hasNameColumn_ |= column.role == CellRole::Name;
            hasValues_ |= column.position && column.ask.kind == CellRole::None &&
                          2 * sample.largeNumbers > sample.filled;
            if (column.role == CellRole::NotMarked && !nameCandidate_ &&
                isNameLike(index, sample)) {
                nameCandidate_ = index;
            }
        }
        // Beside the students' own columns, one headed "answer" is the key.
        const bool studentsAcross = std::ranges::any_of(columns_, &ClassColumn::isStudent);
        for (ClassColumn& column : columns_) {
            if (studentsAcross && holdsAnswers(column.role) && !column.isStudent) {
                column.role = CellRole::NotMarked;
            }
        }
        // Bare positions ask for Grundy values once most numbers in one such column exceed 1.
        for (ClassColumn& column : columns_) {
            if (holdsAnswers(column.role) && column.ask.kind == CellRole::None && column.position) {
                column.ask.kind =
                    hasValues_ && mapping_.game.grundyOfHeap ? CellRole::Grundy : CellRole::Outcome;
            }
        }
        if (nameCandidate_ && !hasNameColumn_) {
            columns_[static_cast<std::size_t>(*nameCandidate_)].role = CellRole::Name;
        }
        return std::move(columns_);
    }

private:
    bool isNameLike(int index, const Sample& sample) const {
        return mapping_.chosenFor(index) == nullptr &&
               recordKeepingRole(columns_.back().heading) == CellRole::None &&
               columns_.back().heading.positions.empty() && 2 * sample.texts.size() > sample.filled;
    }

    /// A title holds for every column. In a row of several cells, each holds up to the next.
    void readRowsAbove() {
        const auto width = static_cast<std::size_t>(cells_.sheet.widthOf(row_));
        above_.resize(width);
        contexts_.resize(width);
        for (int row = mapping_.nextRow(-1); row < row_; row = mapping_.nextRow(row)) {
            std::vector<CellRef> filled = cells_.filledIn(row);
            if (filled.size() == 1 || cells_.count(row, Kind::Position) > 1) {
                Context context = contexts_.front();
                readTitle(mapping_, row, context);
                std::ranges::fill(contexts_, context);
                // Two rows of numbers may be chips and turns, or questions and positions.
                mapping_.titles.push_back(
                    {.row = row,
                     .doubtsAll =
                         filled.size() > 1 && !cells_.headingAt(filled.front()).has(Index, Score)});
                continue;
            }
            mapping_.giveRow(row, CellRole::Heading);
            for (const CellRef cell : filled) {
                readGroupHeading(cell);
            }
        }
    }

    void readGroupHeading(CellRef cell) {
        const Heading heading = cells_.headingAt(cell);
        const Ask ask = askOf(heading);
        const bool matters = ask.kind != CellRole::None || heading.turn || heading.players() != 0 ||
                             heading.starter != 0 || heading.has(Misere);
        if (matters && (!heading.isKnown() || heading.starter != 0 || heading.has(Misere))) {
            mapping_.titles.push_back({.row = cell.row, .doubtsAll = true});
        }
        for (auto index = static_cast<std::size_t>(cell.column); index < above_.size(); ++index) {
            contexts_[index] = contexts_[index].with(heading);
            if (matters || cell.column > 0) {
                contexts_[index].ask = matters ? ask : Ask{};
            }
        }
        if (cell.column < std::ssize(above_)) {
            above_[static_cast<std::size_t>(cell.column)] = cell;
        }
    }

    /// Canvas follows "71009: Who wins…" with its points, headed by what it is worth.
    bool isCanvasScore(int index) const {
        static const QRegularExpression question(R"(\A\d{4,}: )");
        return cells_.at({row_, index}).is(Kind::Position, Kind::BadNumber) &&
               cells_.sheet.at({row_, index - 1}).contains(question);
    }

    /// In "1、3枚", only the headings beside it show that the 1 numbers the question.
    QString withoutNumber(CellRef cell) const {
        static const QRegularExpression numbered(R"(\A第?(\d+)[、题])");
        const auto numberAt = [&](int column) {
            return numbered.match(cells_.sheet.at({cell.row, column})).captured(1).toInt();
        };
        const int own = numberAt(cell.column);
        const bool isInSeries = own > 0 && (numberAt(cell.column + 1) - 1 == own ||
                                            (own > 1 && numberAt(cell.column - 1) == own - 1));
        return isInSeries ? cells_.sheet.at(cell).remove(numbered) : cells_.sheet.at(cell);
    }

    ClassColumn columnAt(int index, const Sample& sample) {
        const auto place = static_cast<std::size_t>(index);
        const CellRef cell = cells_.at({row_, index}).is(Kind::Blank)
                                 ? above_[place].value_or(CellRef{row_, index})
                                 : CellRef{row_, index};
        ClassColumn column{.heading = readHeading(withoutNumber(cell), cells_.lexicon)};
        column.heading.turn = column.heading.turn ? column.heading.turn : contexts_[place].turn;
        column.ask = under(contexts_[place].ask, askOf(column.heading));
        column.position = positionAskedBy(column.heading, mapping_.game);
        if (const ColumnRole* chosen = mapping_.chosenFor(index)) {
            applyChoice(*chosen, column);
        } else if (const CellRole kept = recordKeepingRole(column.heading);
                   kept != CellRole::None || isCanvasScore(index)) {
            column.role = isCanvasScore(index) ? CellRole::NotMarked : kept;
        } else if (column.position) {
            column.role = isMarkable(cell, column) ? CellRole::Outcome : CellRole::NotMarked;
        } else if (asksForList(column) && 2 * sample.lists > sample.filled) {
            column.role = CellRole::Outcome;
            column.isList = true;
            return column;
        } else {
            column.role = roleWithoutPosition(cell, column, sample);
        }
        const bool hasNames = hasNameColumn_ || nameCandidate_;
        // Any word may be a name: Max, Will or Ada.
        const bool mayBeName =
            !column.position && !holdsAnswers(roleNamedBy(column.heading, mapping_.game)) &&
            !column.heading.has(Response) && mapping_.chosenFor(index) == nullptr;
        if (questionColumn_ && !hasNames && mayBeName &&
            (column.role == CellRole::None || column.role == CellRole::Outcome)) {
            column = {CellRole::Outcome, column.heading, contexts_[place].ask};
            column.isStudent = true;
        }
        if (column.role == CellRole::Heap) {
            questionColumn_ = index;
        } else if (column.role == CellRole::Turn) {
            turnColumn_ = index;
        } else if (holdsAnswers(column.role) && !column.position) {
            column.questionColumn = questionColumn_;
            column.turnColumn = turnColumn_;
            column.role = questionColumn_ ? column.role : CellRole::None;
        }
        return column;
    }

    static void applyChoice(const ColumnRole& chosen, ClassColumn& column) {
        column.role = chosen.role;
        column.ask = withRole(column.ask, chosen.role);
        if (chosen.asked) {
            column.position = Written{chosen.asked->heaps};
            if (chosen.asked->turn != 0) {
                column.position->turn = chosen.asked->turn;
            }
        }
    }

    bool isMarkable(CellRef cell, const ClassColumn& column) {
        using Cause = Unreadable::Cause;
        const Game& game = mapping_.game;
        const Count turn = column.position->turn.value_or(mapping_.options.turn);
        const bool isValue = column.ask.kind == CellRole::Grundy && !mapping_.options.kind;
        std::optional<Unreadable> fault;
        if (column.ask.isMisere && !game.rules.misere) {
            fault = {Cause::AboutMisere};
        } else if (isOtherGame(column.ask, game, turn)) {
            fault = {Cause::WrongMover};
        } else if (isValue && !game.grundyOfHeap) {
            fault = {Cause::NoGrundyValues};
        } else if (const auto refusal =
                       limitsFor(game, isValue ? AnswerKind::Grundy : AnswerKind::Outcomes)
                           .refusal({column.position->heaps, std::max<Count>(turn, 1)},
                                    cells_.control)) {
            fault = {Cause::PastLimit, {}, {}, *refusal};
        }
        if (fault) {
            unreadable_.add({fault->cause, cell, cells_.sheet.at(cell), fault->refusal});
        }
        return !fault;
    }

    CellRole roleWithoutPosition(CellRef cell, const ClassColumn& column, const Sample& sample) {
        const Heading& heading = column.heading;
        const CellRole named = roleNamedBy(heading, mapping_.game);
        const bool hasNumber = !heading.positions.empty() || heading.last ||
                               cells_.at(cell).is(Kind::BadNumber, Kind::Date);
        const bool speaksOfGame = heading.has(Win, Loss, Grundy, Move) || heading.players() != 0;
        if (hasNumber && (sample.holdsAnswers() ||
                          (speaksOfGame && !heading.positions.empty() && sample.numbers > 0))) {
            askAboutHeading(cell, column, sample);
            return CellRole::NotMarked;
        }
        // Moodle has each student's question beside their response.
        if ((heading.isNumbered || heading.has(Index)) && sample.questions > 0) {
            return CellRole::Heap;
        }
        if ((named == CellRole::Heap || named == CellRole::Turn) && sample.numbers > 0) {
            return named;
        }
        const bool answersRow = questionColumn_ && (holdsAnswers(named) || heading.has(Response) ||
                                                    heading.players() != 0);
        if (answersRow && heading.isKnown()) {
            return CellRole::Outcome;
        }
        return sample.holdsAnswers() ? CellRole::None : CellRole::NotMarked;
    }

    void askAboutHeading(CellRef cell, const ClassColumn& column, const Sample& sample) {
        constexpr std::size_t mostOffered = 3;
        ReadingQuestion question{ReadingQuestion::About::Heading,
                                 {mapping_.nextRow(row_), cell.column},
                                 {cells_.sheet.at(cell)}};
        std::vector roles{CellRole::Outcome, CellRole::Losing};
        if (column.ask.kind == CellRole::Move ||
            (sample.largeNumbers > 0 && !sample.holdsAnswers())) {
            roles = {CellRole::Move, CellRole::Left, CellRole::Grundy};
        }
        const std::vector<Written>& positions = column.heading.positions;
        for (const Written& written :
             std::span(positions).first(std::min(positions.size(), mostOffered))) {
            const Position position{written.heaps,
                                    written.turn.value_or(column.heading.turn.value_or(0))};
            for (const CellRole role : roles) {
                question.choices.push_back(
                    {{settingFor(cells_.sheet, cell.column, {role, position})}});
            }
        }
        question.choices.push_back(mapping_.choiceOf(cell.column, CellRole::NotMarked));
        mapping_.ask(std::move(question));
    }

    Mapping& mapping_;
    const Cells& cells_;
    int row_;
    UnreadableCells& unreadable_;
    /// By column: what the rows above say of it, and the cell of them that stands right over it.
    std::vector<Context> contexts_;
    std::vector<std::optional<CellRef>> above_;
    std::vector<ClassColumn> columns_;
    std::optional<int> questionColumn_;
    std::optional<int> turnColumn_;
    std::optional<int> nameCandidate_;
    bool hasNameColumn_ = false;
    bool hasValues_ = false;
};

} // namespace

std::vector<ClassColumn> classColumnsUnder(Mapping& mapping, int row, UnreadableCells& unreadable) {
    return ColumnFinder(mapping, row, unreadable).find();
}

} // namespace lastmove::check::reader

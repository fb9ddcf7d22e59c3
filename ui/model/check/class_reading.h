#pragma once

#include "ui/model/check/reading.h"
#include "ui/model/check/slot.h"
#include "ui/model/check/unreadable.h"

namespace lastmove::check {

struct Student {
    /// Each is empty where the sheet gives none.
    QString name;
    QString id;
    QString email;
    /// The first that is theirs.
    int row = 0;
    /// How many of their cells are left out.
    Count unreadable = 0;
    /// Of a worksheet, from 1.
    std::optional<Count> version;
};

/// The name, or else the email or the ID, on one line.
QString identityOf(const Student& student);

/// What a class's sheet was understood to say.
struct ClassReading {
    int headingRow = 0;
    /// None is a column of answers whose position nothing names.
    std::vector<ColumnRole> columns;
    std::vector<Student> students;
    std::vector<reader::Slot> answers;
    /// By Slot::position.
    std::vector<Given> positions;
    std::vector<ClaimedMove> moves;

    UnreadableCells unreadable;
    /// The labels of rows of totals and of keys, and the rows of titles.
    QStringList passedOverRows;
    std::vector<int> unmarkedRows;
    /// The first answer that has a move or a reason beside it, which is not marked.
    std::optional<CellRef> firstNote;
    Spellings spellings;
    /// Whether a yes was taken for a loss.
    bool turnedRound = false;

    Given givenIn(const reader::Slot& slot) const {
        return {positions[slot.position].position, slot.value};
    }
};

/// As far as it could be read. It must not be marked while there are questions or an error.
struct ReadClass {
    ClassReading reading;
    std::vector<ReadingQuestion> questions;
    std::optional<AnswerError> error;
    /// By Sheet::indexOf().
    std::vector<CellRole> roles;
};

ReadClass readClass(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                    const Control& control);

} // namespace lastmove::check

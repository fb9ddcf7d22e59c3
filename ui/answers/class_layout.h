#pragma once

#include "ui/answers/class_heading.h"
#include "ui/answers/layout.h"
#include "ui/answers/question_reader.h"

namespace lastmove {

/// A cell of a class's sheet that is left out of the marking.
struct Unreadable {
    enum class Cause {
        NotAnAnswer,
        NotAGrundyValue,
        AmbiguousN,
        Contradiction,
        NoHeading,
        DependsOnQuestion,
        // These are about a heading, and so leave out its whole column.
        UnclearHeading,
        WrongMover,
        AboutMisere,
        PastLimit,
        NoGrundyValues,
    };

    Cause cause = Cause::NotAnAnswer;
    CellRef cell;
    QString found;
    Refusal refusal;
};

/// Why none of a class's sheet can be marked.
struct ClassError : std::exception {
    enum class Cause { NoPositions, NoStudents };

    explicit ClassError(Cause why, std::optional<Unreadable> first = {})
        : cause(why), heading(std::move(first)) {}

    Cause cause;
    /// A heading that came close to naming a position.
    std::optional<Unreadable> heading;
};

struct AnswerColumn {
    qsizetype column = 0;
    Position position;
    AnswerKind kind = AnswerKind::Outcomes;
    Asked asked;
};

/// What each column of a class's sheet is for.
struct ClassLayout {
    qsizetype headingRow = 0;
    QStringList headings;
    /// One, or a name and a surname, or none.
    std::vector<qsizetype> nameColumns;
    /// An email or ID, for a student who left the name out.
    std::optional<qsizetype> spareName;
    std::vector<AnswerColumn> answerColumns;
    std::vector<qsizetype> passedOver;
    /// Also passed over, though they hold what look like answers.
    std::vector<qsizetype> withoutPosition;
    std::vector<Unreadable> badHeadings;
};

/// Of the options, `kind` and `turn` apply. Throws ClassError.
ClassLayout findClassLayout(const Sheet& sheet, const Game& game, const Vocabulary& vocabulary,
                            const ReadingOptions& options, const Control& control);

} // namespace lastmove

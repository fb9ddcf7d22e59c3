#pragma once

#include "ui/answers/class_marking.h"
#include "ui/answers/letters.h"

namespace lastmove {

/// A student's row, read but not yet marked.
struct StudentRow {
    /// One for each of the class's questions, in the form of Given::value.
    using Values = std::vector<std::optional<Count>>;

    StudentMarks student;
    Values values;
};

/// Reads the rows below a class's headings. It notes in the report what it could not read, and how
/// it took the rest.
class RowReader {
public:
    /// The report must have its layout and questions. `questionOf` is by column of answers.
    RowReader(const Sheet& sheet, const Words& words, const ReadingOptions& options,
              std::vector<std::size_t> questionOf, ClassReport& report);

    /// Learns how the class as a whole uses single letters. Call it before read().
    void noticeLetters(const Control& control);
    /// Nothing for a row that is no student's.
    std::optional<StudentRow> read(qsizetype row);

private:
    /// What an answer, or a part of one, says under its heading.
    struct Meaning {
        /// Where the parts of an answer differ in this, the latest counts.
        enum class Way { Name, Plain, TurnedRound };

        /// Empty for a letter that could mean either.
        std::optional<bool> wins;
        Way way = Way::Plain;
        bool dependsOnQuestion = false;
    };

    const std::vector<AnswerColumn>& columns() const { return report_.layout.answerColumns; }
    std::vector<Item> itemsOf(qsizetype row) const;
    QString nameIn(qsizetype row) const;
    Letters lettersFor(const std::vector<Item>& items) const;
    void reject(Unreadable::Cause cause, CellRef cell, StudentMarks& student);
    bool saysYesOrNo(const Item& item, bool wins, const QString& text) const;
    Meaning meaningOf(const Item& item, const QString& text, const AnswerColumn& column,
                      const Letters& letters) const;
    std::variant<Count, Unreadable::Cause> valueOf(const Item& item, const QString& text,
                                                   const AnswerColumn& column,
                                                   const Letters& letters);
    StudentRow::Values readValues(const std::vector<Item>& items, StudentMarks& student);
    void rejectOverhang(StudentMarks& student);

    const Sheet& sheet_;
    const ReadingOptions& options_;
    Vocabulary vocabulary_;
    HeadingReader headings_;
    Letters classLetters_;
    std::vector<std::size_t> questionOf_;
    ClassReport& report_;
};

} // namespace lastmove

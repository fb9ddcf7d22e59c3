#include "ui/model/check/worksheets/answer_rows.h"

#include "ui/model/check/grammar/heading.h"
#include "ui/model/check/grammar/pieces.h"
#include "ui/model/check/proposals/class_headings.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace lastmove::check::reader {
namespace {

/// 3 for "Q3".
std::optional<Count> questionNumberIn(const QString& heading) {
    static const QRegularExpression numbered(R"(\Aq *(\d{1,4})\z)");
    const QRegularExpressionMatch match = numbered.match(folded(heading).simplified());
    return match.hasMatch() ? std::optional<Count>(match.captured(1).toULongLong()) : std::nullopt;
}

/// 2 for "2", "v2" or "Versión 2".
std::optional<Count> versionNumberIn(const QString& cell) {
    static const QRegularExpression numbered(
        R"(\A(?:v|ver|version|版本|第)?\.? *(\d{1,4})(?:[.,]0+| *版)?\z)");
    const QRegularExpressionMatch match =
        numbered.match(folded(cell.normalized(QString::NormalizationForm_KC)).simplified());
    return match.hasMatch() ? std::optional<Count>(match.captured(1).toULongLong()) : std::nullopt;
}

class RowReader {
public:
    RowReader(const Sheet& sheet, const AnswerSheetHead& head, const Lexicon& lexicon,
              const ReadingOptions& options)
        : sheet_(sheet), head_(head), lexicon_(lexicon), options_(options) {}

    AnswerRows read() {
        findHeadings();
        findColumns();
        applyOptions();
        for (int row = 0; row < sheet_.rowCount(); ++row) {
            if (row == head_.row || row == reading().headingRow ||
                (row < reading().headingRow && !isSortedUp(row))) {
                continue;
            }
            if (options_.ignoredLines.contains(sheet_.lineOf(row))) {
                reading().unmarkedRows.push_back(row);
            } else {
                readRow(row);
            }
        }
        const auto hasVersion = [](const Student& each) { return each.version.has_value(); };
        if (std::ranges::none_of(reading().students, hasVersion)) {
            throw AnswerError(AnswerError::Cause::NothingFilledIn);
        }
        return std::move(rows_);
    }

private:
    ClassReading& reading() { return rows_.reading; }

    AnswerError badHeading(const QString& heading) {
        AnswerError error(AnswerError::Cause::DamagedHeadings, heading);
        error.line = sheet_.lineOf(reading().headingRow);
        return error;
    }

    void findHeadings() {
        for (int row = 0; row < sheet_.rowCount(); ++row) {
            if (row != head_.row && std::ranges::any_of(sheet_.row(row), [](const QString& cell) {
                    return questionNumberIn(cell).has_value();
                })) {
                reading().headingRow = row;
                return;
            }
        }
        reading().headingRow = head_.row + 1;
        throw badHeading("Q1");
    }

    void findColumns() {
        std::map<Count, int> questions;
        const QStringList headings = sheet_.row(reading().headingRow);
        for (int column = 0; column < headings.size(); ++column) {
            const QString& heading = headings[column];
            CellRole role = CellRole::NotMarked;
            if (const std::optional<Count> number = questionNumberIn(heading)) {
                role = CellRole::Outcome;
                if (!questions.emplace(*number, column).second) {
                    throw badHeading(heading);
                }
            } else if (QStringList{"version", "版本"}.contains(folded(heading).simplified())) {
                role = CellRole::Heading;
                if (std::exchange(versionColumn_, column)) {
                    throw badHeading(heading);
                }
            } else if (const CellRole kept = recordKeepingRole(readHeading(heading, lexicon_));
                       kept != CellRole::None) {
                role = kept;
            }
            reading().columns.push_back({role});
        }
        for (const auto& [number, column] : questions) {
            if (number != rows_.questionColumns.size() + 1) {
                throw badHeading(u'Q' + QString::number(rows_.questionColumns.size() + 1));
            }
            rows_.questionColumns.push_back(column);
        }
        if (!versionColumn_ && head_.order.versions > 1) {
            throw badHeading("version");
        }
    }

    int columnNamed(const QString& name) {
        const QStringList headings = sheet_.row(reading().headingRow);
        for (int column = 0; column < headings.size(); ++column) {
            if (headings[column].simplified().compare(name, Qt::CaseInsensitive) == 0) {
                return column;
            }
        }
        const std::optional<int> column = columnOfLetter(name.mid(name.startsWith(u'$') ? 1 : 0));
        if (!column || *column >= headings.size()) {
            throw AnswerError(AnswerError::Cause::NoSuchColumn, name);
        }
        return *column;
    }

    /// The sheet says what its questions are. Options may only say who the students are.
    void applyOptions() {
        if (options_ !=
            ReadingOptions{.columns = options_.columns, .ignoredLines = options_.ignoredLines}) {
            throw AnswerError(AnswerError::Cause::NeedsNoOptions);
        }
        const auto isFixed = [](CellRole role) {
            return holdsAnswers(role) || role == CellRole::Heading;
        };
        for (const auto& [name, chosen] : options_.columns) {
            ColumnRole& column = reading().columns.at(static_cast<std::size_t>(columnNamed(name)));
            if (isFixed(column.role) || isFixed(chosen.role)) {
                throw AnswerError(AnswerError::Cause::NeedsNoOptions);
            }
            column = chosen;
        }
    }

    QString textOf(int row, CellRole role) {
        QStringList parts;
        for (int column = 0; column < std::ssize(reading().columns); ++column) {
            if (reading().columns[static_cast<std::size_t>(column)].role == role &&
                !sheet_.view({row, column}).isEmpty()) {
                parts << sheet_.at({row, column}).simplified();
            }
        }
        // A name may be in two columns, but a second ID is another ID.
        return role == CellRole::Name ? parts.join(u' ') : parts.value(0);
    }

    bool hasAnswers(int row) const {
        return std::ranges::any_of(rows_.questionColumns, [&](int column) {
            return !sheet_.view({row, column}).isEmpty();
        });
    }

    /// Whether a row above the headings is a student's, as it is when the sheet was sorted with
    /// them. There a title cannot be told from a student with no answers, so both get a note.
    bool isSortedUp(int row) {
        if (hasAnswers(row) &&
            (!versionColumn_ || versionNumberIn(sheet_.at({row, *versionColumn_})))) {
            return true;
        }
        if (!sheet_.row(row).join(QString()).isEmpty()) {
            reading().unmarkedRows.push_back(row);
        }
        return false;
    }

    void readRow(int row) {
        Student student{textOf(row, CellRole::Name), textOf(row, CellRole::Id),
                        textOf(row, CellRole::Email), row};
        if (!hasAnswers(row) && identityOf(student).isEmpty()) {
            return;
        }
        const CellRef cell{row, versionColumn_.value_or(-1)};
        const QString version = sheet_.at(cell).trimmed();
        if (const Heading label = readHeading(student.name, lexicon_);
            version.isEmpty() && label.isKnown() && label.has(Sense::Summary)) {
            reading().passedOverRows << student.name;
            return;
        }
        student.version = versionNumberIn(version);
        if (version.isEmpty() && head_.order.versions == 1) {
            student.version = 1;
        }
        const bool isKnown =
            student.version && *student.version >= 1 && *student.version <= head_.order.versions;
        // A student who handed nothing in needs no version.
        if (!isKnown && !hasAnswers(row)) {
            student.version.reset();
        } else if (!isKnown) {
            AnswerError error = AnswerError(AnswerError::Cause::UnknownVersion).at(sheet_, cell);
            error.count = head_.order.versions;
            throw AnswerError(error);
        }
        reading().students.push_back(std::move(student));
    }

    const Sheet& sheet_;
    const AnswerSheetHead& head_;
    const Lexicon& lexicon_;
    const ReadingOptions& options_;
    std::optional<int> versionColumn_;
    AnswerRows rows_;
};

} // namespace

AnswerRows readAnswerRows(const Sheet& sheet, const AnswerSheetHead& head, const Lexicon& lexicon,
                          const ReadingOptions& options) {
    return RowReader(sheet, head, lexicon, options).read();
}

} // namespace lastmove::check::reader

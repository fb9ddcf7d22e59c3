#include "ui/answers/class_rows.h"

#include "ui/answers/reading.h"
#include "ui/text/east_asian.h"

#include <algorithm>

namespace lastmove {
namespace {

using Cause = Unreadable::Cause;
using Kind = Item::Kind;
using Sense = Item::Sense;

bool isAnswerable(const Item& item, AnswerKind kind) {
    if (item.is(Kind::Number)) {
        return item.numbers[0] <= (kind == AnswerKind::Grundy ? largestGrundyHeap : 1);
    }
    return kind == AnswerKind::Outcomes && item.is(Kind::Answer);
}

} // namespace

RowReader::RowReader(const Sheet& sheet, const Words& words, const ReadingOptions& options,
                     std::vector<std::size_t> questionOf, ClassReport& report)
    : sheet_(sheet),
      options_(options),
      vocabulary_(words),
      headings_(vocabulary_),
      classLetters_(options.letters),
      questionOf_(std::move(questionOf)),
      report_(report) {}

void RowReader::noticeLetters(const Control& control) {
    for (qsizetype row = report_.layout.headingRow + 1; row < sheet_.rows.size(); ++row) {
        control.throwIfStopped();
        if (sheet_.rows[row].isEmpty()) {
            continue;
        }
        for (const Item& item : itemsOf(row)) {
            classLetters_.notice(item);
        }
    }
}

std::optional<StudentRow> RowReader::read(qsizetype row) {
    StudentMarks student{nameIn(row), row};
    const std::vector<Item> items = itemsOf(row);
    const bool blank =
        std::ranges::all_of(items, [](const Item& each) { return each.is(Kind::Blank); });
    if ((blank && student.name.isEmpty()) || sheet_.rows[row] == report_.layout.headings) {
        return std::nullopt;
    }
    if (headings_.isSummary(student.name)) {
        report_.summaries << student.name;
        return std::nullopt;
    }
    StudentRow::Values values = readValues(items, student);
    rejectOverhang(student);
    return StudentRow{std::move(student), std::move(values)};
}

std::vector<Item> RowReader::itemsOf(qsizetype row) const {
    std::vector<Item> items;
    items.reserve(columns().size());
    for (const AnswerColumn& each : columns()) {
        items.push_back(vocabulary_.classify(headings_.plainAnswer(sheet_.at({row, each.column}))));
    }
    return items;
}

QString RowReader::nameIn(qsizetype row) const {
    QString name;
    for (const qsizetype column : report_.layout.nameColumns) {
        // A Chinese name has the surname first, and no space.
        const QString part = sheet_.at({row, column}).trimmed();
        const bool chinese =
            !name.isEmpty() && !part.isEmpty() && isHan(name.back()) && isHan(part.back());
        name = chinese ? part + name.trimmed() : name + u' ' + part;
    }
    if (name.trimmed().isEmpty() && report_.layout.spareName) {
        name = sheet_.at({row, *report_.layout.spareName});
    }
    return name.simplified();
}

// Students write in their own ways, but one letter alone shows no way.
Letters RowReader::lettersFor(const std::vector<Item>& items) const {
    Letters own(options_.letters);
    QChar first;
    bool several = false;
    for (const Item& item : items) {
        own.notice(item);
        first = first.isNull() ? item.letter : first;
        several = several || (!item.letter.isNull() && item.letter != first);
    }
    return several || own.wins(u'n') ? own : classLetters_;
}

void RowReader::reject(Cause cause, CellRef cell, StudentMarks& student) {
    ++student.unreadable;
    ++report_.unreadableCount;
    if (report_.unreadable.size() < mostUnreadableKept) {
        report_.unreadable.push_back({cause, cell, sheet_.at(cell)});
    }
}

bool RowReader::saysYesOrNo(const Item& item, bool wins, const QString& text) const {
    if (item.sense == Sense::Letter) {
        return (wins ? QStringView(u"ytvs") : QStringView(u"nf")).contains(item.letter);
    }
    return vocabulary_.isYesOrNo(item, text);
}

RowReader::Meaning RowReader::meaningOf(const Item& item, const QString& text,
                                        const AnswerColumn& column, const Letters& letters) const {
    const std::optional<bool> wins = letters.wins(item, column.position.turn);
    const Asked& asked = column.asked;
    if (!wins) {
        return {wins, Meaning::Way::Name};
    }
    const bool isUsual = asked.yes == Asked::Yes::Win && !asked.whoLoses && !asked.aboutWaiter &&
                         !isUnclearOrdinal(column.position.turn);
    if (isUsual) {
        return {wins, item.namesPlayer() ? Meaning::Way::Name : Meaning::Way::Plain};
    }
    if (vocabulary_.isBareName(item, text)) {
        return {*wins != asked.whoLoses, Meaning::Way::Name,
                !item.namesPlayer() && isUnclearOrdinal(column.position.turn)};
    }
    if (item.namesPlayer()) {
        return {wins, Meaning::Way::Name};
    }
    if (!saysYesOrNo(item, *wins, text)) {
        return {wins, Meaning::Way::Plain, asked.aboutWaiter};
    }
    if (asked.yes == Asked::Yes::Loss) {
        return {!*wins, Meaning::Way::TurnedRound};
    }
    return {wins, Meaning::Way::Plain, asked.yes == Asked::Yes::Unclear};
}

std::variant<Count, Cause> RowReader::valueOf(const Item& item, const QString& text,
                                              const AnswerColumn& column, const Letters& letters) {
    const bool grundy = column.kind == AnswerKind::Grundy;
    if (!isAnswerable(item, column.kind)) {
        return grundy ? Cause::NotAGrundyValue : Cause::NotAnAnswer;
    }
    if (grundy) {
        return item.numbers[0];
    }
    Agreement parts;
    Meaning::Way way = Meaning::Way::Name;
    bool settled = false;
    const auto add = [&](const Item& part, const QString& words) {
        const Meaning meaning = meaningOf(part, words, column, letters);
        parts.add(meaning.wins);
        way = std::max(way, meaning.way);
        settled = settled || !meaning.dependsOnQuestion;
    };
    if (item.saidTwice) {
        for (const QString& part : twoPartsOf(text)) {
            add(vocabulary_.classify(part), part);
        }
    } else {
        add(item, text);
    }
    if (parts.broken || !parts.wins) {
        return parts.broken ? Cause::NotAnAnswer : Cause::AmbiguousN;
    }
    if (!settled) {
        return Cause::DependsOnQuestion;
    }
    report_.turnedRound = report_.turnedRound || way == Meaning::Way::TurnedRound;
    QStringList& spellings = *parts.wins ? report_.winWords : report_.lossWords;
    if (way == Meaning::Way::Plain && spellings.size() < 5 &&
        !spellings.contains(text, Qt::CaseInsensitive)) {
        spellings << text;
    }
    return Count{*parts.wins};
}

StudentRow::Values RowReader::readValues(const std::vector<Item>& items, StudentMarks& student) {
    const Letters letters = lettersFor(items);
    StudentRow::Values values(report_.questions.size());
    std::vector<std::size_t> contradicted;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Item& item = items[index];
        const AnswerColumn& column = columns()[index];
        const CellRef cell{student.row, column.column};
        if (item.is(Kind::Blank)) {
            continue;
        }
        const std::variant<Count, Cause> value =
            valueOf(item, headings_.plainAnswer(sheet_.at(cell)), column, letters);
        std::optional<Count>& kept = values[questionOf_[index]];
        if (const auto* cause = std::get_if<Cause>(&value)) {
            reject(*cause, cell, student);
        } else if (kept && kept != std::get<Count>(value)) {
            reject(Cause::Contradiction, cell, student);
            contradicted.push_back(questionOf_[index]);
        } else {
            kept = std::get<Count>(value);
        }
    }
    for (const std::size_t question : contradicted) {
        values[question].reset();
    }
    return values;
}

// An answer past the last heading is the sign of a row that a stray comma has shifted.
void RowReader::rejectOverhang(StudentMarks& student) {
    const QStringList& cells = sheet_.rows[student.row];
    for (qsizetype column = report_.layout.headings.size(); column < cells.size(); ++column) {
        if (vocabulary_.classify(cells[column]).is(Kind::Answer)) {
            reject(Cause::NoHeading, {student.row, column}, student);
        }
    }
}

} // namespace lastmove

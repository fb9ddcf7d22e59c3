#include "ui/model/check/class_reading.h"

#include "ui/model/check/interpreter.h"
#include "ui/model/check/keys.h"
#include "ui/model/check/proposals/class_rows.h"
#include "ui/model/games/problem.h"

#include <QSet>

#include <algorithm>

namespace lastmove::check {
namespace {

using namespace reader;

/// A stray cell is only listed, but a spelling that much of the class uses is worth a question.
bool sharesUnknownSpellings(const Interpretation& found, const Mapping& mapping) {
    const auto marked = std::ranges::count(mapping.places, CellRole::Outcome, &Slot::kind);
    QSet<QString> spellings;
    qsizetype unknown = 0;
    for (const Unreadable& each : found.unreadable.first) {
        const bool isUnknown =
            each.cause == Unreadable::Cause::NotAnAnswer && mapping.cells.at(each.cell).isWord;
        if (isUnknown || (marked == 0 && each.cause == Unreadable::Cause::DependsOnQuestion)) {
            spellings.insert(each.found.toLower());
            ++unknown;
        }
    }

    return unknown > marked && unknown > 1 && spellings.size() <= 4;
}

void readStudents(Mapping& mapping, ClassReading& reading, const Control& control) {
    mapping.places.reserve(static_cast<std::size_t>(mapping.cells.sheet.cellCount()));
    proposeClass(mapping, reading, control);
    Interpretation found = interpret(mapping, SheetOf::Class);
    if (sharesUnknownSpellings(found, mapping)) {
        askAboutSpellings(mapping, found);
    }
    askAboutLines(mapping);
    askAboutTitles(mapping, found);

    const auto noted = std::ranges::find_if(mapping.places, [&](const Slot& slot) {
        return mapping.cells.at(slot.cell).hasNote || mapping.cells.at(slot.cell).hasMove;
    });
    if (noted != mapping.places.end()) {
        reading.firstNote = noted->cell;
    }
    reading.moves = std::move(found.moves);
    for (const auto& [student, count] : found.unreadableOf) {
        reading.students[static_cast<std::size_t>(student)].unreadable += count;
    }
    reading.unreadable.count += found.unreadable.count;
    std::ranges::move(found.unreadable.first, std::back_inserter(reading.unreadable.first));
    reading.unmarkedRows = mapping.unmarkedRows();
    reading.spellings = found.spellings;
    reading.turnedRound = found.turnedRound;
    // Where no cell is even a word or a number, the rows are no table.
    const auto isCell = [&](const Slot& slot) {
        const Item& item = mapping.cells.at(slot.cell);
        return item.isWord || !item.is(Item::Kind::Text, Item::Kind::Note);
    };
    if (mapping.questions.empty() && std::ranges::none_of(mapping.places, isCell)) {
        throw AnswerError(AnswerError::Cause::NoStudents);
    }
    reading.answers = std::move(mapping.places);
    reading.positions = std::move(mapping.answers);
}

} // namespace

QString identityOf(const Student& student) {
    if (!student.name.isEmpty()) {
        return student.name.simplified();
    }
    // A form that collects no addresses fills the column with one word.
    const bool hasAddress = student.email.contains(u'@') || student.id.isEmpty();
    return (hasAddress ? student.email : student.id).simplified();
}

ReadClass readClass(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                    const Control& control) {
    const Cells cells(sheet, lexiconFor(problem, options), control);
    Mapping mapping(cells, problem.game, options);
    ReadClass result;
    try {
        readStudents(mapping, result.reading, control);
        result.questions = std::move(mapping.questions);
    } catch (const AnswerError& error) {
        result.error = error;
    }
    result.roles = std::move(mapping.roles);
    return result;
}

} // namespace lastmove::check

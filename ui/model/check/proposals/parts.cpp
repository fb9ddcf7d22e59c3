#include "ui/model/check/proposals/parts.h"

#include "solvers/games/rules/rules_solver.h"
#include "ui/model/check/grammar/pieces.h"
#include "ui/model/check/proposals/columns.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;

/// The positions from a column to the end of its row. Empty if anything else is there.
std::vector<CellRef> positionsFrom(const PartSheet& sheet, CellRef from) {
    std::vector<CellRef> found = sheet.cells.filledIn(from.row);
    std::erase_if(found, [&](CellRef cell) {
        return cell.column < from.column || sheet.cells.at(cell).is(Kind::Ellipsis);
    });
    const auto isPosition = [&](CellRef cell) { return sheet.isPositionAt(cell); };
    return std::ranges::all_of(found, isPosition) ? found : std::vector<CellRef>();
}

/// What "losses" or "P-positions" says of the positions after it.
std::optional<Saying> sayingOfLabel(const Cells& cells, CellRef cell) {
    using enum Sense;
    const Item& item = cells.at(cell);
    const Heading heading = cells.headingAt(cell);
    if (item.is(Kind::Answer) && item.saying.letter != 0 && heading.mentionsLetter &&
        !item.hasNote && !item.hasMove) {
        return item.saying;
    }
    // "Losing pairs" has the one word that only these games need.
    static const QRegularExpression pairs(R"((?i)\b(pairs?|pares|parejas)\b)");
    const Heading label = readHeading(cells.sheet.at(cell).remove(pairs), cells.lexicon);
    if (label.isKnown() && label.about() && !label.has(Not, Move, Leaves, Note, Misere, Last) &&
        label.starter == 0 && label.positions.empty() && !label.isQuestion) {
        return Saying{label.players(), label.about()};
    }
    return std::nullopt;
}

/// Whether no row has room for a position and its answer.
bool hasOnlyLoneCells(const Mapping& mapping) {
    for (int row = 0; row < mapping.cells.sheet.rowCount(); ++row) {
        if (mapping.cells.sheet.widthOf(row) > 1 && !mapping.isIgnored(row)) {
            return false;
        }
    }
    return true;
}

/// Positions after a label such as "losses". They say nothing of those that they leave out.
std::optional<int> proposePartList(PartSheet& sheet, int row, bool takesLoneCells) {
    Mapping& mapping = sheet.mapping;
    const CellRef label = sheet.cells.firstIn(row);
    const bool isLabelled = !sheet.partAt(label);
    std::optional<Saying> saying = isLabelled ? sayingOfLabel(sheet.cells, label) : std::nullopt;
    std::vector<CellRef> listed = positionsFrom(sheet, {row, isLabelled ? label.column + 1 : 0});
    const bool isAlone = sheet.cells.filledIn(row).size() == 1;
    // Bare numbers side by side are a position and its score.
    const bool isBareList = sheet.width() == 2 && (!isAlone || takesLoneCells);
    if (isLabelled ? !saying || (listed.empty() && !isAlone) : listed.empty() || !isBareList) {
        return std::nullopt;
    }
    int last = row;
    for (int next = mapping.nextRow(row); sheet.width() == 2; next = mapping.nextRow(next)) {
        const std::vector<CellRef> more = positionsFrom(sheet, {next, 0});
        if (more.empty()) {
            break;
        }
        listed.insert(listed.end(), more.begin(), more.end());
        last = next;
    }
    if (listed.empty()) {
        return std::nullopt;
    }
    if (!saying && mapping.options.listOf) {
        saying = Saying{Lexeme::bitsOf(Sense::Mover), mapping.options.listOf};
    }
    if (!saying) {
        mapping.ask({ReadingQuestion::About::List,
                     listed.front(),
                     {},
                     {{{{"list", "losses"}}}, {{{"list", "wins"}}}, {{mapping.ignoring(row)}}}});
        return last;
    }
    for (int each = row; each <= last; each = mapping.nextRow(each)) {
        mapping.giveRow(each, CellRole::Heading);
    }
    mapping.startWith(SheetForm::Listed);
    const int ask = mapping.indexOf({.kind = CellRole::Outcome, .listed = saying});
    for (const CellRef cell : listed) {
        mapping.addAnswer(cell, ask, {sheet.partAt(cell).value().numbers});
        mapping.give(cell, CellRole::Heap);
    }
    return last;
}

/// A row that fits no form is a title only if it has no room for a position or an answer.
void readRemark(PartSheet& sheet, int row) {
    static const QRegularExpression twoNumbers(R"(\d\D+\d)");
    Mapping& mapping = sheet.mapping;
    const QString text = sheet.cells.textOf(row);
    const Heading heading = readHeading(text, sheet.cells.lexicon);
    const bool hasValues = std::ranges::any_of(sheet.cells.filledIn(row), [&](CellRef cell) {
        return sheet.cells.at(cell).is(Kind::Position, Kind::Answer, Kind::Value, Kind::BadNumber,
                                       Kind::Move, Kind::Arrow);
    });
    const bool isKey = !heading.keys.isEmpty() && heading.positions.empty();
    const bool isHomework = heading.isNumbered && heading.positions.empty();
    if (!isKey && (hasValues || (text.contains(twoNumbers) && !isHomework))) {
        mapping.cannotRead(row);
        return;
    }
    readTitle(mapping, row, sheet.context);
    if (mapping.titles.empty() || mapping.titles.back().row != row) {
        return;
    }
    Title& title = mapping.titles.back();
    // It may put the numbers in another order, or make a score one player's total.
    title.doubtsAll |= sheet.width() == 2 && mentionsAll(text, sheet.names);
    title.ask.doubtsValues |=
        mapping.game.rules.scores && (heading.has(Sense::Summary) || heading.players() != 0);
}

} // namespace

PartSheet::PartSheet(Mapping& target) : mapping(target), cells(target.cells) {
    for (const std::string& name : mapping.game.written->rules().numbers) {
        names << QString::fromStdString(name);
    }
}

bool PartSheet::isPositionAt(CellRef cell) const {
    const std::optional<PartText> part = partAt(cell);
    return part && part->numbers.size() == width() && part->call.isEmpty();
}

bool PartSheet::headsPositions(CellRef cell) const {
    const std::vector<std::size_t> named = namesIn(cells.sheet.view(cell), names);
    if (!named.empty()) {
        return named.size() == width() && named.front() == 0;
    }
    return !mentionsAll(cells.sheet.view(cell), names) && !partAt(cell) &&
           roleNamedBy(cells.headingAt(cell), mapping.game) == CellRole::Heap;
}

std::optional<Ask> PartSheet::askUnder(QStringView heading) const {
    const QString text = withoutNames(heading, names);
    const bool scores = mapping.game.rules.scores;
    if (text.isEmpty()) {
        return context.ask;
    }
    if (scores && namesScore(text)) {
        return Ask{};
    }
    const Heading words = readHeading(text, cells.lexicon);
    const CellRole role = roleNamedBy(words, mapping.game);
    if (role != CellRole::Outcome && role != CellRole::Grundy) {
        return std::nullopt;
    }
    Ask ask = under(context.ask, askOf(words));
    // Under "outcome", a 1 is no score. And one player's result may be their total.
    if (scores && ask.kind == CellRole::None &&
        (spellingOf(text) == u"outcome" || ask.players != 0 || words.has(Sense::Score))) {
        ask.kind = CellRole::Outcome;
    }
    return ask;
}

void PartSheet::addAnswer(CellRef cell, const Ask& ask, std::vector<Count> numbers) {
    const CellRole chosen = mapping.chosenRoleOf(cell.column);
    if (cells.sheet.view(cell) == noPosition) {
        mapping.give(cell, CellRole::Heading);
    } else if (chosen == CellRole::NotMarked || cells.at(cell).is(Kind::Ellipsis)) {
        mapping.give(cell, CellRole::NotMarked);
    } else {
        mapping.addAnswer(cell, mapping.indexOf(holdsAnswers(chosen) ? withRole(ask, chosen) : ask),
                          {std::move(numbers)});
    }
}

void proposeParts(Mapping& mapping) {
    PartSheet sheet(mapping);
    const bool takesLoneCells = hasOnlyLoneCells(mapping);
    for (int row = mapping.nextRow(-1); row < mapping.cells.sheet.rowCount();) {
        mapping.cells.control.throwIfStopped();
        std::optional<int> last = proposePartGrid(sheet, row);
        last = last ? last : proposePartsAcross(sheet, row);
        last = last ? last : proposePartList(sheet, row, takesLoneCells);
        last = last ? last : proposePartTable(sheet, row);
        last = last ? last : proposePartRow(sheet, row);
        if (!last) {
            readRemark(sheet, row);
        }
        row = mapping.nextRow(last.value_or(row));
    }
}

} // namespace lastmove::check::reader

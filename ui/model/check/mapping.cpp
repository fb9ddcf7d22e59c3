#include "ui/model/check/mapping.h"

#include <algorithm>

namespace lastmove::check::reader {

Mapping::Mapping(const Cells& source, const Game& rules, const ReadingOptions& chosen)
    : cells(source),
      game(rules),
      options(chosen),
      roles(static_cast<std::size_t>(source.sheet.cellCount())) {}

void Mapping::findChosenColumns(int firstRow, int lastRow) {
    const Sheet& sheet = cells.sheet;
    for (const auto& [name, role] : options.columns) {
        bool found = false;
        for (CellRef cell{firstRow, 0}; cell.row <= lastRow && !found; ++cell.row) {
            for (cell.column = 0; cell.column < sheet.widthOf(cell.row); ++cell.column) {
                if (sheet.at(cell).simplified().compare(name, Qt::CaseInsensitive) == 0) {
                    chosen_[cell.column] = role;
                    found = true;
                }
            }
        }
        if (found) {
            continue;
        }
        const std::optional<int> column = columnOfLetter(name.mid(name.startsWith(u'$') ? 1 : 0));
        if (!column || *column > sheet.width()) {
            throw AnswerError(AnswerError::Cause::NoSuchColumn, name);
        }
        chosen_[*column] = role;
    }
}

const ColumnRole* Mapping::chosenFor(int column) const {
    const auto found = chosen_.find(column);
    return found == chosen_.end() ? nullptr : &found->second;
}

CellRole Mapping::chosenRoleOf(int column) const {
    const ColumnRole* chosen = chosenFor(column);
    return chosen == nullptr ? CellRole::None : chosen->role;
}

bool Mapping::isIgnored(int row) const {
    return options.ignoredLines.contains(cells.sheet.lineOf(row));
}

int Mapping::nextRow(int row) const {
    do {
        ++row;
    } while (row < cells.sheet.rowCount() && (cells.isEmptyRow(row) || isIgnored(row)));
    return row;
}

std::vector<int> Mapping::unmarkedRows() const {
    std::set<int> rows;
    for (const Title& title : titles) {
        rows.insert(title.row);
    }
    for (int row = 0; row < cells.sheet.rowCount() && !options.ignoredLines.empty(); ++row) {
        if (isIgnored(row)) {
            rows.insert(row);
        }
    }
    return {rows.begin(), rows.end()};
}

CellRole Mapping::roleOf(CellRef cell) const {
    const int index = cells.sheet.indexOf(cell);
    return index < 0 ? CellRole::None : roles[static_cast<std::size_t>(index)];
}

void Mapping::give(CellRef cell, CellRole role) {
    if (const int index = cells.sheet.indexOf(cell); index >= 0) {
        roles[static_cast<std::size_t>(index)] = role;
    }
}

void Mapping::giveRow(int row, CellRole role) {
    for (int column = 0; column < cells.sheet.widthOf(row); ++column) {
        give({row, column}, role);
    }
}

int Mapping::indexOf(const Ask& ask) {
    // A sheet uses a few at a time, so the latest are enough to search.
    constexpr std::size_t mostSearched = 16;
    const std::size_t first = asks.size() - std::min(asks.size(), mostSearched);
    for (std::size_t index = first; index < asks.size(); ++index) {
        if (asks[index] == ask) {
            return static_cast<int>(index);
        }
    }
    asks.push_back(ask);
    return static_cast<int>(asks.size() - 1);
}

quint32 Mapping::addPosition(Written position, int ask) {
    const Ask& asked = asks[static_cast<std::size_t>(ask)];
    // Where the turn matters there is one pile, so a second number is the turn.
    if (game.turnMatters && !position.turn && position.heaps.size() == 2) {
        assumesOrder = true;
        rowsAreTurns = options.rowsAreTurns.value_or(false);
        position.turn = position.heaps[rowsAreTurns ? 0 : 1];
        position.heaps = {position.heaps[rowsAreTurns ? 1 : 0]};
    }
    answers.push_back(
        {{std::move(position.heaps), position.turn.value_or(asked.turn.value_or(noTurn))}});
    return static_cast<quint32>(answers.size() - 1);
}

void Mapping::addSlot(const Slot& slot) {
    if (places.size() >= mostAnswers) {
        throw AnswerError(AnswerError::Cause::TooManyAnswers);
    }
    places.push_back(slot);
    give(slot.cell, askOf(slot).kind == CellRole::None ? CellRole::Outcome : askOf(slot).kind);
}

void Mapping::ask(ReadingQuestion question) {
    using enum ReadingQuestion::About;
    const auto isSame = [&](const ReadingQuestion& earlier) {
        if (earlier.about <= Heading && question.about <= Heading) {
            return earlier.cell.column == question.cell.column;
        }
        return earlier.about == question.about &&
               (question.about != Spelling || earlier.subjects == question.subjects);
    };
    constexpr std::size_t mostQuestions = 100;
    if (questions.size() < mostQuestions && std::ranges::none_of(questions, isSame)) {
        // A choice may repeat a number from the sheet that no option takes.
        std::erase_if(question.choices, [](const ReadingChoice& choice) {
            return !std::ranges::all_of(
                choice.settings, [](const Setting& each) { return ReadingOptions().apply(each); });
        });
        questions.push_back(std::move(question));
    }
}

void Mapping::askAboutColumn(ReadingQuestion::About about, CellRef cell, const QString& heading,
                             std::initializer_list<CellRole> offered) {
    if (std::ranges::any_of(questions, [&](const ReadingQuestion& each) {
            return each.about == about && each.cell.column == cell.column;
        })) {
        return;
    }
    ReadingQuestion question{about, cell, {heading}};
    for (const CellRole role : offered) {
        if ((role != CellRole::Turn || game.turnMatters) &&
            (role != CellRole::Grundy || game.hasGrundyValues())) {
            question.choices.push_back(choiceOf(cell.column, role));
        }
    }
    ask(std::move(question));
}

void Mapping::askAboutOrder(CellRef cell) {
    ask({ReadingQuestion::About::Grid, cell, {}, {{{{"rows", "chips"}}}, {{{"rows", "turns"}}}}});
}

void Mapping::askAboutGroup(CellRef cell, const QString& text) {
    ask({ReadingQuestion::About::Groups,
         cell,
         {text},
         {{{{"groups", "each"}}}, {{{"groups", "one"}}}}});
}

Setting Mapping::ignoring(int row) const {
    return {"ignore-line", QString::number(cells.sheet.lineOf(row))};
}

ReadingChoice Mapping::choiceOf(int column, CellRole role) const {
    return {{settingFor(cells.sheet, column, {role})}};
}

} // namespace lastmove::check::reader

// Turns what could not be read into a few questions: one for a spelling, never one for a cell.

#include "ui/model/check/grammar/pieces.h"
#include "ui/model/check/interpreter.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using About = ReadingQuestion::About;
using Cause = Unreadable::Cause;

ReadingChoice meaning(const QStringList& spellings, const QStringList& meanings) {
    ReadingChoice choice;
    for (qsizetype index = 0; index < spellings.size(); ++index) {
        choice.settings.append(Setting{"key", spellings[index] + u'=' + meanings[index]});
    }
    return choice;
}

/// Two spellings are taken for opposites.
std::vector<ReadingChoice> meaningsOf(const QStringList& spellings, const Game& game,
                                      bool mayBeNames) {
    std::vector<ReadingChoice> choices;
    // Unless the turn matters, the first player is always the one to move.
    if (mayBeNames || game.turnMatters) {
        choices = {meaning(spellings, {"first", "second"}),
                   meaning(spellings, {"second", "first"})};
    }
    if (!mayBeNames || game.turnMatters) {
        choices.insert(choices.begin(),
                       {meaning(spellings, {"win", "loss"}), meaning(spellings, {"loss", "win"})});
    }
    return choices;
}

bool looksLikeName(const QString& spelling) {
    return spelling.size() > 2 && spelling.front().isUpper() && spelling.back().isLower() &&
           !spelling.contains(u' ');
}

void askAboutOne(Mapping& mapping, const std::vector<const Unreadable*>& cells, bool occursOnce) {
    const CellRef cell = cells.front()->cell;
    ReadingQuestion question{About::Spelling, cell};
    for (const Unreadable* each : cells) {
        question.subjects << each->found.simplified();
    }
    const Item& item = mapping.cells.at(cell);
    if (cells.front()->cause == Cause::AmbiguousN) {
        question.about = About::LoneN;
        question.choices = {{{{"letters", "np"}}}, {{{"letters", "yn"}}}};
        mapping.ask(std::move(question));
        return;
    }
    question.choices =
        meaningsOf(question.subjects, mapping.game,
                   !item.is(Item::Kind::Answer) && looksLikeName(question.subjects.front()));
    if (item.isNumber() && mapping.game.hasGrundyValues() && !mapping.options.kind) {
        question.choices.push_back({{{"kind", "grundy"}}});
    }
    if (cells.size() == 1) {
        question.choices.push_back(meaning(question.subjects, {"open"}));
    }
    if (!occursOnce && mapping.form == SheetForm::Rows) {
        question.choices.push_back(mapping.choiceOf(cell.column, CellRole::NotMarked));
    }
    mapping.ask(std::move(question));
}

/// "misère" beside an answer is no mere note.
bool needsRole(const Mapping& mapping, CellRef cell) {
    const Item& item = mapping.cells.at(cell);
    if (item.namesMisere && item.isWord && mapping.roleOf(cell) == CellRole::NotMarked) {
        return !mapping.game.rules.misere && mapping.chosenFor(cell.column) == nullptr;
    }
    return mapping.roleOf(cell) == CellRole::None && !item.is(Item::Kind::Blank);
}

} // namespace

void askAboutSpellings(Mapping& mapping, const Interpretation& found) {
    constexpr std::size_t mostSpellings = 4;
    std::vector<const Unreadable*> different;
    QHash<QString, int> counts;
    for (const Unreadable& each : found.unreadable.first) {
        const bool isSpelling = each.cause == Cause::NotAnAnswer ||
                                each.cause == Cause::AmbiguousN ||
                                each.cause == Cause::DependsOnQuestion;
        const bool isListed = each.cell == nowhere || mapping.roleOf(each.cell) == CellRole::Heap;
        if (each.cause == Cause::OtherGame && mapping.form == SheetForm::Rows) {
            mapping.askAboutColumn(About::Column, each.cell, {},
                                   {mapping.roleOf(each.cell), CellRole::NotMarked});
        } else if (isSpelling && !isListed && counts[spellingOf(each.found)]++ == 0) {
            different.push_back(&each);
        } else if (each.cell != nowhere &&
                   (each.cause == Cause::NotAGrundyValue || each.cause == Cause::OtherGame ||
                    (isSpelling && isListed))) {
            mapping.cannotRead(each.cell.row);
        }
    }
    const bool isOnlyPair = different.size() == 2 && different[0]->cause != Cause::AmbiguousN &&
                            different[1]->cause != Cause::AmbiguousN &&
                            std::ranges::none_of(mapping.places, [](const Slot& each) {
                                return each.kind == CellRole::Outcome;
                            });
    if (isOnlyPair) {
        askAboutOne(mapping, different, false);
    } else if (different.size() <= mostSpellings) {
        for (const Unreadable* each : different) {
            askAboutOne(mapping, {each}, counts[spellingOf(each->found)] == 1);
        }
    } else if (mapping.cells.at(different.front()->cell).isNumber() &&
               mapping.game.hasGrundyValues() && !mapping.options.kind) {
        mapping.ask({About::List, different.front()->cell, {}, {{{{"kind", "grundy"}}}}});
    } else {
        for (const Unreadable& each : found.unreadable.first) {
            mapping.cannotRead(std::max(each.cell.row, 0));
        }
    }
}

void askAboutTitles(Mapping& mapping, const Interpretation& found) {
    const auto speaksOfTurns = [](const Title& title) { return title.ask.hintsAtTurn; };
    if (mapping.assumesOrder && !mapping.options.rowsAreTurns &&
        std::ranges::any_of(mapping.titles, speaksOfTurns)) {
        mapping.askAboutOrder(mapping.places.front().cell);
    }
    if (found.doubtedTitles.empty()) {
        return;
    }
    const int first = found.doubtedTitles.front();
    ReadingQuestion question{About::Title, {first, 0}, {}, {{}}};
    for (const int row : found.doubtedTitles) {
        question.subjects << mapping.cells.textOf(row);
        question.choices.front().settings << mapping.ignoring(row);
    }
    // The other choice turns the answers round, where they have one spelling each.
    const QStringList& wins = found.spellings.wins;
    const QStringList& losses = found.spellings.losses;
    if (wins.size() <= 1 && losses.size() <= 1 && wins.size() + losses.size() > 0 &&
        mapping.options.keys.isEmpty()) {
        ReadingChoice turned = question.choices.front();
        turned.settings << meaning(wins, {"loss"}).settings << meaning(losses, {"win"}).settings;
        question.choices.push_back(turned);
    }
    if (const auto turn = readHeading(question.subjects.front(), mapping.cells.lexicon).turn;
        turn > 1U) {
        question.choices.push_back(
            {question.choices.front().settings + QList<Setting>{{"turn", QString::number(*turn)}}});
    }
    mapping.ask(std::move(question));
}

void askAboutLines(Mapping& mapping) {
    const Cells& cells = mapping.cells;
    // An answer to another question may well explain these cells.
    const bool isAsking = !mapping.questions.empty();
    for (int row = mapping.nextRow(-1); row < cells.sheet.rowCount() && !isAsking;
         row = mapping.nextRow(row)) {
        for (CellRef cell{row, 0}; cell.column < cells.sheet.widthOf(row); ++cell.column) {
            if (needsRole(mapping, cell)) {
                mapping.cannotRead(row);
            }
        }
    }
    if (mapping.unreadRows.empty() || isAsking) {
        return;
    }
    constexpr qsizetype mostLines = 100;
    ReadingQuestion question{About::Lines, {*mapping.unreadRows.begin(), 0}, {}, {{}}};
    if (const Rules& rules = mapping.game.rules; !rules.heaps) {
        const QString position = rules.width == 2 ? "(1, 4)" : "7";
        question.sample = position + (rules.scores ? ": -3" : ": L");
    }
    for (const int row : mapping.unreadRows) {
        mapping.giveRow(row, CellRole::None);
        if (question.subjects.size() < mostLines) {
            question.subjects << cells.textOf(row);
            question.choices.front().settings << mapping.ignoring(row);
        }
    }
    mapping.ask(std::move(question));
}

} // namespace lastmove::check::reader

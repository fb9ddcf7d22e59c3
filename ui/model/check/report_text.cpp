#include "ui/model/check/report_text.h"

#include "ui/model/check/reading_text.h"
#include "ui/model/games/reasons.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::check {
namespace {

QString formOf(const Reading& reading, const Words& words) {
    switch (reading.form) {
    case SheetForm::Rows:
        return Tr::tr("Read as positions, each followed by its answer.");
    case SheetForm::Across:
        return Tr::tr("Read as a row of positions with the answers below.");
    case SheetForm::Folded:
        return Tr::tr(
            "Read as one table in rows: a cell’s position is its row’s number plus its column’s.");
    case SheetForm::Grid:
        if (!reading.rowName.isEmpty()) {
            return Tr::tr("Read as a grid with a row for each %1.").arg(reading.rowName);
        }
        if (!reading.hasTurns) {
            return Tr::tr("Read as a grid of positions with two heaps.");
        }
        return reading.rowsAreTurns ? Tr::tr("Read as a grid with a row for each turn.")
                                    : Tr::tr("Read as a grid with a column for each turn.");
    case SheetForm::Listed:
        if (!reading.implied) {
            return Tr::tr("Read as lists of positions.");
        }
        return reading.implied == Outcome::Win
                   ? Tr::tr(
                         "Read as a list of the losses; all others up to the last count as wins.")
                   : Tr::tr(
                         "Read as a list of the wins; all others up to the last count as losses.");
    case SheetForm::Unnumbered:
        return Tr::tr("Read as answers in order.");
    case SheetForm::Play:
        break;
    }
    return Tr::tr("Read as a line of play, with %1 moving first.")
        .arg(words.mover(reading.moves.front().claim.from.turn));
}

/// The first answer of each kind.
QStringList statementsOf(const Report& report, const Problem& problem) {
    const Words& words = *problem.words;
    QStringList sentences;
    for (const AnswerKind kind : report.reading.kinds()) {
        const Answers& answers = report.reading.of(kind);
        if (!answers.given.empty()) {
            sentences << statementOf(answers.given.front(), kind,
                                     report.sheet.lineOf(answers.cells.front().row), words,
                                     !problem.game.written);
        }
    }
    if (!report.moves.empty()) {
        const ClaimedMove& move = report.reading.moves.front();
        sentences << statementOf(move.claim, report.sheet.lineOf(move.cell.row), words);
    }
    return sentences;
}

Count slipsIn(const Marking& marking) {
    return static_cast<Count>(
        std::ranges::count_if(marking.wrong, [](const Wrong& each) { return !each.carriedFrom; }));
}

} // namespace

QString scoreOf(const Report& report) {
    if (report.isPlay()) {
        const Count illegal = report.movesMarked(MoveMark::Illegal);
        return illegal == 0 ? Tr::tr("Every move is legal.")
                            : Tr::tr("%1 move(s) break the rules.", nullptr, plural(illegal))
                                  .arg(number(illegal));
    }
    QString answers = Tr::tr("%1 of %2 right.", nullptr, plural(report.right()))
                          .arg(number(report.right()), number(report.checked()));
    if (report.moves.empty()) {
        return answers;
    }
    const Count good = report.movesMarked(MoveMark::Ok);
    const QString moves = Tr::tr("Moves: %1 of %2 right.", nullptr, plural(good))
                              .arg(number(good), number(report.moves.size()));
    return report.checked() == 0 ? moves : joinSentences({answers, moves});
}

QString tallyOf(const Report& report) {
    const Count blunders = report.isPlay() ? report.movesMarked(MoveMark::Blunder) : 0;
    const Count slips = slipsIn(report.outcomes) + slipsIn(report.values);
    const Count carried = report.wrong() - slips;
    QStringList sentences;
    if (blunders > 0) {
        sentences << Tr::tr("%1 move(s) throw away a win.", nullptr, plural(blunders))
                         .arg(number(blunders));
    }
    if (slips > 0) {
        sentences << Tr::tr("There are %1 slip(s).", nullptr, plural(slips)).arg(number(slips));
    }
    if (carried > 0) {
        sentences << Tr::tr("%1 more error(s) are only carried forward.", nullptr, plural(carried))
                         .arg(number(carried));
    }
    return joinSentences(sentences);
}

QStringList unmarkedOf(const Report& report) {
    const Reading& reading = report.reading;
    const Sheet& sheet = report.sheet;
    QStringList sentences{unmarkedRowsOf(reading.unmarkedRows, sheet)};
    if (const std::optional<CellRef> note = reading.firstNote) {
        sentences << Tr::tr("Notes and other columns, such as “%1” on line %2, are not marked.")
                         .arg(printable(sheet.at(*note)), QString::number(sheet.lineOf(note->row)));
    }
    if (const std::vector<CellRef>& moves = reading.unreadMoves; !moves.empty()) {
        sentences
            << Tr::tr(
                   "%1 move(s) cannot be read, and are not marked. The first is “%2” on line %3.",
                   nullptr, plural(moves.size()))
                   .arg(number(moves.size()), printable(sheet.at(moves.front())),
                        QString::number(sheet.lineOf(moves.front().row)));
    }
    if (reading.unanswered > 0) {
        sentences << Tr::tr("%1 left open, and not counted.", nullptr, plural(reading.unanswered))
                         .arg(number(reading.unanswered));
    }
    if (reading.repeated > 0) {
        sentences << Tr::tr("%1 repeat(s) of an answer, not counted again.", nullptr,
                            plural(reading.repeated))
                         .arg(number(reading.repeated));
    }
    sentences.removeAll(QString());
    return sentences;
}

QStringList readingOf(const Report& report, const Problem& problem) {
    const Reading& reading = report.reading;
    QStringList sentences = originOf(report.sheet);
    sentences << formOf(reading, *problem.words) << statementsOf(report, problem)
              << spellingsOf(reading.spellings);
    if (!reading.outcomes.given.empty() && reading.spellings.allNamePlayers) {
        sentences << Tr::tr("Each answer names the winner.");
    }
    if (reading.turnsFromZero) {
        sentences << Tr::tr("Your turns count from 0, so your turn 0 is the game’s turn 1.");
    }
    sentences << firstAmountsOf(problem);
    sentences.removeAll(QString());
    return sentences;
}

QString suggestionOf(const Suggestion& suggestion) {
    const QString& option = suggestion.setting.option;
    QString finding = Tr::tr("Your table seems to have its chips and turns the other way round.");
    if (option == u"from") {
        finding = Tr::tr("Your table seems to start at 1, not at 0.");
    } else if (option == u"turns-from") {
        finding = Tr::tr("Your table seems to count turns from 0.");
    } else if (option == u"groups") {
        finding = Tr::tr("Your numbers seem to be single heaps, each with that answer.");
    } else if (suggestion.fromList) {
        finding = Tr::tr("Your answers seem to be a grid of chips and turns.");
    }
    return joinSentences(
        {finding, Tr::tr("Read that way, %1 of %2 are right.", nullptr, plural(suggestion.right))
                      .arg(number(suggestion.right), number(suggestion.checked))});
}

} // namespace lastmove::check

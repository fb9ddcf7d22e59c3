#include "ui/answers/report_text.h"

#include "ui/answers/quoting.h"
#include "ui/games/reasons.h"
#include "ui/text/numbers.h"
#include "ui/text/sentences.h"
#include "ui/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

using Form = Layout::Form;

QString formOf(const Reading& reading, const Words& words) {
    switch (reading.form) {
    case Form::Pairs:
        return Tr::tr("Read as positions, each followed by its answer.");
    case Form::Across:
        return Tr::tr("Read as a row of positions with the answers below.");
    case Form::Grid:
        if (!reading.hasTurns) {
            return Tr::tr("Read as a grid of positions with two heaps.");
        }
        return reading.rowsAreTurns ? Tr::tr("Read as a grid with a row for each turn.")
                                    : Tr::tr("Read as a grid with a column for each turn.");
    case Form::Listed:
        if (!reading.implied) {
            return Tr::tr("Read as lists of positions.");
        }
        return reading.implied == Outcome::Win
                   ? Tr::tr(
                         "Read as a list of the losses; all others up to the last count as wins.")
                   : Tr::tr(
                         "Read as a list of the wins; all others up to the last count as losses.");
    case Form::Unnumbered:
        return Tr::tr("Read as answers in order, the first for %1.")
            .arg(words.describe(reading.answers.front().position));
    case Form::Play:
        break;
    }
    return Tr::tr("Read as a line of play, with %1 moving first.")
        .arg(words.mover(reading.answers.front().position.turn));
}

QString claimOf(const Report& report, const Wrong& wrong, const Words& words) {
    const Given& given = report.reading.answers[wrong.answer];
    const QString position = words.describe(given.position);
    if (report.reading.kind == AnswerKind::Grundy) {
        return Tr::tr("You gave %1 the value %2, but it is %3.")
            .arg(position, number(given.value), number(wrong.correct));
    }
    if (!report.reading.cells[wrong.answer]) {
        return (given.value != 0 ? Tr::tr("You left out %1, but that is a loss.")
                                 : Tr::tr("You left out %1, but that is a win."))
            .arg(position);
    }
    return (given.value != 0 ? Tr::tr("You marked %1 a win, but that is a loss.")
                             : Tr::tr("You marked %1 a loss, but that is a win."))
        .arg(position);
}

Finding wrongAnswer(const Report& report, std::size_t index, const Problem& problem) {
    const Wrong& wrong = report.marking.wrong[index];
    const Words& words = *problem.words;
    const Position& position = report.reading.answers[wrong.answer].position;
    Finding finding{
        index == 0 ? Tr::tr("First slip") : Tr::tr("Another slip"),
        joinSentences({claimOf(report, wrong, words), report.reading.kind == AnswerKind::Grundy
                                                          ? whyGrundy(problem, position)
                                                          : whyOutcome(problem, position)}),
        position, report.reading.cells[wrong.answer]};
    if (wrong.carriedFrom) {
        finding.title = Tr::tr("Carried forward");
        const Position& source = report.reading.answers[*wrong.carriedFrom].position;
        finding.reason =
            joinSentences({finding.reason,
                           Tr::tr("Your step was sound, but it built on your wrong answer for %1.")
                               .arg(words.describe(source))});
    }
    return finding;
}

Finding playedMove(const Report& report, std::size_t index, const Problem& problem) {
    const MarkedMove& each = report.play[index];
    const Words& words = *problem.words;
    const auto shown = [](const Position& position) {
        return position.heaps.size() == 1 ? number(position.heaps[0]) : bracketed(position.heaps);
    };
    const QString mover = words.mover(each.from.turn);
    const QString step = shown(each.from) + " → " + shown(each.to);
    Finding finding{{}, {}, each.from, report.reading.cells[index + 1]};
    if (each.mark == MoveMark::Illegal) {
        finding.title = Tr::tr("%1 is illegal").arg(step);
        finding.reason =
            joinSentences({Tr::tr("%1 has no such move.").arg(mover), words.moveRule(each.from)});
    } else if (each.mark == MoveMark::Blunder) {
        finding.title = Tr::tr("%1 throws away the win").arg(step);
        finding.reason = joinSentences({Tr::tr("%1 was winning, but this leaves a win for %2.")
                                            .arg(mover, words.mover(each.to.turn)),
                                        whyOutcome(problem, each.from)});
    } else if (each.before == Outcome::Loss) {
        finding.title = Tr::tr("%1 is legal").arg(step);
        finding.reason = Tr::tr("%1 is losing, so no move is better.").arg(mover);
    } else {
        const bool given = index > 0 && report.play[index - 1].mark == MoveMark::Blunder;
        finding.title = (given ? Tr::tr("%1 takes the win") : Tr::tr("%1 keeps the win")).arg(step);
        finding.reason = Tr::tr("It leaves a loss for %1.").arg(words.mover(each.to.turn));
    }
    return finding;
}

} // namespace

QString scoreOf(const Report& report) {
    if (report.isPlay()) {
        const auto illegal = static_cast<Count>(
            std::ranges::count(report.play, MoveMark::Illegal, &MarkedMove::mark));
        return illegal == 0 ? Tr::tr("Every move is legal.")
                            : Tr::tr("%1 move(s) break the rules.", nullptr, plural(illegal))
                                  .arg(number(illegal));
    }
    return Tr::tr("%1 of %2 right.", nullptr, plural(report.right()))
        .arg(number(report.right()), number(report.checked()));
}

QString tallyOf(const Report& report) {
    const auto blunders =
        static_cast<Count>(std::ranges::count(report.play, MoveMark::Blunder, &MarkedMove::mark));
    const auto slips = static_cast<Count>(std::ranges::count_if(
        report.marking.wrong, [](const Wrong& each) { return !each.carriedFrom; }));
    const Count carried = report.marking.wrong.size() - slips;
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

QStringList readingOf(const Report& report, const Problem& problem) {
    const Reading& reading = report.reading;
    QStringList sentences{formOf(reading, *problem.words)};
    if (reading.kind == AnswerKind::Grundy) {
        sentences << Tr::tr("The answers are Grundy values.");
    } else if (!report.isPlay() && reading.winWords.isEmpty() && reading.lossWords.isEmpty()) {
        sentences << Tr::tr("Each answer names the winner.");
    }
    if (!reading.winWords.isEmpty() && reading.form != Form::Listed) {
        sentences << Tr::tr("A win for the player to move: %1.").arg(quotedList(reading.winWords));
    }
    if (!reading.lossWords.isEmpty() && reading.form != Form::Listed) {
        sentences << Tr::tr("A loss: %1.").arg(quotedList(reading.lossWords));
    }
    if (reading.turnsFromZero) {
        sentences << Tr::tr("Your turns count from 0, so your turn 0 is the game’s turn 1.");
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
    if (const std::size_t count = reading.skippedLines.size(); count > 0) {
        sentences << Tr::tr("Line(s) %1: headings or remarks, not marked.", nullptr, plural(count))
                         .arg(joined(count, 8, ", ", [&](std::size_t index) {
                             return QString::number(reading.skippedLines[index]);
                         }));
    }
    if (reading.firstIgnoredLine) {
        sentences << Tr::tr("Notes and other columns, such as “%1” on line %2, are not marked.")
                         .arg(printable(reading.firstIgnored),
                              QString::number(*reading.firstIgnoredLine));
    }
    return sentences;
}

std::size_t findingCount(const Report& report) {
    return report.isPlay() ? report.play.size() : report.marking.wrong.size();
}

Finding findingAt(const Report& report, std::size_t index, const Problem& problem) {
    return report.isPlay() ? playedMove(report, index, problem)
                           : wrongAnswer(report, index, problem);
}

QString placeOf(const Finding& finding, const Problem& problem) {
    return Tr::tr("Look again at %1.").arg(problem.words->describe(*finding.position));
}

std::vector<Finding> lessonsOf(const Report& report, const Problem& problem) {
    std::vector<Finding> findings;
    for (const Mistake& mistake : problem.game.mistakes) {
        if (std::ranges::count(report.marking.matches, mistake.id) > 0) {
            const Misconception mistaken = misconceptionOf(mistake.id);
            const Position position = counterexampleTo(problem.game, mistake);
            const QString failure =
                problem.words->summary(position, problem.game.solver->outcome(position, {}));
            findings.push_back({Tr::tr("Consistent with: %1").arg(mistaken.idea),
                                joinSentences({mistaken.correction,
                                               Tr::tr("It first fails here. %1").arg(failure)}),
                                position});
        }
    }
    return findings;
}

QString nameOf(const Alternative& alternative) {
    switch (alternative.change) {
        using enum Alternative::Change;
    case FromOne:
        return Tr::tr("The first answer is for 1");
    case RowsAreTurns:
        return Tr::tr("Rows are turns");
    case RowsAreChips:
        return Tr::tr("Rows are chips");
    case TurnsFromZero:
        return Tr::tr("Turns count from 0");
    case NextPrevious:
        return Tr::tr("N: the next player wins");
    case YesNo:
        return Tr::tr("N: no, a loss");
    case Grundy:
        break;
    }
    return Tr::tr("Grundy values");
}

QString suggestionOf(const Alternative& alternative) {
    QString finding = Tr::tr("Your table seems to have its chips and turns the other way round.");
    if (alternative.change == Alternative::Change::FromOne) {
        finding = Tr::tr("Your table seems to start at 1, not at 0.");
    } else if (alternative.change == Alternative::Change::TurnsFromZero) {
        finding = Tr::tr("Your table seems to count turns from 0.");
    } else if (alternative.fromList) {
        finding = Tr::tr("Your answers seem to be a grid of chips and turns.");
    }
    return joinSentences(
        {finding, Tr::tr("Read that way, %1 of %2 are right.", nullptr, plural(alternative.right))
                      .arg(number(alternative.right), number(alternative.checked))});
}

} // namespace lastmove

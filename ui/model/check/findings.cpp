#include "ui/model/check/findings.h"

#include "ui/model/games/reasons.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::check {
namespace {

using Grade = Judged::Grade;

/// Whether all that the sheet says is about one position.
bool isOneAnswer(const Report& report) {
    const Reading& reading = report.reading;
    if (report.isPlay() || reading.outcomes.given.size() > 1 || reading.values.given.size() > 1) {
        return false;
    }
    std::vector<Position> positions;
    std::ranges::transform(reading.outcomes.given, std::back_inserter(positions), &Given::position);
    std::ranges::transform(reading.values.given, std::back_inserter(positions), &Given::position);
    std::ranges::transform(report.moves, std::back_inserter(positions), &MarkedMove::from);
    return std::ranges::adjacent_find(positions, std::not_equal_to()) == positions.end();
}

QString claimOf(const Given& given, const Judged& judged, const Words& words) {
    const QString position = words.describe(given.position);
    if (judged.kind == CellRole::Grundy) {
        return Tr::tr("You gave %1 the value %2, but it is %3.")
            .arg(position, number(given.value), number(judged.wrong->correct));
    }
    if (judged.kind == CellRole::Scores) {
        return Tr::tr("You gave %1 the score %2, but it is %3.")
            .arg(position, signedNumber(scoreIn(given.value)),
                 signedNumber(scoreIn(judged.wrong->correct)));
    }
    if (given.value == drawnGame) {
        return (judged.wrong->correct != 0 ? Tr::tr("You marked %1 a draw, but that is a win.")
                                           : Tr::tr("You marked %1 a draw, but that is a loss."))
            .arg(position);
    }
    if (judged.wrong->correct == drawnGame) {
        return (given.value != 0 ? Tr::tr("You marked %1 a win, but that is a draw.")
                                 : Tr::tr("You marked %1 a loss, but that is a draw."))
            .arg(position);
    }
    if (judged.cell == nowhere) {
        return (given.value != 0 ? Tr::tr("You left out %1, but that is a loss.")
                                 : Tr::tr("You left out %1, but that is a win."))
            .arg(position);
    }
    return (given.value != 0 ? Tr::tr("You marked %1 a win, but that is a loss.")
                             : Tr::tr("You marked %1 a loss, but that is a win."))
        .arg(position);
}

Finding answerFinding(const Judged& judged, const Report& report, const Problem& problem) {
    const Words& words = *problem.words;
    const bool isValue = judged.kind == CellRole::Grundy;
    const std::vector<Given>& answers =
        (judged.kind == CellRole::Outcome ? report.reading.outcomes : report.reading.values).given;
    const Given& given = answers[judged.index];
    const QString why =
        isValue ? whyGrundy(problem, given.position) : whyOutcome(problem, given.position);
    if (judged.wrong == nullptr && isValue) {
        return {Tr::tr("Right: the Grundy value is %1").arg(number(given.value)), why,
                given.position};
    }
    if (judged.wrong == nullptr && judged.kind == CellRole::Scores) {
        return {Tr::tr("Right: the score is %1").arg(signedNumber(scoreIn(given.value))), why,
                given.position};
    }
    if (judged.wrong == nullptr && given.value == drawnGame) {
        return {Tr::tr("Right: it is a draw"), why, given.position};
    }
    if (judged.wrong == nullptr) {
        return {(given.value != 0 ? Tr::tr("Right: it is a win for %1")
                                  : Tr::tr("Right: it is a loss for %1"))
                    .arg(words.mover(given.position.turn)),
                why, given.position};
    }
    Finding finding{judged.isFirstSlip ? Tr::tr("First slip") : Tr::tr("Another slip"),
                    joinSentences({claimOf(given, judged, words), why}), given.position};
    if (judged.wrong->carriedFrom) {
        finding.title = Tr::tr("Carried forward");
        finding.reason =
            joinSentences({finding.reason,
                           Tr::tr("Your step was sound, but it built on your wrong answer for %1.")
                               .arg(words.describe(answers[*judged.wrong->carriedFrom].position))});
    }
    return finding;
}

/// A number that is illegal as what is left may have been meant as what is taken, or the reverse.
QString otherFormOf(const MoveClaim& claim, const Game& game) {
    if (claim.from.heaps.size() != 1 || claim.take.has_value() == (claim.left.size() == 1)) {
        return {};
    }
    const Count written = claim.take ? *claim.take : claim.left.front();
    const Count heap = claim.from.heaps.front();
    if (written > heap ||
        !game.rules.indexOf(claim.from, taking(claim.take ? heap - written : written, heap))) {
        return {};
    }
    return (claim.take
                ? Tr::tr("A bare number is what the move takes. If it leaves %1, write “to %1”.")
                : Tr::tr("A bare number is what is left. If the move takes %1, write “cut %1”."))
        .arg(written);
}

/// "Cut 1, leaving 11", from 13.
bool isMiscounted(const MoveClaim& claim) {
    return claim.take && claim.from.heaps.size() == 1 && claim.left.size() == 1 &&
           *claim.take <= claim.from.heaps[0] && claim.left[0] != claim.from.heaps[0] - *claim.take;
}

} // namespace

Finding findingOn(const MoveClaim& claim, const MarkedMove& move, const Problem& problem,
                  bool followsBlunder) {
    const Words& words = *problem.words;
    const QString mover = words.mover(move.from.turn);
    const QString other = words.mover(move.from.turn + 1);
    const QString step = heapsLabel(move.from) + " → " + heapsLabel(move.to);
    if (move.mark == MoveMark::Illegal && isMiscounted(claim)) {
        const Count heap = claim.from.heaps.front();
        return {Tr::tr("Taking %1 from %2 does not leave %3")
                    .arg(number(*claim.take), number(heap), heapsLabel(move.to)),
                Tr::tr("It leaves %1.").arg(number(heap - *claim.take)), move.from};
    }
    if (move.mark == MoveMark::Illegal) {
        return {claim.take ? Tr::tr("Taking %1 from %2 is illegal")
                                 .arg(number(*claim.take), heapsLabel(move.from))
                           : Tr::tr("%1 is illegal").arg(step),
                joinSentences({Tr::tr("%1 has no such move.").arg(mover), words.moveRule(move.from),
                               otherFormOf(claim, problem.game)}),
                move.from};
    }
    if (move.mark == MoveMark::Blunder && move.before == Outcome::Loss) {
        return {Tr::tr("%1 does not win").arg(step),
                Tr::tr("It leaves a win for %1, as every move from there does.").arg(other),
                move.from};
    }
    if (move.mark == MoveMark::Blunder) {
        return {Tr::tr("%1 throws away the win").arg(step),
                joinSentences(
                    {Tr::tr("%1 was winning, but this leaves a win for %2.").arg(mover, other),
                     whyOutcome(problem, move.from)}),
                move.from};
    }
    if (move.before == Outcome::Loss) {
        return {Tr::tr("%1 is legal").arg(step),
                Tr::tr("%1 is losing, so no move is better.").arg(mover), move.from};
    }
    return {(followsBlunder ? Tr::tr("%1 takes the win") : Tr::tr("%1 keeps the win")).arg(step),
            Tr::tr("It leaves a loss for %1.").arg(other), move.from};
}

std::vector<Judged> judgedIn(const Report& report, std::size_t most) {
    const bool listsAll = report.isPlay() || isOneAnswer(report);
    std::vector<Judged> list;
    for (const AnswerKind kind : report.reading.kinds()) {
        const CellRole role = roleOfKind(kind);
        const std::vector<CellRef>& cells = report.reading.of(kind).cells;
        const std::vector<Wrong>& wrong = report.of(kind).wrong;
        if (listsAll && wrong.empty() && !cells.empty()) {
            list.push_back({Grade::Right, role, 0, cells.front()});
        }
        for (const Wrong& each : std::span(wrong).first(std::min(wrong.size(), most))) {
            const bool isFirst = list.empty() || list.back().wrong == nullptr;
            list.push_back({each.carriedFrom ? Grade::Carried : Grade::Slip, role, each.answer,
                            cells[each.answer], &each, isFirst});
        }
    }
    for (std::size_t index = 0; index < report.moves.size() && list.size() < most; ++index) {
        const bool isOk = report.moves[index].mark == MoveMark::Ok;
        if (listsAll || !isOk) {
            list.push_back({isOk ? Grade::Right : Grade::Slip, CellRole::Move, index,
                            report.reading.moves[index].cell});
        }
    }
    list.resize(std::min(list.size(), most));
    return list;
}

std::size_t countJudgedIn(const Report& report) {
    if (report.isPlay() || isOneAnswer(report)) {
        return report.checked() + report.moves.size();
    }
    return report.wrong() + report.moves.size() - report.movesMarked(MoveMark::Ok);
}

Finding findingOf(const Judged& judged, const Report& report, const Problem& problem) {
    if (judged.kind != CellRole::Move) {
        return answerFinding(judged, report, problem);
    }
    const std::size_t index = judged.index;
    const bool followsBlunder =
        report.isPlay() && index > 0 && report.moves[index - 1].mark == MoveMark::Blunder;
    return findingOn(report.reading.moves[index].claim, report.moves[index], problem,
                     followsBlunder);
}

QString placeOf(const Finding& finding, const Problem& problem) {
    return Tr::tr("Look again at %1.").arg(problem.words->describe(*finding.position));
}

std::optional<Finding> lessonOf(const Report& report, const Problem& problem) {
    if (!report.outcomes.diagnosis) {
        return std::nullopt;
    }
    return lessonOn(*report.outcomes.diagnosis, problem);
}

Finding lessonOn(const std::string& mistakeId, const Problem& problem) {
    const Mistake& mistake = *std::ranges::find(problem.game.mistakes, mistakeId, &Mistake::id);
    const Misconception mistaken = misconceptionOf(mistake.id);
    const Position position = counterexampleTo(problem.game, mistake);
    const QString failure =
        problem.words->summary(position, problem.game.solver->outcome(position, {}));
    return Finding{
        Tr::tr("Consistent with: %1").arg(mistaken.idea),
        joinSentences(
            {mistaken.correction,
             Tr::tr("The smallest position that this idea gets wrong shows why. %1").arg(failure)}),
        position};
}

} // namespace lastmove::check

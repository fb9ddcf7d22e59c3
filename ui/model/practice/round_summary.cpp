#include "ui/model/practice/round_summary.h"

#include "solvers/check/positions.h"
#include "ui/model/course/course.h"
#include "ui/model/games/reasons.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {
namespace {

Revisit stepBehind(const Game& game, const Exercise& missed, ExerciseLevel level) {
    const bool easy = level == ExerciseLevel::Easy;
    const bool addsByXor = game.grundyOfHeap && game.walkthrough("parity") == nullptr;
    if (missed.values == check::AnswerKind::Grundy ||
        (addsByXor && !easy && isSum(missed.position))) {
        return Revisit::Values;
    }
    if (!missed.cells.empty()) {
        return Revisit::Table;
    }
    if (missed.kind == ExerciseKind::WinningMove) {
        return isSum(missed.position) && !easy ? Revisit::Rule : Revisit::Moves;
    }
    // A small lone heap is read off its table, and anything larger is quicker by the rule.
    return easy && !isSum(missed.position) ? Revisit::Table : Revisit::Rule;
}

/// What the first tries say about wins and losses, once for each position.
std::vector<check::Given> outcomesClaimed(const Game& game, const PracticeRecord& record,
                                          const std::vector<Exercise>& round) {
    std::vector<check::Given> claims;
    for (Count index = 0; const Exercise& exercise : round) {
        const std::optional<ExerciseAnswer> answer =
            record.tryAt(index++).value_or(FirstTry()).answer;
        if (!answer || !fitsExercise(exercise, *answer) ||
            exercise.values != check::AnswerKind::Outcomes) {
            continue;
        }
        for (check::Given claim : gradeExercise(game, exercise, *answer).claims) {
            claim.position = check::canonical(game, claim.position);
            if (std::ranges::count(claims, claim.position, &check::Given::position) == 0) {
                claims.push_back(std::move(claim));
            }
        }
    }
    return claims;
}

std::optional<std::string> mistakeBehind(const Game& game, const PracticeRecord& record,
                                         const std::vector<Exercise>& round) {
    const std::vector<check::Given> claims = outcomesClaimed(game, record, round);
    if (claims.empty()) {
        return std::nullopt;
    }
    std::optional<std::string> mistake =
        check::mark(game, check::AnswerKind::Outcomes, claims, {}).diagnosis;
    // Its correction speaks of Grundy values, which Easy does not.
    if (mistake == "xor-lengths" && record.level == ExerciseLevel::Easy) {
        return std::nullopt;
    }
    return mistake;
}

QString whyRevisit(Revisit step) {
    switch (step) {
    case Revisit::Moves:
        return Tr::tr("The step to work on is choosing a move that leaves a loss.");
    case Revisit::Table:
        return Tr::tr("The step to work on is filling the table from the smallest position up.");
    case Revisit::Values:
        return Tr::tr("The step to work on is Grundy values, which have a course of their own.");
    case Revisit::Rule:
        break;
    }
    return Tr::tr("The step to work on is the rule that tells this game’s wins from its losses.");
}

QString chapterToRevisit(Revisit step) {
    return course::titleOfChapter(chapterOf(step));
}

} // namespace

RoundSummary summariseRound(const Game& game, const PracticeRecord& record,
                            const std::vector<Exercise>& round) {
    RoundSummary summary;
    std::map<Revisit, std::vector<std::size_t>> missesBehind;
    for (std::size_t index = 0; index < round.size(); ++index) {
        const std::optional<FirstTry> first = record.tryAt(index);
        if (!first) {
            continue;
        }
        ++summary.score.asked;
        if (first->right) {
            ++summary.score.right;
        } else {
            summary.missed.push_back(index);
            missesBehind[stepBehind(game, round[index], record.level)].push_back(index);
        }
    }
    if (5 * summary.score.right < 4 * summary.score.asked) {
        const auto most = std::ranges::max_element(
            missesBehind, {}, [](const auto& entry) { return entry.second.size(); });
        summary.revisit = most->first;
        summary.example = most->second.front();
        summary.mistake = mistakeBehind(game, record, round);
    } else if (record.level != ExerciseLevel::Hard) {
        summary.nextLevel = static_cast<ExerciseLevel>(static_cast<int>(record.level) + 1);
    }
    return summary;
}

QString adviceOn(const RoundSummary& summary, bool inCourse) {
    if (summary.nextLevel) {
        return Tr::tr("You are ready for the next level, %1.").arg(nameOf(*summary.nextLevel));
    }
    if (!summary.revisit) {
        return Tr::tr("That was the hardest level, so you are ready to write the program.");
    }
    QStringList sentences;
    if (summary.mistake) {
        const Misconception mistake = misconceptionOf(*summary.mistake);
        sentences << Tr::tr("Your answers fit this wrong idea: “%1”.").arg(mistake.idea)
                  << mistake.correction;
    }
    sentences << whyRevisit(*summary.revisit);
    if (inCourse && summary.revisit != Revisit::Values) {
        sentences << Tr::tr("The chapter “%1” teaches it.").arg(chapterToRevisit(*summary.revisit));
    }
    return joinSentences(sentences);
}

QString chapterOf(Revisit step) {
    return QStringList{"play", "table", "rule"}.at(static_cast<qsizetype>(step));
}

QString revisitLabel(Revisit step, bool inCourse) {
    if (step == Revisit::Values) {
        return course::titleOfCourse("grundy");
    }
    if (inCourse) {
        return Tr::tr("Revisit: %1").arg(chapterToRevisit(step));
    }
    return QStringList{Tr::tr("Play the game"), Tr::tr("Step through the table"),
                       Tr::tr("Read how to solve it")}
        .at(static_cast<qsizetype>(step));
}

} // namespace lastmove

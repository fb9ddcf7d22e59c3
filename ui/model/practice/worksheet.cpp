#include "ui/model/practice/worksheet.h"

#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

namespace lastmove {

Worksheet prepareWorksheet(const Problem& problem, const WorksheetOrder& order,
                           const Control& control) {
    if (order.isPlanned()) {
        return {dealVersions(problem.game, order.series, order.plan, order.versions, control),
                problem, order};
    }
    Worksheet worksheet{{}, problem, order};
    for (Count version = 0; version < order.versions; ++version) {
        control.report(static_cast<double>(version) / static_cast<double>(order.versions));
        worksheet.versions.push_back(
            exerciseRound(problem.game, order.series, version, {control.stop}));
    }
    return worksheet;
}

QString adviceOnTyping() {
    return Tr::tr("In the answer sheet, type W or L; a move as “7 > 3” or “7 > 2 + 4”; a table’s "
                  "blanks as “W L W”; and a wrong cell by its label. Reasons are not marked. Then "
                  "open it in “Mark a class”.");
}

QStringList shortfallsOf(const Worksheet& worksheet) {
    const WorksheetOrder& order = worksheet.order;
    if (!order.isPlanned()) {
        return {};
    }
    if (worksheet.length() == 0) {
        return {Tr::tr("This game has no questions of the chosen kinds at this level.")};
    }
    QStringList sentences;
    if (worksheet.length() < order.plan.questions) {
        sentences << Tr::tr(
                         "Each version has only %1 of the %2 questions: this game has no more of "
                         "these kinds at this level that do not give each other away.")
                         .arg(number(worksheet.length()), number(order.plan.questions));
    }
    if (worksheet.unrepeated < order.versions) {
        sentences << Tr::tr("From version %1 on, some questions repeat those of earlier versions: "
                            "this game has too few at this level.")
                         .arg(number(worksheet.unrepeated + 1));
    }
    return sentences;
}

QString idsOf(const ExerciseKinds& kinds, const QString& separator) {
    QStringList ids;
    for (const ExerciseKind kind : kinds) {
        ids << exerciseKindIds().at(static_cast<qsizetype>(kind));
    }
    return ids.join(separator);
}

std::optional<ExerciseKinds> kindsNamed(const QString& ids) {
    static const QRegularExpression between(R"([,\s]+)");
    ExerciseKinds kinds;
    for (const QString& id : ids.split(between, Qt::SkipEmptyParts)) {
        const qsizetype index = exerciseKindIds().indexOf(id.toLower());
        if (index < 0) {
            return std::nullopt;
        }
        kinds.insert(static_cast<ExerciseKind>(index));
    }
    return kinds.empty() ? std::nullopt : std::optional(kinds);
}

QString namesOf(const ExerciseKinds& kinds) {
    QStringList names;
    for (const ExerciseKind kind : kinds) {
        names << u'“' + nameOf(kind) + u'”';
    }
    return names.join(", ");
}

} // namespace lastmove

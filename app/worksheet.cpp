#include "app/arguments.h"
#include "app/console.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/files.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/worksheet_pdf.h"

#include <algorithm>

namespace lastmove {
namespace {

Command::Manual worksheetManual() {
    return {
        "GAME --seed S [--versions N] -o SHEET.pdf [--key KEY.pdf] [--answer-sheet FILE.csv]",
        Tr::tr("Write practice questions as a PDF, with an answer key."),
        {{"seed", Tr::tr("The same seed gives everyone the same questions."), "S"},
         {"versions", Tr::tr("How many different versions to write (default 1)."), "N"},
         {"level", Tr::tr("The level: easy (the default), medium or hard."), "LEVEL"},
         {"series",
          Tr::tr("1 (the default) is eight questions, with the seed on every sheet. Choose 2 for "
                 "homework, as the window does: its versions differ, no question gives another "
                 "away, and the seed is on the key alone."),
          "N"},
         {"kinds",
          Tr::tr("In series 2, the kinds of question, with commas between them: %1.")
              .arg(exerciseKindIds().join(", ")),
          "KINDS"},
         {"questions", Tr::tr("In series 2, how many questions each version has (default 8)."),
          "N"},
         {"heading", Tr::tr("In series 2, a title for the sheets."), "TEXT"},
         Arguments::paperOption(),
         {{"o", "output"}, Tr::tr("The PDF to write the questions to."), "FILE"},
         {"key", Tr::tr("The PDF to write the answers and their working to."), "FILE"},
         {"answer-sheet",
          Tr::tr("A blank sheet to type the students’ answers into, which “lastmove mark” reads."),
          "FILE"}},
        {"worksheet squares --seed 7 -o sheet.pdf --key key.pdf",
         "worksheet logs --seed 7 --versions 30 --level hard --paper letter -o class.pdf",
         "worksheet nim --series 2 --seed 4821 --versions 3 --kinds who-wins,winning-move "
         "-o quiz.pdf --answer-sheet quiz.csv"}};
}

WorksheetPlan planOf(const Arguments& arguments, ExerciseLevel level) {
    WorksheetPlan plan{usualKinds(level)};
    if (arguments.has("questions")) {
        plan.questions = arguments.number("questions", 1, mostWorksheetQuestions);
    }
    if (arguments.has("kinds")) {
        const QString ids = arguments.values("kinds").join(u',');
        const std::optional<ExerciseKinds> kinds = kindsNamed(ids);
        if (!kinds) {
            throw Failure(Tr::tr("--kinds cannot be “%1”. Choose from: %2.")
                              .arg(printable(ids), exerciseKindIds().join(", ")));
        }
        plan.kinds = *kinds;
    }
    return plan;
}

WorksheetOrder orderOf(const Arguments& arguments) {
    const QStringList levels = exerciseLevelIds();
    const qsizetype level =
        std::max<qsizetype>(0, levels.indexOf(arguments.choice("level", levels)));
    WorksheetOrder order{
        {static_cast<ExerciseLevel>(level), arguments.number("seed", 0, largestSeed)}};
    if (arguments.has("versions")) {
        order.versions = arguments.number("versions", 1, mostWorksheetVersions);
    }
    if (arguments.choice("series", {"1", "2"}) == u"2") {
        order.series.number = SeriesNumber::Two;
        order.plan = planOf(arguments, order.series.level);
        return order;
    }
    for (const char* option : {"kinds", "questions", "heading"}) {
        if (arguments.has(option)) {
            throw Failure(Tr::tr("--%1 needs --series 2.").arg(option));
        }
    }
    return order;
}

/// Each is empty where that file is not wanted.
struct WorksheetFiles {
    QString sheets;
    QString key;
    QString answers;
};

WorksheetFiles worksheetFilesOf(const Arguments& arguments, const Problem& problem) {
    WorksheetFiles files;
    // Worksheets that are printed already may need only their answer sheet.
    if (arguments.has("output") || !arguments.has("answer-sheet")) {
        files.sheets = arguments.pdfPath("output");
    }
    if (arguments.has("key")) {
        files.key = arguments.pdfPath("key");
    }
    if (isSameFile(files.key, files.sheets)) {
        throw Failure(Tr::tr("The key would replace the worksheet. Give it another file."));
    }
    if (arguments.has("answer-sheet")) {
        files.answers = arguments.value("answer-sheet");
        if (!files.answers.endsWith(".csv", Qt::CaseInsensitive)) {
            throw Failure(Tr::tr("“%1” must end in .csv.").arg(files.answers));
        }
        if (const std::optional<QString> refusal =
                check::refusalToReplace(files.answers, problem)) {
            throw Failure(*refusal, ExitCode::NotWritten);
        }
    }
    return files;
}

void saveAll(const Worksheet& worksheet, const WorksheetFiles& files, QPageSize::PageSizeId size) {
    const auto requireWritten = [](const std::optional<QString>& failure) {
        if (failure) {
            throw Failure(*failure, ExitCode::NotWritten);
        }
    };
    const auto savePart = [&](WorksheetPart part, const QString& path) {
        if (!path.isEmpty()) {
            requireWritten(withProgress([&](const Control& control) {
                return saveWorksheet(worksheet, part, size, path, control);
            }));
        }
    };
    savePart(WorksheetPart::Questions, files.sheets);
    savePart(WorksheetPart::Key, files.key);
    if (!files.answers.isEmpty()) {
        requireWritten(check::saveAnswerSheet(worksheet, files.answers));
    }
}

ExitCode runWorksheet(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.heapProblem(session.catalogue);
    arguments.refuseWordsAfter(1);
    const WorksheetOrder order = orderOf(arguments);
    const QString heading = arguments.value("heading").simplified();
    if (heading.size() > longestWorksheetHeading) {
        throw Failure(Tr::tr("A heading may have %1 characters.").arg(longestWorksheetHeading));
    }
    const QPageSize::PageSizeId size = arguments.paperSize();
    const WorksheetFiles files = worksheetFilesOf(arguments, problem);
    Worksheet worksheet = withProgress(
        [&](const Control& control) { return prepareWorksheet(problem, order, control); });
    worksheet.heading = heading;
    QStringList notes = shortfallsOf(worksheet);
    if (worksheet.length() == 0) {
        throw Failure(notes.join(u'\n'));
    }
    ExerciseKinds lacking = order.plan.kinds;
    std::erase_if(lacking, [&](ExerciseKind kind) { return worksheet.offered.contains(kind); });
    if (arguments.has("kinds") && !lacking.empty()) {
        notes << Tr::tr("This game has no questions of these kinds at this level, so the others "
                        "stand in: %1.")
                     .arg(idsOf(lacking, ", "));
    }
    applyAppearance(Theme::Light, 100);
    saveAll(worksheet, files, size);
    std::ranges::for_each(notes, printNote);
    return ExitCode::Done;
}

} // namespace

Command worksheetCommand() {
    return {"worksheet", Command::Needs::Painting, worksheetManual, runWorksheet};
}

} // namespace lastmove

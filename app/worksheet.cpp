#include "app/arguments.h"
#include "app/console.h"
#include "ui/kit/widgets/paper.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/worksheet_pdf.h"

#include <QFileInfo>

#include <algorithm>

namespace lastmove {
namespace {

Command::Manual worksheetManual() {
    return {
        "GAME --seed S [--versions N] -o SHEET.pdf [--key KEY.pdf]",
        Tr::tr("Write practice questions as a PDF, with an answer key."),
        {{"seed", Tr::tr("The same seed gives everyone the same questions."), "S"},
         {"versions", Tr::tr("How many different versions to write (default 1)."), "N"},
         {"level", Tr::tr("The level: easy (the default), medium or hard."), "LEVEL"},
         {"paper", Tr::tr("The paper: a4 or letter (default: as is usual where you are)."), "SIZE"},
         {{"o", "output"}, Tr::tr("The PDF to write the questions to."), "FILE"},
         {"key", Tr::tr("The PDF to write the answers and their working to."), "FILE"}},
        {"worksheet squares --seed 7 -o sheet.pdf --key key.pdf",
         "worksheet logs --seed 7 --versions 30 --level hard --paper letter -o class.pdf"}};
}

QPageSize::PageSizeId paperSize(const Arguments& arguments) {
    const QString paper = arguments.choice("paper", {"a4", "letter"});
    if (paper.isEmpty()) {
        return Paper::usualSize();
    }
    return paper == u"a4" ? QPageSize::A4 : QPageSize::Letter;
}

ExitCode runWorksheet(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.heapProblem(session.catalogue);
    arguments.refuseWordsAfter(1);
    const QStringList levels = exerciseLevelIds();
    const qsizetype level =
        std::max<qsizetype>(0, levels.indexOf(arguments.choice("level", levels)));
    const ExerciseSeries series{static_cast<ExerciseLevel>(level),
                                arguments.number("seed", 0, largestSeed)};
    const Count versions =
        arguments.has("versions") ? arguments.number("versions", 1, mostWorksheetVersions) : 1;
    const QPageSize::PageSizeId size = paperSize(arguments);
    const QString sheet = arguments.pdfPath("output");
    const QString key = arguments.has("key") ? arguments.pdfPath("key") : QString();
    if (!key.isEmpty() &&
        QFileInfo(key).absoluteFilePath() == QFileInfo(sheet).absoluteFilePath()) {
        throw Failure(Tr::tr("The key would replace the worksheet. Give it another file."));
    }
    applyAppearance(Theme::Light, 100);
    const Worksheet worksheet = withProgress([&](const Control& control) {
        return prepareWorksheet(problem, series, versions, control);
    });
    std::optional<QString> failure =
        saveWorksheet(worksheet, WorksheetPart::Questions, size, sheet);
    if (!failure && !key.isEmpty()) {
        failure = saveWorksheet(worksheet, WorksheetPart::Key, size, key);
    }
    if (failure) {
        throw Failure(*failure, ExitCode::NotWritten);
    }
    return ExitCode::Done;
}

} // namespace

Command worksheetCommand() {
    return {"worksheet", Command::Needs::Painting, worksheetManual, runWorksheet};
}

} // namespace lastmove

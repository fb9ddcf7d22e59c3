#include "app/arguments.h"
#include "app/console.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/step_picture.h"

#include <QFileInfo>

namespace lastmove {
namespace {

constexpr Count mostSteps = 100'000;

Command::Manual explainManual() {
    return {
        "GAME POSITION… [--method M] [[--step K] -o FILE]",
        Tr::tr("Print the explainer’s steps, up to a limit of %1, or save its picture.")
            .arg(number(mostSteps)),
        {{"method", Tr::tr("The method to step through."), "M"},
         {{"o", "output"},
          Tr::tr("Save the picture as .png, .svg or .pdf, in place of printing."),
          "FILE"},
         {"step", Tr::tr("Draw the K-th cell or call, counting from 0, and not the answer."), "K"},
         {"no-title", Tr::tr("Leave the title off the picture.")},
         Arguments::turnOption(),
         Arguments::fileOption()},
        {"explain squares 7", "explain growing 3", "explain logs 3 4 --method grundy",
         "explain kayles 9 --step 9 -o mex.png"}};
}

void refuseLongRun(const steps::Run& run) {
    Count steps = run.cellCount() > mostSteps ? run.cellCount() : 0;
    for (Count cell = 0; cell < run.cellCount() && steps <= mostSteps; ++cell) {
        steps += run.stepCount(cell);
    }
    if (steps > mostSteps) {
        throw Failure(Tr::tr("This run is longer than the limit of %1 steps. The window can step "
                             "through it: use “open” in place of “explain”.")
                          .arg(number(mostSteps)));
    }
}

void savePictureOf(const Arguments& arguments, const Problem& problem,
                   const std::shared_ptr<const steps::Run>& run) {
    const QString path = arguments.value("output");
    const QString format = QFileInfo(path).suffix().toLower();
    if (!pictureFormats().contains(format)) {
        throw Failure(Tr::tr("“%1” must end in .png, .svg or .pdf.").arg(path));
    }
    steps::Cursor cursor = run->last();
    if (arguments.has("step")) {
        cursor = {arguments.number("step", 0, run->cellCount() - 1), 0};
        // A cell is drawn once it is filled, and a call as it is made.
        if (dynamic_cast<const steps::Trace*>(run.get()) != nullptr) {
            cursor = run->conclusionOf(cursor.cell);
        }
    }
    applyAppearance(Theme::Light, 100);
    const Picture picture =
        steps::pictureOf({run, cursor, problem.words}, problem, steps::sizeForAll(*run));
    if (const auto failure =
            savePicture(framed(picture, !arguments.has("no-title")), format, path)) {
        throw Failure(*failure, ExitCode::NotWritten);
    }
}

ExitCode runExplain(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue);
    const Game& game = problem.game;
    QStringList ids;
    for (const Walkthrough& each : game.walkthroughs) {
        ids << QString::fromStdString(each.method);
    }
    const std::string chosen = arguments.choice("method", ids).toStdString();
    const Position position = arguments.position(game);
    const Walkthrough& walkthrough = game.walkthroughFor(position, chosen);
    requireExplainable(walkthrough, position);
    const std::shared_ptr<const steps::Run> steps =
        steps::startRun(game, walkthrough, position, {});
    if (arguments.has("output")) {
        savePictureOf(arguments, problem, steps);
        return ExitCode::Done;
    }
    if (arguments.has("step") || arguments.has("no-title")) {
        arguments.require("output");
    }
    refuseLongRun(*steps);
    printLine(problem.narrator->recurrence(steps->method()));
    QString heading;
    for (steps::Cursor cursor;; cursor = steps->next(cursor)) {
        const steps::Narration narration =
            problem.narrator->narrate(*steps, cursor, *problem.words);
        if (std::exchange(heading, narration.heading) != narration.heading) {
            printLine(u'\n' + heading);
        }
        printLine("  " + joinSentences(narration.sentences));
        if (cursor == steps->last()) {
            return ExitCode::Done;
        }
    }
}

} // namespace

Command explainCommand() {
    return {"explain", Command::Needs::PaintingForOutput, explainManual, runExplain};
}

} // namespace lastmove

#include "app/arguments.h"
#include "app/console.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

constexpr Count mostSteps = 100'000;

Command::Manual explainManual() {
    return {"GAME POSITION… [--method M]",
            Tr::tr("Print the explainer’s steps, up to a limit of %1.").arg(number(mostSteps)),
            {{"method", Tr::tr("The method to step through."), "M"},
             Arguments::turnOption(),
             Arguments::fileOption()},
            {"explain squares 7", "explain growing 3", "explain logs 3 4 --method grundy"}};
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
    return {"explain", Command::Needs::Console, explainManual, runExplain};
}

} // namespace lastmove

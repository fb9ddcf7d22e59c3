#include "ui/model/text/judge.h"

#include "app/arguments.h"
#include "app/console.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

Command::Manual judgeManual() {
    return {"GAME [FILE]",
            Tr::tr("Read a contest input from a file or standard input, and print the contest’s "
                   "output."),
            {},
            {"judge logs input.txt", "judge squares < positions.txt"}};
}

ExitCode runJudge(const Arguments& arguments, const Session& session) {
    const Game& game = arguments.heapProblem(session.catalogue).game;
    arguments.refuseWordsAfter(2);
    const QString path = arguments.words().value(1, "-");
    try {
        const Judgement judgement = withProgress(
            [&](const Control& control) { return judge(readTextFile(path), game, control); });
        print(judgement.output);
        if (judgement.outsideContest) {
            printNote(Tr::tr("This is outside the contest’s limits."));
        }
    } catch (const InputError& error) {
        throw failureIn(path, describeWithPlace(error));
    }
    return ExitCode::Done;
}

} // namespace

Command judgeCommand() {
    return {"judge", Command::Needs::Console, judgeManual, runJudge};
}

} // namespace lastmove

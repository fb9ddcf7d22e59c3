#include "app/arguments.h"
#include "app/console.h"
#include "solvers/core/arithmetic.h"
#include "solvers/games/variants/heap_values.h"
#include "ui/model/games/period_text.h"
#include "ui/model/text/json.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QJsonObject>
#include <QJsonValue>

namespace lastmove {
namespace {

constexpr Count longestSearch = powerOfTen(8);

Command::Manual periodManual() {
    return {
        "GAME [--to N] [--json]",
        Tr::tr("Find and prove the period of a game’s Grundy values."),
        {{"to", Tr::tr("The largest heap to work out (default %1).").arg(number(usualPeriodSearch)),
          "N"},
         Arguments::jsonOption()},
        {"period subtract:1,3,4", "period kayles --json", "period octal:0.16"}};
}

ExitCode runPeriod(const Arguments& arguments, const Session& session) {
    const Game& game = arguments.heapProblem(session.catalogue).game;
    arguments.refuseWordsAfter(1);
    requireGrundyValues(game);
    const Count last =
        arguments.has("to") ? arguments.number("to", 0, longestSearch) : usualPeriodSearch;
    const std::optional<Period> period = withProgress([&](const Control& control) {
        return game.periodic ? game.periodic->prove(last, control) : std::nullopt;
    });
    if (arguments.has("json")) {
        printJson({{"proved", period.has_value()},
                   {"preperiod", period ? toJson(period->preperiod) : QJsonValue()},
                   {"period", period ? toJson(period->period) : QJsonValue()}});
    } else if (period) {
        printLine(periodHeadline(*period));
        printLine(periodProof(game.periodic->theorem()));
    } else {
        printLine(game.periodic ? noPeriodUpTo(last)
                                : Tr::tr("No period is proved. The theorems here cover only finite "
                                         "subtraction games and octal games."));
    }
    return ExitCode::Done;
}

} // namespace

Command periodCommand() {
    return {"period", Command::Needs::Console, periodManual, runPeriod};
}

} // namespace lastmove

#pragma once

#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/check/report_text.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"

#include <algorithm>

namespace lastmove::check {

/// "5=L", "3@2=W", "4=2" or, for a move, "47-16" or "30>29"; in order of position within each kind.
inline QStringList claimsIn(const Reading& reading) {
    const auto label = [&](const Position& position) {
        const QString heaps = typedHeaps(position.heaps).remove(u' ');
        return reading.hasTurns ? heaps + u'@' + QString::number(position.turn) : heaps;
    };
    QStringList claims;
    for (const AnswerKind kind : reading.kinds()) {
        std::vector<Given> answers = reading.of(kind).given;
        std::ranges::sort(answers, [](const Given& a, const Given& b) {
            return std::tie(a.position.heaps, a.position.turn) <
                   std::tie(b.position.heaps, b.position.turn);
        });
        for (const auto& [position, value] : answers) {
            claims << label(position) + u'=' +
                          (kind == AnswerKind::Outcomes ? QString("LWD").mid(scoreIn(value), 1)
                                                        : QString::number(scoreIn(value)));
        }
    }
    for (const ClaimedMove& move : reading.moves) {
        const MoveClaim& claim = move.claim;
        claims << label(claim.from) + (claim.take ? u'-' + QString::number(*claim.take)
                                                  : u'>' + typedHeaps(claim.left).remove(u' '));
    }
    return claims;
}

/// The claims and any suggestion; or "? " and the first question; or "! " and the error.
inline QString readBack(const Problem& problem, const std::function<Sheet()>& read,
                        const ReadingOptions& options = {}) {
    try {
        const Sheet sheet = read();
        const Checked checked = checkSheet(problem, sheet, options, {});
        if (checked.error) {
            throw AnswerError(*checked.error);
        }
        if (!checked.report) {
            return "? " + titleOf(checked.questions.front(), sheet);
        }
        const std::optional<Suggestion>& suggestion = checked.report->suggestion;
        return claimsIn(checked.report->reading).join(u' ') +
               (suggestion ? " | " + suggestionOf(*suggestion) : QString());
    } catch (const AnswerError& error) {
        return "! " + describe(error, *problem.words);
    }
}

} // namespace lastmove::check

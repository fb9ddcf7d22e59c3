#include "ui/model/check/one_answer.h"

#include "ui/model/text/numbers.h"

namespace lastmove::check {

MarkedAnswer markAnswer(const Problem& problem, const OneAnswer& answer, const Control& control) {
    std::vector<std::pair<CellRole, QString>> parts{
        {CellRole::Heap, u'[' + typedHeaps(answer.position.heaps) + u']'},
        {CellRole::Outcome, answer.outcome == Outcome::Win ? "W" : "L"}};
    if (answer.grundy) {
        parts.emplace_back(CellRole::Grundy, QString::number(*answer.grundy));
    }
    if (!answer.move.isEmpty()) {
        parts.emplace_back(CellRole::Move, answer.move);
    }
    Sheet sheet;
    sheet.startRow();
    for (const auto& part : parts) {
        sheet.append(part.second);
    }
    ReadingOptions options{.turn = answer.position.turn};
    for (int column = 0; const auto& part : parts) {
        options.apply(settingFor(sheet, column++, {part.first}));
    }

    Checked checked = checkSheet(problem, sheet, options, control);
    // A score that left out the move would pass for praise of it.
    if (checked.report && !answer.move.isEmpty() && checked.report->moves.empty()) {
        return {};
    }
    return {std::move(checked.report), std::move(checked.error)};
}

} // namespace lastmove::check

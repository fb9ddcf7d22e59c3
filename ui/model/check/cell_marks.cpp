#include "ui/model/check/cell_marks.h"

#include "ui/model/check/findings.h"
#include "ui/model/text/sentences.h"

namespace lastmove::check {

std::vector<CellMark> marksOf(const Report& report) {
    std::vector<CellMark> marks(static_cast<std::size_t>(report.sheet.cellCount()));
    const auto put = [&](CellRef cell, CellMark mark) {
        if (const int index = report.sheet.indexOf(cell); index >= 0) {
            CellMark& worst = marks[static_cast<std::size_t>(index)];
            worst = std::max(worst, mark);
        }
    };
    for (const AnswerKind kind : report.reading.kinds()) {
        const std::vector<CellRef>& cells = report.reading.of(kind).cells;
        for (const CellRef cell : cells) {
            put(cell, CellMark::Right);
        }
        for (const Wrong& wrong : report.of(kind).wrong) {
            put(cells[wrong.answer], wrong.carriedFrom ? CellMark::Carried : CellMark::Slip);
        }
    }
    for (std::size_t index = 0; index < report.moves.size(); ++index) {
        const bool isOk = report.moves[index].mark == MoveMark::Ok;
        put(report.reading.moves[index].cell, isOk ? CellMark::Right : CellMark::Slip);
    }
    return marks;
}

QString reasonAt(CellRef cell, const Report& report, const Problem& problem) {
    // One cell can answer for a whole range of positions.
    constexpr qsizetype mostReasons = 3;
    QStringList reasons;
    for (const Judged& judged : judgedIn(report, countJudgedIn(report))) {
        if (judged.cell == cell && reasons.size() < mostReasons) {
            reasons << findingOf(judged, report, problem).reason;
        }
    }
    return joinSentences(reasons);
}

} // namespace lastmove::check

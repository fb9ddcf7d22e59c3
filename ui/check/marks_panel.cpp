#include "ui/check/marks_panel.h"

#include "ui/text/sentences.h"
#include "ui/text/tr.h"

#include <algorithm>
#include <ranges>

namespace lastmove {
namespace {

using CellMark = SheetModel::CellMark;

constexpr std::size_t mostListed = 40;

CellMark markOf(const Report& report, std::size_t finding) {
    if (report.isPlay()) {
        return report.play[finding].mark == MoveMark::Ok ? CellMark::Right : CellMark::Slip;
    }
    return report.marking.wrong[finding].carriedFrom ? CellMark::Carried : CellMark::Slip;
}

std::optional<CellRef> cellOf(const Report& report, std::size_t finding) {
    return report.reading
        .cells[report.isPlay() ? finding + 1 : report.marking.wrong[finding].answer];
}

void listFindings(FindingsView& findings, const Report& report, const Problem& problem,
                  Reveal reveal) {
    const std::size_t count = findingCount(report);
    std::size_t listed = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const CellMark mark = markOf(report, index);
        if (mark == CellMark::Right && (reveal != Reveal::Why || count > mostListed)) {
            continue;
        }
        if (listed++ == mostListed) {
            findings.addText(
                Tr::tr("Only the first %1 are listed. Point at any marked cell for its reason.")
                    .arg(mostListed),
                TextRole::Body, Label::Ink::Muted);
            return;
        }
        Finding finding = findingAt(report, index, problem);
        if (reveal == Reveal::Where) {
            findings.addText(placeOf(finding, problem));
            continue;
        }
        finding.position = mark == CellMark::Right ? std::nullopt : finding.position;
        findings.addFinding(finding, mark == CellMark::Slip ? Label::Ink::Error : Label::Ink::Text);
        // The likely cause belongs beside the first slip, not below forty others.
        for (const Finding& lesson :
             listed == 1 ? lessonsOf(report, problem) : std::vector<Finding>()) {
            findings.addFinding(lesson);
        }
    }
}

} // namespace

const Report* reportIn(const Checked* checked) {
    return checked != nullptr ? std::get_if<Report>(&checked->result) : nullptr;
}

void showFindings(FindingsView& findings, const Checked& checked, const Problem& problem,
                  Reveal reveal, const std::function<void(const ReadingOptions&)>& reread) {
    const auto offer = [&](const Alternative& choice) {
        findings.addButton("reread", nameOf(choice),
                           [reread, options = choice.options] { reread(options); });
    };
    if (const auto* error = std::get_if<AnswerError>(&checked.result)) {
        findings.addFinding({Tr::tr("This cannot be marked yet"), describe(*error, *problem.words)},
                            Label::Ink::Error);
        if (error->cause == AnswerError::Cause::NoAnswers) {
            findings.addText(Tr::tr("A sheet with a row for each student goes to “Mark a class”."));
        }
        std::ranges::for_each(checked.choices, offer);
        return;
    }
    const auto& report = std::get<Report>(checked.result);
    if (report.suggestion) {
        findings.addText(suggestionOf(*report.suggestion), TextRole::Heading);
        offer(*report.suggestion);
    }
    findings.addText(scoreOf(report), report.suggestion ? TextRole::Strong : TextRole::Heading);
    findings.addText(tallyOf(report));
    if (reveal > Reveal::HowMany) {
        listFindings(findings, report, problem, reveal);
    }
    findings.addText(u'\n' + joinSentences(readingOf(report, problem)), TextRole::Small,
                     Label::Ink::Muted);
}

void showMarks(SheetModel& model, const std::shared_ptr<const Checked>& checked,
               const Problem& problem, Reveal reveal) {
    std::map<CellRef, CellMark> marks;
    const auto* report = reportIn(checked.get());
    const auto* error = checked ? std::get_if<AnswerError>(&checked->result) : nullptr;
    if (error != nullptr && error->cell && reveal != Reveal::Nothing) {
        marks[*error->cell] = CellMark::Unreadable;
    }
    if (report == nullptr || reveal < Reveal::Where) {
        model.setMarks(marks);
        return;
    }
    for (const std::optional<CellRef>& cell :
         report->reading.cells | std::views::drop(report->isPlay() ? 1 : 0)) {
        if (cell) {
            marks.emplace_hint(marks.end(), *cell, CellMark::Right);
        }
    }
    for (std::size_t index = 0; index < findingCount(*report); ++index) {
        if (const std::optional<CellRef> cell = cellOf(*report, index)) {
            marks[*cell] = markOf(*report, index);
        }
    }
    model.setMarks(std::move(marks), [checked, report, &problem, reveal](CellRef cell) {
        for (std::size_t index = 0; reveal == Reveal::Why && index < findingCount(*report);
             ++index) {
            if (cellOf(*report, index) == cell) {
                return findingAt(*report, index, problem).reason;
            }
        }
        return QString();
    });
}

} // namespace lastmove

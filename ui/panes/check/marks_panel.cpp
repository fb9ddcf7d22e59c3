#include "ui/panes/check/marks_panel.h"

#include "ui/model/check/findings.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/check/report_text.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::check {
namespace {

using Grade = Judged::Grade;

constexpr std::size_t mostListed = 40;

/// Up to one more than is listed. Right parts are left out of a hint, and of a long list.
std::vector<Judged> worthListing(const Report& report, Reveal reveal) {
    // A line of play lists its good moves too, so its bad ones may come anywhere.
    const std::size_t count = countJudgedIn(report);
    std::vector<Judged> list = judgedIn(report, report.isPlay() ? count : mostListed + 1);
    if (reveal != Reveal::Why || count > mostListed) {
        std::erase_if(list, [](const Judged& each) { return each.grade == Grade::Right; });
    }
    return list;
}

void listFindings(FindingsView& findings, const Report& report, const Problem& problem,
                  Reveal reveal) {
    const std::vector<Judged> list = worthListing(report, reveal);
    for (const Judged& judged : std::span(list).first(std::min(list.size(), mostListed))) {
        Finding finding = findingOf(judged, report, problem);
        if (reveal == Reveal::Where) {
            findings.addText(placeOf(finding, problem));
            continue;
        }
        if (judged.grade == Grade::Right) {
            finding.position.reset();
        }
        findings.addFinding(finding,
                            judged.grade == Grade::Slip ? Label::Ink::Error : Label::Ink::Text);
        // The likely cause belongs beside the first slip, not below forty others.
        if (&judged == &list.front()) {
            if (const std::optional<Finding> lesson = lessonOf(report, problem)) {
                findings.addFinding(*lesson);
            }
        }
    }
    if (list.size() > mostListed) {
        findings.addText(
            Tr::tr("Only the first %1 are listed. Point at any marked cell for its reason.")
                .arg(mostListed),
            TextRole::Body, Label::Ink::Muted);
    }
}

} // namespace

ShownCheck checkToShow(const Problem& problem, const Sheet& sheet, const ReadingOptions& options,
                       const Control& control) {
    ShownCheck check{checkSheet(problem, sheet, options, control)};
    check.roles = std::make_shared<const SheetRoles>(takeRoles(check.checked, sheet, options));
    if (check.checked.report) {
        check.marks = marksOf(*check.checked.report);
    }
    return check;
}

void showFindings(FindingsView& findings, const Report& report, const Problem& problem,
                  Reveal reveal, const std::function<void(const QList<Setting>&)>& reread) {
    if (report.suggestion) {
        const ReadingChoice choice{{report.suggestion->setting}};
        findings.addText(suggestionOf(*report.suggestion), TextRole::Heading);
        findings.addChoice("reread", nameOf(choice, {}, *problem.words), {},
                           [reread, choice] { reread(choice.settings); });
        findings.addGap();
    }
    findings.addText(joinSentences(unmarkedOf(report)), TextRole::Small);
    findings.addText(scoreOf(report), report.suggestion ? TextRole::Strong : TextRole::Heading);
    findings.addText(tallyOf(report));
    if (reveal > Reveal::HowMany) {
        listFindings(findings, report, problem, reveal);
    }
    findings.addGap();
    findings.addText(joinSentences(readingOf(report, problem)), TextRole::Small, Label::Ink::Muted);
}

void showMarks(SheetModel& model, const std::shared_ptr<const ShownCheck>& check,
               const Problem& problem, Reveal reveal) {
    model.setMarks({});
    if (!check || reveal == Reveal::Nothing) {
        return;
    }
    if (const std::optional<AnswerError>& error = check->checked.error) {
        model.setMarks([faulty = error->cell](CellRef cell) {
            return cell == faulty ? CellMark::Unreadable : CellMark::None;
        });
    }
    if (!check->checked.report || reveal < Reveal::Where) {
        return;
    }
    const auto markAt = [check](CellRef cell) {
        const int index = check->checked.report->sheet.indexOf(cell);
        return index < 0 ? CellMark::None : check->marks[static_cast<std::size_t>(index)];
    };
    if (reveal == Reveal::Where) {
        model.setMarks(markAt);
        return;
    }
    model.setMarks(markAt, [check, &problem](CellRef cell) {
        return reasonAt(cell, *check->checked.report, problem);
    });
}

} // namespace lastmove::check

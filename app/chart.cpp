#include "app/arguments.h"
#include "app/console.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/chart_export.h"

#include <QFileInfo>

namespace lastmove {
namespace {

Command::Manual chartManual() {
    return {"GAME KIND --to N -o FILE",
            Tr::tr("Draw a chart as PNG, SVG or PDF, or write its data as CSV."),
            {{"to", Tr::tr("The largest size."), "N"},
             {{"o", "output"}, Tr::tr("The file to write; its ending sets the format."), "FILE"},
             {"wrap", Tr::tr("The row width of a wrapped map, or the modulus of remainders."), "K"},
             Arguments::givenOption(),
             {"list", Tr::tr("List the game’s kinds of chart.")}},
            {"chart squares pattern --to 499 -o map.png",
             "chart squares remainders --to 1e5 --wrap 10 -o digits.pdf", "chart logs --list"}};
}

int settingFor(const charts::ChartKind& kind, const Arguments& arguments) {
    if (!arguments.has("wrap")) {
        return kind.setting ? kind.setting->usual : 0;
    }
    if (!kind.setting || kind.setting->setsRange) {
        throw Failure(Tr::tr("--wrap does not apply to this chart."));
    }
    return static_cast<int>(arguments.number("wrap", static_cast<Count>(kind.setting->least),
                                             static_cast<Count>(kind.setting->most)));
}

ExitCode runChart(const Arguments& arguments, const Session& session) {
    const Problem& problem = arguments.problem(session.catalogue, !arguments.has("list"));
    arguments.refuseWordsAfter(2);
    if (arguments.has("list")) {
        printLine(chartIds(problem).join(u'\n'));
        return ExitCode::Done;
    }
    const QString id = arguments.words().value(1);
    const charts::ChartKind* kind = problem.chart(id);
    if (kind == nullptr) {
        const QString kinds = chartIds(problem).join(", ");
        throw Failure(id.isEmpty()
                          ? Tr::tr("The kind of chart is missing. Name one of: %1.").arg(kinds)
                          : Tr::tr("There is no chart “%1”. Name one of: %2.").arg(id, kinds));
    }
    const charts::ChartRequest request{problem.example, arguments.number("to", 1, kind->largest),
                                       settingFor(*kind, arguments)};
    arguments.require("output");
    const QString path = arguments.value("output");
    const QString format = QFileInfo(path).suffix().toLower();
    if (!pictureFormats().contains(format) && format != "csv") {
        throw Failure(Tr::tr("“%1” must end in .png, .svg, .pdf or .csv.").arg(path));
    }
    applyAppearance(Theme::Light, 100);
    const std::optional<QString> failure = withProgress([&](const Control& control) {
        const auto data = std::make_shared<const charts::ChartData>(kind->build(request, control));
        return format == "csv"
                   ? exportCsv(*data, path, control)
                   : savePicture(framed(pictureOf(data, problem.statement().title, false), true),
                                 format, path);
    });
    if (failure) {
        throw Failure(*failure, ExitCode::NotWritten);
    }
    return ExitCode::Done;
}

} // namespace

Command chartCommand() {
    return {"chart", Command::Needs::Painting, chartManual, runChart};
}

} // namespace lastmove

#include "ui/model/check/class_marking.h"

#include "tests/benchmarks/baseline.h"
#include "tests/support/filled_answer_sheets.h"
#include "ui/kit/widgets/paper.h"
#include "ui/model/check/class_csv.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/games/catalogue.h"
#include "ui/views/check/feedback_pdf.h"

#include <QTemporaryDir>

namespace lastmove {
namespace {

constexpr Count questions = 200;

/// A form's export. A third of the class believes the rule of 0 or 2 mod 5, a third swaps win and
/// loss, and the others slip now and then, each in their own places.
QString responsesOf(Count students) {
    const Catalogue catalogue;
    const Game& game = catalogue.find("squares")->game;
    QString text = "Timestamp,Email Address,Name";
    for (Count metres = 0; metres < questions; ++metres) {
        text += QString(",Q%1. Who wins with %2 metres?").arg(metres + 1).arg(metres);
    }
    for (Count student = 0; student < students; ++student) {
        text += QString("\n2026/03/02 9:00:00.%1,s%1@school.example,Zoë %1").arg(student);
        for (Count metres = 0; metres < questions; ++metres) {
            const bool truth =
                check::trueValue(game, check::AnswerKind::Outcomes, {{metres}}, {}) != 0;
            const bool flipped = student % 3 == 1 || (student + metres * metres) % 11 == 0;
            const bool wins =
                student % 3 == 0 ? metres % 5 != 0 && metres % 5 != 2 : truth != flipped;
            text += wins ? ",Ada" : ",Boaz";
        }
    }
    return text;
}

// From text to the CSV of marks, with empty tables, beside only splitting the text into cells.
void markClassOf(benchmark::State& state) {
    const QString text = responsesOf(static_cast<Count>(state.range()));
    const Catalogue catalogue;
    measureBeside(
        state,
        [&] {
            const Catalogue fresh;
            const Problem& problem = *fresh.find("squares");
            const check::Sheet sheet = sheetFromText(text, problem, check::SheetOf::Class);
            benchmark::DoNotOptimize(classCsv(markClass(problem, sheet, {}, {}).report.value()));
        },
        [&] {
            benchmark::DoNotOptimize(
                sheetFromText(text, *catalogue.find("squares"), check::SheetOf::Class));
        });
}

BENCHMARK(markClassOf)->Arg(1'000);

// From text to the saved PDF of feedback, beside a PDF of as many pages with one line on each.
void measureFeedback(benchmark::State& state, const QString& game, const QString& text) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("feedback.pdf");
    measureBeside(
        state,
        [&] {
            const Catalogue fresh;
            const SharedProblem problem = fresh.named(game);
            const check::Sheet sheet = sheetFromText(text, *problem, check::SheetOf::Class);
            benchmark::DoNotOptimize(saveFeedback(markClass(*problem, sheet, {}, {}).report.value(),
                                                  *problem, QPageSize::A4, path, {}, {}));
        },
        [&] {
            Paper paper("Names", QPageSize::A4);
            for (std::int64_t page = 1; page < state.range(); ++page) {
                paper.write(QString("Student %1").arg(page), TextRole::Headline);
                paper.newPage();
            }
            benchmark::DoNotOptimize(paper.save(path));
        });
}

void feedbackOnWorksheets(benchmark::State& state) {
    const Catalogue catalogue;
    const Worksheet worksheet = prepareWorksheet(
        *catalogue.named("squares"), seriesTwoOrder(ExerciseLevel::Hard, 1, 30, 10), {});
    measureFeedback(state, "squares",
                    filledAnswerSheet(worksheet, static_cast<Count>(state.range())));
}
BENCHMARK(feedbackOnWorksheets)->Arg(300);

void feedbackOnAForm(benchmark::State& state) {
    measureFeedback(state, "squares", responsesOf(static_cast<Count>(state.range())));
}
BENCHMARK(feedbackOnAForm)->Arg(300);

} // namespace
} // namespace lastmove

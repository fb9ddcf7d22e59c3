#include "solvers/check/guess.h"
#include "tests/benchmarks/baseline.h"
#include "tests/benchmarks/process.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/report.h"
#include "ui/model/games/catalogue.h"

#include <QTemporaryFile>

namespace lastmove {
namespace {

/// The CSV of a student who believes the rule of 0 or 2 mod 5, and so gets 38% wrong.
QString homeworkOf(Count answers) {
    QString text = "n,outcome\n";
    for (Count metres = 0; metres < answers; ++metres) {
        text += QString::number(metres) + (metres % 5 == 0 || metres % 5 == 2 ? ",L\n" : ",W\n");
    }
    return text;
}

// From text to report, with empty tables, beside a tenth as many answers.
void markAnswers(benchmark::State& state) {
    const auto marker = [](Count answers) {
        return [text = homeworkOf(answers)] {
            const Catalogue fresh;
            const Problem& problem = *fresh.find("squares");
            const check::Sheet sheet = sheetFromText(text, problem, check::SheetOf::Student);
            benchmark::DoNotOptimize(checkSheet(problem, sheet, {}, {}).report.value().right());
        };
    };
    const auto answers = static_cast<Count>(state.range());
    measureBeside(state, marker(answers), marker(answers / 10));
}

BENCHMARK(markAnswers)->Arg(100'000)->Arg(1'000'000);

/// Times the whole of `lastmove check` on two files, and reports the memory that each took.
void checkBeside(benchmark::State& state, const QByteArray& text, const QByteArray& baseline) {
    const auto checker = [](QTemporaryFile& file, const QByteArray& bytes, Finished& finished) {
        if (file.open()) {
            file.write(bytes);
            file.flush();
        }
        return [&] { finished = runToEnd({"check", "squares", file.fileName()}); };
    };
    QTemporaryFile file;
    QTemporaryFile baselineFile;
    Finished large;
    Finished small;
    measureBeside(state, checker(file, text, large), checker(baselineFile, baseline, small));
    state.counters["peak_MB"] = large.peakMegabytes;
    state.counters["baseline_MB"] = small.peakMegabytes;
}

// As many answers as a sheet may have, beside a tenth as many.
void markTheMost(benchmark::State& state) {
    checkBeside(state, homeworkOf(check::mostAnswers).toUtf8(),
                homeworkOf(check::mostAnswers / 10).toUtf8());
}

// 62 MiB of letters are refused, beside marking as many as a sheet may have.
void refuseTooMany(benchmark::State& state) {
    checkBeside(state, QByteArray("WL").repeated(31 << 20),
                QByteArray("LWLWW").repeated(check::mostAnswers / 5));
}

BENCHMARK(markTheMost)->UseRealTime();
BENCHMARK(refuseTooMany)->UseRealTime();

// A rule that survives 100,000 positions, beside solving those positions alone.
void guessRule(benchmark::State& state) {
    const Catalogue catalogue;
    const Game& game = catalogue.find("growing")->game;
    measureBeside(
        state,
        [&] {
            benchmark::DoNotOptimize(test(
                game, check::Guess(game, u"n - isqrt(n)^2 < isqrt(n)", Outcome::Win), 100'000, {}));
        },
        [&] {
            game.solver->eachOutcome(0, 100'000, 1, {}, [](Count, Outcome outcome) {
                benchmark::DoNotOptimize(outcome);
            });
        });
}

BENCHMARK(guessRule);

} // namespace
} // namespace lastmove

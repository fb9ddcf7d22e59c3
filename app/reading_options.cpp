#include "app/reading_options.h"

#include "app/console.h"
#include "ui/model/check/answer_error.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/other_problem.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

QString columnHelp(check::SheetOf whose) {
    if (whose == check::SheetOf::Class) {
        return Tr::tr(
            "What a column holds, by its heading or its letter: name, id, email, ignore, or a "
            "question such as outcome:7, losing:7, grundy:7, move:12 or “outcome:6 turn 2”.");
    }
    return Tr::tr("What a column holds, by its heading or its letter: heap, turn, outcome, losing, "
                  "grundy, score, move, left or ignore.");
}

QString keyHelp() {
    return Tr::tr("What a spelling means: win, loss, first, second or open.");
}

QString lineHelp() {
    return Tr::tr("A line that is not marked, and changes no meaning.");
}

bool suits(const check::ColumnRole& column, const Game& game, check::SheetOf whose) {
    const bool isOfClass = column.asked || (column.role >= check::CellRole::Name &&
                                            column.role <= check::CellRole::Email);
    return (whose == check::SheetOf::Class || !isOfClass) &&
           (column.role != check::CellRole::Scores || game.rules.scores) &&
           (column.role != check::CellRole::Turn || game.turnMatters);
}

/// A sheet's own text is in it, so a shell must take all of it as text.
QString quoted(QString value) {
    static const QRegularExpression plain(R"(\A[\p{L}\p{N}=:.,_-]+\z)");
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}])");
    if (value.contains(plain)) {
        return value;
    }
    return u'\'' + value.replace(control, " ").replace(u'\'', "'\\''") + u'\'';
}

} // namespace

QList<QCommandLineOption> readingOptions(check::SheetOf whose) {
    return {
        {"column", columnHelp(whose), "C=ROLE"},
        {"key", keyHelp(), "TEXT=MEANING"},
        {"ignore-line", lineHelp(), "N"},
        {"kind", Tr::tr("What the answers are: outcome, grundy or score."), "KIND"},
        {"letters", Tr::tr("What N means: np for “the next player wins”, yn for “no”."), "PAIR"},
        {"encoding", Tr::tr("The file’s encoding, such as UTF-8, Windows-1252 or GB18030."),
         "NAME"},
        {"sheet", Tr::tr("Which sheet of a workbook to read."), "NAME"},
        Arguments::turnOption()};
}

check::ReadingOptions readingOptionsOf(const Arguments& arguments, const Game& game,
                                       check::SheetOf whose) {
    check::ReadingOptions options{.turn = arguments.turn(game)};
    if (arguments.has("kind")) {
        QStringList kinds{"outcome"};
        if (game.hasGrundyValues() || game.rules.scores) {
            kinds << (game.rules.scores ? "score" : "grundy");
        }
        options.apply({"kind", arguments.choice("kind", kinds)});
    }
    if (arguments.has("letters")) {
        options.apply({"letters", arguments.choice("letters", {"np", "yn"})});
    }
    const auto isUnsuited = [&](const auto& each) { return !suits(each.second, game, whose); };
    for (const auto& [option, help] : {std::pair{"column", columnHelp(whose)},
                                       {"key", keyHelp()},
                                       {"ignore-line", lineHelp()}}) {
        for (const QString& value : arguments.values(option)) {
            if (!options.apply({option, value}) ||
                std::ranges::any_of(options.columns, isUnsuited)) {
                throw Failure(Tr::tr("--%1 does not take “%2”.").arg(option, printable(value)) +
                              "\n  " + help);
            }
        }
    }
    return options;
}

check::Sheet sheetOf(const Arguments& arguments, const QString& path, const Problem& problem,
                     check::SheetOf whose) {
    const check::FileOptions options{arguments.value("encoding").toUtf8(),
                                     arguments.value("sheet")};
    if (arguments.has("encoding") && !isKnownEncoding(options.encoding)) {
        throw Failure(Tr::tr("“%1” is not a known encoding. Try UTF-8, Windows-1252 or GB18030.")
                          .arg(printable(options.encoding)));
    }
    try {
        return sheetFromFile(path, problem, whose, options);
    } catch (const check::AnswerError& error) {
        throw failureIn(path, describe(error, *problem.words));
    }
}

QString flagsFor(const QList<check::Setting>& settings) {
    QStringList words;
    for (const auto& [option, value] : settings) {
        // One option takes a game's own names too, which a setting must tell from "chips".
        words << "--" + (option == u"row-name" ? "rows" : option) +
                     (value.isEmpty() ? QString() : u' ' + quoted(value));
    }
    return words.join(u' ');
}

QString textOf(const std::vector<check::ReadingQuestion>& questions, const check::Sheet& sheet,
               const Problem& problem) {
    QStringList lines;
    for (const check::ReadingQuestion& question : questions) {
        lines << titleOf(question, sheet) << adviceOn(question);
        for (const check::ReadingChoice& choice : question.choices) {
            lines << "  " + flagsFor(choice.settings)
                  << "      " + nameOf(choice, question, *problem.words);
            if (!choice.example.isEmpty()) {
                lines << "      " + choice.example;
            }
        }
        if (question.about == check::ReadingQuestion::About::Heading) {
            const QString column =
                settingFor(sheet, question.cell.column, {check::CellRole::Outcome}).value;
            lines << "  " + flagsFor({{"column", column + ":N"}})
                  << "      " + Tr::tr("Win or loss at the position N");
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n') + u'\n' + Tr::tr("Nothing has been marked yet.");
}

void warnOfOtherProblem(const check::Sheet& sheet, const Problem& problem,
                        const Catalogue& catalogue) {
    if (const Problem* other = check::otherProblemIn(sheet, problem, catalogue)) {
        printNote(joinSentences({check::warningOf(*other, problem),
                                 Tr::tr("To mark it for that game, write %1 in place of %2.")
                                     .arg(other->id(), problem.id())}));
    }
}

} // namespace lastmove

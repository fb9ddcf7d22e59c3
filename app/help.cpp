#include "app/help.h"

#include "app/arguments.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/language.h"
#include "ui/model/text/tr.h"

#include <QTextBoundaryFinder>

namespace lastmove {
namespace {

// QCommandLineParser's own help knows nothing of commands or examples.
QString entry(const QString& name, const QString& text) {
    constexpr qsizetype indent = 24;
    QStringList lines{("  " + name).leftJustified(indent - 1) + u' '};
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0, end = 0; breaks.toNextBoundary() > 0;) {
        end = breaks.position();
        // An option must stay whole.
        if (end < text.size() && text[end - 1] == u'-') {
            continue;
        }
        const QString word = text.mid(start, end - start);
        start = end;
        if (terminalWidth(lines.back()) + terminalWidth(word.trimmed()) > 80) {
            lines.back().chop(lines.back().endsWith(u' ') ? 1 : 0);
            lines << QString(indent, u' ');
        }
        lines.back() += word;
    }
    return lines.join(u'\n');
}

QStringList optionLines(const QList<QCommandLineOption>& options) {
    QStringList lines{QString(), Tr::tr("Options:")};
    for (const QCommandLineOption& option : options) {
        QStringList names;
        for (const QString& name : option.names()) {
            names << (name.size() == 1 ? "-" : "--") + name;
        }
        lines << entry(names.join(", ") + u' ' + option.valueName(), option.description());
    }
    return lines;
}

QStringList exampleLines(const QStringList& examples) {
    QStringList lines{QString(), Tr::tr("Examples:")};
    for (const QString& example : examples) {
        lines << "  lastmove " + example;
    }
    return lines;
}

} // namespace

QList<QCommandLineOption> commonOptions() {
    return {Arguments::misereOption(),
            {"lang", Tr::tr("The language of the text: %1.").arg(Language::available().join(", ")),
             "CODE"},
            {{"h", "help"}, Tr::tr("Show this help.")},
            {"version", Tr::tr("Show the version.")}};
}

QString generalHelp(const std::vector<Command>& commands, const Catalogue& catalogue) {
    QStringList lines{
        Tr::tr("Usage: lastmove [COMMAND] [ARGUMENT…]"),
        Tr::tr("Who wins a two-player game, and why."),
        Tr::tr("Without a command, the window opens. Each command has its own --help."), QString(),
        Tr::tr("Commands:")};
    QStringList examples;
    for (const Command& command : commands) {
        lines << entry(command.name, command.manual().summary);
        examples << command.manual().examples.front();
    }
    lines << QString() << Tr::tr("Games:");
    for (const Problem& problem : catalogue.problems()) {
        lines << entry(problem.id(),
                       Tr::tr("%1. Methods: %2.")
                           .arg(problem.statement().title, methodIds(problem.game).join(", ")));
    }
    lines
        << entry(
               "subtract:SET",
               Tr::tr(
                   "Take an amount from a list (1,3,4), from a formula in k (k*k*k), or “primes”."))
        << entry("octal:CODE", Tr::tr("An octal game, such as 0.137."))
        << entry("growing:FORMULA",
                 Tr::tr("A turn takes from 1 up to a formula in turn, such as 2*turn."))
        << entry("nim kayles dawson grundy", Tr::tr("Four classic games."))
        << entry("rules:TEXT, FILE.game",
                 Tr::tr("A game from its rules, such as “rules:position n; to (n-1); to (n-3)”."))
        << "  " + written::galleryIds().join(u' ')
        << entry({}, Tr::tr("Six games that are written as rules."));
    return (lines + optionLines(commonOptions()) + exampleLines(examples)).join(u'\n');
}

QString commandHelp(const Command& command) {
    const Command::Manual manual = command.manual();
    const QStringList lines{Tr::tr("Usage: lastmove %1 %2").arg(command.name, manual.usage),
                            manual.summary};
    return (lines + optionLines(manual.options + commonOptions()) + exampleLines(manual.examples))
        .join(u'\n');
}

} // namespace lastmove

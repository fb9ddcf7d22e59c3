#include "app/arguments.h"

#include "solvers/games/rules/rules_game.h"
#include "ui/kit/widgets/paper.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/files.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/rules_errors.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

namespace lastmove {
namespace {

// Put before "-5" or "-n % 2", so that the parser does not take them for options.
constexpr QChar shield(0xe000);

QString unshielded(QString word) {
    return word.remove(shield);
}

template <typename Read>
auto readOption(const QString& option, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw Failure(QStringLiteral("--%1: %2").arg(option, describe(error)));
    }
}

Failure failureInPosition(const QString& text, const InputError& error) {
    if (error.place.line == 0) {
        return Failure(describe(error));
    }
    return Failure(Tr::tr("Column %1 of the position: %2")
                       .arg(QString::number(error.place.offset + 1), describe(error)) +
                   pointingAt(text, error.place.offset, error.place.length));
}

} // namespace

Arguments::Arguments(const QStringList& words, const QList<QCommandLineOption>& options) {
    QStringList shielded{"lastmove"};
    for (const QString& word : words) {
        static const QRegularExpression operand(R"(\A-([\d.(]|[^-].*[\s%*+<>]))");
        const bool negative = word.contains(operand);
        shielded << (negative ? shield + word : word);
    }
    parser_.addOptions(options);
    for (const QCommandLineOption& option : options) {
        known_ << option.names();
    }
    if (parser_.parse(shielded)) {
        return;
    }
    const QString unknown = parser_.unknownOptionNames().value(0);
    if (unknown.isEmpty()) {
        throw Failure(parser_.errorText());
    }
    const QString dashes = unknown.size() > 1 ? "--" : "-";
    throw Failure(Tr::tr("There is no option “%1” here. Add --help to see the options.")
                      .arg(dashes + unknown));
}

QString Arguments::value(const QString& option) const {
    return unshielded(parser_.value(option));
}

QStringList Arguments::values(const QString& option) const {
    QStringList given = parser_.values(option);
    std::ranges::transform(given, given.begin(), unshielded);
    return given;
}

QStringList Arguments::words() const {
    QStringList words = parser_.positionalArguments();
    std::ranges::transform(words, words.begin(), unshielded);
    return words;
}

void Arguments::refuseWordsAfter(qsizetype count) const {
    if (words().size() > count) {
        throw Failure(Tr::tr("“%1” is one argument too many. Add --help to see the usage.")
                          .arg(words().at(count)));
    }
}

void Arguments::require(const QString& option) const {
    if (!has(option)) {
        throw Failure(
            Tr::tr("The option --%1 is missing. Add --help to see the usage.").arg(option));
    }
}

const Problem& Arguments::problem(const Catalogue& catalogue, bool needsList) const {
    QString id = words().value(0);
    if (id.isEmpty()) {
        QStringList ids;
        std::ranges::transform(catalogue.problems(), std::back_inserter(ids), &Problem::id);
        throw Failure(Tr::tr("The game is missing. Name one of: %1.").arg(ids.join(", ")));
    }
    const QString path = written::namesGameFile(id) ? id : QString();
    try {
        id = path.isEmpty() ? id : written::idOfRules(readTextFile(path));
    } catch (const InputError& error) {
        throw failureIn(path, describe(error));
    }
    try {
        id = withList(has("misere") ? withMisere(id, true) : id, needsList);
        problem_ = catalogue.named(id);
        return *problem_;
    } catch (const RulesError& error) {
        throw path.isEmpty() ? failureOf(error) : failureIn(path, failureOf(error).message());
    } catch (const GameError& error) {
        throw Failure(error.message());
    }
}

const Problem& Arguments::heapProblem(const Catalogue& catalogue) const {
    const QString id = words().value(0);
    if (written::isWritten(id) || written::namesGameFile(id)) {
        throw Failure(Tr::tr("This command is for games of heaps, and does not take a game that is "
                             "written as rules."));
    }
    return problem(catalogue);
}

QString Arguments::withList(const QString& id, bool needsList) const {
    const bool hasOption = known_.contains("given") && has("given");
    if (!written::isWritten(id) || written::rulesIn(written::rulesTextOf(id)).list.empty()) {
        if (hasOption) {
            throw Failure(Tr::tr("--given does not apply to this game, which has no list."));
        }
        return id;
    }
    if (hasOption) {
        return withGiven(id, readOption("given", [&] { return readList(value("given")); }));
    }
    if (known_.contains("given") && needsList) {
        require("given");
    }
    if (words().size() < 2 && !(known_.contains("file") && has("file"))) {
        return id;
    }
    return withGiven(id, readPosition(readList));
}

template <typename Read>
auto Arguments::readPosition(Read read) const -> decltype(read(QString())) {
    if (known_.contains("file") && has("file")) {
        refuseWordsAfter(1);
        try {
            return read(readTextFile(value("file")));
        } catch (const InputError& error) {
            throw failureIn(value("file"), describeWithPlace(error));
        }
    }
    if (words().size() < 2) {
        throw Failure(Tr::tr("The position is missing. Give a whole number after the game."));
    }
    const QString text = words().mid(1).join(u' ');
    try {
        return read(text);
    } catch (const InputError& error) {
        throw failureInPosition(text, error);
    }
}

Position Arguments::position(const Game& game) const {
    const Count onTurn = turn(game);
    if (!isGivenAList(game)) {
        return {readPosition([&](const QString& text) { return readHeaps(text, game.limits); }),
                onTurn};
    }
    // The list has been read already, as part of the game.
    if (!givenIn(QString::fromStdString(game.id))) {
        throw Failure(
            Tr::tr("The list is missing. Give its numbers after the game, such as 4 5 1 3."));
    }
    return game.written->start().value();
}

Count Arguments::turn(const Game& game) const {
    if (!has("turn")) {
        return 1;
    }
    if (!game.turnMatters) {
        throw Failure(
            Tr::tr("--turn does not apply to “%1”, whose moves are the same on every turn.")
                .arg(QString::fromStdString(game.id)));
    }
    return readOption("turn", [&] { return readTurn(value("turn"), game.limits); });
}

Count Arguments::number(const QString& option, Count least, Count most) const {
    require(option);
    return readOption(option, [&] { return readNumber(value(option), least, most); });
}

QString Arguments::choice(const QString& option, const QStringList& choices) const {
    if (has(option) && !choices.contains(value(option))) {
        throw Failure(Tr::tr("--%1 cannot be “%2” here. Choose one of: %3.")
                          .arg(option, value(option), choices.join(", ")));
    }
    return value(option);
}

QString Arguments::pdfPath(const QString& option) const {
    require(option);
    if (!value(option).endsWith(".pdf", Qt::CaseInsensitive)) {
        throw Failure(Tr::tr("“%1” must end in .pdf.").arg(value(option)));
    }
    return value(option);
}

QPageSize::PageSizeId Arguments::paperSize() const {
    const QString paper = choice("paper", {"a4", "letter"});
    if (paper.isEmpty()) {
        return Paper::usualSize();
    }
    return paper == u"a4" ? QPageSize::A4 : QPageSize::Letter;
}

QCommandLineOption Arguments::paperOption() {
    return {"paper", Tr::tr("The paper: a4 or letter (default: as is usual where you are)."),
            "SIZE"};
}

QCommandLineOption Arguments::turnOption() {
    return {"turn", Tr::tr("The turn to start on, where the moves depend on it (default 1)."), "T"};
}

QCommandLineOption Arguments::fileOption() {
    return {"file", Tr::tr("Read the position from a file, or from standard input for “-”."),
            "FILE"};
}

QCommandLineOption Arguments::givenOption() {
    return {"given", Tr::tr("The list of a game that is given one, such as 4,-5,1."), "LIST"};
}

QCommandLineOption Arguments::misereOption() {
    return {"misere", Tr::tr("Make the last move lose.")};
}

QCommandLineOption Arguments::jsonOption() {
    return {"json", Tr::tr("Print JSON for programs.")};
}

QString pointingAt(const QString& text, qsizetype offset, qsizetype length) {
    if (text.isEmpty() || text.size() > 72 ||
        !std::ranges::all_of(text, [](QChar each) { return each.isPrint(); })) {
        return {};
    }
    return "\n  " + text + "\n  " + QString(terminalWidth(text.left(offset)), u' ') +
           QString(std::max<qsizetype>(terminalWidth(text.mid(offset, length)), 1), u'^');
}

Failure failureOf(const RulesError& error) {
    const Place place = placeOf(error);
    const QString line =
        QString::fromStdU16String(error.text).section(u'\n', place.line - 1, place.line - 1);
    return Failure(describeWithPlace(error) +
                   (place.line > 0 ? pointingAt(line, place.column - 1, place.length) : QString()));
}

Failure failureIn(const QString& path, const QString& message) {
    return Failure((path == u'-' ? Tr::tr("standard input") : path) + ": " + message);
}

void requireGrundyValues(const Game& game) {
    if (game.rules.misere) {
        throw Failure(
            Tr::tr("A misère game has no Grundy values, as its heaps do not combine by XOR."));
    }
    if (game.rules.scores) {
        throw Failure(Tr::tr("A game with a score has no Grundy values."));
    }
    if (!game.hasGrundyValues()) {
        throw Failure(Tr::tr("“%1” is played on one pile and has no table of Grundy values.")
                          .arg(QString::fromStdString(game.id)));
    }
}

void requireExplainable(const Walkthrough& walkthrough, const Position& position) {
    if (const std::optional<Refusal> refusal = walkthrough.limits.refusal(position)) {
        throw Failure(describeForExplainer(*refusal, QString::fromStdString(walkthrough.method)));
    }
}

QStringList methodIds(const Game& game) {
    QStringList ids;
    for (const Method& method : game.methods) {
        ids << QString::fromStdString(method.id);
    }
    return ids;
}

QStringList chartIds(const Problem& problem) {
    QStringList ids;
    std::ranges::transform(problem.charts, std::back_inserter(ids), &charts::ChartKind::id);
    return ids;
}

} // namespace lastmove

#include "ui/answers/class_heading.h"

#include "ui/answers/question_reader.h"
#include "ui/text/east_asian.h"
#include "ui/text/position_reader.h"

#include <algorithm>

namespace lastmove {
namespace {

using Role = Heading::Role;
using Sense = Item::Sense;

constexpr qsizetype longestHeading = 2'000;
// Joins parts of a heading so that their numbers do not run together.
constexpr QStringView partBreak = u" / ";

constexpr const char* scoreWords = QT_TRANSLATE_NOOP("lastmove", "point points pt pts mark marks");
constexpr const char* numberingWords =
    QT_TRANSLATE_NOOP("lastmove", "q question exercise ex problem task item part");
constexpr const char* playerWords = QT_TRANSLATE_NOOP("lastmove", "player");
constexpr const char* andWords = QT_TRANSLATE_NOOP("lastmove", "and plus");
constexpr const char* orWords = QT_TRANSLATE_NOOP("lastmove", "or either");

constexpr const char* countWords =
    QT_TRANSLATE_NOOP("lastmove", "two three four five six both pair twin");

constexpr auto roleWords = std::to_array<std::pair<Role, const char*>>({
    //: Words in the headings of a form's columns. In these lists, give your language's words, not a
    //: word-for-word translation.
    {Role::Name, QT_TRANSLATE_NOOP("lastmove", "name names forename firstname student pupil")},
    {Role::Surname, QT_TRANSLATE_NOOP("lastmove", "surname lastname last family")},
    {Role::Context, QT_TRANSLATE_NOOP("lastmove", "class group section teacher school quiz")},
    {Role::Id, QT_TRANSLATE_NOOP("lastmove", "id number code")},
    {Role::Email, QT_TRANSLATE_NOOP("lastmove", "email mail username user login")},
    {Role::Bookkeeping,
     QT_TRANSLATE_NOOP("lastmove", "timestamp time date score grade total feedback comments")},
    {Role::Bookkeeping, scoreWords},
    //: Words of a question that asks for a move or a reason, and not for who wins.
    {Role::Bookkeeping, QT_TRANSLATE_NOOP("lastmove", "many much why explain")},
});

QRegularExpression withWords(const QString& pattern, const char* list) {
    return QRegularExpression(pattern.arg(everyWordOf(list).join(u'|')),
                              QRegularExpression::CaseInsensitiveOption);
}

QStringList matchesIn(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
        found << matches.next().captured(1);
    }
    found.removeDuplicates();
    return found;
}

QString onlyMatches(const QString& text, const QRegularExpression& pattern) {
    return matchesIn(text, pattern).join(partBreak);
}

/// Takes "turn 2" or "t = 2" out of the text.
std::optional<Count> takeTurn(QString& text, const Vocabulary& vocabulary) {
    static const QRegularExpression labelled(R"(\p{L}++ *[=:]? *\d+)");
    for (auto matches = labelled.globalMatch(text); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (const Item item = vocabulary.classify(match.captured()); item.is(Item::Kind::Turn)) {
            text.remove(match.capturedStart(), match.capturedLength());
            return item.numbers[0];
        }
    }
    return std::nullopt;
}

} // namespace

HeadingReader::HeadingReader(const Vocabulary& vocabulary)
    : vocabulary_(vocabulary),
      summaryWords_(everyWordOf(QT_TRANSLATE_NOOP("lastmove", "total totals sum average mean"))),
      numbering_(withWords(R"(\A(?:(?:%1|#)\.? *\d+(?:\.\d+)?[a-z]?\b[ .):\-–]*)"
                           R"(|\d+[a-z]?(?:[.):]+ +|[.)](?=[^\d ]))))",
                           numberingWords)),
      worth_(withWords(R"([\[(] *[\d.,]+ *(?:%1)\.? *[\])])", scoreWords)),
      playerOne_(withWords(R"(\b(?:%1) ?1\b)", playerWords)),
      playerTwo_(withWords(R"(\b(?:%1) ?2\b)", playerWords)),
      // A digit that follows a letter or "?" is how a form tells equal headings apart.
      run_(withWords(R"((?<![\p{L}\d?])([-−]?\d(?:[\d_^⁰¹²³⁴-⁹]|[.,e]\d)*+)"
                     R"((?:(?:,? (?:%1) |, ?| ?[+&] ?| )\d++)*+)(?!\p{L}\p{L}))",
                     andWords)),
      choices_(withWords(R"(\d+(?:, ?\d+){0,30},? (?:%1) \d+)", orWords)),
      spelledCount_(withWords(R"((?<![a-z])(%1)(?![a-z]))", countWords)) {
    for (const auto& [role, list] : roleWords) {
        for (const QString& word : everyWordOf(list)) {
            roles_.insert(word, role);
        }
    }
}

QString HeadingReader::withOrdinals(QString text) const {
    return text.replace(playerOne_, "1st").replace(playerTwo_, "2nd");
}

QString HeadingReader::plainAnswer(const QString& cell) const {
    static const QRegularExpression choiceLetter(R"(\A[A-Da-d][).] +)");
    if (!vocabulary_.classify(cell).is(Item::Kind::Text)) {
        return cell;
    }
    QString answer = withOrdinals(cell).remove(choiceLetter);
    const QStringList parts = twoPartsOf(answer);
    const auto isAnswerWord = [&](const QString& word) {
        return vocabulary_.classify(word).is(Item::Kind::Answer);
    };
    if (!parts.isEmpty() && isAnswerWord(parts[0]) &&
        std::ranges::none_of(vocabulary_.split(parts[1]), isAnswerWord)) {
        return parts[0];
    }
    return answer;
}

Heading HeadingReader::read(const QString& cell) const {
    QString text =
        withOrdinals(spacedOut(cell.left(longestHeading))).remove(worth_).remove(numbering_);
    Heading heading{text};
    for (const QString& word : wordsIn(text)) {
        heading.role = std::max(heading.role, roles_.value(word));
        // Inside a Chinese phrase, one character alone is too often part of another word.
        for (const QString& part : hanWordsIn(word, [&](const QString& each) {
                 return each.size() > 1 && roles_.contains(each);
             })) {
            heading.role =
                std::max(heading.role, part.size() > 1 ? roles_.value(part) : Role::Unknown);
        }
        heading.namesGrundy =
            heading.namesGrundy || vocabulary_.headingOf(word) == Sense::GrundyHeading;
    }
    heading.turn = takeTurn(text, vocabulary_);
    heading.vagueTurn =
        !heading.turn && std::ranges::any_of(vocabulary_.split(text), [&](const QString& word) {
            return word.size() > 1 && vocabulary_.headingOf(word) == Sense::TurnHeading;
        });
    const Item item = vocabulary_.classify(text);
    heading.bare = item.isPosition() && heading.role == Role::Unknown;
    if (item.isPosition()) {
        heading.numbers.assign(item.numbers.begin(), item.numbers.end());
    } else {
        readSentence(text, heading);
    }
    return heading;
}

QStringList HeadingReader::markedPositionsIn(const QString& text) const {
    static const QRegularExpression listed(R"(((?:\[[\d ,;]+\])+|(?<=\p{L})\([\d ,;]+\)))");
    static const QRegularExpression equated(R"((\b\p{L} ?= ?\d[\d.,_^e]*))");
    const QStringList found = matchesIn(onlyMatches(text, listed).replace("][", ", "), run_);
    return found.isEmpty() ? matchesIn(onlyMatches(text, equated), run_) : found;
}

// A sentence may quote the rules as well, so the surest signs of a position are tried first.
QStringList HeadingReader::positionsIn(const QString& sentence) const {
    static const QRegularExpression gridRow(R"( \[([^\[\]]*\d[^\[\]]*)\]\z)");
    static const QRegularExpression label(R"(\A.*(?:[:;!] |¿))");
    // "take 1, 3 or 4" quotes the rules.
    const QString text = QString(sentence).remove(choices_);
    // "Round 2:" is no part of what is asked.
    const QString asked = questionsIn(text).replaceInStrings(label, {}).join(partBreak);

    // A form ends each heading of a grid with its row: "Who wins? [7]".
    QStringList found = matchesIn(onlyMatches(text, gridRow), run_);
    if (!found.isEmpty()) {
        return found;
    }

    found = markedPositionsIn(text);
    if (!found.isEmpty()) {
        // In "Moves [1, 3]. Who wins with 7?" either could be meant.
        found << (markedPositionsIn(asked).isEmpty() ? matchesIn(asked, run_) : QStringList());
        found.removeDuplicates();
        return found;
    }

    for (const QString& part : {asked, text, sentence}) {
        found = found.isEmpty() ? matchesIn(part, run_) : found;
    }
    // "two spools of 4" is not one spool of 4, so there "two" is a number too.
    if (found.size() == 1 && !found[0].contains(u' ') && !found[0].contains(u',')) {
        found << matchesIn(wordsIn(asked.isEmpty() ? text : asked).join(u' '), spelledCount_);
    }
    return found;
}

void HeadingReader::readSentence(const QString& sentence, Heading& heading) const {
    static const QRegularExpression joiner(R"(,? \p{L}+ | ?[+&] ?)");
    QStringList found = positionsIn(sentence);
    if (found.size() == 1) {
        const auto read = attempt([&] { return readHeaps(found[0].replace(joiner, ", "), {}); });
        if (const auto* heaps = std::get_if<std::vector<Count>>(&read)) {
            heading.numbers = *heaps;
        }
    }
    heading.unclear = !found.isEmpty() && heading.numbers.empty();
}

bool HeadingReader::isSummary(const QString& name) const {
    return summaryWords_.contains(wordsIn(name).join(u' '));
}

} // namespace lastmove

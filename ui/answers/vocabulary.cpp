#include "ui/answers/vocabulary.h"

#include "ui/games/words.h"
#include "ui/text/east_asian.h"
#include "ui/text/language.h"
#include "ui/text/position_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

using Kind = Item::Kind;
using enum Item::Sense;
using WordList = std::pair<Item::Sense, const char*>;

constexpr auto answerWords = std::to_array<WordList>({
    //: Words that students write for a win. In these lists, give your language's words, not a
    //: word-for-word translation.
    {Win, QT_TRANSLATE_NOOP("lastmove", "win wins won winning winner hot")},
    {Loss, QT_TRANSLATE_NOOP("lastmove", "loss losses lose loses loose lost losing loser cold")},
    {Win, QT_TRANSLATE_NOOP("lastmove", "true first 1st next")},
    {Loss, QT_TRANSLATE_NOOP("lastmove", "false second 2nd previous")},
    {Yes, QT_TRANSLATE_NOOP("lastmove", "yes")},
    {No, QT_TRANSLATE_NOOP("lastmove", "no not")},
    {No, QT_TRANSLATE_NOOP("lastmove", "cannot never")},
    //: Words that may stand between a name and a verb, as in “Ada does not win”.
    {Filler, QT_TRANSLATE_NOOP("lastmove", "can could do does will would always")},
    {Filler,
     QT_TRANSLATE_NOOP("lastmove", "a an the is are player position positions state states")},
});

constexpr auto headingWords = std::to_array<WordList>({
    {TurnHeading, QT_TRANSLATE_NOOP("lastmove", "t turn turns")},
    {GrundyHeading, QT_TRANSLATE_NOOP("lastmove", "g sg grundy mex nim nimber nimbers")},
    {OutcomeHeading, QT_TRANSLATE_NOOP("lastmove", "outcome result answer winner win wins dp")},
    {PositionHeading,
     QT_TRANSLATE_NOOP("lastmove",
                       "n c position metres meters chips pile spool size length lengths logs")},
    {PositionHeading, QT_TRANSLATE_NOOP("lastmove", "counters")},
});

constexpr QStringView ticks = u"√✓✔";
constexpr QStringView crosses = u"×✗✘";

/// Without the quotes, emphasis and full stop around it.
QString bare(const QString& cell) {
    constexpr QStringView wrapping = u"\"'“”‘’«»*`";
    QStringView text = QStringView(cell).trimmed();
    while (!text.isEmpty() && wrapping.contains(text.front())) {
        text = text.mid(1);
    }
    while (!text.isEmpty() && (wrapping.contains(text.back()) || text.back() == u'.')) {
        text.chop(1);
    }
    return text.size() == cell.size() ? cell : text.trimmed().toString();
}

bool isLeftOpen(const QString& text) {
    static const QStringList marks{"",  "?",    "??",   "-",   "–",    "—",
                                   "_", "none", "null", "n/a", "#n/a", "n.a"};
    return marks.contains(text, Qt::CaseInsensitive);
}

bool isPadded(const QString& text) {
    return text.size() == 3 && text[0] == u'0';
}

// A Han character is a word, and needs no other answer to settle it.
bool isAnswerLetter(QChar letter) {
    return !isHan(letter) && std::ranges::any_of(letterPairs, [&](const auto& pair) {
        return letter == pair.first || letter == pair.second;
    });
}

bool isTickOrCross(QChar sign) {
    return ticks.contains(sign) || crosses.contains(sign);
}

Item::Sense opposite(Item::Sense sense) {
    for (const auto& [one, other] : {std::pair{Win, Loss}, {FirstPlayer, SecondPlayer}}) {
        if (sense == one || sense == other) {
            return sense == one ? other : one;
        }
    }
    return None;
}

} // namespace

qsizetype arrowLength(QStringView text) {
    if (text.isEmpty() || text.front().isLetterOrNumber()) {
        return 0;
    }
    for (const QStringView arrow : {u"-->", u"->", u"=>", u"→", u"⇒", u"⟶", u">"}) {
        if (text.startsWith(arrow)) {
            return arrow.size();
        }
    }
    return 0;
}

QStringList wordsIn(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    return text.normalized(QString::NormalizationForm_D)
        .remove(accents)
        .toLower()
        .split(between, Qt::SkipEmptyParts);
}

QStringList everyWordOf(const char* list) {
    return wordsIn(Language::inEvery(list).join(u' '));
}

QStringList twoPartsOf(const QString& cell) {
    static const QRegularExpression bracketed(R"(\A([^()]+)\(([^()]+)\)[ :=]*\z)");
    // "g(n)" and "W(N)" head columns.
    static const QRegularExpression call(R"(\([a-z]\)|[A-Za-z]\([A-Z]\))");
    const QString text = bare(narrowed(cell));
    const QRegularExpressionMatch parts = bracketed.match(text);
    if (!parts.hasMatch() || text.contains(call)) {
        return {};
    }
    return {bare(parts.captured(1)), bare(parts.captured(2))};
}

Vocabulary::Vocabulary(const Words& words)
    : truthWords_(everyWordOf(QT_TRANSLATE_NOOP("lastmove", "true false"))) {
    const auto learn = [](QHash<QString, Item::Sense>& senses, const auto& lists) {
        for (const auto& [sense, list] : lists) {
            for (const QString& word : everyWordOf(list)) {
                senses.insert(word, sense);
            }
        }
    };
    learn(answers_, answerWords);
    learn(headings_, headingWords);
    answers_.insert(words.player(0).toLower(), FirstPlayer);
    answers_.insert(words.player(1).toLower(), SecondPlayer);
    answers_.insert(words.playerId(0).toLower(), FirstPlayer);
    answers_.insert(words.playerId(1).toLower(), SecondPlayer);
    for (const QString& word :
         everyWordOf(answerWords[0].second) + everyWordOf(answerWords[1].second)) {
        verbs_.insert(word);
    }
}

Item Vocabulary::classify(const QString& cell) const {
    // Most cells are plain numbers or repeat a few words, and there can be millions.
    if (!cell.isEmpty() && cell.size() < 19 && !isPadded(cell) &&
        std::ranges::all_of(cell, [](QChar each) { return each >= u'0' && each <= u'9'; })) {
        return {.kind = Kind::Number, .numbers = {cell.toULongLong()}};
    }
    if (const auto found = known_.constFind(cell); found != known_.cend()) {
        return *found;
    }
    QString text = bare(narrowed(cell));
    for (QChar& each : text) {
        each = each.isDigit() ? QChar(u'0' + each.digitValue()) : each;
    }
    Item item;
    if (!text.isEmpty() && arrowLength(text) == text.size()) {
        item.kind = Kind::Arrow;
    } else if (!isLeftOpen(text)) {
        const bool leads = text.endsWith(u':') || text.endsWith(u'=');
        text = bare(leads ? text.chopped(1) : text);
        item = classifyPosition(text);
        item = item.is(Kind::Text) ? classifyAnswer(text) : item;
        item.leads = leads;
    }
    if (known_.size() < 1'000 && item.numbers.isEmpty()) {
        known_.insert(cell, item);
    }
    return item;
}

Item Vocabulary::classifyPosition(const QString& text) const {
    static const QRegularExpression call(R"(\A(\p{L}+)\s*([\[(][\d\s,_\[\]]+[\])])\z)");
    static const QRegularExpression named(R"(\A(\p{L}+)\s*[=:]?\s*(\d+)(\s*[(·].*)?\z)");
    static const QRegularExpression numeric(
        R"(\A[\[({]*\s*[-−+]?\d[\d\s.,;_'^*eE+\-\])}\x{a0}\x{202f}⁰¹²³⁴-⁹]*\z)");
    static const QRegularExpression date(R"(\A\d{1,4}([-.])\d\d?\1\d{2}(\d\d)?\z)");
    static const QRegularExpression ordinal(R"(\A第 ?(\d{1,18}) ?(\p{Han}+)\z)");
    if (const auto nth = ordinal.match(text);
        nth.hasMatch() && headingOf(nth.captured(2)) == TurnHeading) {
        return {.kind = Kind::Turn, .numbers = {nth.captured(1).toULongLong()}};
    }
    Item item{Kind::Text};
    QString numbers = text;
    if (const auto indexed = call.match(text); indexed.hasMatch()) {
        numbers = indexed.captured(2).replace("][", ", ");
        item = {Kind::List, headingOf(indexed.captured(1))};
    } else if (const auto labelled = named.match(text); labelled.hasMatch()) {
        const Item::Sense heading = headingOf(labelled.captured(1));
        // "n = 5" is a position, but "length 1" heads a column.
        if (heading != TurnHeading && (heading != PositionHeading || !text.contains(u'='))) {
            return item;
        }
        numbers = labelled.captured(2);
        item.kind = heading == TurnHeading ? Kind::Turn : Kind::Number;
    } else if (!numeric.match(text).hasMatch() || date.match(text).hasMatch()) {
        return item;
    }
    const auto read = attempt([&] { return readHeaps(numbers, {}); });
    const auto* heaps = std::get_if<std::vector<Count>>(&read);
    if (heaps == nullptr || (isPadded(text) && text.back().isDigit() && text[1].isDigit())) {
        return {Kind::BadNumber};
    }
    item.numbers.append(heaps->data(), std::ssize(*heaps));
    if (item.is(Kind::Text)) {
        item.kind = heaps->size() == 1 && !QStringView(u"[({").contains(text[0]) ? Kind::Number
                                                                                 : Kind::List;
    }
    return item;
}

Item Vocabulary::classifyAnswer(const QString& text) const {
    const QStringList parts = twoPartsOf(text);
    Item whole = classifyWords(text);
    if (parts.isEmpty()) {
        return whole;
    }
    Item first = classifyWords(parts[0]);
    const Item second = classifyWords(parts[1]);
    if (!first.is(Kind::Answer) || !second.is(Kind::Answer)) {
        return whole;
    }
    // "Boaz (wins)" is one phrase. "Boaz (loss)" may be one too, or may say twice that Boaz wins.
    const bool nameFirst = isBareName(first, parts[0]);
    if (whole.is(Kind::Answer) && nameFirst != isBareName(second, parts[1])) {
        return (nameFirst ? second : first).sense == Win ? whole : Item{Kind::Text};
    }
    first.saidTwice = true;
    return first;
}

// One word, or a few such as "gana Boaz", "not a win" and "Ada cannot win", among any filler.
Item Vocabulary::classifyWords(const QString& text) const {
    static const QRegularExpression shortened(R"(\b\p{L}+n['’]t\b)");
    static const QRegularExpression pause(R"([,;:.–—]| -)");
    // A phone follows a tick with U+FE0F, to draw it as an emoji.
    if (const QString sign = QString(text).remove(u'\uFE0F');
        sign.size() == 1 && isTickOrCross(sign[0])) {
        return {.kind = Kind::Answer,
                .sense = ticks.contains(sign[0]) ? Yes : No,
                .isTickOrCross = true};
    }
    QStringList words = split(QString(text).replace(shortened, "not"));
    const bool hadFiller =
        words.removeIf([&](const QString& each) { return answers_.value(each) == Filler; }) > 0;
    if (words.isEmpty()) {
        return {Kind::Text, hadFiller ? Filler : None};
    }
    if (words.size() == 1 && words[0].size() == 1 && isAnswerLetter(words[0][0]) &&
        (hadFiller || text.size() == 1)) {
        // "N-position" is never "no".
        return hadFiller && words[0] == u'n' ? Item{Kind::Answer, Win}
                                             : Item{Kind::Answer, Letter, words[0][0]};
    }
    // "No, a loss" is not "not a loss".
    if (words.size() == 2 && answers_.value(words[0]) == No && text.contains(pause)) {
        return {Kind::Text};
    }
    Item::Sense sense = words.size() == 1 ? answers_.value(words[0]) : None;
    if (words.size() == 2 && !text.contains(u'/')) {
        sense = senseOfPair(words[0], words[1]);
    } else if (words.size() == 3 && answers_.value(words[1]) == No && verbs_.contains(words[2])) {
        sense = opposite(senseOfPair(words[0], words[2]));
    }
    return {sense == None ? Kind::Text : Kind::Answer, sense};
}

Item::Sense Vocabulary::senseOfPair(const QString& first, const QString& second) const {
    const bool verbFirst = verbs_.contains(first);
    if (verbFirst == verbs_.contains(second)) {
        return None;
    }
    const Item::Sense verb = answers_.value(verbFirst ? first : second);
    const Item::Sense subject = answers_.value(verbFirst ? second : first);
    if (subject == No && !verbFirst) {
        return opposite(verb);
    }
    return verb == Win && opposite(subject) != None ? subject : opposite(subject);
}

bool Vocabulary::isBareName(const Item& answer, const QString& cell) const {
    return (answer.namesPlayer() || answer.sense == Win || answer.sense == Loss) &&
           !isTrueOrFalse(cell) &&
           std::ranges::none_of(split(cell), [&](const QString& word) { return isVerb(word); });
}

bool Vocabulary::isTrueOrFalse(const QString& cell) const {
    return truthWords_.contains(wordsIn(cell).value(0));
}

bool Vocabulary::isYesOrNo(const Item& answer, const QString& cell) const {
    if (answer.sense == Letter) {
        return QStringView(u"ytf").contains(answer.letter);
    }
    return (answer.is(Kind::Number) && answer.numbers[0] <= 1) || answer.sense == Yes ||
           answer.sense == No || isTrueOrFalse(cell);
}

QStringList Vocabulary::split(const QString& text) const {
    QStringList words;
    for (const QString& word : wordsIn(text)) {
        words << hanWordsIn(word, [&](const QString& each) {
            return answers_.contains(each) || headings_.contains(each);
        });
    }
    return words;
}

Item::Sense Vocabulary::headingOf(const QString& cell) const {
    if (isLeftOpen(cell)) {
        return None;
    }
    // Of "chips\turn" or "g(n)", the first word counts.
    for (const QString& word : split(cell)) {
        if (const Item::Sense sense = headings_.value(word); sense != None) {
            return sense;
        }
    }
    return None;
}

bool Vocabulary::isLetterRun(const QString& word) const {
    if (word.size() < 2 || (word != word.toUpper() && word != word.toLower())) {
        return false;
    }
    const QString letters = word.toLower().remove(u'?');
    if (letters.isEmpty() || answers_.contains(word.toLower()) ||
        headings_.contains(word.toLower())) {
        return false;
    }
    return std::ranges::all_of(letters, isTickOrCross) ||
           std::ranges::any_of(letterPairs, [&](const auto& pair) {
               return letters.count(pair.first) + letters.count(pair.second) == letters.size();
           });
}

InputError Vocabulary::numberErrorIn(const QString& cell) {
    const QString text = bare(QString(cell).remove(u':').remove(u'='));
    const auto read = attempt([&] { return readHeaps(text, {}); });
    const auto* error = std::get_if<InputError>(&read);
    return error != nullptr ? *error : InputError(InputError::Cause::LoneThousands, {}, text);
}

} // namespace lastmove

#include "ui/answers/question_reader.h"

#include <algorithm>

namespace lastmove {
namespace {

using Sense = Item::Sense;

constexpr const char* whoWords = QT_TRANSLATE_NOOP("lastmove", "who which");
//: Words that leave it unclear what “yes” would mean, as in “Does her opponent win?”.
constexpr const char* doubtWords = QT_TRANSLATE_NOOP(
    "lastmove", "what how he she they opponent rival other unless impossible fail fails avoid");
//: Words that follow a name, as in “Boaz starts” and “Boaz is to move”.
constexpr const char* startWords = QT_TRANSLATE_NOOP("lastmove", "starts begins opens first move");

//: The words that show that a question is put to the student, as in “Can you win?”.
constexpr const char* youWords = QT_TRANSLATE_NOOP("lastmove", "you your");
//: Words that show that the student may not be the one to move, as in “You leave 5”.
constexpr const char* handOverWords = QT_TRANSLATE_NOOP("lastmove", "leave opponent rival");

/// Matches in plainWords(), where Chinese has no spaces.
QRegularExpression anyOf(const char* list) {
    return QRegularExpression(
        QStringLiteral("(?<![a-z])(?:%1)(?![a-z])").arg(everyWordOf(list).join(u'|')));
}

QString plainWords(const QString& text) {
    return wordsIn(text).join(u' ');
}

/// Without the "or not" of "Does Ada win or not?", and the like, which denies nothing.
QString withoutChoice(QString question) {
    static const QRegularExpression choice(
        R"((?i)\b(?:or|o) not?\b|/ ?no\b|\by/n\b|[是能可与]否|(\p{Han})[不没](?=\1))");
    return question.remove(choice);
}

} // namespace

QStringList questionsIn(const QString& text) {
    QStringList questions = text.split(u'?');
    questions.removeLast();
    for (QString& each : questions) {
        each = each.section(". ", -1);
    }
    return questions;
}

QuestionReader::QuestionReader(const Vocabulary& vocabulary)
    : vocabulary_(vocabulary),
      who_(anyOf(whoWords)),
      doubt_(anyOf(doubtWords)),
      starts_(anyOf(startWords)),
      you_(anyOf(youWords)),
      handsOver_(anyOf(handOverWords)) {}

std::optional<QuestionReader::Side> QuestionReader::sideOf(const QString& word, Count turn) const {
    const Item item = vocabulary_.classify(word);
    if (!vocabulary_.isBareName(item, word)) {
        return std::nullopt;
    }
    if (item.namesPlayer()) {
        return (item.sense == Sense::FirstPlayer) == (moverOn(turn) == 0) ? Side::Mover
                                                                          : Side::Waiter;
    }
    if (isUnclearOrdinal(turn)) {
        return Side::Unclear;
    }
    return item.sense == Sense::Win ? Side::Mover : Side::Waiter;
}

std::set<Outcome> QuestionReader::outcomesIn(const QString& question) const {
    static const QRegularExpression pPosition(R"(\b[Pp][- ]posi|\bposici.n P\b)");
    static const QRegularExpression nPosition(R"(\b[Nn][- ]posi|\bposici.n N\b)");
    std::set<Outcome> outcomes;
    if (question.contains(pPosition)) {
        outcomes.insert(Outcome::Loss);
    }
    if (question.contains(nPosition)) {
        outcomes.insert(Outcome::Win);
    }
    for (const QString& word : vocabulary_.split(question)) {
        if (vocabulary_.isVerb(word)) {
            outcomes.insert(winIf(vocabulary_.classify(word).sense == Sense::Win));
        }
    }
    return outcomes;
}

bool QuestionReader::castsDoubt(const QString& question) const {
    static const QRegularExpression shortened(R"(n['’]t\b)");
    return question.contains(shortened) || plainWords(question).contains(doubt_) ||
           std::ranges::any_of(vocabulary_.split(withoutChoice(question)),
                               [&](const QString& word) {
                                   return vocabulary_.classify(word).sense == Sense::No ||
                                          vocabulary_.headingOf(word) == Sense::GrundyHeading;
                               });
}

bool QuestionReader::onlyNamesPosition(const QString& question) const {
    return std::ranges::all_of(vocabulary_.split(question), [&](const QString& word) {
        return word.size() == 1 || word.front().isDigit() ||
               vocabulary_.headingOf(word) != Sense::None ||
               vocabulary_.classify(word).sense == Sense::Filler;
    });
}

bool QuestionReader::saysWaiterStarts(const QString& heading, Count turn) const {
    static const QRegularExpression pause("[.,;:?!]");
    constexpr qsizetype mostWordsAfter = 3;
    for (const QString& clause : heading.split(pause)) {
        const QStringList words = vocabulary_.split(clause);
        const auto isName = [&](const QString& word) {
            return vocabulary_.classify(word).namesPlayer();
        };
        const auto name = std::ranges::find_if(words, isName);
        if (name == words.end() || sideOf(*name, turn) != Side::Waiter) {
            continue;
        }
        const QStringList said(name + 1, std::find_if(name + 1, words.end(), isName));
        // Spanish puts the verb first.
        const QString before = name == words.begin() ? QString() : *(name - 1);
        if ((said.mid(0, mostWordsAfter) << before).join(u' ').contains(starts_)) {
            return true;
        }
    }
    return false;
}

bool QuestionReader::mayMakeYouWait(const QString& heading, Count turn) const {
    const QString words = plainWords(heading);
    return words.contains(you_) &&
           (words.contains(handsOver_) ||
            std::ranges::any_of(vocabulary_.split(heading), [&](const QString& word) {
                return sideOf(word, turn) == Side::Waiter;
            }));
}

Asked QuestionReader::read(const QString& heading, Count turn) const {
    // Of "Ada moves first. Does Boaz win?", only the question; failing one, the last sentence.
    const QString question = questionsIn(heading + u'?').front();
    std::vector<Side> sides;
    for (const QString& word : vocabulary_.split(question)) {
        if (const std::optional<Side> side = sideOf(word, turn)) {
            sides.push_back(*side);
        }
    }
    const Side unnamed = mayMakeYouWait(heading, turn) ? Side::Unclear : Side::Mover;
    const Side subject = sides.empty() ? unnamed : sides.front();
    const bool oneSubject =
        subject != Side::Unclear && std::ranges::count(sides, subject) == std::ssize(sides);
    const std::set<Outcome> outcomes = outcomesIn(question);
    const bool asksWho = plainWords(question).contains(who_);
    Asked asked{.who = asksWho && !outcomes.empty(),
                .whoLoses = asksWho && outcomes == std::set{Outcome::Loss},
                .aboutWaiter = !asksWho && subject != Side::Mover,
                .wrongMover = saysWaiterStarts(heading, turn)};
    if (!oneSubject || outcomes.size() > 1 || castsDoubt(question) ||
        (outcomes.empty() && !onlyNamesPosition(question))) {
        asked.yes = Asked::Yes::Unclear;
    } else if (outcomes.contains(Outcome::Loss) == (subject == Side::Mover)) {
        asked.yes = Asked::Yes::Loss;
    }
    return asked;
}

} // namespace lastmove

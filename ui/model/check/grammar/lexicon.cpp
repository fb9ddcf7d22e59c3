#include "ui/model/check/grammar/lexicon.h"

#include "ui/model/check/grammar/cursor.h"
#include "ui/model/check/grammar/pieces.h"
#include "ui/model/games/problem.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <stdexcept>

namespace lastmove::check::reader {
namespace {

using enum Sense;

/// In the order of Sense.
constexpr const char* senseNames =
    "win loss leading noun who first second player-one player-two mover waiter for starts misere "
    "last "
    "yes no not open filler and or variable unit heap one two three four turn limit up-to within "
    "below to between grundy operator result move leaves because so note correction means index "
    "homework name "
    "surname id email classroom score response summary";

/// "can't" is "not", and "Ada's" is "ada".
QString keyOf(const Lexeme& piece, const QString& text) {
    QString word = text.mid(piece.start, piece.end - piece.start);
    if (word.size() > 2 && (word[word.size() - 2] == u'\'' || word[word.size() - 2] == u'’')) {
        return word.endsWith(u't') ? QStringLiteral("not") : word.chopped(2);
    }
    return word;
}

/// "P1" is a player, but "P 1" is an answer and the next position.
QStringView jointBetween(const Lexeme& piece, const Lexeme& next) {
    return piece.letter != 0 && next.is(Number) && next.gap == Gap::None ? QStringView() : u" ";
}

bool isPairLetter(char16_t letter) {
    return std::ranges::any_of(letterPairs, [&](const LetterPair& pair) {
        return letter == pair.win || letter == pair.loss;
    });
}

bool isLetterRun(QStringView word) {
    return std::ranges::any_of(letterPairs, [&](const LetterPair& pair) {
        return std::ranges::all_of(
            word, [&](QChar each) { return each == pair.win || each == pair.loss; });
    });
}

/// 胜负 heads a column, but within 负胜负胜 it is two answers.
bool isInHanRun(const QString& text, int at) {
    const auto isAnswer = [&](int place) {
        return place >= 0 && place < text.size() &&
               QStringView(u"胜负败赢输").contains(text[place]);
    };
    return isAnswer(at) && isAnswer(at + 1) && (isAnswer(at - 1) || isAnswer(at + 2));
}

bool areOpposites(const Lexeme& a, const Lexeme& b) {
    const bool letters = std::ranges::any_of(letterPairs, [&](const LetterPair& pair) {
        return std::minmax(a.letter, b.letter) == std::minmax(pair.win, pair.loss);
    });
    return letters || (a.is(Win) && b.is(Loss)) || (a.is(Loss) && b.is(Win)) ||
           (a.is(Yes) && b.is(No)) || (a.is(No) && b.is(Yes)) ||
           (a.namesPlayer() && b.namesPlayer() && a.senses != b.senses);
}

void add(std::vector<Lexeme>& lexemes, const Lexeme& next) {
    const std::size_t count = lexemes.size();
    if (count >= 2 && (lexemes.back().is(Or, And) || lexemes.back().isSign(u"/")) &&
        !lexemes.back().is(Letter) && areOpposites(lexemes[count - 2], next)) {
        lexemes.pop_back();
        lexemes.back().senses = Lexeme::bitsOf(Either);
        lexemes.back().letter = 0;
        lexemes.back().end = next.end;
    } else {
        lexemes.push_back(next);
    }
}

void addLetters(std::vector<Lexeme>& lexemes, Lexeme word, const QString& text) {
    for (const int end = word.end; word.start < end; ++word.start) {
        word.senses = Lexeme::bitsOf(Letter);
        word.letter = text[word.start].unicode();
        word.end = word.start + 1;
        lexemes.push_back(word);
        word.gap = Gap::None;
    }
}

} // namespace

void Lexicon::learn(Entries& entries, const QString& phrase, Sense sense) {
    const QString text = folded(phrase);
    QString key;
    Lexeme previous;
    for (const Lexeme& piece : piecesOf(phrase, text)) {
        if (!key.isEmpty()) {
            entries[key].startsLongerPhrase = true;
            key += jointBetween(previous, piece);
        }
        previous = piece;
        key += keyOf(piece, text);
    }
    entries[key].senses |= Lexeme::bitsOf(sense);
}

const Lexicon::Entries& Lexicon::common() {
    static const Entries entries = [] {
        QFile file(":/words.txt");
        if (!file.open(QIODevice::ReadOnly)) {
            throw std::logic_error("the reader's words are not built in");
        }
        const QStringList names = QString(senseNames).split(u' ');
        Entries read;
        for (const QString& line : QString(file.readAll()).split(u'\n', Qt::SkipEmptyParts)) {
            if (line.startsWith(u'#')) {
                continue;
            }
            const qsizetype sense = names.indexOf(line.section(u':', 0, 0));
            if (sense < 0) {
                throw std::logic_error("a line of the reader's words has no known sense");
            }
            for (const QString& phrase : line.section(u':', 1).split(u',')) {
                learn(read, phrase, static_cast<Sense>(sense));
            }
        }
        return read;
    }();
    return entries;
}

Lexicon::Lexicon(const Problem& problem)
    : entries_(common()),
      turnMatters_(problem.game.turnMatters),
      hasPairs_(problem.game.rules.width == 2),
      hasScores_(problem.game.rules.scores) {
    static const QRegularExpression digits(R"(\d)");
    constexpr std::size_t mostAmounts = 12;
    const Position large{{std::min<Count>(problem.game.limits.largestHeap, 1'000)}};
    if (problem.game.rules.heaps) {
        for (const auto& move : problem.game.rules.moves(large, mostAmounts + 1)) {
            amounts_.push_back(move.take);
        }
    } else {
        for (const Domain::Variable& variable : problem.game.domain.variables) {
            // W stays an answer, whatever the game calls its numbers.
            const QString name = folded(QString::fromStdString(variable.name));
            if (name.size() > 1 || !isPairLetter(name[0].unicode())) {
                learn(entries_, name, Variable);
            }
        }
    }
    if (amounts_.size() < 2 || amounts_.size() > mostAmounts) {
        amounts_.clear();
    }
    for (const int player : {0, 1}) {
        const QString name = problem.words->player(player);
        for (const QString& each :
             {name, QString(name).remove(digits), problem.words->playerId(player)}) {
            // A game's own "First" is a name, which does not change hands with the turn.
            entries_[folded(each)].senses = 0;
            learn(entries_, each, player == 0 ? FirstName : SecondName);
        }
    }
}

void Lexicon::addName(const QString& name, int player) {
    const std::vector<Lexeme> words = scan(name);
    if (words.size() == 1 && words[0].is(Unknown)) {
        learn(entries_, name, player == 0 ? FirstName : SecondName);
    }
}

// "S = {1, 3, 4}" quotes the rules, so it becomes one word, in which no position can be found.
void Lexicon::joinAmounts(std::vector<Lexeme>& lexemes) const {
    for (auto word = lexemes.begin(); word != lexemes.end(); ++word) {
        if (!word->is(Homework, Sense::Move) && word->letter != u's') {
            continue;
        }
        Cursor at({word + 1, lexemes.end()});
        at.takeSign(u"=:");
        const bool bracketed = at.takeSign(u"([{");
        const auto comesNext = [&](Count amount) {
            at.takeSign(u",/");
            at.take(And, Or);
            return at.takeNumber() == amount;
        };
        const bool mayBeMoves = word != lexemes.begin() && word[-1].is(Win);
        if (!mayBeMoves && std::ranges::all_of(amounts_, comesNext) &&
            (bracketed ? at.takeSign(u")]}") : !at->is(Number) && !at.peek(1).is(Number))) {
            const auto end = lexemes.end() - std::ssize(at.rest());
            *word = {Lexeme::bitsOf(Homework), 0, word->start, end[-1].end, 0, 0, word->gap};
            lexemes.erase(word + 1, end);
            return;
        }
    }
}

std::vector<Lexeme> Lexicon::scan(QStringView text) const {
    const QString plain = folded(text);
    const std::vector<Lexeme> pieces = piecesOf(text, plain);
    std::vector<Lexeme> lexemes;
    lexemes.reserve(pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        Lexeme lexeme = pieces[index];
        QString key = keyOf(lexeme, plain);
        // The longest phrase that starts here.
        for (std::size_t last = index; last < pieces.size(); ++last) {
            const Entry entry = entries_.value(key);
            if (entry.senses != 0) {
                const char16_t letter = last == index ? lexeme.letter : u'\0';
                lexeme = {entry.senses, 0, lexeme.start, pieces[last].end, 0, letter, lexeme.gap};
                index = last;
            }
            if (!entry.startsLongerPhrase || isInHanRun(plain, lexeme.start) ||
                last + 1 == pieces.size() || pieces[last + 1].gap == Gap::Wide) {
                break;
            }
            key += jointBetween(pieces[last], pieces[last + 1]);
            key += keyOf(pieces[last + 1], plain);
        }
        // "5 m" is a length, but "5 M" may be an answer.
        if (lexeme.letter != 0 && text[lexeme.start].isUpper()) {
            lexeme.senses &= ~Lexeme::bitsOf(Unit);
        }
        if (isPairLetter(lexeme.letter)) {
            lexeme.senses = (lexeme.senses & ~Lexeme::bitsOf(Unknown)) | Lexeme::bitsOf(Letter);
        }
        if (lexeme.is(Unknown) &&
            isLetterRun(QStringView(plain).mid(lexeme.start, lexeme.end - lexeme.start))) {
            addLetters(lexemes, lexeme, plain);
        } else {
            add(lexemes, lexeme);
        }
    }
    if (!amounts_.empty()) {
        joinAmounts(lexemes);
    }
    return lexemes;
}

} // namespace lastmove::check::reader

#include "ui/model/check/files/line_pairs.h"

#include "ui/model/check/grammar/heading.h"

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Kind = Item::Kind;

/// The answer in a line that has nothing else, such as "Answer: yes" or "Winner: Ada". Only after a
/// question can it do without such a label.
std::optional<Cut> replyIn(QStringView line, const Lexicon& lexicon, bool followsQuestion) {
    if (!followsQuestion && !line.contains(u':') && !line.contains(u'：')) {
        return std::nullopt;
    }
    const std::vector<Lexeme> lexemes = lexicon.scan(line);
    Cursor at(lexemes);
    at.skipSigns(u"-·>→");
    Cursor label = at;
    const bool isOneOfPair = label->is(Letter);
    label.skip(Filler, Result, Response);
    const bool isLabelled = !isOneOfPair && !at.upTo(label).empty() && label.takeSign(u":");
    const bool namesItself = at->is(Who, Grundy) || (at->is(Win) && at.peek(1).is(Move));
    at = isLabelled ? label : at;
    if (at.atEnd() || !(isLabelled || namesItself || followsQuestion)) {
        return std::nullopt;
    }
    const Item item = classify(line.mid(at->start).trimmed(), lexicon);
    const bool isReply = item.is(Kind::Answer, Kind::Value, Kind::Move) ||
                         (isLabelled && (item.isNumber() || item.isWord || item.is(Kind::Blank)));
    if (!isReply) {
        return std::nullopt;
    }
    return Cut{at->start, lexemes.back().end, item.kind};
}

bool endsInQuestion(QStringView text) {
    for (text = text.trimmed(); text.endsWith(u'*') || text.endsWith(u'_');) {
        text.chop(1);
    }
    return text.endsWith(u'?') || text.endsWith(u'？');
}

void append(Line& above, const Line& line, const Cut& cut) {
    const auto offset = static_cast<int>(line.text.data() - above.text.data());
    above.text = {above.text.begin(), line.text.end()};
    above.cuts.push_back({offset + cut.start, offset + cut.end, cut.kind});
    above.isJoined = true;
}

bool holdsOnlyPosition(const Line& line) {
    return !line.isJoined && line.count(Kind::Position) == std::ssize(line.cuts);
}

bool holdsOnlyAnswer(const Line& line) {
    return line.cuts.size() == 1 && line.cuts.front().kind == Kind::Answer;
}

} // namespace

void keepLabelWhole(Line& above, const Line& below, const Lexicon& lexicon) {
    if (above.count(Kind::Answer) != 1 || above.count(Kind::Position) == 0 ||
        below.count(Kind::Position) < std::max<qsizetype>(2, std::ssize(below.cuts) - 1)) {
        return;
    }
    const Cut whole{above.cuts.front().start, above.cuts.back().end};
    if (leadsOnToList(above.text.mid(whole.start), lexicon)) {
        above.cuts = {whole};
    }
}

bool joinReply(Line& above, const Line& line, const Lexicon& lexicon) {
    const bool followsQuestion = endsInQuestion(above.text);
    if (above.number == 0 || line.count(Kind::Position) > 1 || line.cuts.size() > 4 ||
        (above.count(Kind::Answer) > 0 && !above.isJoined && !followsQuestion)) {
        return false;
    }
    const std::optional<Cut> reply = replyIn(line.text, lexicon, followsQuestion);
    if (!reply) {
        return false;
    }
    if (!above.isJoined) {
        const Cut whole{above.cuts.front().start, static_cast<int>(above.text.size())};
        const Heading asked = readHeading(above.text.mid(whole.start), lexicon);
        // "5 W?" is an answer in doubt.
        if (asked.positions.size() != 1 || asked.answersPosition) {
            return false;
        }
        above.cuts = {whole};
    }
    append(above, line, *reply);
    return true;
}

bool Alternation::join(Line& above, const Line& line, const Lexicon& lexicon) {
    if (isBroken_ || above.number == 0 || !holdsOnlyPosition(above) || line.cuts.size() != 1) {
        return false;
    }
    // ">>> grundy(5)" above "0"
    const bool isValue = isPlainNumber(line.text.trimmed()) && above.cuts.size() == 1 &&
                         classify(above.text.mid(above.cuts[0].start), lexicon).asks;
    if (!isValue && (!holdsOnlyAnswer(line) || line.text.trimmed().endsWith(u':'))) {
        return false;
    }
    append(above, line, line.cuts.front());
    hasJoined_ = true;
    return true;
}

void Alternation::pass(const Line& line) {
    isBroken_ = isBroken_ || holdsOnlyPosition(line) || holdsOnlyAnswer(line);
}

} // namespace lastmove::check::reader

#include "ui/model/check/grammar/line_cutter.h"

#include "ui/model/check/grammar/heading.h"
#include "ui/model/check/grammar/lookahead.h"

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using enum Sense;
using Kind = Item::Kind;

bool isBullet(const Cursor& at) {
    const bool isHash =
        at->end - at->start == 1 && at.peek(1).is(Number) && at.peek(1).gap == Gap::None;
    return at->isSign(u"%>·") || (at->isSign(u"#") && !isHash) ||
           (at->isSign(u"-+") && at.peek(1).gap == Gap::Space);
}

class LineCutter {
public:
    LineCutter(QStringView line, std::span<const Lexeme> lexemes, const Lexicon& lexicon,
               bool listsArePositions)
        : line_(line),
          lexicon_(lexicon),
          ahead_{lexicon.turnMatters(), listsArePositions || lexicon.hasPairs(),
                 lexicon.hasScores()},
          at_(lexemes) {}

    std::vector<Cut> cut() {
        while (at_.rest().size() > 1 && isBullet(at_)) {
            at_.advance();
        }
        const Cursor start = at_;
        if (!cutLabelOfNumbers() && !cutLabelOfAnswers()) {
            cutNumbering();
            cutWorkingBeforeStatement();
        }
        while (!at_.atEnd()) {
            cutNext();
        }
        return !isLabelled_ && (isProse() || isQuestion()) ? columnsFrom(start) : std::move(cuts_);
    }

private:
    /// What the cells so far lead one to expect.
    enum class State { Start, Run, AfterPosition, AfterAnswer };

    bool add(Kind kind, const Cursor& end) {
        const std::span<const Lexeme> lexemes = at_.upTo(end);
        cuts_.push_back({lexemes.front().start, lexemes.back().end, kind});
        ending_ = lexemes.back().isSign(u":=→-") ? lexemes.back().sign : u'\0';
        at_ = end;
        if (kind == Kind::Position && state_ != State::Run) {
            state_ = State::AfterPosition;
        } else if (kind == Kind::Answer || kind == Kind::Value) {
            // After "Ada wins for", each number is a position.
            state_ =
                state_ == State::Start || state_ == State::Run ? State::Run : State::AfterAnswer;
        }
        return true;
    }

    /// With the sign that leads on to its answer.
    bool addLeading(Kind kind, Cursor end) {
        Cursor next = end;
        const bool linked = next.takeSign(u"→…") || (!next.startsColumn() && next.takeSign(u"-"));
        if (linked && (startsAnswer(next) || next->isSign(u"?") || next->is(Grundy))) {
            return add(kind, next);
        }
        end.takeSign(u":=");
        return add(kind, end);
    }

    bool cutLabel(const Cursor& end) {
        const std::span<const Lexeme> label = at_.upTo(end);
        const QStringView text =
            line_.mid(label.front().start, label.back().end - label.front().start);
        if (!readHeading(text, lexicon_).positions.empty()) {
            return false;
        }
        state_ = State::Run;
        isLabelled_ = true;
        return add(Kind::Text, end);
    }

    /// "n 0 1 2" or "The losing positions up to 30 are 0, 2 and 5"
    bool cutLabelOfNumbers() {
        const std::optional<Cursor> numbers = finalNumbersOf(at_);
        if (!numbers || at_->sign != 0) {
            return false;
        }
        // "n = 5 1" and "dp[5] 1" are a position and its answer.
        Cursor value = at_;
        const std::optional<Written> first = ahead_.position(value, Reach::OneNumber);
        if (first && first->shape == Written::Shape::Stated && value.take(Number) &&
            value.isDone()) {
            return false;
        }
        const auto lists = std::ranges::count_if(
            numbers->rest(), [](const Lexeme& each) { return each.isSign(u"[({"); });
        const bool isCut = cutLabel(*numbers);
        ahead_.listsArePositions &= !isCut || lists > 1 || lexicon_.hasPairs();
        return isCut;
    }

    /// "Who loses? Ada Boaz Ada" or "dp = [False, True]"
    bool cutLabelOfAnswers() {
        Cursor end = at_;
        const bool isOneWord = end->is(Result, Either) && !end->is(Letter) && end.peek(1).sign == 0;
        while (!isOneWord && !end.atEnd() && !end->isSign(u":=?")) {
            end.advance();
        }
        // The "?" of "LW?W" is an answer left open.
        const bool isOpen = end->isSign(u"?") && at_->is(Letter) && at_.upTo(end).back().is(Letter);
        end.advance();
        Cursor rest = end;
        for (int answers = 0; answers < 2; ++answers) {
            rest.skipSigns(u"[({,");
            if (!takeSaying(rest)) {
                return false;
            }
        }
        return !isOpen && !rest->isSign(u"=") && cutLabel(end);
    }

    void cutNumbering() {
        // Alone in a cell, "l)" would be an answer, so it is dropped as a bullet is.
        Cursor item = at_;
        const bool isLateLetter = item.advance().letter > u'k' && item.takeSign(u")");
        if (Cursor position = item; isLateLetter && ahead_.position(position, Reach::OneNumber)) {
            at_ = item;
            return;
        }
        Cursor end = at_;
        if (!takeNumbering(end) || end.atEnd()) {
            return;
        }
        // "(3) W" is a position, and "(3) 7 W" numbers one.
        if (Cursor position = end; at_->isSign(u"(") &&
                                   !ahead_.position(position, Reach::OneNumber) &&
                                   !takeTurn(position)) {
            return;
        }
        at_.takeSign(u"(");
        add(Kind::Numbering, end);
    }

    /// "g(1) xor g(3) = 0, so [1, 3] is a loss"
    void cutWorkingBeforeStatement() {
        Cursor own = at_;
        if (ahead_.startsStatement(at_) ||
            (ahead_.position(own, Reach::Commas) && own->isSign(u":→"))) {
            return;
        }
        for (Cursor at = afterBrackets(at_); !at.atEnd();) {
            if (at.advance().is(So) && ahead_.startsStatement(at)) {
                add(Kind::Note, at);
                return;
            }
        }
    }

    /// The "so" of "g(2) = 0, so L" only links two answers.
    void skipSoAfterValue() {
        const std::size_t count = cuts_.size();
        const bool afterValue =
            count > 1 &&
            (cuts_.back().kind == Kind::Value ||
             (cuts_.back().kind == Kind::Position && line_[cuts_[count - 2].end - 1] == u'='));
        if (const std::optional<Cursor> answer = answerAfterSo(at_); answer && afterValue) {
            at_ = *answer;
        }
    }

    void cutNext() {
        skipSoAfterValue();
        if (const std::optional<Cursor> end = afterCountOfMoves(at_)) {
            add(Kind::Text, *end);
            return;
        }
        if (state_ == State::AfterPosition && (cutWorkingBeforeAnswer() || cutAnswer())) {
            return;
        }
        if (state_ == State::AfterAnswer && cutWorkingAfterAnswer()) {
            return;
        }
        const bool joinsNumbers =
            state_ == State::Run && cuts_.back().kind == Kind::Position && at_.peek(1).is(Number);
        if ((joinsNumbers && at_.take(And)) || cutMark() || cutMove() || cutPosition() ||
            cutAnswer()) {
            return;
        }
        if (at_->isSign(u"(#") && state_ != State::Start && opensWorking(at_) &&
            !ahead_.startsStatement(at_)) {
            add(Kind::Note, at_->isSign(u"#") ? Cursor({}) : afterBrackets(at_));
        } else if (!at_.takeSign(u",;.|/[](){}:=!") && (state_ == State::Start || !at_.take(And))) {
            cutText();
        }
    }

    bool cutMark() {
        Cursor end = at_;
        const bool isNegative =
            end->isSign(u"-") && end.peek(1).is(Number) && end.peek(1).gap == Gap::None;
        if (isNegative || end->is(BadNumber)) {
            return add(Kind::BadNumber, Cursor(end.rest().subspan(isNegative ? 2 : 1)));
        }
        if (end.takeSign(u"?-") || end.take(Open)) {
            return add(Kind::Blank, end);
        }
        if (end.takeSign(u"→>")) {
            return add(Kind::Arrow, end);
        }
        if (end.takeSign(u"…")) {
            return add(Kind::Ellipsis, end);
        }
        return lexicon_.turnMatters() && takeTurn(end) && addLeading(Kind::Turn, end);
    }

    bool cutMove() {
        Cursor end = at_;
        return !isLabelled_ && takeMove(end) && add(Kind::Move, end);
    }

    /// Several numbers are one position only where their answer follows them.
    bool cutGroup() {
        const bool isValue =
            state_ == State::AfterPosition && (ending_ != 0 || cuts_.back().kind == Kind::Arrow);
        Cursor spaced = at_;
        if (state_ == State::Run || isValue || at_->start < ungroupedUpTo_) {
            return false;
        }
        const std::optional<Written> wide = ahead_.position(spaced, Reach::Spaces);
        if (!wide) {
            return false;
        }
        // Spaces alone may part columns, so it takes a word such as "logs" to join those numbers.
        if (wide->shape == Written::Shape::Stated && wide->heaps.size() > 1 &&
            (spaced->isSign(u":=→") || startsAnswer(spaced))) {
            return addLeading(Kind::Position, spaced);
        }
        Cursor end = at_;
        const std::optional<Written> listed = ahead_.position(end, Reach::Commas);
        if (listed &&
            (startsAnswer(end) || end->isSign(u":=") || listed->shape == Written::Shape::Stated)) {
            return addLeading(Kind::Position, end);
        }
        ungroupedUpTo_ = at_.upTo(spaced).back().start;
        return false;
    }

    bool cutPosition() {
        Cursor end = at_;
        return cutGroup() ||
               (ahead_.position(end, Reach::OneNumber) && addLeading(Kind::Position, end));
    }

    /// Whether words follow an answer with nothing to set them off, as in "Ada suffers".
    bool runsOn(const Cursor& end) const {
        Cursor next = end;
        const bool isSetOff = end.atEnd() || (end->sign != 0 && !end->isSign(u"≤<")) ||
                              end.startsColumn() || opensWorking(end);
        const bool isNextCell = end->is(Number, BadNumber, And, Variable, Grundy, Turn, Open) ||
                                takeSaying(next) || ahead_.startsStatement(end);
        const bool takesValue = state_ != State::Start && state_ != State::Run &&
                                end->isSign(u"=") && end.peek(1).is(Number);
        return (!isSetOff && !isNextCell) || takesValue;
    }

    bool cutAnswer() {
        Cursor end = at_;
        const bool hasPosition = state_ == State::AfterPosition || state_ == State::AfterAnswer;
        if (hasPosition && takeValue(end)) {
            return add(Kind::Value, end);
        }
        const std::optional<Saying> saying = takeSaying(end);
        if (!saying) {
            return false;
        }
        // In "the winning move is…", what wins is the move.
        const Lexeme& last = at_.upTo(end).back();
        if (last.is(Win) && last.letter == 0 && end->is(Move) && !end.startsColumn() &&
            !end.peek(1).is(Number)) {
            return false;
        }
        // In "Ada - loses" a name and a verb belong together, whatever sign is between them.
        const bool joins =
            hasPosition && saying->isBareName() && end->isSign(u"-:") && !end.peek(1).namesPlayer();
        takeSecondSaying(end, joins);
        if (runsOn(end)) {
            return false;
        }
        endsInQuestion_ =
            hasPosition && saying->letter == 0 && end->isSign(u"?") && end.rest().size() == 1;
        end.takeSign(saying->letter == 0 && end->gap == Gap::None ? u":=?" : u":=");
        return add(Kind::Answer, end);
    }

    /// Working stays one cell, so that one answer to a question settles it for every line.
    bool cutWorkingBeforeAnswer() {
        const bool isSetOff = ending_ != 0 || at_->isSign(u",(") || at_.startsColumn();
        if (cuts_.back().kind != Kind::Position || !isSetOff ||
            ahead_.isPlainUpToAnswer(at_, ending_ == u':')) {
            return false;
        }
        at_.takeSign(u",");
        const std::optional<Cursor> answer = at_.atEnd() ? std::nullopt : ahead_.conclusionOf(at_);
        return answer && add(Kind::Note, *answer);
    }

    bool cutWorkingAfterAnswer() {
        Cursor at = at_;
        at.skipSigns(u",;:.)]}");
        if (at->isSign(u"-") && !at.startsColumn() && !at.peek(1).is(Number) &&
            at.rest().size() > 1) {
            at.advance();
        }
        Cursor value = at;
        const bool bracketed = value.takeSign(u"(");
        const bool isValue =
            takeValue(value) || (!bracketed && (value.take(Number) || takeSaying(value)));
        const bool isWhole = value.isDone() || value.startsColumn() || value->isSign(u",()?…") ||
                             value->is(Number) || takeSaying(value);
        if (at.isDone() || at->isSign(u"-?…") || (isValue && isWhole) ||
            ahead_.startsStatement(at)) {
            return false;
        }
        at_ = at;
        if (at->isSign(u"#")) {
            return add(Kind::Note, Cursor({}));
        }
        return add(Kind::Note, bracketed ? afterBrackets(at) : ahead_.endOfWorking(at));
    }

    /// Up to the next column or statement, or past the sign that ends a label.
    void cutText() {
        Cursor end = at_;
        const bool hasPosition = state_ == State::AfterPosition;
        for (bool ends = false; !ends;) {
            const bool closes = end.advance().isSign(u":=?");
            const bool isCode = end->is(Number) && end->gap == Gap::None;
            const bool opensList = (end->isSign(u"[") && !opensIndex(end)) ||
                                   (end->isSign(u"(") && end.peek(1).isSign(u"["));
            const bool opensNext =
                hasPosition &&
                (opensWorking(end) || (end->is(Number) && ahead_.startsStatement(end)));
            ends = end.atEnd() || end.startsColumn() || end->isSign(u",;") || opensList ||
                   (!isCode && (closes || opensNext));
        }
        add(Kind::Text, end);
        // After a position, it may be the student's own spelling of an answer.
        state_ = hasPosition ? State::AfterAnswer : state_;
    }

    /// Whether the line has text that is neither one label before its values, nor follows a
    /// position.
    bool isProse() const {
        const auto text = std::ranges::find(cuts_, Kind::Text, &Cut::kind);
        const auto value = std::ranges::find_if(cuts_, [](const Cut& each) {
            return each.kind != Kind::Text && each.kind != Kind::Numbering;
        });
        if (text == cuts_.end() || value == cuts_.end()) {
            return text != cuts_.end();
        }
        const auto isPhrase = [&](const Cut& each) {
            return each.kind == Kind::Text &&
                   line_.mid(each.start, each.end - each.start).count(u' ') > 1;
        };
        if (std::ranges::count_if(cuts_, isPhrase) > 1) {
            return true;
        }
        if (value < text) {
            return value->kind != Kind::Position && value->kind != Kind::Turn &&
                   value->kind != Kind::Move && value->kind != Kind::Note;
        }
        const bool isAsked = value->kind == Kind::Answer && line_.left(text->end).contains(u'?');
        const bool hasOneLabel = std::ranges::count(cuts_, Kind::Text, &Cut::kind) == 1;
        return !hasOneLabel || (value + 1 == cuts_.end() && !isAsked && value->kind != Kind::Move);
    }

    /// "Is 5 a win?" claims nothing.
    bool isQuestion() const {
        return endsInQuestion_ && cuts_.back().kind == Kind::Answer &&
               std::ranges::count(cuts_, Kind::Answer, &Cut::kind) == 1;
    }

    static std::vector<Cut> columnsFrom(Cursor at) {
        std::vector<Cut> columns;
        for (; !at.atEnd(); at.advance()) {
            if (columns.empty() || at.startsColumn()) {
                columns.push_back({at->start});
            }
            columns.back().end = at->end;
        }
        return columns;
    }

    QStringView line_;
    const Lexicon& lexicon_;
    Lookahead ahead_;
    Cursor at_;
    std::vector<Cut> cuts_;
    State state_ = State::Start;
    /// A label, and then only numbers or only answers.
    bool isLabelled_ = false;
    bool endsInQuestion_ = false;
    /// The sign with which the last cell leads on to its answer, if any.
    char16_t ending_ = 0;
    /// Up to here the numbers are known to be no group, which spares trying each of a long run.
    int ungroupedUpTo_ = 0;
};

} // namespace

std::vector<Cut> cutLine(QStringView line, const Lexicon& lexicon, bool listsArePositions) {
    const std::vector<Lexeme> lexemes = lexicon.scan(line);
    return LineCutter(line, lexemes, lexicon, listsArePositions).cut();
}

} // namespace lastmove::check::reader

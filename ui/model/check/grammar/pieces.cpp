#include "ui/model/check/grammar/pieces.h"

#include "ui/model/check/answer_error.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/position_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Spelling = std::pair<QStringView, char16_t>;

// Longer spellings come before those that they start with.
constexpr auto signSpellings = std::to_array<Spelling>(
    {{u"-->", u'→'},  {u"==>", u'→'}, {u"->", u'→'}, {u"=>", u'→'}, {u"⇒", u'→'},  {u"⟶", u'→'},
     {u"➔", u'→'},    {u"<-", u'#'},  {u"←", u'#'},  {u"//", u'#'}, {u"/*", u'#'}, {u"*/", u'#'},
     {u"....", u'…'}, {u"...", u'…'}, {u"..", u'…'}, {u"……", u'…'}, {u"⋯", u'…'},  {u"==", u'='},
     {u"<=", u'≤'},   {u"--", u'-'},  {u"——", u'-'}, {u"–", u'-'},  {u"—", u'-'},  {u"−", u'-'},
     {u"??", u'?'},   {u"•", u'·'},   {u"!=", u'≠'}});

bool isDigit(QChar each) {
    return each >= u'0' && each <= u'9';
}

bool isDecoration(QChar each) {
    return QStringView(u"\"'“”‘’«»*`$_¿¡\uFE0F\uFEFF\u200B").contains(each) || each.isMark();
}

class PieceCutter {
public:
    PieceCutter(QStringView text, const QString& foldedText)
        : original_(text), text_(foldedText), size_(static_cast<int>(text.size())) {}

    std::vector<Lexeme> cut() {
        for (int spaces = 0; at_ < size_;) {
            const QChar each = peek(0);
            if (each.isSpace()) {
                spaces += each == u'\t' ? 2 : 1;
                ++at_;
            } else if (isWordJoint() || (isDecoration(each) && !isTimes())) {
                ++at_;
            } else {
                addPiece(static_cast<Gap>(std::min(std::exchange(spaces, 0), 2)));
            }
        }
        return std::move(pieces_);
    }

private:
    QChar peek(int ahead) const {
        const int place = at_ + ahead;
        return place >= 0 && place < size_ ? text_[place] : QChar();
    }

    bool isWordJoint() const {
        return peek(0) == u'-' && peek(-1).isLetter() && peek(1).isLetter();
    }
    bool isTimes() const { return peek(0) == u'*' && isDigit(peek(-1)) && isDigit(peek(1)); }

    /// A date is one word, and names no positions.
    int lengthOfDate() const {
        static const QRegularExpression date(
            R"(\A(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?/(\d\d)?\d\d|\d\d?-\d\d?-\d{4})(?![\d/-]))");
        const auto isJoint = [&](int ahead) { return peek(ahead) == u'/' || peek(ahead) == u'-'; };
        if (!isDigit(peek(0)) || !(isJoint(1) || isJoint(2) || isJoint(4))) {
            return 0;
        }
        return static_cast<int>(date.match(text_.mid(at_, 12)).capturedLength());
    }

    void addPiece(Gap gap) {
        if (std::ssize(pieces_) >= mostCells) {
            throw AnswerError(AnswerError::Cause::TooManyAnswers);
        }
        Lexeme piece{.start = at_, .gap = gap};
        if (const int length = lengthOfDate(); length > 0) {
            piece.senses = Lexeme::bitsOf(Sense::Unknown);
            at_ += length;
        } else if (isDigit(peek(0))) {
            takeNumber(piece);
        } else if (peek(0).isLetter()) {
            takeWord(piece);
        } else {
            takeSign(piece);
        }
        piece.end = at_;
        pieces_.push_back(piece);
    }

    void takeNumber(Lexeme& piece) {
        // Commas join thousands only where all of the run is grouped so.
        static const QRegularExpression spelled(
            R"((?<![\d,])\d{1,3}(,\d{3})++(?!,?\d)|\d++([._^]\d++|e\+?\d++|\*\*\d++|[⁰¹²³⁴-⁹]++)*+)");
        piece.senses = Lexeme::bitsOf(Sense::Number);
        int length = 0;
        for (; isDigit(peek(length)); ++length) {
            piece.value = piece.value * 10 + (peek(length).unicode() - u'0');
        }
        if (pieces_.empty()) {
            digitsAreAnswers_ = peek(0) == u'0' && length >= 4;
        }
        if (digitsAreAnswers_) {
            piece.value = peek(0).unicode() - u'0';
            ++at_;
            return;
        }
        const QChar next = peek(length);
        const bool goesOn = next.category() == QChar::Number_Other ||
                            (QStringView(u",._^e*+").contains(next) &&
                             !peek(length + 1).isSpace() && !peek(length + 1).isLetter());
        // "000" is what a delimiter leaves of "100,000".
        const bool padded = length == 3 && peek(0) == u'0';
        if (length < 19 && !goesOn && !padded) {
            at_ += length;
            return;
        }
        // A short copy, since a pattern would check all of a long line for each number.
        const int before = std::min(at_, 1);
        const QString near = text_.mid(at_ - before, length + 40);
        const QString word = spelled.match(near, before).captured();
        at_ += static_cast<int>(word.size());
        const auto read = attempt([&] { return readHeaps(word, {}); });
        const auto* heaps = std::get_if<std::vector<Count>>(&read);
        if (heaps == nullptr || heaps->size() != 1 || padded) {
            piece.senses = Lexeme::bitsOf(Sense::BadNumber);
        } else {
            piece.value = heaps->front();
        }
    }

    void takeWord(Lexeme& piece) {
        piece.senses = Lexeme::bitsOf(Sense::Unknown);
        if (isHan(peek(0))) {
            ++at_;
            return;
        }
        for (++at_; at_ < size_; ++at_) {
            const bool apostrophe = (peek(0) == u'\'' || peek(0) == u'’') && peek(1).isLetter();
            const bool hump = original_[at_].isUpper() && original_[at_ - 1].isLower();
            if (hump || isHan(peek(0)) || !(peek(0).isLetter() || apostrophe)) {
                break;
            }
        }
        if (at_ == piece.start + 1) {
            piece.letter = peek(-1).unicode();
        }
    }

    void takeSign(Lexeme& piece) {
        const QChar each = peek(0);
        if (QStringView(u"√✓✔✅").contains(each) && !isDigit(peek(1))) {
            piece.senses = Lexeme::bitsOf(Sense::Tick, Sense::Yes);
        } else if (QStringView(u"×✗✘❌").contains(each)) {
            piece.senses = Lexeme::bitsOf(Sense::Tick, Sense::No);
        } else if (each == u'!' && !peek(-1).isLetterOrNumber() && peek(1).isLetter()) {
            piece.sign = u'¬';
        } else {
            piece.sign = each.unicode();
        }
        for (const auto& [spelling, sign] : signSpellings) {
            if (each == spelling.front() && QStringView(text_).mid(at_).startsWith(spelling)) {
                piece.sign = sign;
                at_ += static_cast<int>(spelling.size());
                return;
            }
        }
        at_ += each.isHighSurrogate() && peek(1).isLowSurrogate() ? 2 : 1;
    }

    QStringView original_;
    const QString& text_;
    int size_;
    int at_ = 0;
    /// A line that starts as "0101" does has an answer in each digit.
    bool digitsAreAnswers_ = false;
    std::vector<Lexeme> pieces_;
};

} // namespace

QString folded(QStringView text) {
    QString plain = narrowed(text.toString());
    for (QChar& each : plain) {
        if (each.unicode() >= 0x80 && each.isDigit()) {
            each = QChar(u'0' + each.digitValue());
        } else if (each.unicode() >= 0x80 && each.isLetter() &&
                   each.decompositionTag() == QChar::Canonical) {
            each = each.decomposition().front();
        }
        each = each.toLower();
    }
    return plain;
}

std::vector<Lexeme> piecesOf(QStringView text, const QString& foldedText) {
    return PieceCutter(text, foldedText).cut();
}

QString shapeOf(QStringView text) {
    const auto first = std::ranges::find_if(text, isDigit);
    const auto last = std::find_if_not(first, text.end(), isDigit);
    if (last - first < 3 || last - first > 18 || *first == u'0' || text.size() > 200 ||
        std::any_of(last, text.end(), isDigit)) {
        return {};
    }
    QString shape = text.toString();
    std::fill_n(shape.begin() + (first - text.begin()), last - first, u'9');
    return shape;
}

QString spellingOf(QStringView text) {
    QString plain = folded(text);
    plain.removeIf(isDecoration);
    while (plain.size() > 1 && QStringView(u".,;:! ").contains(plain.back())) {
        plain.chop(1);
    }
    return plain.isEmpty() ? text.trimmed().toString() : plain.simplified();
}

} // namespace lastmove::check::reader

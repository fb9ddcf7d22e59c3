#include "ui/model/check/files/free_text.h"

#include "ui/model/check/answer_error.h"
#include "ui/model/check/files/code.h"
#include "ui/model/check/files/line_pairs.h"
#include "ui/model/check/grammar/pieces.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>
#include <utility>

namespace lastmove::check::reader {
namespace {

using Kind = Item::Kind;
using Cuts = std::vector<Cut>;

constexpr qsizetype mostShapes = 1'000;

/// Puts each cut under the one above that it was typed under. Nothing where one is under none.
std::optional<Cuts> alignedByEye(const Cuts& above, std::span<const Cut> cuts) {
    Cuts row(above.size(), Cut{0, 0, Kind::Blank});
    auto under = above.begin();
    for (const Cut& cut : cuts) {
        under =
            std::find_if(under, above.end(), [&](const Cut& each) { return each.end > cut.start; });
        const bool meetsNext =
            under != above.end() && under + 1 != above.end() && under[1].start < cut.end;
        if (under == above.end() || under->start >= cut.end || meetsNext) {
            return std::nullopt;
        }
        row[static_cast<std::size_t>(under++ - above.begin())] = cut;
    }
    return row;
}

Cuts wordsOf(const Line& line) {
    static const QRegularExpression word(R"((?i)((winning|best|optimal) )?[^\s,]+)");
    Cuts words;
    const int start = line.cuts.front().start;
    for (const auto& match : word.globalMatch(line.text.mid(start).left(2'000).toString())) {
        words.push_back({start + static_cast<int>(match.capturedStart()),
                         start + static_cast<int>(match.capturedEnd())});
    }
    return words;
}

/// Makes one cell of the numbers before a row's first wide gap, as in "2 4 1    W", if that leaves
/// it with as many cells as there are columns.
void joinFirstColumn(Line& line, std::size_t columns) {
    const auto last = std::ranges::adjacent_find(line.cuts, [&](const Cut& left, const Cut& right) {
        const QStringView gap = line.text.mid(left.end, right.start - left.end);
        return gap.contains(u"  ") || gap.contains(u'\t');
    });
    if (std::cmp_equal(line.cuts.end() - last, columns) && last != line.cuts.end() &&
        std::all_of(line.cuts.begin(), last + 1,
                    [](const Cut& each) { return each.kind == Kind::Position; })) {
        last->start = line.cuts.front().start;
        line.cuts.erase(line.cuts.begin(), last);
    }
}

/// Holds each line back until the next has shown where its columns are.
class Aligner {
public:
    Aligner(const Lexicon& lexicon, bool mayAlternate)
        : lexicon_(lexicon), alternation_(mayAlternate) {}

    void add(Line line) {
        if (joinReply(held_, line, lexicon_) || alternation_.join(held_, line, lexicon_)) {
            positions_.reset();
            return;
        }
        keepLabelWhole(held_, line, lexicon_);
        if (!(positions_ && alignUnderPositions(line))) {
            positions_.reset();
            alignUnderHeadings(line);
            if (listsPositions(line)) {
                positions_ = line;
            }
        }
        flush();
        held_ = std::move(line);
    }

    /// Nothing where lines were joined that turned out not to alternate.
    std::optional<Sheet> finish() {
        flush();
        return alternation_.joinedInError() ? std::nullopt : std::optional(std::move(sheet_));
    }

private:
    bool holdsPositions() const { return held_.text.data() == positions_->text.data(); }

    void flush() {
        if (held_.number == 0) {
            return;
        }
        alternation_.pass(held_);
        sheet_.startRow(held_.number);
        for (const Cut& cut : held_.cuts) {
            sheet_.append(held_.text.mid(cut.start, cut.end - cut.start));
        }
    }

    /// The senses of all the words in a line's first cell.
    Lexeme labelOf(const Line& line) const {
        const Cut& cut = line.cuts.front();
        Lexeme all;
        for (const Lexeme& each : lexicon_.scan(line.text.mid(cut.start, cut.end - cut.start))) {
            all.senses |= each.senses;
        }
        return all;
    }

    static qsizetype valuesIn(const Line& line) {
        return std::ssize(line.cuts) - (line.cuts.back().kind == Kind::Ellipsis ? 1 : 0);
    }

    static qsizetype positionsIn(const Line& line) {
        return line.count(Kind::Position) + line.count(Kind::Turn);
    }

    bool isList(const Line& line) const {
        // The i of the corner “i\j” is no player.
        if (lexicon_.hasPairs() && line.text.left(line.cuts.front().end).contains(u'\\')) {
            return false;
        }
        const Lexeme label = labelOf(line);
        const bool isLetter = label.is(Sense::Letter) &&
                              !label.is(Sense::Variable, Sense::Grundy, Sense::Result, Sense::Turn);
        return isLetter || label.is(Sense::Win, Sense::Loss) || label.namesPlayer();
    }

    bool listsPositions(const Line& line) const {
        const qsizetype labels =
            std::ssize(line.cuts) - positionsIn(line) - line.count(Kind::Ellipsis);
        const bool labelled = line.cuts.front().kind == Kind::Text;
        return positionsIn(line) >= 2 && labels == (labelled ? 1 : 0) &&
               !(labelled && isList(line));
    }

    /// Whether a line of unknown words is `wanted` answers in the student's own two spellings.
    static bool cutIntoOwnSpellings(Line& line, qsizetype wanted) {
        const Cuts words = wordsOf(line);
        QSet<QStringView> spellings;
        for (const Cut& word : words | std::views::reverse | std::views::take(wanted)) {
            spellings.insert(line.text.mid(word.start, word.end - word.start));
        }
        if (wanted < 3 || spellings.size() > 2 || std::ssize(words) < wanted ||
            std::ssize(words) > wanted + 1) {
            return false;
        }
        line.cuts = words;
        line.cuts.front().kind = std::ssize(words) == wanted ? Kind::Answer : Kind::Text;
        return true;
    }

    // Spaces say nothing of columns, so a full row is lined up with its positions from the right.
    bool alignUnderPositions(Line& line) {
        const bool labelledAbove = positions_->cuts.front().kind == Kind::Text ||
                                   positions_->cuts.front().kind == Kind::Blank;
        const qsizetype wanted = valuesIn(*positions_) - (labelledAbove ? 1 : 0);
        // "Winning positions" heads the next list.
        const bool isLabel = line.count(Kind::Text) == 1 || line.text.trimmed().size() > 6;
        if (line.cuts.size() == 1 && isLabel && !cutIntoOwnSpellings(line, wanted)) {
            return false;
        }
        const Kind first = line.cuts.front().kind;
        const bool hasAnswers = line.count(Kind::Answer) > 0;
        if (first == Kind::Text && labelOf(line).is(Sense::Variable, Sense::Unit, Sense::Heap) &&
            !labelOf(line).is(Sense::Grundy, Sense::Result, Sense::Win, Sense::Loss) &&
            !hasAnswers) {
            return false;
        }
        const bool startsWithNumber = first == Kind::Position;
        if (valuesIn(line) == wanted + 1 &&
            (!startsWithNumber || labelledAbove || positions_->isIndented() ||
             line.count(Kind::Answer) == wanted)) {
            if (!labelledAbove && holdsPositions()) {
                positions_->cuts.insert(positions_->cuts.begin(), {0, 0, Kind::Blank});
                held_.cuts = positions_->cuts;
            }
            return true;
        }
        const bool isGrid = !holdsPositions() && startsWithNumber;
        if (valuesIn(line) == wanted && first != Kind::Text && !isGrid &&
            !(startsWithNumber && hasAnswers) && (labelledAbove || hasAnswers)) {
            if (labelledAbove) {
                line.cuts.insert(line.cuts.begin(), {0, 0, Kind::Blank});
            }
            return true;
        }
        return valuesIn(line) <= wanted && alignShortRow(line, labelledAbove, wanted);
    }

    bool alignShortRow(Line& line, bool labelledAbove, qsizetype wanted) const {
        const Kind first = line.cuts.front().kind;
        const bool onlyAnswers = positionsIn(line) == 0 && line.count(Kind::Answer) > 0;
        if (!onlyAnswers && (!labelledAbove || line.count(Kind::Text) > 1 || line.cuts.size() < 2 ||
                             isList(line))) {
            return false;
        }
        const Cuts& above = positions_->cuts;
        const bool labelled =
            labelledAbove && (first == Kind::Text || line.cuts.front().end <= above[1].start);
        std::optional<Cuts> row =
            alignedByEye(above, std::span(line.cuts).subspan(labelled ? 1 : 0));
        // With single spaces throughout, only the first answer can show that it was lined up.
        if (!line.text.contains(u"  ") &&
            above[labelled ? 1 : 0].start !=
                line.cuts[labelled && line.cuts.size() > 1 ? 1 : 0].start) {
            row.reset();
        }
        if (row && labelled && row->front().kind == Kind::Blank) {
            row->front() = line.cuts.front();
        }
        if (row && (!labelled || row->front().end == line.cuts.front().end)) {
            line.cuts = *row;
            return true;
        }
        if (wanted > 2 && holdsPositions() && first != Kind::Position) {
            AnswerError error(AnswerError::Cause::Misaligned);
            error.line = line.number;
            throw AnswerError(error);
        }
        return first == Kind::Position && line.count(Kind::Answer) > 0;
    }

    /// One word such as "logs", in a column of its own.
    bool startsWithHeapsHeading(const Line& line) const {
        const Cut& cut = line.cuts.front();
        const std::vector<Lexeme> words =
            lexicon_.scan(line.text.mid(cut.start, cut.end - cut.start));
        return line.cuts.size() > 1 && words.size() == 1 && words.front().is(Sense::Heap) &&
               !lexicon_.turnMatters() && !lexicon_.hasPairs();
    }

    void alignUnderHeadings(Line& line) {
        if (line.count(Kind::Position) == 0) {
            headings_.clear();
            headsHeaps_ = false;
            return;
        }
        if (held_.number != 0 && held_.count(Kind::Position) == 0 && !held_.isJoined) {
            headsHeaps_ = startsWithHeapsHeading(held_);
            if (headsHeaps_) {
                joinFirstColumn(line, held_.cuts.size());
            }
            cutHeadings(line);
        } else if (headsHeaps_) {
            joinFirstColumn(line, headings_.size());
        }
        if (line.cuts.size() < headings_.size()) {
            line.cuts = alignedByEye(headings_, line.cuts).value_or(line.cuts);
        }
    }

    /// Lets the held line head the columns of the first row below it.
    void cutHeadings(const Line& below) {
        static const QRegularExpression prose(R"([\d:=])");
        Line words = held_;
        words.cuts = wordsOf(held_);
        const auto namesPositions = [&](const Line& line) {
            return labelOf(line).is(Sense::Variable, Sense::Unit, Sense::Heap, Sense::Turn,
                                    Sense::Index);
        };
        // The first word may be part of a phrase, as in "Cable cutting".
        const bool headsPositions = namesPositions(words) && namesPositions(held_) &&
                                    !held_.text.toString().contains(prose);
        if (below.cuts.size() == 2 && words.cuts.size() > 2 && words.cuts.size() <= 4) {
            words.cuts = {words.cuts[0], {words.cuts[1].start, words.cuts.back().end}};
        }
        if (headsPositions && held_.cuts.size() < below.cuts.size() &&
            words.cuts.size() == below.cuts.size()) {
            held_.cuts = words.cuts;
        }
        // A printed data frame has no heading over its row numbers.
        if (held_.cuts.size() > 1 && held_.cuts.size() + 1 == below.cuts.size() &&
            held_.cuts.front().start > below.cuts.front().end) {
            held_.cuts.insert(held_.cuts.begin(), {0, 0, Kind::Blank});
        }
        headings_ = held_.cuts;
    }

    const Lexicon& lexicon_;
    Alternation alternation_;
    Sheet sheet_;
    Line held_;
    /// The row of positions, or of headings, that the lines since have stood under.
    std::optional<Line> positions_;
    Cuts headings_;
    bool headsHeaps_ = false;
};

/// Whether some list of numbers has an answer or an arrow beside it, or shares a line with another.
bool listsArePositions(const QString& text) {
    static const QRegularExpression answered(
        R"((?<![\w\]])[\[({][\d, ]+[\])}][ `*$]*([:=→>–—…-]|\.{3}|,? *[\p{L}\d?✓✗(]|, *\[)|(→|->) *[\[({]\d)");
    return text.left(200'000).contains(answered);
}

std::optional<Sheet> readLines(const QString& text, const Lexicon& lexicon, bool mayAlternate,
                               const Control& control) {
    static const QRegularExpression rule(R"(\A([\s\-=+_|:*~#/]{3,}|```\w*)\z)");
    const bool positions = listsArePositions(text);
    QHash<QString, Cuts> cutsOfShape;
    const auto cut = [&](QStringView line) {
        const QString shape = shapeOf(line);
        if (const auto found = cutsOfShape.constFind(shape); found != cutsOfShape.cend()) {
            return *found;
        }
        const bool mayBeRule = line.size() < 200 && !line.front().isLetterOrNumber();
        Cuts cuts = mayBeRule && line.toString().contains(rule) ? Cuts()
                                                                : cutLine(line, lexicon, positions);
        if (!shape.isEmpty() && cutsOfShape.size() < mostShapes) {
            cutsOfShape.insert(shape, cuts);
        }
        return cuts;
    };
    Aligner aligner(lexicon, mayAlternate);
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        control.throwIfStopped();
        ++number;
        for (const QStringView row : line.tokenize(rowBreak, Qt::SkipEmptyParts)) {
            if (Cuts cuts = cut(row); !cuts.empty()) {
                aligner.add({row, number, std::move(cuts)});
            }
        }
    }
    return aligner.finish();
}

} // namespace

Sheet readFreeText(QString text, const Lexicon& lexicon, const Control& control) {
    text = withPrintedRowsParted(std::move(text), lexicon);
    // A short Markdown table in a longer text.
    if (text.contains(u"\n|")) {
        text.replace(u'|', u'\t');
    }
    std::optional<Sheet> sheet = readLines(text, lexicon, true, control);
    if (!sheet) {
        sheet = readLines(text, lexicon, false, control);
    }
    return std::move(sheet).value_or(Sheet());
}

} // namespace lastmove::check::reader

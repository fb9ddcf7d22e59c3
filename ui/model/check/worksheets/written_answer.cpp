#include "ui/model/check/worksheets/written_answer.h"

#include "solvers/check/positions.h"
#include "solvers/core/has_value.h"
#include "ui/model/check/grammar/item.h"
#include "ui/model/check/reading.h"
#include "ui/model/check/worksheets/written_move.h"
#include "ui/model/games/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

/// Reads the answers that are made of wins, losses and numbers.
class EntryReader {
public:
    EntryReader(const Exercise& question, const Lexicon& lexicon, const Letters& letters)
        : question_(question), lexicon_(lexicon), letters_(letters) {}

    WrittenAnswer whoWins(const QString& cell) const {
        if (const std::optional<Count> outcome = outcomeIn(cell)) {
            return Entries{outcome};
        }
        const Item item = classify(cell, lexicon_);
        if (item.saying.letter == u'n') {
            return Unreadable::Cause::AmbiguousN;
        }
        // The question is “a win or a loss?”, which a yes does not answer.
        return item.is(Item::Kind::Answer) ? Unreadable::Cause::DependsOnQuestion
                                           : Unreadable::Cause::NotAnAnswer;
    }

    WrittenAnswer mex(QString cell) const {
        static const QRegularExpression working(R"(\Amex *[({][\d,; (){}]*[)}] *= *)",
                                                QRegularExpression::CaseInsensitiveOption);
        const QRegularExpression named(
            QString(R"(\As?g *\( *%1 *\) *= *)").arg(question_.position.heaps[0]),
            QRegularExpression::CaseInsensitiveOption);
        if (const std::optional<Count> value = valueIn(cell.remove(named).remove(working))) {
            return Entries{value};
        }
        return Unreadable::Cause::NotAGrundyValue;
    }

    WrittenAnswer table(const QString& cell) const {
        const std::optional<Entries> entries = entriesIn(withoutLabels(cell));
        const std::optional<Entries> blanks = entries ? blanksAmong(*entries) : std::nullopt;
        if (!blanks || mayHaveLostZeros(cell, *blanks)) {
            return Unreadable::Cause::NotTheEntries;
        }
        const bool isBlank = std::ranges::none_of(*blanks, hasValue);
        return isBlank ? Entries() : *blanks;
    }

private:
    /// "16=L 17=W" as "L W", if those are just the blanks, in order.
    QString withoutLabels(const QString& cell) const {
        static const QRegularExpression label(R"((\d+) *[=:] *)");
        QStringList typed;
        for (const QRegularExpressionMatch& match : label.globalMatch(cell)) {
            typed << match.captured(1);
        }
        QStringList blanks;
        for (const ExerciseCell& each : question_.cells) {
            if (each.role == ExerciseCell::Role::Blank) {
                blanks << heapsLabel(each.position);
            }
        }
        return typed == blanks ? QString(cell).remove(label) : cell;
    }

    std::optional<bool> winsBy(const Saying& saying) const {
        // Worksheets print these letters, so they need no others to settle them.
        const bool isPrinted = saying.letter != 0 && QStringView(u"wglp").contains(saying.letter);
        std::optional<Saying> plain = saying;
        if (isPrinted) {
            plain = Saying{.outcome = winIf(QStringView(u"wg").contains(saying.letter))};
        } else if (saying.letter != 0) {
            plain = letters_.spelledOut(saying.letter);
        }
        if (!plain || plain->agrees || saying.isTick) {
            return std::nullopt;
        }
        const std::optional<bool> wins = moverWins(*plain, {}, question_.position.turn, false);
        return wins ? std::optional(*wins != saying.denied) : std::nullopt;
    }

    std::optional<Count> outcomeIn(const QString& text) const {
        if (text == u"0" || text == u"1") {
            return text == u"1" ? 1 : 0;
        }
        const Item item = classify(text, lexicon_);
        if (!item.is(Item::Kind::Answer)) {
            return std::nullopt;
        }
        const std::optional<bool> wins = winsBy(item.saying);
        if (!wins || (item.second && winsBy(*item.second) != wins)) {
            return std::nullopt;
        }
        return *wins ? 1 : 0;
    }

    std::optional<Count> valueIn(const QString& text) const {
        const Item item = classify(text, lexicon_);
        if (!item.isNumber() && !item.is(Item::Kind::Value)) {
            return std::nullopt;
        }
        const Count value = numberIn(text, lexicon_);
        return value <= largestGrundyHeap ? std::optional(value) : std::nullopt;
    }

    std::optional<Count> entryIn(const QString& word) const {
        if (question_.values == AnswerKind::Outcomes) {
            return outcomeIn(word);
        }
        // A longer number, or one with a zero in front, is a run of entries or part of a date.
        return word.size() <= 2 && isPlainNumber(word) ? valueIn(word) : std::nullopt;
    }

    /// An entry for each character.
    std::optional<Entries> runIn(const QString& word) const {
        Entries entries;
        for (const QChar each : word) {
            entries.push_back(entryIn(each));
            if (!entries.back() && each != u'?' && each != u'_') {
                return std::nullopt;
            }
        }
        return entries;
    }

    /// "W L W", "win, loss, win", "WLW LWW", "0 1 ? 2" or "0102"
    std::optional<Entries> entriesIn(const QString& cell) const {
        static const QRegularExpression between(R"([\s,;/|.、。()\[\]{}-]+)");
        const QStringList words = cell.split(between, Qt::SkipEmptyParts);
        // In "10 2 3" the ten is one value, so only digits that stand alone are a run.
        const bool mayBeRuns = question_.values == AnswerKind::Outcomes || words.size() == 1;
        Entries entries;
        for (const QString& word : words) {
            const bool mayBeRun = mayBeRuns || word.size() == 1;
            if (const std::optional<Entries> run = mayBeRun ? runIn(word) : std::nullopt) {
                entries.insert(entries.end(), run->begin(), run->end());
            } else if (const std::optional<Count> whole = entryIn(word)) {
                entries.push_back(whole);
            } else {
                return std::nullopt;
            }
        }
        return entries;
    }

    /// The entries are those of the blanks, or else the whole row with its printed cells.
    std::optional<Entries> blanksAmong(const Entries& entries) const {
        constexpr auto blank = ExerciseCell::Role::Blank;
        if (std::ssize(entries) ==
            std::ranges::count(question_.cells, blank, &ExerciseCell::role)) {
            return entries;
        }
        Entries blanks;
        auto entry = entries.begin();
        for (const ExerciseCell& cell : question_.cells) {
            if (cell.position.turn != question_.position.turn) {
                continue;
            }
            if (entry == entries.end() || (cell.role != blank && *entry != cell.shown)) {
                return std::nullopt;
            }
            if (cell.role == blank) {
                blanks.push_back(*entry);
            }
            ++entry;
        }
        return entry == entries.end() ? std::optional(blanks) : std::nullopt;
    }

    /// A spreadsheet stores "0120" as 120, which may leave a whole row as long as its blanks.
    bool mayHaveLostZeros(const QString& cell, const Entries& blanks) const {
        if (!isPlainNumber(cell)) {
            return false;
        }
        return std::ranges::any_of(QStringList{"0", "00"}, [&](const QString& zeros) {
            const std::optional<Entries> other = blanksAmong(runIn(zeros + cell).value());
            return other && *other != blanks;
        });
    }

    const Exercise& question_;
    const Lexicon& lexicon_;
    const Letters& letters_;
};

/// A cell is named by what is printed above it.
WrittenAnswer readWrongCell(QString text, const Exercise& table, const Game& game,
                            const Lexicon& lexicon) {
    static const QRegularExpression lead(R"(\A(cell|celda|casilla|单元格) *)",
                                         QRegularExpression::CaseInsensitiveOption);
    // "6 should be W", "6 (L)"
    static const QRegularExpression correction(
        R"((?<=[\d\]]) *((should be|must be|debe ser|debería ser|应为|应该是) *\w+|\([WLGP胜负]\))\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression turnFirst(R"(\A(turno? \d+),? (\d.*)\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    text.remove(lead).remove(correction).replace(turnFirst, "\\2 \\1");
    if (!classify(text, lexicon).is(Item::Kind::Position)) {
        return Unreadable::Cause::NotACell;
    }
    Written written = positionIn(text, lexicon);
    if (game.turnMatters && written.heaps.size() == 2 && !written.turn) {
        written = {{written.heaps[0]}, written.heaps[1], written.shape};
    }
    const Position named =
        canonical(game, {written.heaps, written.turn.value_or(table.position.turn)});
    const auto cell = std::ranges::find(table.cells, named, &ExerciseCell::position);
    const bool isSeveral =
        written.shape == Written::Shape::Range || written.shape == Written::Shape::Listing;
    if (isSeveral || cell == table.cells.end() || cell->role != ExerciseCell::Role::Suspect) {
        return Unreadable::Cause::NotACell;
    }
    return Entries{static_cast<Count>(cell - table.cells.begin())};
}

} // namespace

WrittenAnswer readWrittenAnswer(const QString& cell, const Exercise& question, const Game& game,
                                const Lexicon& lexicon, const Letters& letters) {
    constexpr qsizetype longestAnswer = 500;
    if (cell.size() > longestAnswer) {
        return Unreadable::Cause::TooLong;
    }
    // Chinese keyboards give wide digits and signs. An apostrophe keeps a spreadsheet's hands off.
    QString text = cell.normalized(QString::NormalizationForm_KC).simplified();
    text.remove(0, text.startsWith(u'\'') ? 1 : 0);
    // Some programs save a whole number as "2.0".
    static const QRegularExpression noFraction(R"(\A(\d+)\.0+\z)");
    if (question.kind != ExerciseKind::FillTable) {
        text.replace(noFraction, "\\1");
    }
    // Under any other question these words leave the cell open.
    static const QRegularExpression noMove(R"(\A(none|no (winning )?moves?|ningun[oa]|无)\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (question.kind == ExerciseKind::WinningMove && text.contains(noMove)) {
        return Entries{claimOfNoMove};
    }
    const Item item = classify(text, lexicon);
    if (item.is(Item::Kind::Blank)) {
        return Entries();
    }
    if (item.is(Item::Kind::Date)) {
        return Unreadable::Cause::TurnedIntoDate;
    }
    const EntryReader reader(question, lexicon, letters);
    switch (question.kind) {
    case ExerciseKind::WhoWins:
        return reader.whoWins(text);
    case ExerciseKind::WinningMove:
        return readWrittenMove(text, question, game, lexicon);
    case ExerciseKind::FillTable:
        return reader.table(text);
    case ExerciseKind::Mex:
        return reader.mex(text);
    case ExerciseKind::WrongCell:
        break;
    }
    return readWrongCell(text, question, game, lexicon);
}

} // namespace lastmove::check::reader

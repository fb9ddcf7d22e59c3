#include "ui/model/text/contest_reader.h"

#include "ui/model/text/position_reader.h"

namespace lastmove {
namespace {

using Cause = InputError::Cause;
using Visit = std::function<void(const Position&)>;

/// Reads "t, then n and n numbers for each case". A judge ignores line breaks, but here they are
/// evidence: without them a wrong count would shift numbers into the next case unnoticed.
class CountedLists {
public:
    CountedLists(NumberScanner& scanner, const Limits& limits)
        : scanner_(scanner), limits_(limits) {}

    void read(const Visit& visit) {
        const Token cases = takeCount();
        if (nextIsOnLineOf(cases)) {
            style_ = Style::AllOnOneLine;
        }
        for (Count done = 0; done < cases.value; ++done) {
            if (!scanner_.peek()) {
                fail(cases, Cause::CasesMissing, cases.value, done);
            }
            visit({heapsWithin(limits_, takeList(), scanner_)});
        }
        if (scanner_.peek()) {
            fail(*scanner_.peek(), Cause::AfterLastCase, cases.value, 0);
        }
    }

private:
    enum class Style { AllOnOneLine, CountBesideList, CountAboveList };

    bool nextIsOnLineOf(const Token& token) const {
        return scanner_.peek() && scanner_.peek()->place.line == token.place.line;
    }

    Token takeCount() {
        const Token count = scanner_.take();
        if (count.value == 0) {
            throw scanner_.errorAt(count, Cause::ZeroCount);
        }
        return count;
    }

    std::vector<Token> takeList() {
        const Token count = takeCount();
        if (count.value > limits_.mostHeaps) {
            throw scanner_.refusalAt(
                count, {Refusal::Cause::TooManyHeaps, count.value, limits_.mostHeaps});
        }
        const Style style = nextIsOnLineOf(count) ? Style::CountBesideList : Style::CountAboveList;
        if (!style_) {
            style_ = style;
        } else if (style_ != Style::AllOnOneLine && style_ != style && wrapped_) {
            throw InputError(*wrapped_);
        }
        std::vector<Token> list;
        while (scanner_.peek() && list.size() <= limits_.mostHeaps && wantsMore(count, list)) {
            if (!list.empty() && !nextIsOnLineOf(list.back()) && !wrapped_) {
                wrapped_ = error(count, Cause::ListDisagrees, count.value, list.size());
                oneToALine_ = list.size() == 1;
            }
            list.push_back(scanner_.take());
        }
        if (list.size() != count.value) {
            fail(count, Cause::ListDisagrees, count.value, list.size());
        }
        return list;
    }

    bool wantsMore(const Token& count, const std::vector<Token>& list) const {
        if (style_ == Style::AllOnOneLine) {
            return list.size() < count.value;
        }
        if (style_ == Style::CountBesideList && nextIsOnLineOf(count)) {
            return true;
        }
        const bool mayWrap = list.empty() || list.front().place.line != count.place.line;
        return (mayWrap && list.size() < count.value) || nextIsOnLineOf(list.back());
    }

    InputError error(const Token& token, Cause cause, Count announced, Count actual) const {
        InputError result = scanner_.errorAt(token, cause);
        result.announced = announced;
        result.actual = actual;
        return result;
    }

    // A list that ran on over several lines most likely swallowed the next case.
    [[noreturn]] void fail(const Token& token, Cause cause, Count announced, Count actual) const {
        const bool sameList = wrapped_ && wrapped_->place.offset == token.place.offset;
        const bool cutOff = oneToALine_ && sameList && actual < announced;
        if (wrapped_ && !cutOff) {
            throw InputError(*wrapped_);
        }
        throw error(token, cause, announced, actual);
    }

    NumberScanner& scanner_;
    const Limits& limits_;
    std::optional<Style> style_;
    /// Blames the first list that ran past the end of a line, should the input go wrong later.
    std::optional<InputError> wrapped_;
    bool oneToALine_ = false;
};

// Lists in brackets need no counts.
void readBracketedLists(NumberScanner& scanner, const Limits& limits, const Visit& visit) {
    while (scanner.peek()) {
        std::vector<Token> list{scanner.take()};
        if (list.front().list == 0) {
            throw scanner.errorAt(list.front(), Cause::SecondList);
        }
        while (scanner.peek() && scanner.peek()->list == list.front().list &&
               list.size() <= limits.mostHeaps) {
            list.push_back(scanner.take());
        }
        visit({heapsWithin(limits, list, scanner)});
    }
}

} // namespace

void readContest(QStringView text, const Game& game, const Visit& visit, const Control& control) {
    NumberScanner scanner(text);
    if (!scanner.peek()) {
        throw InputError(Cause::NoContestInput);
    }
    if (game.contest.layout == Contest::Layout::OneNumberEach) {
        while (scanner.peek()) {
            visit({heapsWithin(game.limits, {scanner.take()}, scanner, control)});
        }
    } else if (scanner.peek()->list != 0) {
        readBracketedLists(scanner, game.limits, visit);
    } else {
        CountedLists(scanner, game.limits).read(visit);
    }
}

} // namespace lastmove

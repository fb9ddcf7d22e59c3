#include "solvers/games/rules/ruleset.h"

#include "solvers/formula/parser.h"
#include "solvers/games/rules/rules_error.h"

#include <set>
#include <utility>

namespace lastmove {
namespace {

using RuleLine = std::vector<FormulaToken>;

Stretch stretchOf(const FormulaToken& first, const FormulaToken& last) {
    return {first.offset, last.offset + last.length - first.offset};
}

bool isReserved(const std::string& name) {
    static const std::set<std::string> words{"position", "given", "start", "to",  "gain",
                                             "for",      "if",    "range", "len", "sum",
                                             "isqrt",    "abs",   "min",   "max", "xor"};
    return words.contains(name);
}

class RulesReader {
public:
    explicit RulesReader(std::u16string_view text) : rules_{std::u16string(text)} {}

    Ruleset read() {
        try {
            splitIntoLines();
            // The names come first, wherever their lines stand.
            readEach("position", &RulesReader::readPosition);
            readEach("given", &RulesReader::readGiven);
            if (rules_.numbers.empty()) {
                fail(Cause::NoPosition, {});
            }
            readEach("start", &RulesReader::readStart);
            readEach("to", &RulesReader::readMove);
        } catch (const FormulaError& fault) {
            RulesError error = errorAt(Cause::Formula, {fault.offset, fault.length});
            error.formula = fault;
            throw RulesError(error);
        }
        if (!rules_.list.empty() && rules_.start.empty()) {
            fail(Cause::NoStart, givenPlace_);
        }
        if (rules_.moves.empty()) {
            fail(Cause::NoMove, {});
        }
        return std::move(rules_);
    }

private:
    using Cause = RulesError::Cause;
    using Kind = FormulaToken::Kind;

    RulesError errorAt(Cause cause, Stretch place) const {
        RulesError error(cause, rules_.text, place);
        error.names = rules_.numbers;
        error.names.insert(error.names.end(), loops_.begin(), loops_.end());
        error.list = rules_.list;
        error.width = static_cast<int>(rules_.numbers.size());
        return error;
    }

    [[noreturn]] void fail(Cause cause, Stretch place) const { throw errorAt(cause, place); }

    void splitIntoLines() {
        const std::u16string_view text = rules_.text;
        bool headingIsOpen = true;
        for (std::size_t at = 0; at < text.size();) {
            std::size_t end = std::min(text.find_first_of(u"\n;#", at), text.size());
            RuleLine line = tokensOf(text.substr(0, end), at);
            const bool hasComment = end < text.size() && text[end] == u'#';
            if (!rules_.heading.empty() && (line.size() > 1 || !hasComment)) {
                headingIsOpen = false;
            }
            if (hasComment) {
                const std::size_t first = end + 1;
                end = std::min(text.find(u'\n', first), text.size());
                if (headingIsOpen) {
                    rules_.heading.push_back({first, end - first});
                }
            }
            if (line.size() > 1) {
                keep(std::move(line));
            }
            at = end + 1;
        }
    }

    void keep(RuleLine line) {
        const std::string& word = line.front().text;
        if (word != "position" && word != "given" && word != "start" && word != "to") {
            fail(Cause::UnknownLine, stretchOf(line.front(), line.front()));
        }
        lines_.push_back(std::move(line));
    }

    void readEach(const std::string& word, void (RulesReader::*readRest)()) {
        bool isFirst = true;
        for (const RuleLine& line : lines_) {
            if (line.front().text != word) {
                continue;
            }
            if (!std::exchange(isFirst, false) && word != "to") {
                fail(Cause::Repeated, stretchOf(line.front(), line.front()));
            }
            line_ = line;
            at_ = 1;
            (this->*readRest)();
            if (next().kind != Kind::End) {
                fail(next().text == "gain" && word == "to" ? Cause::LateGain : Cause::LineGoesOn,
                     nextPlace());
            }
        }
    }

    const FormulaToken& next() const { return line_[at_]; }
    Stretch nextPlace() const { return stretchOf(next(), next()); }
    Stretch linePlace() const { return stretchOf(line_.front(), line_[line_.size() - 2]); }

    bool skip(const std::string& word) {
        const bool found = next().text == word;
        at_ += found ? 1 : 0;
        return found;
    }

    void expect(const std::string& sign) {
        if (!skip(sign)) {
            RulesError error = errorAt(Cause::SignWanted, nextPlace());
            error.wanted = sign;
            throw RulesError(error);
        }
    }

    /// Checks that the next token can be a new name, and returns it as it is spelled.
    std::string newName() const {
        const FormulaToken& token = next();
        if (token.kind != Kind::Name || token.text.find('.') != std::string::npos) {
            fail(Cause::NameWanted, nextPlace());
        }
        if (isReserved(token.text) || token.text == names_.list ||
            std::ranges::count(names_.variables, token.text) > 0) {
            fail(Cause::NameTaken, nextPlace());
        }
        std::string spelled;
        for (const char16_t letter : rules_.text.substr(token.offset, token.length)) {
            spelled += static_cast<char>(letter);
        }
        return spelled;
    }

    void readPosition() {
        const bool inBrackets = skip("(");
        do {
            if (rules_.numbers.size() == MoveRule::firstLoop) {
                fail(Cause::TooManyNumbers, nextPlace());
            }
            rules_.numbers.push_back(newName());
            names_.variables.push_back(line_[at_++].text);
        } while (skip(","));
        if (inBrackets) {
            expect(")");
        }
        names_.variables.resize(MoveRule::firstLoop);
    }

    void readGiven() {
        givenPlace_ = linePlace();
        rules_.list = newName();
        names_.list = line_[at_++].text;
    }

    /// "(a - k, b)"
    void readPart(const FormulaNames& names, std::vector<Formula::Node>& numbers) {
        const FormulaToken& opening = next();
        const std::size_t before = numbers.size();
        expect("(");
        do {
            numbers.push_back(readFormula(line_, at_, names));
        } while (skip(","));
        if (next().kind == Kind::End || next().text == "for" || next().text == "if" ||
            next().text == "gain") {
            throw opening.error(FormulaError::Cause::Unclosed);
        }
        if (!skip(")")) {
            throw next().error(FormulaError::Cause::Unexpected);
        }
        if (numbers.size() - before != rules_.numbers.size()) {
            fail(Cause::WrongCount, stretchOf(opening, line_[at_ - 1]));
        }
    }

    void readStart() {
        rules_.startPlace = linePlace();
        // No position stands before the start, so its numbers mean nothing here.
        std::vector<std::string> numbers = std::exchange(rules_.numbers, {});
        std::vector<Formula::Node> start;
        const FormulaToken& opening = next();
        expect("(");
        do {
            start.push_back(readFormula(line_, at_, {{}, names_.list}));
        } while (skip(","));
        expect(")");
        rules_.numbers = std::move(numbers);
        if (start.size() != rules_.numbers.size()) {
            fail(Cause::WrongCount, stretchOf(opening, line_[at_ - 1]));
        }
        rules_.start = std::move(start);
    }

    /// The target uses the names of loops that are only written after it.
    void declareLoops() {
        for (; next().kind != Kind::End; ++at_) {
            if (line_[at_ - 1].text != "for") {
                continue;
            }
            if (loops_.size() == MoveRule::mostLoops) {
                fail(Cause::TooManyLoops, stretchOf(line_[at_ - 1], next()));
            }
            loops_.push_back(newName());
            names_.variables.push_back(next().text);
        }
        at_ = 1;
    }

    void readMove() {
        declareLoops();
        MoveRule rule{.names = rules_.numbers, .place = linePlace()};
        rule.names.resize(MoveRule::firstLoop);
        rule.names.insert(rule.names.end(), loops_.begin(), loops_.end());
        do {
            readPart(names_, rule.targets);
        } while (skip("and"));
        if (skip("gain")) {
            rule.gain = readFormula(line_, at_, names_);
        }
        // A clause sees only the loops to its left.
        names_.variables.resize(MoveRule::firstLoop);
        loops_.clear();
        readClauses(rule);
        names_.variables.resize(MoveRule::firstLoop);
        loops_.clear();
        rules_.moves.push_back(std::move(rule));
        if (rules_.scores() && rules_.splits()) {
            fail(Cause::ScoresAndSplits, linePlace());
        }
    }

    void readClauses(MoveRule& rule) {
        while (next().text == "if" || next().text == "for") {
            if (skip("if")) {
                rule.clauses.push_back({readFormula(line_, at_, names_)});
                continue;
            }
            ++at_;
            std::string spelled = newName();
            const std::string& name = line_[at_++].text;
            expect("in");
            if (next().text == "range") {
                expect("..");
            }
            MoveRule::Clause loop{readFormula(line_, at_, names_)};
            expect("..");
            loop.last = readFormula(line_, at_, names_);
            rule.clauses.push_back(std::move(loop));
            loops_.push_back(std::move(spelled));
            names_.variables.push_back(name);
        }
    }

    Ruleset rules_;
    std::vector<RuleLine> lines_;
    std::span<const FormulaToken> line_;
    std::size_t at_ = 0;
    FormulaNames names_;
    /// The loops in scope, as they are spelled.
    std::vector<std::string> loops_;
    Stretch givenPlace_;
};

} // namespace

bool Ruleset::scores() const {
    return std::ranges::any_of(moves, [](const MoveRule& each) { return each.gain.has_value(); });
}

bool Ruleset::splits() const {
    return std::ranges::any_of(
        moves, [&](const MoveRule& each) { return each.targets.size() > numbers.size(); });
}

Ruleset readRules(std::u16string_view text) {
    if (text.size() > Ruleset::longestText) {
        RulesError error(RulesError::Cause::TooLong, text.substr(0, Ruleset::longestText + 1),
                         {Ruleset::longestText, 1});
        error.limit = Ruleset::longestText;
        throw RulesError(error);
    }
    return RulesReader(text).read();
}

} // namespace lastmove

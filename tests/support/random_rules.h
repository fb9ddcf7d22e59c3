// Seeded rules, each made both as text and as closures, and a plain search of the closures. Apart
// from the random numbers, they share no code with the product.

#pragma once

#include "solvers/core/random.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <string>

namespace lastmove::invented {

using Number = std::int64_t;
/// The second is 0 where a position is one number.
using Pair = std::array<Number, 2>;
using Pairs = std::vector<Pair>;
/// The position's two numbers, and then those of the loops.
using Scope = std::array<Number, 5>;

struct Term {
    std::string text;
    std::function<Number(const Scope&)> at;
};

struct Choice {
    Pairs leaves;
    Number gain = 0;
};

/// Play always ends, as every line closes with a test that its move lowers one measure.
class Game {
public:
    explicit Game(Count seed) : random_(seed) {
        width = 1 + random_.below(2);
        scores = chance(3);
        splits = !scores && chance(2);
        misere = !scores && chance(3);
        const bool isLong = width == 1 && !misere && chance(4);
        largest = isLong ? 300 : between(6, 9);
        weights_ = {chance(3) ? -between(1, 2) : between(1, 2), width == 2 ? between(-2, 2) : 0};
        if (misere) {
            largest = width == 1 ? 7 : 3;
        }
        if (misere && splits) {
            weights_ = {1, 1};
        }
        start = {between(0, largest / 3), width == 2 ? between(0, largest / 3) : 0};
        for (std::size_t index = 0; index < width; ++index) {
            start[index] = weights_[index] > 0 ? largest - start[index] : start[index];
        }
        text = width == 1 ? "position x\n" : "position x, y\n";
        if (chance(2)) {
            list.resize(7);
            std::ranges::generate(list, [&] { return between(-4, 9); });
            text += "given a; start (" + std::to_string(start[0]);
            text += width == 1 ? ")\n" : ", " + std::to_string(start[1]) + ")\n";
        }
        for (Number count = between(2, 4); count > 0; --count) {
            addLine(isLong, lines_.empty());
        }
    }

    std::vector<Choice> movesFrom(Pair from) const {
        std::vector<Choice> moves;
        for (const Line& line : lines_) {
            follow(line, 0, 2, {from[0], from[1]}, moves);
        }
        return moves;
    }

    std::vector<Count> numbersOf(const Pairs& parts) const {
        std::vector<Count> numbers;
        for (const Pair& part : parts) {
            for (std::size_t index = 0; index < width; ++index) {
                numbers.push_back(static_cast<Count>(part[index]));
            }
        }
        return numbers;
    }

    Pairs partsIn(const std::vector<Count>& numbers) const {
        Pairs parts(numbers.size() / width);
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            parts[index / width][index % width] = static_cast<Number>(numbers[index]);
        }
        return parts;
    }

    std::string text;
    std::size_t width = 1;
    bool scores = false;
    bool splits = false;
    bool misere = false;
    std::vector<Number> list;
    /// No move leaves a larger number.
    Number largest = 0;
    Pair start{};

private:
    /// With no `last`, a condition.
    struct Clause {
        Term first;
        Term last;
    };

    struct Line {
        std::vector<std::array<Term, 2>> parts;
        Term gain;
        std::vector<Clause> clauses;
    };

    bool chance(Count oneIn) { return random_.below(oneIn) == 0; }
    Number between(Number least, Number most) {
        return least + static_cast<Number>(random_.below(static_cast<Count>(most - least + 1)));
    }

    static Term constant(Number value) {
        return {std::to_string(value), [value](const Scope&) { return value; }};
    }

    static Term variable(std::size_t index) {
        return {std::string(1, "xyijk"[index]),
                [index](const Scope& scope) { return scope[index]; }};
    }

    /// `form` has an @ for each of the two.
    static Term join(std::string form, const Term& a, const Term& b,
                     const std::function<Number(Number, Number)>& apply) {
        form.replace(form.rfind('@'), 1, b.text);
        form.replace(form.find('@'), 1, a.text);
        return {form, [left = a.at, right = b.at, apply](const Scope& scope) {
                    return apply(left(scope), right(scope));
                }};
    }

    static Term plus(const Term& a, const Term& b) { return join("(@ + @)", a, b, std::plus()); }
    static Term minus(const Term& a, const Term& b) { return join("(@ - @)", a, b, std::minus()); }
    static Term times(const Term& a, const Term& b) {
        return join("(@ * @)", a, b, std::multiplies());
    }
    static Number modulo(Number a, Number b) { return (a % b + b) % b; }

    Term leaf(std::size_t loops) {
        if (loops > 0 && chance(2)) {
            return variable(2 + random_.below(loops));
        }
        return chance(2) ? variable(random_.below(width)) : constant(between(-1, 3));
    }

    Term term(std::size_t loops, int depth) {
        if (depth == 0 || chance(3)) {
            return leaf(loops);
        }
        const Term a = term(loops, depth - 1);
        const Term b = term(loops, depth - 1);
        const Term divisor = constant(chance(4) ? -3 : between(2, 4));
        switch (random_.below(list.empty() ? 10 : 13)) {
        case 0:
            return plus(a, b);
        case 1:
            return minus(a, b);
        case 2:
            return times(a, b);
        case 3:
            return join("(@ % @)", a, divisor, modulo);
        case 4:
            return join("(@ // @)", a, divisor,
                        [](Number n, Number d) { return (n - modulo(n, d)) / d; });
        case 5:
            return join("min(@, @)", a, b, [](Number m, Number n) { return std::min(m, n); });
        case 6:
            return join("xor(@, @)", a, b, std::bit_xor());
        case 7:
            return join("abs(-@ - (not @))", a, b,
                        [](Number m, Number n) { return std::abs(-m - (n == 0 ? 1 : 0)); });
        case 8:
            return join("(@ or (@)^2)", a, b,
                        [](Number m, Number n) { return m != 0 ? m : n * n; });
        case 9:
            return condition(loops, depth - 1);
        case 10:
            return join("sum(a[abs(@):abs(@)])", a, b, [items = list](Number from, Number to) {
                Number total = 0;
                for (Number at = std::abs(from);
                     at < std::min<Number>(std::abs(to), std::ssize(items)); ++at) {
                    total += items[static_cast<std::size_t>(at)];
                }
                return total;
            });
        default:
            return join("a[(@ + @) % len(a)]", a, b, [items = list](Number m, Number n) {
                return items[static_cast<std::size_t>(modulo(m + n, std::ssize(items)))];
            });
        }
    }

    Term condition(std::size_t loops, int depth) {
        const Term a = term(loops, depth);
        const Term b = term(loops, depth);
        switch (random_.below(6)) {
        case 0:
            return join("(@ >= @)", a, b, std::greater_equal());
        case 1:
            return join("(@ != @)", a, b, std::not_equal_to());
        case 2:
            return join("(-2 < @ <= @)", a, b, [](Number m, Number n) { return -2 < m && m <= n; });
        case 3:
            return join("(@ not in {1, @})", a, b,
                        [](Number m, Number n) { return m != 1 && m != n; });
        case 4:
            return join("(@ > 2 or @ == 0)", a, b,
                        [](Number m, Number n) { return m > 2 || n == 0; });
        default:
            return join("(@ and @)", a, b, [](Number m, Number n) { return m == 0 ? 0 : n; });
        }
    }

    /// Mostly a step in the direction that ends the game, so that few moves are illegal.
    Term target(std::size_t index, std::size_t loops) {
        if (index == width) {
            return constant(0);
        }
        if (chance(5)) {
            return chance(2) ? term(loops, 2) : variable(index);
        }
        Term step = loops > 0 ? variable(1 + loops) : constant(between(1, 2));
        if (chance(4)) {
            step = term(loops, 1);
        }
        return weights_[index] > 0 ? minus(variable(index), step) : plus(variable(index), step);
    }

    std::size_t addClauses(Line& line, bool isLong) {
        std::size_t loops = 0;
        for (Number count = between(0, 4); count > 0; --count) {
            if (chance(3) || loops == (isLong ? 1U : 3U)) {
                line.clauses.push_back({condition(loops, 1)});
                continue;
            }
            const Term first = chance(2) ? constant(between(-1, 1)) : leaf(loops);
            const Term last =
                isLong || chance(2) ? plus(leaf(loops), constant(isLong ? 135 : 2)) : variable(0);
            line.clauses.push_back({first, last});
            ++loops;
        }
        return loops;
    }

    void addGuards(Line& line) const {
        const auto measure = [&](const Term& x, const Term& y) {
            return plus(times(constant(weights_[0]), x), times(constant(weights_[1]), y));
        };
        const Term before = measure(variable(0), width == 2 ? variable(1) : constant(0));
        Term total = constant(0);
        for (const auto& [x, y] : line.parts) {
            // The misère search of many parts is exponential, so they share one measure.
            total = misere && splits ? plus(total, measure(x, y)) : measure(x, y);
            const Term isWithin =
                join("max(@, @) <= " + std::to_string(largest), x, y,
                     [most = largest](Number m, Number n) { return std::max(m, n) <= most; });
            line.clauses.push_back({join("@ and @", join("@ < @", total, before, std::less()),
                                         isWithin, std::logical_and())});
        }
    }

    void addLine(bool isLong, bool isFirst) {
        Line line{.gain = constant(0)};
        const std::size_t loops = addClauses(line, isLong);
        const Number parts = splits && (isFirst || chance(3)) ? between(2, isLong ? 2 : 3) : 1;
        for (Number part = 0; part < parts; ++part) {
            line.parts.push_back({part == 0 ? target(0, loops) : leaf(loops), target(1, loops)});
            text += part == 0 ? "to (" : " and (";
            text += line.parts.back()[0].text;
            text += width == 1 ? ")" : ", " + line.parts.back()[1].text + ")";
        }
        if (scores && (isFirst || !chance(4))) {
            line.gain = term(loops, 2);
            text += " gain " + line.gain.text;
        }
        addGuards(line);
        for (std::size_t next = 2; const Clause& clause : line.clauses) {
            text += clause.last.at ? " for " + variable(next++).text + " in " : " if ";
            text += clause.first.text;
            text += clause.last.at ? ".." + clause.last.text : "";
        }
        text += '\n';
        lines_.push_back(std::move(line));
    }

    static void follow(const Line& line, std::size_t index, std::size_t next, Scope scope,
                       std::vector<Choice>& moves) {
        if (index == line.clauses.size()) {
            Choice move{{}, line.gain.at(scope)};
            for (const auto& [x, y] : line.parts) {
                move.leaves.push_back({x.at(scope), y.at(scope)});
                if (x.at(scope) < 0 || y.at(scope) < 0) {
                    return;
                }
            }
            moves.push_back(move);
            return;
        }
        const Clause& clause = line.clauses[index];
        if (!clause.last.at) {
            if (clause.first.at(scope) != 0) {
                follow(line, index + 1, next, scope, moves);
            }
            return;
        }
        for (scope[next] = clause.first.at(scope); scope[next] <= clause.last.at(scope);
             ++scope[next]) {
            follow(line, index + 1, next + 1, scope, moves);
        }
    }

    Random random_;
    Pair weights_{};
    std::vector<Line> lines_;
};

class Search {
public:
    explicit Search(const Game& game) : game_(game) {}

    /// A score or a Grundy value; in misère play, 1 for a win and 0 for a loss.
    Number value(const Pairs& parts) {
        if (game_.misere) {
            return misereValue(parts);
        }
        Number total = 0;
        for (const Pair& part : parts) {
            total ^= partValue(part);
        }
        return total;
    }

    const std::vector<Choice>& movesFrom(Pair part) {
        if (!moves_.contains(part)) {
            moves_[part] = game_.movesFrom(part);
        }
        return moves_[part];
    }

    static Pairs after(Pairs parts, std::size_t index, const Pairs& leaves) {
        parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(index));
        parts.insert(parts.end(), leaves.begin(), leaves.end());
        return parts;
    }

private:
    Number partValue(Pair part) {
        if (!values_.contains({part})) {
            std::set<Number> options;
            for (const Choice& move : movesFrom(part)) {
                options.insert(game_.scores ? move.gain - value(move.leaves) : value(move.leaves));
            }
            Number mex = 0;
            while (options.contains(mex)) {
                ++mex;
            }
            values_[{part}] = game_.scores && !options.empty() ? *options.rbegin() : mex;
        }
        return values_[{part}];
    }

    Number misereValue(Pairs parts) {
        std::ranges::sort(parts);
        if (!values_.contains(parts)) {
            bool canMove = false;
            bool leavesLoss = false;
            for (std::size_t index = 0; index < parts.size(); ++index) {
                for (const Choice& move : movesFrom(parts[index])) {
                    canMove = true;
                    leavesLoss = leavesLoss || misereValue(after(parts, index, move.leaves)) == 0;
                }
            }
            values_[parts] = leavesLoss || !canMove ? 1 : 0;
        }
        return values_[parts];
    }

    const Game& game_;
    std::map<Pair, std::vector<Choice>> moves_;
    std::map<Pairs, Number> values_;
};

} // namespace lastmove::invented

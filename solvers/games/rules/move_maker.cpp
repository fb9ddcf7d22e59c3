#include "solvers/games/rules/move_maker.h"

namespace lastmove {
namespace {

/// `if a and b` is `if a if b`, which needs no jump within a block.
void addConditions(const Formula::Node& condition, std::vector<const Formula::Node*>& conditions) {
    if (condition.operation != Formula::Operation::And) {
        conditions.push_back(&condition);
        return;
    }
    for (const Formula::Node& side : condition.operands) {
        addConditions(side, conditions);
    }
}

/// Moves the values that `keeps` to the front, and returns how many they are.
template <typename Keeps>
std::size_t sift(Score* values, std::size_t count, const Keeps& keeps) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const bool isKept = keeps(index);
        values[kept] = values[index];
        kept += isKept ? 1 : 0;
    }
    return kept;
}

} // namespace

std::vector<Part> GivenRules::partsIn(std::span<const Count> numbers) const {
    std::vector<Part> parts;
    for (std::size_t index = 0; index + width() <= numbers.size(); index += width()) {
        parts.push_back({static_cast<Score>(numbers[index]),
                         width() == 2 ? static_cast<Score>(numbers[index + 1]) : 0});
    }
    return parts;
}

std::vector<Count> GivenRules::numbersOf(std::span<const Part> parts) const {
    std::vector<Count> numbers;
    for (const Part part : parts) {
        numbers.push_back(static_cast<Count>(part.x));
        if (width() == 2) {
            numbers.push_back(static_cast<Count>(part.y));
        }
    }
    return numbers;
}

RulesError GivenRules::errorAt(RulesError::Cause cause, Stretch place,
                               std::span<const Part> positions) const {
    RulesError error(cause, rules.text, place);
    error.names = rules.numbers;
    error.list = rules.list;
    for (const Part& part : positions) {
        error.positions.push_back(numbersOf({&part, 1}));
    }
    return error;
}

RulesError GivenRules::errorAt(const FormulaError& fault, std::span<const Part> positions) const {
    RulesError error = errorAt(RulesError::Cause::Formula, {fault.offset, fault.length}, positions);
    error.formula = fault;
    error.limit = list.items.size();
    return error;
}

MoveMaker::MoveMaker(const GivenRules& given) : given_(given), machine_(given.list) {
    for (const MoveRule& rule : given.rules.moves) {
        lines_.push_back(compile(rule));
    }
    for (Line& line : lines_) {
        if (line.loops == 0) {
            fuse(line);
        }
    }
}

void MoveMaker::fuse(Line& line) const {
    const auto append = [&](const Machine::Code& code) {
        line.whole.insert(line.whole.end(), code.once.begin(), code.once.end());
        return machine_.columnOf(code.result, code);
    };
    for (const Machine::Code& condition : line.conditions) {
        append(condition);
        line.whole.push_back(Machine::stopAtZero(condition.result));
    }
    std::ranges::transform(line.targets, line.columns.begin(), append);
    for (std::size_t index = 0; index < line.targets.size(); index += 2) {
        line.whole.push_back(
            Machine::stopAtNegative(line.targets[index].result, line.targets[index + 1].result));
    }
    line.onlyMove = {1, line.targets.size() / 2, line.columns.data(), append(line.gain),
                     line.index};
}

MoveMaker::Line MoveMaker::compile(const MoveRule& rule) {
    static const Formula::Node zero;
    Line line{.loops = rule.names.size() - MoveRule::firstLoop,
              .index = lines_.size(),
              .place = rule.place};
    std::optional<Machine::Register> lane;
    Count cost = 0;
    const auto codeOf = [&](const Formula::Node& formula) {
        Machine::Code code = machine_.compile(formula, lane);
        cost += code.cost + 1;
        return code;
    };
    Machine::Register variable = MoveRule::firstLoop;
    for (const MoveRule::Clause& clause : rule.clauses) {
        if (clause.last) {
            line.clauses.push_back({codeOf(clause.first), codeOf(*clause.last), variable++});
            lane = variable == rule.names.size() ? std::optional(variable - 1) : std::nullopt;
            continue;
        }
        std::vector<const Formula::Node*> conditions;
        addConditions(clause.first, conditions);
        for (const Formula::Node* condition : conditions) {
            if (variable == rule.names.size()) {
                line.conditions.push_back(codeOf(*condition));
            } else {
                line.clauses.push_back({codeOf(*condition)});
            }
        }
    }
    for (const Formula::Node& target : rule.targets) {
        line.targets.push_back(codeOf(target));
        if (given_.width() == 1) {
            line.targets.push_back(machine_.compile(zero, lane));
        }
    }
    line.columns.resize(line.targets.size());
    line.gain = codeOf(rule.gain ? *rule.gain : zero);
    // The usual rules cost less than two moves' worth, and count as one.
    constexpr Count costOfAMove = 8;
    const Count parts = line.targets.size() / 2;
    line.weight = std::max<Count>(1, cost / costOfAMove) + (parts - 1) / 2;
    return line;
}

void MoveMaker::allow(Count moves, const Control& control) {
    allowed_ = left_ = moves;
    tried_ = 0;
    control_ = &control;
}

void MoveMaker::refuse(const Line& line) {
    const Part from{machine_.variable(0), machine_.variable(1)};
    RulesError error = given_.errorAt(RulesError::Cause::TooManyMoves, line.place, {&from, 1});
    error.limit = allowed_;
    throw RulesError(error);
}

MoveMaker::Batch MoveMaker::blockFrom(Line& line, Score first, std::size_t count) {
    Score* const values = machine_.block(line.clauses.back().variable);
    for (std::size_t index = 0; index < count; ++index) {
        values[index] = first + static_cast<Score>(index);
    }
    for (const Machine::Code& condition : line.conditions) {
        const Machine::Column holds = machine_.runBlock(condition, count);
        count = sift(values, count, [&](std::size_t index) { return holds[index] != 0; });
        if (count == 0) {
            return {};
        }
    }
    // Returns a negative number if any target is one.
    const auto workOutTargets = [&] {
        Score signs = 0;
        for (std::size_t target = 0; target < line.targets.size(); ++target) {
            const Machine::Column column = machine_.runBlock(line.targets[target], count);
            line.columns[target] = column;
            signs = std::reduce(column.data, column.data + (column.mask == 0 ? 1 : count), signs,
                                std::bit_or());
        }
        return signs;
    };
    if (workOutTargets() < 0) {
        count = sift(values, count, [&](std::size_t index) {
            return std::ranges::all_of(line.columns,
                                       [&](Machine::Column each) { return each[index] >= 0; });
        });
        if (count == 0) {
            return {};
        }
        workOutTargets();
    }
    return {count, line.targets.size() / 2, line.columns.data(),
            machine_.runBlock(line.gain, count), line.index};
}

void MoveMaker::eachMove(Part from,
                         const std::function<bool(std::span<const Part>, Score gain)>& visit) {
    Bookmark mark;
    std::vector<Part> parts;
    each(from, mark, false, [&](const Batch& batch) {
        parts.resize(batch.parts);
        for (std::size_t move = 0; move < batch.count; ++move) {
            for (std::size_t index = 0; index < batch.parts; ++index) {
                parts[index] = batch.part(move, index);
            }
            if (!visit(parts, batch.gains[move])) {
                return move;
            }
        }
        return batch.count;
    });
}

} // namespace lastmove

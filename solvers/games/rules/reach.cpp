#include "solvers/games/rules/reach.h"

#include "solvers/core/limits.h"

namespace lastmove {
namespace {

constexpr Count mostMovesFollowed = 100'000'000;

std::pair<Score, Score> rankIn(const FillOrder& order, Part part) {
    if (order.kind == FillOrder::Kind::Diagonals) {
        return {part.y - part.x, part.x};
    }
    const Score major = order.major == 0 ? part.x : part.y;
    const Score minor = order.major == 0 ? part.y : part.x;
    return {order.majorRises ? major : -major, order.minorRises ? minor : -minor};
}

/// The plainest first.
std::vector<FillOrder> plainOrders() {
    using enum FillOrder::Kind;
    return {{ByNumbers, 0, true, true},  {Diagonals},
            {ByNumbers, 0, false, true}, {ByNumbers, 0, false, false},
            {ByNumbers, 0, true, false}, {ByNumbers, 1, true, true},
            {ByNumbers, 1, true, false}, {ByNumbers, 1, false, true},
            {ByNumbers, 1, false, false}};
}

/// Drops the orders in which a move would read a cell that is not filled yet.
void keepOrdersFor(std::vector<FillOrder>& orders, Part from, Part to) {
    std::erase_if(orders, [&](const FillOrder& order) {
        if (order.kind == FillOrder::Kind::Diagonals) {
            return to.x < from.x || to.y > from.y || from.x > from.y;
        }
        return rankIn(order, to) > rankIn(order, from);
    });
    for (FillOrder& order : orders) {
        order.hasTies |= order.major == 0 ? to.x == from.x : to.y == from.y;
    }
}

} // namespace

std::vector<Part> searchOrderFrom(const GivenRules& given, std::span<const Part> roots,
                                  const Control& control) {
    MoveMaker maker(given);
    maker.allow(unlimited, control);
    PartStore met(given.width());
    std::vector<Part> parts;
    for (const Part root : roots) {
        std::vector<std::pair<Part, MoveMaker::Bookmark>> stack;
        bool resumes = false;
        if (std::exchange(met.place(root), 0) == PartStore::unknown) {
            stack.emplace_back(root, MoveMaker::Bookmark{});
        }
        while (!stack.empty()) {
            Part missing;
            resumes = maker.each(
                stack.back().first, stack.back().second, resumes,
                [&](const MoveMaker::Batch& batch) {
                    for (std::size_t index = 0; index < batch.count * batch.parts; ++index) {
                        missing = batch.part(index / batch.parts, index % batch.parts);
                        if (std::exchange(met.place(missing), 0) == PartStore::unknown) {
                            return index / batch.parts;
                        }
                    }
                    return batch.count;
                });
            if (resumes) {
                parts.push_back(stack.back().first);
                stack.pop_back();
            } else {
                stack.emplace_back(missing, MoveMaker::Bookmark{});
            }
        }
    }
    return parts;
}

Reach reachFrom(const RulesSolver& solver, const Position& position, Count mostParts,
                const Control& control) {
    const GivenRules& given = solver.given();
    const std::vector<Part> roots = given.partsIn(position.heaps);
    // First, so that a loop or endless play is named as such.
    solver.valuesOf(roots, control);
    Reach reach;
    PartStore met(given.width());
    const auto meet = [&](Part part) {
        if (std::exchange(met.place(part), 0) == PartStore::unknown) {
            reach.parts.push_back(part);
        }
    };
    std::ranges::for_each(roots, meet);
    std::vector<FillOrder> orders = plainOrders();
    MoveMaker maker(given);
    maker.allow(unlimited, control);
    for (std::size_t next = 0; next < reach.parts.size(); ++next) {
        control.throwIfStopped();
        const Part from = reach.parts[next];
        maker.eachMove(from, [&](std::span<const Part> left, Score /*gain*/) {
            for (const Part to : left) {
                meet(to);
                keepOrdersFor(orders, from, to);
            }
            if (reach.parts.size() > mostParts) {
                throw TooLargeToShow(TooLargeToShow::What::Positions, mostParts);
            }
            return true;
        });
        if (maker.spent() > mostMovesFollowed) {
            throw TooLargeToShow(TooLargeToShow::What::Moves, mostMovesFollowed);
        }
    }
    // Where only one end of the stretch moves, that number alone gives a plainer order.
    if (orders.size() > 1 && orders[0].kind == FillOrder::Kind::Diagonals && !orders[0].hasTies) {
        orders.erase(orders.begin());
    }
    if (orders.empty()) {
        reach.parts = searchOrderFrom(given, roots, control);
        return reach;
    }
    reach.order = orders.front();
    std::ranges::sort(reach.parts, {}, std::bind_front(rankIn, reach.order));
    return reach;
}

} // namespace lastmove

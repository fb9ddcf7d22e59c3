#include "solvers/games/variants/packed_variant.h"

#include "solvers/core/invariant.h"

#include <utility>

namespace lastmove {

PackedVariant::PackedVariant(Variant variant) {
    const auto numbers = std::exchange(variant.numbers, nullptr);
    withoutNumbers_ = std::move(variant);
    if (!numbers) {
        return;
    }
    ensure(!numbers->empty() && std::ranges::is_sorted(*numbers), "a game's numbers never fall");
    rises_.resize(numbers->back() + numbers->size());
    for (const Count number : *numbers) {
        rises_[number + count_++] = true;
    }
}

Variant PackedVariant::unpack(std::size_t mostNumbers) const {
    Variant variant = withoutNumbers_;
    if (count_ == 0) {
        return variant;
    }
    const std::size_t wanted = std::min(count_, mostNumbers);
    std::vector<Count> numbers;
    numbers.reserve(wanted);
    for (std::size_t bit = 0; numbers.size() < wanted; ++bit) {
        if (rises_[bit]) {
            numbers.push_back(bit - numbers.size());
        }
    }
    variant.numbers = std::make_shared<const std::vector<Count>>(std::move(numbers));
    return variant;
}

} // namespace lastmove

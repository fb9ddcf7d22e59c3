#include "solvers/games/variants/lone_heaps.h"

#include "solvers/games/variants/plain_methods.h"
#include "solvers/games/variants/variant_rules.h"

namespace lastmove {
namespace {

// As for squares: each loss marks the heaps one move above it.
std::vector<bool> sieved(const Variant& variant, Count last, const Control& control) {
    const std::vector<Count>& amounts = *variant.numbers;
    std::vector<bool> win(last + 1);
    for (Count heap = 0; heap <= last; ++heap) {
        control.tick(heap, last);
        win[heap] = win[heap] || (variant.misere && heap < amounts.front());
        for (auto amount = amounts.begin();
             !win[heap] && amount != amounts.end() && heap + *amount <= last; ++amount) {
            win[heap + *amount] = true;
        }
    }
    return win;
}

} // namespace

LoneHeaps::LoneHeaps(const Variant& variant)
    : table_(Count{1} << 16, [variant](std::vector<bool>& win, Count last, const Control& control) {
          win = variant.numbers ? sieved(variant, last, control)
                                : outcomesByTrying(rulesOf(variant), last, control).win;
      }) {}

} // namespace lastmove

#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"

namespace lastmove::fuzz {

void positions(const QByteArray& input) {
    const Case given(input);
    const Limits& limits = given.problem().game.limits;
    const QString text = QString::fromUtf8(given.body);
    const auto check = [&](auto read, auto verify) {
        const auto parsed = attempt(read);
        if (const auto* error = std::get_if<InputError>(&parsed)) {
            requirePlaced(*error, text);
        } else {
            verify(std::get<0>(parsed));
        }
    };
    check([&] { return readHeaps(text, limits); },
          [&](const std::vector<Count>& heaps) {
              require(!limits.refusal({heaps}), "heaps are within the limits");
              require(readHeaps(typedHeaps(heaps), limits) == heaps, "heaps read back the same");
          });
    check([&] { return readTurn(text, limits); },
          [&](Count turn) { require(turn >= 1 && turn <= limits.lastTurn, "the turn exists"); });
    check([&] { return readNumber(text, 2, 1'000); },
          [](Count value) { require(value >= 2 && value <= 1'000, "a number is in its range"); });
}

} // namespace lastmove::fuzz

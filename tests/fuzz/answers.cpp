#include "tests/fuzz/marking.h"
#include "tests/fuzz/targets.h"

namespace lastmove::fuzz {

void answers(const QByteArray& input) {
    const Case given(input);
    markFile(given, given.body);
}

} // namespace lastmove::fuzz

// The input's bytes choose a sheet to write, and what to do to it.

#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/ui/model/check/written_sheets.h"
#include "ui/model/games/catalogue.h"

namespace lastmove::fuzz {

using namespace check;

void sheets(const QByteArray& input) {
    static const Catalogue catalogue;
    qsizetype used = 0;
    const QString broken = brokenPromise(catalogue, [&](int below) {
        return used < input.size() ? static_cast<unsigned char>(input[used++]) % below : 0;
    });
    require(broken.isEmpty(), qUtf8Printable(broken));
}

} // namespace lastmove::fuzz

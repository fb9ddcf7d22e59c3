// libFuzzer's entry points. LASTMOVE_FUZZ_TARGET names the target.

#include "tests/fuzz/targets.h"
#include "ui/model/text/language.h"

#include <QCoreApplication>

#include <cstdint>
#include <ctime>

namespace {

const lastmove::fuzz::Target* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    static lastmove::Language language;
    language.use("en");
    for (const lastmove::fuzz::Target& target : lastmove::fuzz::targets) {
        chosen = qgetenv("LASTMOVE_FUZZ_TARGET") == target.name ? &target : chosen;
    }
    if (chosen == nullptr) {
        qFatal("LASTMOVE_FUZZ_TARGET must name a folder of tests/fuzz/cases");
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::clock_t start = std::clock();
    chosen->run(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    // A few bytes can rightly ask for a million answers. Mutating those would use up the run, so
    // −1 keeps them out of the corpus.
    return std::clock() - start > CLOCKS_PER_SEC / 10 ? -1 : 0;
}

// NOLINTEND(readability-identifier-naming)

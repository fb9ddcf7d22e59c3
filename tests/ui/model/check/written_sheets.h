#pragma once

#include "ui/model/games/catalogue.h"

#include <functional>

namespace lastmove::check {

/// Returns a number below its argument. A test draws them at random, and the fuzzer from its input.
using Pick = std::function<int(int)>;

/// Writes random answers in one of the forms that are read, and holds the reader to three promises:
/// it reads them back; text or a column that it does not know changes no answer; and an answer that
/// is turned round changes at that position alone. Returns the sheet and the promise that it broke,
/// or nothing.
QString brokenPromise(const Catalogue& catalogue, const Pick& pick);

/// For any text: an unknown word that is put into it leaves the answers as they were, or stops the
/// marking.
QString changedByUnknownWord(const Problem& problem, const QString& text, const Pick& pick);

} // namespace lastmove::check

#pragma once

#include "ui/model/check/sheet.h"

namespace lastmove {
class Catalogue;
struct Problem;
} // namespace lastmove

namespace lastmove::check {

/// The problem whose words the top of a sheet uses, such as "7 metres", where that is not the open
/// one and the sheet has none of the open one's. Otherwise null. It changes no mark.
const Problem* otherProblemIn(const Sheet& sheet, const Problem& open, const Catalogue& catalogue);

QString warningOf(const Problem& other, const Problem& open);
/// For a button.
QString offerToMarkFor(const Problem& other);

} // namespace lastmove::check

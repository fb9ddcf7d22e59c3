#pragma once

#include "ui/model/check/class_marking.h"

namespace lastmove::check {

/// A row for each student, in UTF-8 and untranslated.
QByteArray classCsv(const ClassReport& report);

/// The same after a byte-order mark, without which Excel garbles accents. Returns a message if the
/// file could not be written, or is the `source` of the answers.
std::optional<QString> saveClassCsv(const ClassReport& report, const QString& path,
                                    const QString& source);

} // namespace lastmove::check

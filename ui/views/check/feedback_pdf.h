#pragma once

#include "ui/model/check/class_marking.h"

#include <QPageSize>

namespace lastmove::check {

/// Each student starts a page. Returns a message if the file could not be written, or is the
/// `source` of the answers. Call it off the window's thread.
std::optional<QString> saveFeedback(const ClassReport& report, const Problem& problem,
                                    QPageSize::PageSizeId size, const QString& path,
                                    const QString& source, const Control& control);

} // namespace lastmove::check

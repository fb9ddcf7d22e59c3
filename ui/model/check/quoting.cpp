#include "ui/model/check/quoting.h"

#include "ui/model/text/input_error.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::check {

QString inQuotes(const QString& text) {
    return Tr::tr("“%1”").arg(printable(text.simplified()));
}

QString quotedList(const QStringList& texts) {
    return joined(static_cast<std::size_t>(texts.size()), 8, ", ", [&](std::size_t index) {
        return inQuotes(texts[static_cast<qsizetype>(index)]);
    });
}

} // namespace lastmove::check

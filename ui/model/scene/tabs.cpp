#include "ui/model/scene/tabs.h"

#include "ui/model/text/tr.h"

namespace lastmove {

QStringList tabIds() {
    return {"play",     "explain", "why",     "patterns", "check",
            "practice", "methods", "contest", "guide"};
}

QStringList tabNames() {
    return {Tr::tr("Play"),     Tr::tr("Explain"), Tr::tr("Why"),
            Tr::tr("Patterns"), Tr::tr("Check"),   Tr::tr("Practice"),
            Tr::tr("Methods"),  Tr::tr("Contest"), Tr::tr("How to solve it")};
}

} // namespace lastmove

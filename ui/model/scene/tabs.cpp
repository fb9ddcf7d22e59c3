#include "ui/model/scene/tabs.h"

#include "ui/model/scene/scene.h"
#include "ui/model/text/tr.h"

namespace lastmove {

std::vector<Tab> tabs() {
    return {{TabKind::Play, "play", Tr::tr("Play"), true},
            {TabKind::Explain, "explain", Tr::tr("Explain")},
            {TabKind::Proof, "why", Tr::tr("Why"), true},
            {TabKind::Patterns, "patterns", Tr::tr("Patterns")},
            {TabKind::Check, "check", Tr::tr("Check"), true},
            {TabKind::Practice, "practice", Tr::tr("Practice"), true},
            {TabKind::Methods, "methods", Tr::tr("Methods")},
            {TabKind::Contest, "contest", Tr::tr("Contest")},
            {TabKind::Guide, "guide", Tr::tr("How to solve it")}};
}

QStringList tabIds() {
    QStringList ids;
    for (const Tab& tab : tabs()) {
        ids << tab.id;
    }
    return ids;
}

int tabIndexOf(const QString& id) {
    static const QStringList ids = tabIds();
    return static_cast<int>(ids.indexOf(ids.contains(id) ? id : Scene().tab));
}

} // namespace lastmove

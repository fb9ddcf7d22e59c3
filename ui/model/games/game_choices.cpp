#include "ui/model/games/game_choices.h"

#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/games/variants/presenter.h"

#include <algorithm>

namespace lastmove {

QList<GameChoice> gameChoices(const Catalogue& catalogue, const QStringList& ownGames) {
    QStringList ids;
    std::ranges::transform(catalogue.problems(), std::back_inserter(ids), &Problem::id);
    ids << ownGames << variants::galleryIds() << written::galleryIds();
    ids.removeDuplicates();
    QList<GameChoice> choices;
    for (const QString& id : ids) {
        if (variants::galleryIds().contains(id)) {
            choices.push_back({id, variants::titleOf(variants::readName(id))});
        } else if (const std::optional<Statement> heading = catalogue.headingOf(id)) {
            choices.push_back({id, heading->title});
        }
    }
    return choices;
}

} // namespace lastmove

#pragma once

#include <QStringList>

namespace lastmove {

class Catalogue;

struct GameChoice {
    QString id;
    QString title;
};

/// What a list of games offers: the three problems, the user's own games, and then the galleries.
/// No game is made for it, so an own game whose name has not been read yet is left out.
QList<GameChoice> gameChoices(const Catalogue& catalogue, const QStringList& ownGames);

} // namespace lastmove

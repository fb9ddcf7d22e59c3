#pragma once

#include "solvers/games/catalogue.h"

namespace lastmove {

/// One of the library's games, with empty tables.
inline std::optional<Game> makeGame(std::string_view id) {
    for (const Game& game : makeGames()) {
        if (game.id == id) {
            return game;
        }
    }
    return std::nullopt;
}

} // namespace lastmove

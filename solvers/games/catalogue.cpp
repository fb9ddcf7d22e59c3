#include "solvers/games/catalogue.h"

#include "solvers/games/growing/game.h"
#include "solvers/games/logs/game.h"
#include "solvers/games/squares/game.h"

namespace lastmove {

std::vector<Game> makeGames() {
    return {squares::game(), growing::game(), logs::game()};
}

std::optional<Game> makeGame(std::string_view id) {
    for (const Game& game : makeGames()) {
        if (game.id == id) {
            return game;
        }
    }
    return std::nullopt;
}

} // namespace lastmove

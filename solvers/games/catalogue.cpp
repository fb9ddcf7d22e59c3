#include "solvers/catalogue.h"

#include "solvers/growing/game.h"
#include "solvers/logs/game.h"
#include "solvers/squares/game.h"

namespace lastmove {

std::optional<Game> makeGame(std::string_view id) {
    for (const Game& game : {squares::game(), growing::game(), logs::game()}) {
        if (game.id == id) {
            return game;
        }
    }
    return std::nullopt;
}

} // namespace lastmove

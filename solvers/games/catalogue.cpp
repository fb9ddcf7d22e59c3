#include "solvers/games/catalogue.h"

#include "solvers/games/growing/game.h"
#include "solvers/games/logs/game.h"
#include "solvers/games/squares/game.h"

namespace lastmove {

std::vector<Game> makeGames() {
    return {squares::game(), growing::game(), logs::game()};
}

} // namespace lastmove

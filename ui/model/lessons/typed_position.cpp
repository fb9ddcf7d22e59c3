#include "ui/model/lessons/typed_position.h"

#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString labelForTypedPosition(const Problem& problem) {
    return problem.game.turnMatters ? Tr::tr("Chips, or chips and turn")
                                    : problem.words->fieldLabel();
}

Position readTypedPosition(const QString& text, const Game& game) {
    if (game.turnMatters) {
        if (const std::vector<Count> numbers = readHeaps(text, {.mostHeaps = 2});
            numbers.size() == 2) {
            return {readHeaps(QString::number(numbers[0]), game.limits),
                    readTurn(QString::number(numbers[1]), game.limits)};
        }
    }
    return {readHeaps(text, game.limits)};
}

QString typedPosition(const Position& position, const Game& game) {
    std::vector<Count> numbers = position.heaps;
    if (game.turnMatters && position.turn != 1) {
        numbers.push_back(position.turn);
    }
    return typedHeaps(numbers);
}

} // namespace lastmove

#pragma once

#include "solvers/games/rules/rules_game.h"

#include <QFile>

namespace lastmove {

inline QString galleryFile(const QString& name) {
    QFile file(LASTMOVE_ROOT "/ui/model/games/rules/gallery/" + name + ".game");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

inline Game writtenGame(const QString& text, std::vector<Score> list = {}, bool misere = false,
                        RulesBudget budget = {}) {
    return gameOf({readRules(text.toStdU16String()), GivenList(std::move(list))}, misere, budget);
}

} // namespace lastmove

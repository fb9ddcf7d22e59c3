#pragma once

// Short ways to write the screens of the courses.

#include "ui/model/course/course.h"

namespace lastmove::course {

/// What a screen says, in the order in which it is read.
struct Wording {
    QString title;
    QString lead;
    QString prompt;
    QString answer;
    QStringList hints;
};

/// A picture without words yet.
Slide verdictOn(const QString& game, Position position);
Slide treeOf(const QString& game, Position position);
Slide binaryOf(const QString& game, Position position);
Slide mapOf(const QString& game, Position position, int setting);
Slide textOn(const QString& game);
Slide boardOf(const QString& game, Position position, bool computerStarts = false);
/// `cells` of the table, from the one that is filled `first`.
Slide tableOf(const QString& game, Position position, const QString& method, Count first,
              Count cells);

Screen screenOf(const QString& id, Task task, Slide slide, const Wording& wording);
Screen askChoice(const QString& id, Slide slide, const Wording& wording,
                 std::vector<Question::Option> options);
Screen askNumber(const QString& id, Slide slide, const Wording& wording, Score number,
                 const QString& fault);
/// The solver says which player is right.
Screen askWinner(const QString& id, Slide slide, const Wording& wording, const QString& fault);
/// For one heap. The solver says which amounts are right, and why the others are not.
Screen askMove(const QString& id, Slide slide, const Wording& wording);
Screen askRule(const QString& game, const Wording& wording, RuleGoal goal, const QString& model);
std::vector<Position> heapsUpTo(Count last);

/// A screen for each frame of the figure.
std::vector<Screen> framesOf(const QString& figure, const QString& game);
std::vector<Screen> inTurn(const std::vector<std::vector<Screen>>& runs);

Chapter practiceOf(const QString& game);
/// A line of Python to complete, and then a whole solution to write.
Chapter codingOf(const QString& game, const Wording& wording, const QString& code,
                 std::vector<Question::Option> options, const QString& recap);

std::vector<Chapter> squaresChapters();
std::vector<Chapter> growingChapters();
std::vector<Chapter> logsChapters();
std::vector<Chapter> grundyChapters();
std::vector<Chapter> transferChapters();

} // namespace lastmove::course

#pragma once

#include "ui/model/figures/diagram.h"
#include "ui/model/figures/question.h"

namespace lastmove::course {

/// One step of a figure: a picture with a question, and then the picture with its answer.
struct Frame {
    QString lead;
    Diagram posed;
    Question question;
    Diagram settled;
    QString conclusion;

    /// For an audience, or a reader, who has no buttons.
    QString text(bool isSettled) const;
};

/// A proof as pictures that can be stepped. The course, the slides and the written solution share
/// them.
struct Figure {
    QString title;
    std::vector<Frame> frames;
};

/// Lesson files hold these, so they never change.
QStringList figureIds();
/// In the current language. The id must be one of those.
Figure figureNamed(const QString& id);
/// Without drawing the figure, or solving its game.
QString titleOfFigure(const QString& id);
/// Those that prove a game's solution, in order. Most games have none.
QStringList figuresProving(const QString& game);
/// Those that prove that Grundy values add by XOR, in any game that has them.
QStringList figuresProvingXor();

} // namespace lastmove::course

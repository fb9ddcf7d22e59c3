#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/file_chooser.h"
#include "ui/model/games/problem.h"

#include <vector>

class QPainter;

namespace lastmove {

class Canvas;
class ExportButton;
class Label;
struct Colours;
struct Judgement;

/// The first cases of a contest input, each drawn as a board beside the output for it.
class CasesView : public Card {
public:
    explicit CasesView(const FileChooser& files);

    /// Without a judgement, it is blank.
    void showCases(SharedProblem problem, const Judgement* judgement, bool hideAnswers);

private:
    void paintCases(QPainter& painter, const QRectF& area, const Colours& colours) const;

    SharedProblem problem_;
    std::vector<Position> cases_;
    QStringList answers_;
    Label* title_;
    Canvas* canvas_;
    ExportButton* export_;
};

} // namespace lastmove

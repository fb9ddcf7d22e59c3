#pragma once

#include "solvers/play/match.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/file_chooser.h"

#include <tuple>

namespace lastmove {

class JobRunner;
class Label;
class ReviewChart;
class SceneStore;

/// Looks back on the scene's game, and shows itself only once that has been played to its end.
class ReviewCard : public Card {
public:
    ReviewCard(SceneStore& store, const FileChooser& files);

    void showScene();

private:
    void showParts();
    void showReview();

    SceneStore& store_;
    std::optional<std::tuple<QString, Position, std::vector<Move>>> asked_;
    std::optional<Review> review_;
    JobRunner* jobs_;
    Label* verdict_;
    ReviewChart* chart_;
};

} // namespace lastmove

#pragma once

#include "ui/kit/widgets/pane.h"

namespace lastmove {

class Chip;

/// The one invitation of the first launch: to the course on the problem that is open.
class LessonOffer : public Pane {
    Q_OBJECT

public:
    explicit LessonOffer(SceneStore& store);

signals:
    void chosen();
    void declined();

protected:
    void showScene() override {}
    void retranslate() override;

private:
    Chip* lesson_;
    Chip* decline_;
};

} // namespace lastmove

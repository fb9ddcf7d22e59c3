#pragma once

#include "ui/kit/widgets/pane.h"

namespace lastmove {

class Chip;
class Label;

/// The strip that offers the lessons at the first launch.
class LessonOffer : public Pane {
    Q_OBJECT

public:
    explicit LessonOffer(SceneStore& store);

signals:
    void chosen(const QString& id);
    void declined();

protected:
    void showScene() override {}
    void retranslate() override;

private:
    Label* text_;
    std::vector<Chip*> lessons_;
    Chip* decline_;
};

} // namespace lastmove

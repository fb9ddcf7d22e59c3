#pragma once

#include "solvers/practice/round.h"
#include "ui/kit/widgets/pane.h"

class QComboBox;
class QLineEdit;

namespace lastmove {

class Label;
class PracticeBook;

/// The level and the seed that choose a game's worksheets.
class SeriesBar : public Pane {
    Q_OBJECT

public:
    SeriesBar(SceneStore& store, PracticeBook& book);

signals:
    void changed();

protected:
    void showScene() override;
    void retranslate() override;

private:
    void chooseSeries();
    /// Says so if the seed cannot be read, or progress cannot be stored.
    void showTrouble();

    PracticeBook& book_;
    std::optional<std::pair<QString, ExerciseSeries>> shown_;
    QComboBox* level_;
    Label* seedName_;
    QLineEdit* seed_;
    Label* trouble_;
};

} // namespace lastmove

#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

#include <tuple>

class QCheckBox;
class QComboBox;
class QKeySequence;
class QLineEdit;

namespace lastmove {

class Card;
class Chip;
class Label;
class MatchView;
class ReviewCard;

/// A game from the scene's position, against the computer or another person.
class PlayPane : public Pane {
public:
    PlayPane(SceneStore& store, const FileChooser& files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void layOut();
    Chip* addButton(const char* name, const QKeySequence& keys,
                    std::function<void(PlayState&)> change);
    void showControls();
    void readAmount(bool play);

    std::optional<std::tuple<QString, Position>> hinted_;
    qsizetype hintsGiven_ = 0;
    Label* refusal_;
    Card* table_;
    Card* controls_;
    MatchView* match_;
    ReviewCard* review_;
    QComboBox* opponent_;
    QLineEdit* amount_;
    QCheckBox* values_;
    Label* advice_;
    Label* legend_;
    Chip* swap_ = nullptr;
    Chip* undo_ = nullptr;
    Chip* redo_ = nullptr;
    Chip* restart_ = nullptr;
    Chip* hint_;
    Chip* export_;
};

} // namespace lastmove

#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/text/input_error.h"

class QLineEdit;

namespace lastmove {

class JobRunner;
class Label;

/// The fields for the position: its heaps and its turn, or each of its numbers, or a game's list.
/// What reads well goes to the scene at each keystroke; what does not stays in the field.
class PositionEditor : public Pane {
    Q_OBJECT

public:
    explicit PositionEditor(SceneStore& store);

    const std::optional<InputError>& error() const { return error_; }
    /// With an error: why the rules cannot start on the typed list, if that is the cause.
    const QString& ruleFault() const { return ruleFault_; }
    /// Searches for a period, where only that can tell whether the typed position is allowed.
    JobRunner& search() const { return *search_; }
    /// Puts one of the error's readings in place of the ambiguous text.
    void chooseReading(const QString& reading);
    void startTyping();

signals:
    void errorChanged();
    void entered();

protected:
    void showScene() override;
    void retranslate() override;

private:
    void fillFromScene();
    bool hasList() const;
    bool hasPairs() const { return problem().game.rules.width == 2; }
    Position positionTyped();
    void read();
    void takeList();
    void showFields();
    void fitFields();

    std::optional<QString> game_;
    std::optional<InputError> error_;
    QString ruleFault_;
    /// While the typed list changes the game, its text must stay as it is.
    bool isTakingList_ = false;
    QLineEdit* faulty_ = nullptr;
    JobRunner* search_;
    Label* listLabel_;
    QLineEdit* list_;
    Label* heapsLabel_;
    QLineEdit* heaps_;
    /// These two also serve for the second of two numbers.
    Label* turnLabel_;
    QLineEdit* turn_;
};

} // namespace lastmove

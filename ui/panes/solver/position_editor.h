#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/text/input_error.h"

class QLineEdit;

namespace lastmove {

class JobRunner;
class Label;

/// The fields for the position and its turn. What reads well goes to the scene at each keystroke;
/// what does not stays in the field.
class PositionEditor : public Pane {
    Q_OBJECT

public:
    explicit PositionEditor(SceneStore& store);

    const std::optional<InputError>& error() const { return error_; }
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
    void read();
    void fitFields();

    std::optional<QString> game_;
    std::optional<InputError> error_;
    QLineEdit* faulty_ = nullptr;
    JobRunner* search_;
    Label* heapsLabel_;
    QLineEdit* heaps_;
    Label* turnLabel_;
    QLineEdit* turn_;
};

} // namespace lastmove

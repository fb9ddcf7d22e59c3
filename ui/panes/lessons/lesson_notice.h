#pragma once

#include "ui/kit/widgets/pane.h"

#include <initializer_list>

namespace lastmove {

class Chip;
class JobRunner;
class Label;

/// The strip under every page that says how opening, saving or exporting a lesson went, and that
/// takes a page back to the slide that it is being set up for. It has no height otherwise.
class LessonNotice : public Pane {
    Q_OBJECT

public:
    LessonNotice(SceneStore& store, std::initializer_list<JobRunner*> jobs);

    void report(const QString& message, bool failed);
    /// A failure stays until it is dismissed or replaced.
    void dropSuccess();
    void startSetUp(std::size_t slide);

signals:
    void setUpEnded(bool taken);

protected:
    void showScene() override;
    void retranslate() override;

private:
    std::optional<std::size_t> slide_;
    bool failed_ = false;
    std::optional<std::tuple<QString, Position, Page>> place_;
    QWidget* report_;
    Label* message_;
    Chip* dismiss_;
    QWidget* setUp_;
    Label* advice_;
    Chip* take_;
    Chip* cancel_;
};

} // namespace lastmove

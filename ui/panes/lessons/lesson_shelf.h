#pragma once

#include "ui/kit/widgets/pane.h"

#include <vector>

class QBoxLayout;

namespace lastmove {

class Chip;
class Label;
class ProblemButton;

/// The lessons beside the browser: those that come with the program, and the recent files.
class LessonShelf : public Pane {
    Q_OBJECT

public:
    explicit LessonShelf(SceneStore& store);

    void showRecent(const QStringList& paths);

signals:
    void shippedChosen(const QString& id);
    void fileChosen(const QString& path);
    void addAsked();
    void openAsked();

protected:
    void showScene() override;
    void retranslate() override;

private:
    Chip* add_;
    Chip* open_;
    Label* recentTitle_;
    QBoxLayout* recent_;
    Label* shippedTitle_;
    Label* intro_;
    std::vector<ProblemButton*> shipped_;
};

} // namespace lastmove

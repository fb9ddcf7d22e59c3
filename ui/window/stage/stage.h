#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/scene/scene_store.h"

#include <QWidget>

class QScreen;

namespace lastmove {

class CallOutField;
class JobRunner;
class KeyHints;
class SlideDisplay;

/// The window that a lesson is given in. It has a scene of its own, and sets the text size of the
/// whole application from its height, so no other window should be on show.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// The lesson must have that slide.
    Stage(const Catalogue& catalogue, Lesson lesson, std::size_t slide, Theme theme);
    ~Stage() override;

    void showOn(QScreen& display);
    std::size_t slideIndex() const { return index_; }
    /// Whether the last slide has nothing more to show.
    bool isAtEnd() const;
    Beat beat() const;
    void advance();
    void retreat();

signals:
    void finished();
    void themeChosen(lastmove::Theme theme);
    void displayChosen(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    using Arrival = std::function<Beat(const Exhibit&)>;

    /// Where the lesson was left for a position that was called out.
    struct Bookmark {
        std::shared_ptr<const Exhibit> exhibit;
        Beat beat;
    };

    void goTo(std::size_t index, const Arrival& arrival);
    void prepare(const Slide& slide, const Arrival& arrival);
    void prepareAhead();
    void showExhibit(std::shared_ptr<const Exhibit> exhibit, const Beat& beat);
    /// In a table it opens the position's own cell, and anywhere else it asks who wins.
    void callOut(const Position& position);
    /// Without a page, it asks who wins.
    void detour(const Position& position, std::optional<Page> page);
    void toggleOnSlide(bool Slide::* part);
    bool pressVote(const QString& key);
    void returnToSlide();
    void setBlank(bool blank);
    bool pressCommand(int key);
    void applyLook();
    QString keysToHint() const;

    Lesson lesson_;
    std::size_t index_ = 0;
    Theme theme_;
    Theme usualTheme_;
    SceneStore store_;
    /// Null while the next is being worked out.
    std::shared_ptr<const Exhibit> exhibit_;
    std::optional<Bookmark> bookmark_;
    /// Presses that came while it was, forwards less backwards.
    int pendingPresses_ = 0;
    JobRunner* jobs_;
    /// Works out the next slide while the class looks at this one.
    JobRunner* ahead_;
    std::shared_ptr<const Exhibit> next_;
    SlideDisplay* display_;
    CallOutField* callOut_;
    KeyHints* hints_;
    QWidget* keyList_;
    QWidget* blank_;
};

} // namespace lastmove

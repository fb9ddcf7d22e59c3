#pragma once

#include "ui/views/lessons/still.h"

#include <QObject>

#include <deque>
#include <optional>

class QWidget;

namespace lastmove {

class Catalogue;
class JobRunner;

/// Works out the slides that the editor shows, one at a time and off the window's thread. Typing a
/// slide's words does not make it solve anything again.
class SlideStills : public QObject {
    Q_OBJECT

public:
    enum class Moment { Opening, Ending };

    SlideStills(const Catalogue& catalogue, QWidget* view);

    /// Empty until it is ready, and then changed() is emitted. The latest to be asked for is first.
    std::optional<Still> stillOf(const Slide& slide, Moment moment);
    /// Puts aside the work on any other slide, until this one is ready.
    void hurry(const Slide& slide);
    /// Why the slide could not be worked out; empty otherwise.
    QString failureOf(const Slide& slide) const;
    /// After a change of language.
    void forget();
    JobRunner& jobs() const { return *jobs_; }

signals:
    void changed();

private:
    struct Entry {
        /// Without its words.
        Slide slide;
        /// By Moment. Empty until it is ready.
        std::vector<Still> stills;
        QString failure;
    };

    void workOnNext();
    void finish(std::vector<Still> stills, const QString& failure);

    const Catalogue& catalogue_;
    JobRunner* jobs_;
    /// The latest first.
    std::deque<Entry> entries_;
    std::optional<Slide> underWay_;
};

} // namespace lastmove

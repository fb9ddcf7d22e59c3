#pragma once

#include "ui/model/games/problem.h"
#include "ui/model/scene/scene_store.h"

#include <QWidget>

namespace lastmove {

/// A part of the window that follows the scene. It does no work while it is out of sight.
class Pane : public QWidget {
public:
    explicit Pane(SceneStore& store);

protected:
    /// Called at every change to the scene, so it should skip what is already shown.
    virtual void showScene() = 0;
    /// Words everything again: after a change of language, theme or text size.
    virtual void retranslate() = 0;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

    SceneStore& store() const { return store_; }
    const Scene& scene() const { return store_.scene(); }
    const Problem& problem() const { return store_.problem(); }
    const SharedProblem& sharedProblem() const { return store_.sharedProblem(); }

private:
    SceneStore& store_;
};

/// Stores `now` in `shown`, and says whether that changed it.
template <typename Value, typename Now>
bool refreshes(std::optional<Value>& shown, const Now& now) {
    if (shown && *shown == now) {
        return false;
    }
    shown = now;
    return true;
}

} // namespace lastmove

#pragma once

#include "solvers/core/invariant.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/scene/scene.h"

#include <QObject>

namespace lastmove {

/// Holds the one scene that every pane watches, and the way back through earlier positions.
class SceneStore : public QObject {
    Q_OBJECT

public:
    SceneStore(const Catalogue& catalogue, Scene scene);

    const Catalogue& catalogue() const { return catalogue_; }
    const Scene& scene() const { return scene_; }
    const Problem& problem() const { return *problem_; }
    /// For whoever keeps the problem after the scene has moved on.
    const SharedProblem& sharedProblem() const { return problem_; }

    /// For a tab's own state, which leaves no mark in the history.
    template <typename Change>
    void edit(const Change& change) {
        const Page before = scene_.page;
        change(scene_);
        if (scene_.page != before) {
            wantedPage_ = scene_.page;
        }
        scene_.page = pageFor(*problem_, scene_.page);
        ensure(scene_.game == problem_->id(), "an edit leaves the game as it is");
        emit changed();
    }

    void showPage(Page page) {
        edit([&](Scene& edited) { edited.page = page; });
    }

    void goTo(Position position);
    /// As goTo(), but a run of keystrokes is one step in the history.
    void typePosition(Position position);
    /// Plays the same game on another list, from its start. A run of keystrokes is one step in the
    /// history. Throws GameError.
    void typeList(const std::vector<Score>& list);
    /// Opens the explainer at the step that settles a position.
    void explain(Position position, const QString& method);
    /// Returns to where that problem was left.
    void openProblem(const QString& id);
    /// Replaces the whole scene, with its own choice of hiding answers.
    void show(Scene scene);
    /// Goes to the other form of the same game, keeping the position and any game played from it if
    /// that form takes them.
    void setMisere(bool misere);
    void setHideAnswers(bool hide);

    /// Where each of the three problems and each game from rules was left, but for the one on show.
    std::vector<Scene> leftScenes() const;
    void addLeftScenes(const std::vector<Scene>& scenes);

    /// The games that have been opened, besides the three problems, in their usual forms.
    const QStringList& ownGames() const { return ownGames_; }
    void addOwnGames(const QStringList& ids);
    void forgetGame(const QString& id);

    /// What the editor of rules holds. It outlasts every change of game.
    struct Draft {
        QString text;
        /// The game of one's own that it is a new version of, if any.
        QString origin;

        bool operator==(const Draft&) const = default;
    };
    const Draft& draft() const { return draft_; }
    void setDraft(Draft draft);
    /// Opens the editor on some rules.
    void editRules(Draft draft);

    bool canGoBack() const { return !past_.empty(); }
    bool canGoForward() const { return !future_.empty(); }
    void goBack() { travel(past_, future_); }
    void goForward() { travel(future_, past_); }

signals:
    void changed();
    /// The position was chosen by some other way than typing, even if it is the same one.
    void jumped();

private:
    void remember();
    void keepView(Scene& scene) const;
    void moveTo(Position position);
    void arriveAt(Scene scene);
    void travel(std::vector<Scene>& from, std::vector<Scene>& to);

    const Catalogue& catalogue_;
    Scene scene_;
    SharedProblem problem_;
    /// The scene has another page in its place while the game lacks this one.
    Page wantedPage_;
    std::map<QString, Scene> leftAt_;
    std::vector<Scene> past_;
    std::vector<Scene> future_;
    QStringList ownGames_;
    Draft draft_;
    bool typing_ = false;
};

} // namespace lastmove

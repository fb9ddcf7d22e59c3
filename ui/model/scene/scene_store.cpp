#include "ui/model/scene/scene_store.h"

#include "ui/model/games/catalogue.h"
#include "ui/model/games/rules/gallery.h"
#include "ui/model/platform/logging.h"

namespace lastmove {
namespace {

constexpr std::size_t longestHistory = 100;

// The end of a run, and an open proof, would give the answer away.
void hideAnswersIn(Scene& scene) {
    scene.hideAnswers = true;
    scene.cursor = {};
    scene.unfolded.clear();
    scene.play.showValues = false;
}

/// Where choosing a game leads from a page.
Page pageOfGameFrom(Page page) {
    if (page == Page::Rules || page == Page::Lesson) {
        return Page::Steps;
    }
    return standsAlone(page) ? Page::Course : page;
}

} // namespace

SceneStore::SceneStore(const Catalogue& catalogue, Scene scene)
    : catalogue_(catalogue),
      scene_(std::move(scene)),
      problem_(catalogue.named(scene_.game)),
      wantedPage_(scene_.page) {
    scene_.page = pageFor(*problem_, scene_.page);
}

void SceneStore::goTo(Position position) {
    if (position != scene_.position) {
        remember();
        moveTo(std::move(position));
    }
    typing_ = false;
    emit jumped();
}

void SceneStore::typePosition(Position position) {
    if (position == scene_.position) {
        return;
    }
    if (!typing_) {
        remember();
    }
    typing_ = true;
    moveTo(std::move(position));
}

void SceneStore::typeList(const std::vector<Score>& list) {
    const SharedProblem next = catalogue_.named(withGiven(scene_.game, list));
    if (!std::exchange(typing_, true)) {
        remember();
    }
    // The last problem stays alive until the panes have heard of the change.
    const SharedProblem last = std::exchange(problem_, next);
    scene_.game = next->id();
    moveTo(next->example);
}

void SceneStore::setDraft(Draft draft) {
    if (std::exchange(draft_, std::move(draft)) != draft_) {
        emit changed();
    }
}

void SceneStore::editRules(Draft draft) {
    // The editor takes the last draft first, so that Undo can bring that back.
    showPage(Page::Rules);
    setDraft(std::move(draft));
}

void SceneStore::explain(Position position, const QString& method) {
    remember();
    Scene scene = scene_;
    if (position != scene.position) {
        scene.moveTo(std::move(position));
    }
    scene.page = Page::Steps;
    scene.askFirst = false;
    scene.method = method;
    scene.cursor = steps::Cursor::lastCell();
    arriveAt(std::move(scene));
}

// Choosing another game keeps the user on the same page.
void SceneStore::keepView(Scene& scene) const {
    scene.page = pageOfGameFrom(wantedPage_);
    scene.hintsFirst = scene_.hintsFirst;
    scene.askFirst = scene_.askFirst;
    if (scene_.askFirst && scene.cursor == steps::Cursor::end()) {
        scene.cursor = {};
    }
    scene.codeLanguage = scene_.codeLanguage;
}

void SceneStore::openProblem(const QString& id) {
    if (id == withoutGiven(scene_.game)) {
        if (const Page page = pageOfGameFrom(scene_.page); page != scene_.page) {
            showPage(page);
        }
        return;
    }
    remember();
    const auto known = leftAt_.find(id);
    Scene scene = known != leftAt_.end() ? known->second : sceneOf(*catalogue_.named(id));
    keepView(scene);
    arriveAt(std::move(scene));
}

void SceneStore::show(Scene scene) {
    remember();
    scene_.hideAnswers = scene.hideAnswers;
    arriveAt(std::move(scene));
}

void SceneStore::setMisere(bool misere) {
    remember();
    const SharedProblem other = catalogue_.named(withMisere(scene_.game, misere));
    Scene scene = sceneOf(*other);
    if (!other->game.limits.refusal(scene_.position)) {
        scene.position = scene_.position;
        scene.play = scene_.play;
    }
    keepView(scene);
    arriveAt(std::move(scene));
}

std::vector<Scene> SceneStore::leftScenes() const {
    std::vector<Scene> scenes;
    for (const Problem& each : catalogue_.problems()) {
        if (each.id() != scene_.game && leftAt_.contains(each.id())) {
            scenes.push_back(leftAt_.at(each.id()));
        }
    }
    // Other games can take seconds to make again. These do not, and their lists were typed.
    for (const auto& [id, scene] : leftAt_) {
        if (written::isWritten(id) && id != withoutGiven(scene_.game) &&
            ownGames_.contains(usualFormOf(id))) {
            scenes.push_back(scene);
        }
    }
    return scenes;
}

void SceneStore::addLeftScenes(const std::vector<Scene>& scenes) {
    for (const Scene& each : scenes) {
        leftAt_[withoutGiven(each.game)] = each;
    }
}

void SceneStore::addOwnGames(const QStringList& ids) {
    for (const QString& each : ids) {
        const QString id = usualFormOf(each);
        if (!ownGames_.contains(id) &&
            std::ranges::count(catalogue_.problems(), id, &Problem::id) == 0) {
            ownGames_ << id;
        }
    }
}

void SceneStore::forgetGame(const QString& id) {
    if (usualFormOf(scene_.game) == id) {
        openProblem(catalogue_.problems().front().id());
    }
    ownGames_.removeAll(id);
    emit changed();
}

void SceneStore::setHideAnswers(bool hide) {
    if (hide && !scene_.hideAnswers) {
        hideAnswersIn(scene_);
    }
    scene_.hideAnswers = hide;
    emit changed();
}

void SceneStore::remember() {
    if (past_.size() == longestHistory) {
        past_.erase(past_.begin());
    }
    past_.push_back(scene_);
    future_.clear();
}

void SceneStore::moveTo(Position position) {
    qCDebug(logScene) << "position" << position.heaps << "on turn" << position.turn;
    scene_.moveTo(std::move(position));
    emit changed();
}

void SceneStore::arriveAt(Scene scene) {
    // The last problem stays alive until the panes have heard of the change.
    const SharedProblem last = std::exchange(problem_, catalogue_.named(scene.game));
    qCDebug(logScene) << "showing" << scene.game << scene.position.heaps << "on"
                      << storedNameOf(scene.page).tab;
    if (scene_.hideAnswers && !scene.hideAnswers) {
        hideAnswersIn(scene);
    }
    scene.hideAnswers = scene_.hideAnswers;
    addOwnGames({scene.game});
    leftAt_[withoutGiven(scene_.game)] = scene_;
    wantedPage_ = scene.page;
    scene.page = pageFor(*problem_, scene.page);
    scene_ = std::move(scene);
    typing_ = false;
    emit changed();
    emit jumped();
}

void SceneStore::travel(std::vector<Scene>& from, std::vector<Scene>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(scene_);
    Scene scene = std::move(from.back());
    from.pop_back();
    arriveAt(std::move(scene));
}

} // namespace lastmove

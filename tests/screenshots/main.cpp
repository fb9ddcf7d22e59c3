// Takes the pictures in docs/images. Run as `./run screenshots`.

#include "tests/support/window_driver.h"
#include "ui/model/lessons/shipped_lessons.h"

#include <iostream>

using namespace lastmove;

namespace {

void save(WindowDriver& app, const QString& name) {
    app.settle();
    if (!app.top().grab().save(QStringLiteral(LASTMOVE_ROOT "/docs/images/%1.png").arg(name))) {
        throw std::runtime_error("could not write " + name.toStdString());
    }
}

void takeAll() {
    WindowDriver app({.theme = Theme::Light, .animated = false, .offerLessons = false});
    app.window().resize(1280, 720);
    SceneStore& store = app.window().store();
    store.goTo({{30}});
    store.edit([](Scene& scene) { scene.cursor = {14, 2}; });
    save(app, "explain");

    const Position twelve{{12}};
    const Scene table = store.scene();
    store.show({.game = "squares", .position = twelve, .method = "recursion", .cursor = {11, 0}});
    save(app, "recursion");
    store.show(sceneOf(*store.catalogue().named("nim")));
    save(app, "sum");
    store.forgetGame("nim");
    store.show(table);

    store.openProblem("coins");
    save(app, "coins");
    store.openProblem("wythoff");
    app.click("edit-rules");
    save(app, "rules");
    store.show(table);
    store.forgetGame("coins");
    store.forgetGame("wythoff");

    app.showPage(Page::Patterns);
    save(app, "patterns");
    store.edit([](Scene& scene) {
        scene.showFits = true;
        scene.chartReach = 1'000'000'000;
        scene.chartSettings["pattern"] = 65;
    });
    save(app, "billion");

    app.showPage(Page::Play);
    store.edit([](Scene& scene) {
        scene.play = {.moves = {{0, 16, {14}}, {0, 9, {5}}, {0, 1, {4}}, {0, 4, {}}},
                      .played = 2,
                      .opponent = Opponent::Person};
    });
    save(app, "play");

    app.showPage(Page::Answers);
    QTest::keyClicks(QApplication::focusWidget(), "lwlwwlwwlwlwlwwlwlww");
    app.press(Qt::Key_Return, Qt::ControlModifier);
    save(app, "check");

    app.showPage(Page::Guess);
    app.select("meaning", true);
    app.type("rule", "n % 5 in (0, 2)");
    save(app, "guess");

    store.openProblem("growing");
    app.showPage(Page::Course);
    app.click("chapter-prove");
    for (const char* name : {"option-0", "next", "option-0", "next", "option-2"}) {
        app.click(name);
    }
    save(app, "learn");

    store.openProblem("squares");
    app.showPage(Page::Class);
    app.chosenFile = QStringLiteral(LASTMOVE_ROOT "/docs/examples/class.csv");
    app.click("open-class");
    save(app, "marking");

    const Lesson lesson = shippedLesson("squares");
    const auto vote = std::ranges::find_if(lesson.slides, [](const Slide& each) {
        return each.stepSize == StepSize::Vote && each.scene.cursor.cell > 0;
    });
    app.window().desk().startFrom(lesson);
    app.window().desk().document().select(static_cast<std::size_t>(vote - lesson.slides.begin()));
    // Painting asks for the thumbnails.
    app.window().grab();
    app.settle();
    save(app, "editor");

    app.window().present(lesson, static_cast<std::size_t>(vote - lesson.slides.begin()),
                         QSize(1024, 768));
    app.activate();
    QTest::keyClick(&app.top(), 'w');
    save(app, "slide");
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    takeAll();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

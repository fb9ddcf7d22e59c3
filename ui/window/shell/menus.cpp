#include "ui/window/shell/menus.h"

#include "ui/kit/widgets/reserved_keys.h"
#include "ui/kit/widgets/system_keys.h"
#include "ui/model/course/course.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/language.h"
#include "ui/model/text/tr.h"
#include "ui/panes/browser/new_game_dialog.h"
#include "ui/window/shell/about.h"
#include "ui/window/shell/help_dialog.h"
#include "ui/window/shell/lesson_desk.h"
#include "ui/window/shell/main_window.h"
#include "ui/window/shell/workspace.h"

#include <QEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace lastmove {
namespace {

/// The platform's keys for something, and ours too, as some platforms have none.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& ours) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (!keys.contains(ours)) {
        keys << ours;
    }
    return keys;
}

QKeySequence withDigit(Qt::Modifier modifier, int digit) {
    return modifier | static_cast<Qt::Key>(Qt::Key_0 + digit);
}

} // namespace

Menus::Menus(MainWindow& window) : window_(window) {
    addFileMenu();
    addViewMenu();
    addGoMenu();
    addLessonMenu();
    addHelpMenu();
}

QMenu& Menus::addTitled(QMenu* parent, Text title) {
    QMenu* menu = parent != nullptr ? parent->addMenu(title()) : addMenu(title());
    texts_.emplace_back(menu->menuAction(), std::move(title));
    return *menu;
}

QAction* Menus::add(QMenu& menu, Text text, QList<QKeySequence> keys, std::function<void()> act) {
    QAction* action = menu.addAction(text(), this, std::move(act));
    std::ranges::transform(keys, keys.begin(), onThisSystem);
    action->setShortcuts(keys);
    texts_.emplace_back(action, std::move(text));
    return action;
}

void Menus::addTicked(QMenu& menu, Text text, const QList<QKeySequence>& keys,
                      std::function<bool()> ticked, std::function<void()> act) {
    QAction* action = add(menu, std::move(text), keys, std::move(act));
    action->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, action,
            [action, ticked = std::move(ticked)] { action->setChecked(ticked()); });
}

void Menus::addFileMenu() {
    QMenu& menu = addTitled(nullptr, [] { return Tr::tr("&File"); });
    add(
        menu, [] { return Tr::tr("&New game…"); }, {QKeySequence::New},
        [this] { openNewGameDialog(window_, window_.store()); });
    add(
        menu, [] { return Tr::tr("&Write a game’s rules…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { window_.workspace().showPage(Page::Rules); });
    add(
        menu, [] { return Tr::tr("Open a &game…"); }, {},
        [this] { window_.workspace().chooseGame(); });
    menu.addSeparator();
    add(
        menu, [] { return Tr::tr("Open &answers to mark…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        [this] { window_.workspace().openAnswers(); });
    enableWithPage(Page::Contest,
                   *add(
                       menu, [] { return Tr::tr("&Open contest input…"); }, {QKeySequence::Open},
                       [this] { window_.workspace().openContestInput(); }));
    QAction* exporting = add(
        menu, [] { return Tr::tr("&Export this picture…"); }, {Qt::CTRL | Qt::Key_E},
        [this] { window_.workspace().exportPicture(); });
    reserveShortcuts(*exporting);
    // A disabled action has no shortcut, so it is greyed out only while the menu is open.
    connect(&menu, &QMenu::aboutToShow, exporting,
            [this, exporting] { exporting->setEnabled(window_.workspace().hasPicture()); });
    connect(&menu, &QMenu::aboutToHide, exporting, [exporting] { exporting->setEnabled(true); });
    menu.addSeparator();
    add(
        menu, [] { return Tr::tr("&Quit"); }, keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q),
        [this] { window_.close(); })
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addViewMenu() {
    QMenu& menu = addTitled(nullptr, [] { return Tr::tr("&View"); });
    const auto hidden = [this] { return window_.store().scene().hideAnswers; };
    addTicked(
        menu, [] { return Tr::tr("&Hide answers"); }, {Qt::CTRL | Qt::Key_H}, hidden,
        [this, hidden] { window_.store().setHideAnswers(!hidden()); });

    addTicked(
        menu, [] { return Tr::tr("&Problem browser"); }, {Qt::Key_F9},
        [this] { return window_.isBrowserShown(); }, [this] { window_.toggleBrowser(); });
    const auto dark = [this] { return themeOf(window_.palette()) == Theme::Dark; };
    addTicked(
        menu, [] { return Tr::tr("&Dark theme"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, dark,
        [this, dark] { window_.setTheme(dark() ? Theme::Light : Theme::Dark); });
    const auto contrast = [this] { return themeOf(window_.palette()) == Theme::Contrast; };
    addTicked(
        menu, [] { return Tr::tr("High &contrast"); }, {}, contrast,
        [this, contrast] { window_.setTheme(contrast() ? Theme::Light : Theme::Contrast); });
    const auto animated = [this] { return window_.preferences().animated; };
    addTicked(
        menu, [] { return Tr::tr("&Animate moves"); }, {}, animated,
        [this, animated] { window_.animateMoves(!animated()); });
    addTicked(
        menu, [] { return Tr::tr("&Full screen"); }, keysFor(QKeySequence::FullScreen, Qt::Key_F11),
        [this] { return window_.isFullScreen(); },
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
    menu.addSeparator();
    add(
        menu, [] { return Tr::tr("Larger text"); },
        keysFor(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal), [this] { window_.stepZoom(1); });
    add(
        menu, [] { return Tr::tr("Smaller text"); }, {QKeySequence::ZoomOut},
        [this] { window_.stepZoom(-1); });
    add(
        menu, [] { return Tr::tr("Usual text size"); }, {withDigit(Qt::CTRL, 0)},
        [this] { window_.setZoom(100); });
    menu.addSeparator();
    QMenu& languages = addTitled(&menu, [] { return Tr::tr("&Language"); });
    for (const QString& code : QStringList(QString()) + Language::available()) {
        addTicked(
            languages,
            [code] { return code.isEmpty() ? Tr::tr("As the system") : Language::nameOf(code); },
            {}, [this, code] { return window_.preferences().language == code; },
            [this, code] { window_.setLanguage(code); });
    }
}

void Menus::addGoMenu() {
    SceneStore& store = window_.store();
    QMenu& menu = addTitled(nullptr, [] { return Tr::tr("&Go"); });
    QAction* back = add(
        menu, [] { return Tr::tr("&Back"); }, {Qt::ALT | Qt::Key_Left},
        [&store] { store.goBack(); });
    QAction* forward = add(
        menu, [] { return Tr::tr("&Forward"); }, {Qt::ALT | Qt::Key_Right},
        [&store] { store.goForward(); });
    const auto enableHistory = [&store, back, forward] {
        back->setEnabled(store.canGoBack());
        forward->setEnabled(store.canGoForward());
    };
    connect(&store, &SceneStore::changed, this, enableHistory);
    enableHistory();
    add(
        menu, [] { return Tr::tr("Type a position"); }, {Qt::CTRL | Qt::Key_L},
        [this] { window_.workspace().startTyping(); });
    menu.addSeparator();
    for (int digit = 1; const Problem& problem : store.catalogue().problems()) {
        add(
            menu, [&problem] { return problem.statement().title; }, {withDigit(Qt::CTRL, digit++)},
            [&store, &problem] { store.openProblem(problem.id()); });
    }
    menu.addSeparator();
    for (int index = 0; index < tabsInBar; ++index) {
        const auto tab = static_cast<Tab>(index);
        add(
            menu, [tab] { return nameOf(tab); }, {withDigit(Qt::ALT, index + 1)},
            [this, tab] { window_.workspace().showTab(tab); });
    }
    menu.addSeparator();
    addTitled(&menu, [] {
        return Tr::tr("&Step");
    }).addActions(window_.workspace().steppingActions());
}

void Menus::addLessonMenu() {
    LessonDesk& desk = window_.desk();
    QMenu& menu = addTitled(nullptr, [] { return Tr::tr("&Teach"); });
    for (const Page page : pagesOf(Tab::Teach)) {
        enableWithPage(page, *add(
                                 menu, [page] { return nameOf(page); }, {},
                                 [this, page] { window_.workspace().showPage(page); }));
    }
    menu.addSeparator();

    addShipped(menu, [this](const QString& id) { window_.presentShipped(id); });
    menu.addSeparator();
    add(
        menu, [] { return Tr::tr("&Present"); }, {Qt::Key_F5},
        [this] { window_.presentWhatIsShown(true); });
    add(
        menu, [] { return Tr::tr("Present from this slide"); }, {Qt::SHIFT | Qt::Key_F5},
        [this] { window_.presentWhatIsShown(false); });
    addDisplayMenu(menu);
    menu.addSeparator();
    add(
        menu, [] { return Tr::tr("&Add this scene to my lesson"); }, {Qt::CTRL | Qt::Key_M},
        [&desk] { desk.addScene(); });
    add(menu, [] { return Tr::tr("&New lesson"); }, {}, [&desk] { desk.startFrom({}); });
    addShipped(addTitled(&menu, [] { return Tr::tr("&Edit a copy of"); }),
               [&desk](const QString& id) { desk.startFrom(shippedLesson(id)); });
    add(menu, [] { return Tr::tr("&Open a lesson…"); }, {}, [&desk] { desk.chooseAndOpen(); });
    addRecentMenu(menu);
    QAction* save = add(
        menu, [] { return Tr::tr("&Save my lesson"); }, {QKeySequence::Save},
        [&desk] { desk.save(); });
    QAction* saveAs =
        add(menu, [] { return Tr::tr("Save my lesson as…"); }, {}, [&desk] { desk.saveAs(); });
    enableWithSlides(*save);
    enableWithSlides(*saveAs);
    for (const LessonExport form : lessonExports) {
        addExport(menu, form);
    }
}

void Menus::addShipped(QMenu& menu, const std::function<void(const QString& id)>& act) {
    for (const QString& id : shippedLessonIds()) {
        add(menu, [id] { return course::titleOfCourse(id); }, {}, [act, id] { act(id); });
    }
}

void Menus::addExport(QMenu& parent, LessonExport form) {
    LessonDesk& desk = window_.desk();
    QMenu& menu = addTitled(&parent, [form] { return nameOf(form); });
    enableWithSlides(*add(
        menu, [] { return nameOf(Page::Lesson); }, {}, [&desk, form] { desk.exportOwn(form); }));
    addShipped(
        menu, [&desk, form](const QString& id) { desk.exportLesson(shippedLesson(id), id, form); });
}

void Menus::addRecentMenu(QMenu& parent) {
    LessonDesk& desk = window_.desk();
    QMenu& menu = addTitled(&parent, [] { return Tr::tr("&Recent lessons"); });
    connect(&parent, &QMenu::aboutToShow, this, [this, &menu, &desk] {
        menu.clear();
        for (const QString& path : desk.recentPaths()) {
            menu.addAction(QFileInfo(path).fileName().replace(u'&', "&&"), this,
                           [&desk, path] { desk.open(path); });
        }
        menu.setEnabled(!menu.isEmpty());
    });
}

void Menus::enableWithPage(Page page, QAction& action) {
    const SceneStore& store = window_.store();
    const auto enable = [&action, &store, page] {
        action.setEnabled(offers(store.problem(), page));
    };
    connect(&store, &SceneStore::changed, &action, enable);
    enable();
}

void Menus::enableWithSlides(QAction& action) {
    const LessonDocument& document = window_.desk().document();
    const auto enable = [&action, &document] {
        action.setEnabled(!document.lesson().slides.empty());
    };
    connect(&document, &LessonDocument::changed, &action, enable);
    enable();
}

// Filled as it opens, since projectors come and go.
void Menus::addDisplayMenu(QMenu& parent) {
    QMenu& menu = addTitled(&parent, [] { return Tr::tr("Present on &display"); });
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        const auto offer = [&](const QString& name, const QString& text) {
            QAction* action =
                menu.addAction(text, this, [this, name] { window_.setDisplay(name); });
            action->setCheckable(true);
            action->setChecked(window_.preferences().display == name);
        };
        offer({}, Tr::tr("The one that the window is on"));
        for (const QScreen* display : QGuiApplication::screens()) {
            offer(display->name(), QStringLiteral("%1 (%2×%3)")
                                       .arg(display->name())
                                       .arg(display->size().width())
                                       .arg(display->size().height()));
        }
    });
}

void Menus::addHelpMenu() {
    QMenu& menu = addTitled(nullptr, [] { return Tr::tr("&Help"); });
    add(
        menu, [] { return Tr::tr("&Guide and glossary"); },
        keysFor(QKeySequence::HelpContents, Qt::Key_F1), [this] { showHelp(window_); });
    add(
        menu, [] { return Tr::tr("&About Last Move"); }, {}, [this] { showAbout(window_); })
        ->setMenuRole(QAction::AboutRole);
}

void Menus::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        for (const auto& [action, text] : texts_) {
            action->setText(text());
        }
    }
    QMenuBar::changeEvent(event);
}

} // namespace lastmove

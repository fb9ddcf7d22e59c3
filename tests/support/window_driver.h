#pragma once

#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"
#include "ui/window/shell/main_window.h"
#include "ui/window/shell/workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>
#include <QTextBrowser>
#include <QTextDocumentFragment>

#include <algorithm>
#include <stdexcept>

namespace lastmove {

/// A real window, worked by key and mouse events.
class WindowDriver {
public:
    /// A spool of 30 metres, solved.
    static Preferences usual() {
        const Position spool{{30}};
        return {.scene =
                    Scene{.game = "squares", .position = spool, .cursor = steps::Cursor::end()},
                .theme = Theme::Light};
    }

    static std::vector<Page> everyPage() {
        std::vector<Page> pages;
        for (int tab = 0; tab <= static_cast<int>(Tab::Rules); ++tab) {
            std::ranges::copy(pagesOf(static_cast<Tab>(tab)), std::back_inserter(pages));
        }
        return pages;
    }

    explicit WindowDriver(Preferences preferences = usual(), const QString& workFolder = {}) {
        language_.use("en");
        window_.emplace(catalogue_, language_, std::move(preferences), workFolder,
                        FileChooser{[this](QWidget&, const QString&) { return chosenFile; },
                                    [this](QWidget&, const QString&) { return chosenFile; },
                                    [this](QWidget&, const QString&) { return unsaved; }});
        window_->resize(1024, 768);
        window_->show();
        activate();
    }

    /// The stage while there is one, and otherwise the window.
    QWidget& top() {
        return window_->stage() != nullptr ? static_cast<QWidget&>(*window_->stage()) : *window_;
    }

    void activate() {
        top().activateWindow();
        require(QTest::qWaitForWindowActive(&top()), "an active window");
        settle();
    }

    void showPage(Page page) {
        window_->workspace().showPage(page);
        settle();
    }

    /// By the button of its family, and then from that button's menu.
    void chooseMethod(const std::string& id) {
        const Game& game = window_->store().problem().game;
        const QString button = game.walkthrough(id)->search ? "show-recursion" : "show-table";
        const auto isChosen = [&] {
            return walkthroughIn(scene(), window_->store().problem()).method == id;
        };
        for (int clicks = 0;
             clicks < 2 && !isChosen() && QApplication::activePopupWidget() == nullptr; ++clicks) {
            click(button);
        }
        if (QApplication::activePopupWidget() != nullptr) {
            choose(window_->store().problem().words->method(id).name);
        }
    }

    void makeNewGame() {
        click("more-games");
        choose("New game");
    }

    MainWindow& window() { return *window_; }
    const Scene& scene() { return window_->store().scene(); }

    void settle() {
        for (int turn = 0; turn < 3; ++turn) {
            QTest::qWait(1);
            require(QTest::qWaitFor([&] { return window_->isSettled(); }, 60'000),
                    "every job to end");
        }
    }

    /// The visible widget of that type and name, within `parent` if that is given.
    template <typename Widget = QWidget>
    Widget& find(const QString& name = {}, const QWidget* parent = nullptr) {
        // Qt can only tell apart classes that have Q_OBJECT.
        for (QWidget* each : (parent != nullptr ? parent : &top())->findChildren<QWidget*>(name)) {
            if (auto* found = dynamic_cast<Widget*>(each); found != nullptr && each->isVisible()) {
                return *found;
            }
        }
        throw std::runtime_error("no visible widget " + name.toStdString());
    }

    QString text(const QString& label, const QWidget* parent = nullptr) {
        const auto& found = find<QLabel>(label, parent);
        return found.textFormat() == Qt::RichText
                   ? QTextDocumentFragment::fromHtml(found.text()).toPlainText()
                   : found.text().replace(QChar::Nbsp, u' ');
    }

    QString narration() { return find<QTextBrowser>("narration").toPlainText(); }

    /// All the text on show in the findings of a page of the Check tab.
    QString findings() {
        QStringList texts;
        for (const QWidget* each : find("findings").findChildren<QWidget*>()) {
            if (each->isVisible()) {
                texts << each->property("text").toString();
            }
        }
        return texts.join(u'\n').replace(QChar::Nbsp, u' ');
    }

    bool shows(const QString& name) {
        return std::ranges::any_of(top().findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    /// Chooses the entry of the open menu that starts with this text.
    void choose(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        require(menu != nullptr, "a menu");
        const QList<QAction*> entries = menu->actions();
        const auto found = std::ranges::find_if(entries, [&](const QAction* each) {
            return each->isEnabled() && each->text().startsWith(text);
        });
        require(found != entries.end(), text.toStdString());
        // Not by a click: Qt 6.8 takes none from a pointer that has not travelled there.
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
        settle();
    }

    void click(const QString& name) { clickAt(find(name), {8, 8}); }

    void clickAt(QWidget& widget, QPoint point) {
        QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
        settle();
    }

    void dropFile(const QString& path) {
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({400, 500}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({400, 500}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(window_->windowHandle(), &enter);
        QApplication::sendEvent(window_->windowHandle(), &drop);
        settle();
    }

    /// To the open popup, or else to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(static_cast<QWidget*>(nullptr), key, modifiers);
        settle();
    }

    void type(const QString& field, const QString& keys) {
        QWidget& widget = find(field);
        widget.setFocus();
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&widget, Qt::Key_Delete);
        for (const QChar key : keys) {
            key == u'\n' ? QTest::keyClick(&widget, Qt::Key_Return)
                         : QTest::keyClick(&widget, key.toLatin1());
        }
        settle();
    }

    void select(const QString& combo, const QVariant& value) {
        auto& box = find<QComboBox>(combo);
        const int wanted = box.findData(value);
        require(wanted >= 0, "a choice");
        while (box.currentIndex() != wanted) {
            QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
        }
        settle();
    }

    QString chosenFile;
    FileChooser::Unsaved unsaved = FileChooser::Unsaved::Discard;

private:
    static void require(bool condition, const std::string& what) {
        if (!condition) {
            throw std::runtime_error("waited in vain for " + what);
        }
    }

    Language language_;
    Catalogue catalogue_;
    std::optional<MainWindow> window_;
};

} // namespace lastmove

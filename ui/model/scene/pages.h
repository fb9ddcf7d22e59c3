#pragma once

#include "solvers/core/game.h"
#include "ui/model/code/program_run.h"

#include <vector>

namespace lastmove {

struct Problem;

/// What fills the window beside the browser. Each becomes a pane, in a switch that the compiler
/// keeps complete.
enum class Page {
    Course,
    Solution,
    Practice,
    GrundyCourse,
    TransferCourse,
    Play,
    Steps,
    Proof,
    Cost,
    Patterns,
    Answers,
    OneAnswer,
    Guess,
    Program,
    Listings,
    Contest,
    Lesson,
    Worksheets,
    Class,
    Rules
};

/// Teach and Rules have no place in the tab bar: their pages are chosen beside the browser.
enum class Tab { Learn, Play, Explain, Patterns, Check, Code, Teach, Rules };

inline constexpr int tabsInBar = static_cast<int>(Tab::Teach);

Tab tabOf(Page page);
/// In the window's order.
std::vector<Page> pagesOf(Tab tab);
/// Whether the page is about the scene's position, and so has the solver above it.
bool followsPosition(Page page);

/// Whether the page is a course that belongs to no one problem.
bool standsAlone(Page page);
/// Whether the game has what the page needs. Otherwise the page is absent.
bool offers(const Problem& problem, Page page);
/// That page if it is on offer, or else the nearest that is.
Page pageFor(const Problem& problem, Page wanted);

QString nameOf(Tab tab);
QString nameOf(Page page);

/// How stored scenes name a page. The names are those of released tabs and their pages, so they
/// never change.
struct PageName {
    QString tab;
    QString part;
};

PageName storedNameOf(Page page);
/// The last word of that, which names the page's button.
QString idOf(Page page);
/// An unknown part stands for its tab's first, and an unknown tab for the explainer.
Page pageNamed(const PageName& name);
/// What `--tab` takes.
QStringList tabNames();

} // namespace lastmove

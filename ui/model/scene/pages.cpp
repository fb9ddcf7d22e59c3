#include "ui/model/scene/pages.h"

#include "ui/model/code/listing.h"
#include "ui/model/course/course.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

struct Listed {
    Page page;
    Tab tab;
    const char* name;
    const char* part = "";
};

constexpr auto listed = std::to_array<Listed>({
    {Page::Course, Tab::Learn, "learn"},
    {Page::Solution, Tab::Learn, "guide"},
    {Page::Practice, Tab::Learn, "practice"},
    {Page::GrundyCourse, Tab::Learn, "grundy-course"},
    {Page::TransferCourse, Tab::Learn, "transfer-course"},
    {Page::Play, Tab::Play, "play"},
    {Page::Steps, Tab::Explain, "explain"},
    {Page::Proof, Tab::Explain, "why"},
    {Page::Cost, Tab::Explain, "methods", "work"},
    {Page::Patterns, Tab::Patterns, "patterns"},
    {Page::Answers, Tab::Check, "check", "answers"},
    {Page::OneAnswer, Tab::Check, "check", "one"},
    {Page::Guess, Tab::Check, "check", "guess"},
    {Page::Program, Tab::Code, "check", "program"},
    {Page::Listings, Tab::Code, "methods", "code"},
    {Page::Contest, Tab::Code, "contest"},
    {Page::Lesson, Tab::Teach, "lesson"},
    {Page::Worksheets, Tab::Teach, "worksheets"},
    {Page::Class, Tab::Teach, "check", "class"},
    {Page::Rules, Tab::Rules, "rules"},
});

const Listed& entryOf(Page page) {
    return *std::ranges::find(listed, page, &Listed::page);
}

} // namespace

Tab tabOf(Page page) {
    return entryOf(page).tab;
}

std::vector<Page> pagesOf(Tab tab) {
    std::vector<Page> pages;
    for (const Listed& each : listed) {
        if (each.tab == tab) {
            pages.push_back(each.page);
        }
    }
    return pages;
}

bool followsPosition(Page page) {
    const Tab tab = tabOf(page);
    return tab == Tab::Play || tab == Tab::Explain || tab == Tab::Patterns;
}

bool standsAlone(Page page) {
    return page == Page::GrundyCourse || page == Page::TransferCourse;
}

bool offers(const Problem& problem, Page page) {
    switch (page) {
    case Page::Course:
        return course::courseIds().contains(problem.id());
    case Page::Listings:
        return hasListings(problem);
    case Page::Practice:
    case Page::Cost:
    case Page::OneAnswer:
    case Page::Program:
    case Page::Contest:
    case Page::Worksheets:
    case Page::Class:
        return problem.game.rules.heaps.has_value();
    default:
        return true;
    }
}

Page pageFor(const Problem& problem, Page wanted) {
    std::vector<Page> pages = pagesOf(tabOf(wanted));
    pages.insert(pages.begin(), wanted);
    const auto found =
        std::ranges::find_if(pages, [&](Page each) { return offers(problem, each); });
    return found == pages.end() ? Page::Steps : *found;
}

QString nameOf(Tab tab) {
    const QStringList names{
        Tr::tr("Learn"), Tr::tr("Play"), Tr::tr("Explain"), Tr::tr("Patterns"),
        Tr::tr("Check"), Tr::tr("Code"), Tr::tr("Teach"),   Tr::tr("The rules of your game")};
    return names.at(static_cast<int>(tab));
}

QString nameOf(Page page) {
    switch (page) {
    case Page::Solution:
        return Tr::tr("How to solve it");
    case Page::Practice:
        return Tr::tr("Practice");
    case Page::Proof:
        return Tr::tr("Proof");
    case Page::Cost:
        return Tr::tr("Cost");
    case Page::Answers:
        return Tr::tr("My answers");
    case Page::OneAnswer:
        return Tr::tr("One answer");
    case Page::Guess:
        return Tr::tr("A guessed rule");
    case Page::Program:
        return Tr::tr("My program");
    case Page::Listings:
        return Tr::tr("Model solutions");
    case Page::Contest:
        return Tr::tr("A contest input");
    case Page::Lesson:
        return Tr::tr("My lesson");
    case Page::Worksheets:
        return Tr::tr("Worksheets");
    case Page::Class:
        return Tr::tr("Mark a class");
    case Page::Course:
    case Page::GrundyCourse:
    case Page::TransferCourse:
    case Page::Rules:
    case Page::Play:
    case Page::Steps:
    case Page::Patterns:
        break;
    }
    return nameOf(tabOf(page));
}

PageName storedNameOf(Page page) {
    return {entryOf(page).name, entryOf(page).part};
}

QString idOf(Page page) {
    const PageName name = storedNameOf(page);
    return name.part.isEmpty() ? name.tab : name.part;
}

Page pageNamed(const PageName& name) {
    if (name.tab == u"code") {
        return pagesOf(Tab::Code).front();
    }
    std::optional<Page> first;
    for (const Listed& each : listed) {
        if (name.tab == each.name && (!first || name.part == each.part)) {
            first = each.page;
        }
    }
    return first.value_or(Page::Steps);
}

QStringList tabNames() {
    return {"learn",    "play",    "explain", "patterns", "check", "code",  "why",
            "practice", "methods", "contest", "guide",    "rules", "lesson"};
}

} // namespace lastmove

#include "ui/model/course/course.h"

#include "ui/model/course/content/screens.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <map>

namespace lastmove::course {

Course::Place Course::placeOf(const QString& screen) const {
    for (std::optional<Place> place = Place(); place; place = after(*place)) {
        if (at(*place).id == screen) {
            return *place;
        }
    }
    return {};
}

std::optional<Course::Place> Course::after(Place place) const {
    if (place.screen + 1 < chapters[place.chapter].screens.size()) {
        return Place{place.chapter, place.screen + 1};
    }
    return place.chapter + 1 < chapters.size() ? std::optional(Place{place.chapter + 1, 0})
                                               : std::nullopt;
}

std::optional<Course::Place> Course::before(Place place) const {
    if (place.screen > 0) {
        return Place{place.chapter, place.screen - 1};
    }
    if (place.chapter == 0) {
        return std::nullopt;
    }
    return Place{place.chapter - 1, chapters[place.chapter - 1].screens.size() - 1};
}

QStringList courseIds() {
    return {"squares", "growing", "logs", "grundy", "transfer"};
}

Course courseNamed(const QString& id) {
    const std::map<QString, std::vector<Chapter> (*)()> contents{{"squares", squaresChapters},
                                                                 {"growing", growingChapters},
                                                                 {"logs", logsChapters},
                                                                 {"grundy", grundyChapters},
                                                                 {"transfer", transferChapters}};
    Course course{id, contents.at(id)()};
    const Scene opening = textOn(course.chapters.front().screens.front().slide.scene.game).scene;
    QStringList recaps;
    std::ranges::transform(course.chapters, std::back_inserter(recaps), &Chapter::recap);
    recaps.removeAll(QString());
    course.chapters.back().screens.push_back({"ending",
                                              Task::Ending,
                                              {.title = Tr::tr("What you have found"),
                                               .caption = "• " + recaps.join("\n• "),
                                               .scene = opening,
                                               .view = SlideView::Text}});
    return course;
}

QString titleOfCourse(const QString& id) {
    const QStringList titles{Tr::tr("Square Cut Cable Duel"), Tr::tr("Growing Game"),
                             Tr::tr("Log Chopping"), Tr::tr("Why Grundy values?"),
                             Tr::tr("Games you have not seen")};
    return titles.at(courseIds().indexOf(id));
}

QString summaryOfCourse(const QString& id) {
    const QStringList summaries{
        Tr::tr("Wins, losses and the table"), Tr::tr("When the turn matters too"),
        Tr::tr("A tempting rule, and a proof"), Tr::tr("Several spools: mex and XOR"),
        Tr::tr("From a statement to a table")};
    return summaries.at(courseIds().indexOf(id));
}

QStringList chapterIdsOf(const QString& course) {
    if (course == u"grundy") {
        return {"nim", "mex", "sums"};
    }
    if (course == u"transfer") {
        return {"divisor", "fibonacci", "coins"};
    }
    return {"play", "table", "rule", "prove", practiceChapter, "code"};
}

QString titleOfChapter(const QString& id) {
    const std::map<QString, QString> titles{{"play", Tr::tr("Play it")},
                                            {"table", Tr::tr("Fill the table")},
                                            {"rule", Tr::tr("Guess the rule")},
                                            {"prove", Tr::tr("Prove it")},
                                            {practiceChapter, Tr::tr("Practise")},
                                            {"code", Tr::tr("Code it")},
                                            {"nim", Tr::tr("Solve Nim")},
                                            {"mex", Tr::tr("Find the values")},
                                            {"sums", Tr::tr("Add games")},
                                            {"divisor", Tr::tr("The divisor game")},
                                            {"fibonacci", Tr::tr("Fibonacci Nim")},
                                            {"coins", Tr::tr("Coins in a row")}};
    return titles.at(id);
}

QString courseIn(const Scene& scene) {
    if (standsAlone(scene.page)) {
        return scene.page == Page::GrundyCourse ? "grundy" : "transfer";
    }
    return courseIds().contains(scene.game) ? scene.game : QString();
}

Page pageOfCourse(const QString& id) {
    if (id == u"grundy") {
        return Page::GrundyCourse;
    }
    return id == u"transfer" ? Page::TransferCourse : Page::Course;
}

} // namespace lastmove::course

#pragma once

#include "ui/model/figures/question.h"
#include "ui/model/lessons/lesson.h"

namespace lastmove::course {

/// What the student does on a screen.
enum class Task {
    /// Answers its question, or that of its figure's frame.
    Question,
    /// Fills the slide's stretch of its table.
    Cells,
    PlayOut,
    Win,
    /// Types a formula for who wins.
    Rule,
    /// Writes the rules of the slide's game.
    Rules,
    Practice,
    Program,
    /// Nothing: the course is summed up.
    Ending
};

/// What a typed formula has to do.
struct RuleGoal {
    Outcome meaning = Outcome::Loss;
    /// How far it must be right.
    Count size = 0;
    /// Those that are drawn.
    std::vector<Position> samples;
};

/// A slide, and what a student alone does with it.
struct Screen {
    /// Progress is stored under it, so it never changes.
    QString id;
    Task task = Task::Question;
    /// Its caption leads in, and its answer is shown once the task is done.
    Slide slide;
    /// Every task has a prompt and hints. Only Task::Question uses the rest.
    Question question;
    /// Of the slide's figure.
    std::size_t frame = 0;
    /// Shown in place of a picture, or for Task::Rules the text to start from.
    QString code;
    RuleGoal goal;
    /// For Task::Rule and Task::Rules: a right text, which is the last hint.
    QString model;
    bool isOnStage = true;
};

struct Chapter {
    QString id;
    std::vector<Screen> screens;
    QString recap;
};

struct Course {
    struct Place {
        std::size_t chapter = 0;
        std::size_t screen = 0;

        bool operator==(const Place&) const = default;
    };

    QString id;
    std::vector<Chapter> chapters;

    const Screen& at(Place place) const { return chapters[place.chapter].screens[place.screen]; }
    /// The start, for a screen that it does not have.
    Place placeOf(const QString& screen) const;
    std::optional<Place> after(Place place) const;
    std::optional<Place> before(Place place) const;
};

/// In the order in which they are best taken. The first three are those of the problems.
QStringList courseIds();
/// In the current language. The id must be one of those.
Course courseNamed(const QString& id);

// These need no course to be built.
QString titleOfCourse(const QString& id);
QString summaryOfCourse(const QString& id);
QStringList chapterIdsOf(const QString& course);
QString titleOfChapter(const QString& id);

/// The course of a page of the Learn tab. Empty where the game has none.
QString courseIn(const Scene& scene);
Page pageOfCourse(const QString& id);

/// The chapter that is a round of practice, and its one screen.
inline constexpr QLatin1String practiceChapter("practise");
/// The screen on which a solution is written.
inline constexpr QLatin1String programScreen("program");

} // namespace lastmove::course

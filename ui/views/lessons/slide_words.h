#pragma once

#include <QString>

#include <vector>

namespace lastmove {

struct Beat;
struct Colours;
struct Exhibit;
struct Slide;

/// What a beat says between its slide's caption and picture, in rich text. Any part may be empty.
struct SlideWords {
    /// It stays when its answer comes.
    QString question;
    QString answer;
    /// False for the explainer's running commentary, which nobody was asked for.
    bool isReply = false;
    QString recurrence;
};

QString richTitleOf(const Exhibit& exhibit);
/// The slide's caption or answer.
QString richTextOf(const Slide& slide, const QString& text);
SlideWords wordsAt(const Exhibit& exhibit, const Beat& beat, const Colours& colours);
/// The words of every beat or, in a long run, of a few: enough to keep room for.
std::vector<SlideWords> wordsToFit(const Exhibit& exhibit);

} // namespace lastmove

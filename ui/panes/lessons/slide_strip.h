#pragma once

#include "ui/panes/lessons/slide_picture.h"

#include <QListWidget>

#include <map>

namespace lastmove {

class LessonDocument;

/// The lesson's thumbnails, which can be dragged into another order.
class SlideStrip : public QListWidget {
public:
    SlideStrip(LessonDocument& document, SlideStills& stills);

    void showLesson();
    /// Also after a change of language or text size.
    void setAspect(double aspect);
    /// Shows each slide as it opens, and not as it ends.
    void hideAnswers(bool hide);

private:
    class Thumbnails;

    void paintRow(QPainter& painter, const QRect& box, std::size_t index);

    LessonDocument& document_;
    SlideStills& stills_;
    double aspect_ = 1;
    bool hidesAnswers_ = false;
    std::map<std::size_t, SlidePicture> pictures_;
};

} // namespace lastmove

#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/panes/lessons/slide_picture.h"

#include <QKeySequence>

class QAction;
class QBoxLayout;
class QLineEdit;
class QMenu;

namespace lastmove {

class Chip;
class Label;
class LessonDocument;
class PageChoice;
class PictureForm;
class SlideForm;
class SlideStrip;

/// The page on which a lesson is written: its thumbnails, and the current slide above its fields.
class LessonEditor : public Pane {
    Q_OBJECT

public:
    /// `screenSize` gives that of the display that the lesson would be presented on.
    LessonEditor(SceneStore& store, LessonDocument& document, std::function<QSize()> screenSize);

signals:
    void slideMade(const lastmove::Slide& slide);
    void setUpAsked();
    void presentAsked();
    void saveAsked();
    /// For adding the entries of the Export button.
    void exportMenuOpening(QMenu& menu);

protected:
    void showScene() override;
    void retranslate() override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeTools();
    QAction* addCommand(QWidget& owner, const QList<QKeySequence>& keys,
                        const std::function<void()>& act);
    void addButton(QLayout& layout, const char* name, QAction& action);
    void offerKinds();
    void showLesson();
    void showMoment(SlideStills::Moment moment);
    void showNote();
    void paintPreview(QPainter& painter, const QRect& room);

    LessonDocument& document_;
    std::function<QSize()> screenSize_;
    double aspect_ = 1;
    SlideStills* stills_;
    SlideStills::Moment moment_ = SlideStills::Moment::Opening;
    SlidePicture picture_;
    QMenu* menu_;
    QLineEdit* title_;
    Label* file_;
    Label* welcome_;
    QWidget* body_;
    QBoxLayout* slide_;
    SlideStrip* strip_;
    PageChoice* moments_;
    QWidget* preview_;
    Label* note_;
    PictureForm* pictureForm_;
    SlideForm* form_;
    Chip* add_;
    Chip* export_;
    Chip* save_;
    Chip* present_;
    QAction* duplicate_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* up_ = nullptr;
    QAction* down_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
};

} // namespace lastmove

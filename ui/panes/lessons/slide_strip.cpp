#include "ui/panes/lessons/slide_strip.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/lessons/lesson_document.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lastmove {
namespace {

constexpr int thumbnailWidth = 128;
constexpr int numberWidth = 24;
constexpr int thumbnailMargin = 5;

} // namespace

class SlideStrip::Thumbnails : public QStyledItemDelegate {
public:
    explicit Thumbnails(SlideStrip& strip) : QStyledItemDelegate(&strip), strip_(strip) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        strip_.paintRow(*painter, option.rect, static_cast<std::size_t>(index.row()));
    }
    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {scaled(numberWidth + thumbnailWidth + thumbnailMargin),
                scaled(thumbnailWidth / strip_.aspect_ + 2 * thumbnailMargin)};
    }

private:
    SlideStrip& strip_;
};

SlideStrip::SlideStrip(LessonDocument& document, SlideStills& stills)
    : document_(document), stills_(stills) {
    setObjectName("slides");
    setItemDelegate(new Thumbnails(*this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setDragDropMode(QAbstractItemView::InternalMove);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            document_.select(static_cast<std::size_t>(row));
        }
    });
    // Once the drop is over, as the list must not be filled again within it.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            document_.move(static_cast<std::size_t>(from),
                           static_cast<std::size_t>(before > from ? before - 1 : before));
        },
        Qt::QueuedConnection);
    connect(&stills, &SlideStills::changed, viewport(), qOverload<>(&QWidget::update));
}

void SlideStrip::showLesson() {
    const std::vector<Slide>& slides = document_.lesson().slides;
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(slides)) {
        delete takeItem(count() - 1);
    }
    for (int index = 0; const Slide& slide : slides) {
        QListWidgetItem* each = index < count() ? item(index) : new QListWidgetItem(this);
        each->setText(QStringLiteral("%1. ").arg(++index) + slide.title.simplified());
    }
    setCurrentRow(slides.empty() ? -1 : static_cast<int>(document_.current()));
    viewport()->update();
}

void SlideStrip::setAspect(double aspect) {
    aspect_ = aspect;
    pictures_.clear();
    setFixedWidth(scaled(numberWidth + thumbnailWidth + thumbnailMargin) +
                  verticalScrollBar()->sizeHint().width());
    scheduleDelayedItemsLayout();
}

void SlideStrip::hideAnswers(bool hide) {
    hidesAnswers_ = hide;
    viewport()->update();
}

void SlideStrip::paintRow(QPainter& painter, const QRect& box, std::size_t index) {
    if (index >= document_.lesson().slides.size()) {
        return;
    }
    const Colours& colours = coloursOf(*this);
    const bool isCurrent = index == document_.current();
    const int margin = scaled(thumbnailMargin);
    const QRect picture(box.left() + scaled(numberWidth), box.top() + margin,
                        scaled(thumbnailWidth), box.height() - 2 * margin);
    if (isCurrent) {
        drawBox(painter,
                QRectF(box.topLeft(), QPointF(picture.right() + margin + 1, box.bottom() + 1)),
                scaled(6), colours.win.soft, colours.win.solid, hasFocus() ? 2.5 : 1);
    }
    drawFitted(painter, QRectF(box.left(), picture.top(), scaled(numberWidth), scaled(18)),
               QString::number(index + 1), fontOf(TextRole::Caption),
               isCurrent ? colours.win.ink : colours.muted);
    pictures_[index].paint(
        painter, picture, *this, document_.lesson(), index,
        hidesAnswers_ ? SlideStills::Moment::Opening : SlideStills::Moment::Ending, stills_);
}

} // namespace lastmove

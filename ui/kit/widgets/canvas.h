#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/picture_file.h"

#include <QPainter>
#include <QWidget>

namespace lastmove {

/// A view that is all drawn by one function.
class Canvas : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF& area, const Colours&)>;

    explicit Canvas(Paint paint);

    QSize minimumSizeHint() const override { return {scaled(120), scaled(90)}; }
    /// The same drawing, at its size on screen.
    Picture picture(const QString& title) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint paint_;
};

} // namespace lastmove

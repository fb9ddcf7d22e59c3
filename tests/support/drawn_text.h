// What a picture writes, and where, for tests of what a reader can see.
#pragma once

#include <QFontMetricsF>
#include <QLineF>
#include <QPaintEngine>
#include <QPainter>

#include <functional>
#include <vector>

namespace lastmove {

struct DrawnText {
    QString text;
    /// From the baseline to the top of the capitals.
    QRectF box;
    double pixelSize = 0;
};

class TextRecorder final : public QPaintDevice, private QPaintEngine {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return engine_; }

    std::vector<DrawnText> texts;

private:
    int metric(PaintDeviceMetric which) const override {
        if (which == PdmDevicePixelRatio || which == PdmDevicePixelRatioScaled) {
            return which == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        }
        return which == PdmWidth || which == PdmHeight ? 100'000 : 96;
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*now*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*part*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QTransform transform = painter()->transform();
        const double height = QFontMetricsF(item.font()).capHeight();
        const QRectF box =
            transform.mapRect(QRectF(start.x(), start.y() - height, item.width(), height));
        // A line comes in pieces where its font or its script changes.
        if (!texts.empty() &&
            QLineF(texts.back().box.bottomRight(), box.bottomLeft()).length() < 0.1) {
            texts.back().text += item.text();
            texts.back().box.setRight(box.right());
        } else {
            texts.push_back({item.text(), box, item.font().pixelSize() * transform.m22()});
        }
    }

    QPaintEngine* engine_ = this;
};

inline std::vector<DrawnText> textsOf(const std::function<void(QPainter&)>& paint) {
    TextRecorder recorder;
    QPainter painter(&recorder);
    paint(painter);
    painter.end();
    return recorder.texts;
}

/// The first text that leaves the area, or pair that runs together. Empty if there is none.
inline QString faultIn(const std::vector<DrawnText>& texts, const QRectF& area) {
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        if (!area.adjusted(-1, -1, 1, 1).contains(one->box)) {
            return "outside: " + one->text;
        }
        const double space = one->pixelSize / 4;
        for (auto other = one + 1; other != texts.end(); ++other) {
            // A card's working ends in its own space, before its value.
            if (!one->text.endsWith(u' ') &&
                one->box.adjusted(-space, 0, space, 0).intersects(other->box)) {
                return "together: " + one->text + " | " + other->text;
            }
        }
    }
    return {};
}

} // namespace lastmove

#include "ui/kit/theme/flat_style.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"

#include <QStyleOption>

namespace lastmove {
namespace {

const Colours& coloursFor(const QStyleOption& option) {
    return coloursOf(themeOf(option.palette));
}

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

void drawField(const QStyleOption& option, QPainter& painter) {
    const Colours& colours = coloursFor(option);
    const bool focused = has(option, QStyle::State_HasFocus);
    drawBox(painter, option.rect, scaled(6), colours.card,
            focused ? colours.win.solid : colours.faint, focused ? 2 : 1);
}

void drawSwitch(const QStyleOption& option, QPainter& painter) {
    const Colours& colours = coloursFor(option);
    const bool on = has(option, QStyle::State_On);
    const QRectF track = option.rect;
    drawBox(painter, track, track.height() / 2, on ? colours.win.solid : colours.faint);
    const double knob = track.height() - 4;
    drawBox(painter,
            {on ? track.right() - 2 - knob : track.left() + 2, track.top() + 2, knob, knob},
            knob / 2, colours.card);
}

void drawTick(const QStyleOption& option, QPainter& painter) {
    const Colours& colours = coloursFor(option);
    const bool on = has(option, QStyle::State_On);
    drawBox(painter, option.rect, 3, on ? colours.win.solid : colours.card, colours.muted);
    drawBox(painter, QRectF(option.rect).adjusted(4, 4, -4, -4), 1, colours.card);
}

void drawTab(const QStyleOptionTab& tab, QPainter& painter) {
    const Colours& colours = coloursFor(tab);
    const bool selected = has(tab, QStyle::State_Selected);
    const QColor idle = has(tab, QStyle::State_MouseOver) ? colours.text : colours.muted;
    const QRectF box = tab.rect;
    if (has(tab, QStyle::State_HasFocus)) {
        drawBox(painter, box, scaled(6), colours.win.soft, colours.text, 2);
    }
    drawFitted(painter, box, tab.text, painter.font(), selected ? colours.win.ink : idle);
    if (selected) {
        const double width = painter.fontMetrics().horizontalAdvance(tab.text);
        drawBox(painter, {box.center().x() - width / 2, box.bottom() - 3, width, 3}, 1.5,
                colours.win.solid);
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const Colours& colours = coloursFor(*option);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawField(*option, *painter);
    } else if (element == PE_Frame && has(*option, State_HasFocus)) {
        drawBox(*painter, option->rect, 0, {}, colours.win.solid, 2);
    } else if (element == PE_PanelButtonCommand) {
        drawBox(*painter, option->rect, scaled(6),
                has(*option, State_Sunken) ? colours.border : colours.neutral.soft, colours.border);
    } else if (element == PE_IndicatorCheckBox && widget != nullptr &&
               widget->inherits("QCheckBox")) {
        drawSwitch(*option, *painter);
    } else if (element == PE_IndicatorCheckBox) {
        drawTick(*option, *painter);
    } else if (element == PE_PanelMenu || element == PE_FrameMenu) {
        drawBox(*painter, option->rect, 0, element == PE_PanelMenu ? colours.card : QColor(),
                colours.faint);
    } else if (element != PE_FrameTabBarBase) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Colours& colours = coloursFor(*option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_TabBarTab && tab != nullptr) {
        drawTab(*tab, *painter);
    } else if (element == CE_ProgressBar && bar != nullptr) {
        QRectF track(0, 0, bar->rect.width(), scaled(6));
        track.moveCenter(QRectF(bar->rect).center());
        drawBox(*painter, track, scaled(3), colours.neutral.soft);
        track.setWidth(track.width() * std::max(0, bar->progress) / std::max(1, bar->maximum));
        drawBox(*painter, track, scaled(3), colours.win.solid);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colours.card);
    } else if (element == CE_MenuBarItem && !has(*option, State_Selected)) {
        // Fusion would rule a line under the menus, which stop short of the window's edge.
        // NOLINTNEXTLINE(bugprone-parent-virtual-call)
        QCommonStyle::drawControl(element, option, painter, widget);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control == CC_ComboBox) {
        drawComboBox(*option, *painter);
    } else if (control == CC_Slider) {
        drawSlider(*option, *painter, widget);
    } else if (control == CC_ScrollBar) {
        const QRectF handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        drawBox(*painter, handle.adjusted(2, 2, -2, -2), 3, coloursFor(*option).faint);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void FlatStyle::drawComboBox(const QStyleOptionComplex& option, QPainter& painter) const {
    const Colours& colours = coloursFor(option);
    const bool focused = has(option, State_HasFocus);
    drawBox(painter, option.rect, scaled(6), colours.card,
            focused ? colours.win.solid : colours.border, focused ? 2 : 1);
    const double size = scaled(3.5);
    const QPointF tip(option.rect.right() - 11, QRectF(option.rect).center().y() + size / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours.muted, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(QPolygonF{tip + QPointF(-size, -size), tip, tip + QPointF(size, -size)});
    painter.restore();
}

void FlatStyle::drawSlider(const QStyleOptionComplex& option, QPainter& painter,
                           const QWidget* widget) const {
    const Colours& colours = coloursFor(option);
    const QColor accent = has(option, State_Enabled) ? colours.win.solid : colours.faint;
    QRectF handle = subControlRect(CC_Slider, &option, SC_SliderHandle, widget);
    handle.moveTop(QRectF(option.rect).center().y() - handle.height() / 2);
    QRectF track(option.rect.left(), handle.center().y() - 2, option.rect.width(), 4);
    drawBox(painter, track, 2, colours.border);
    track.setRight(handle.center().x());
    drawBox(painter, track, 2, accent);
    drawBox(painter, handle, handle.height() / 2, accent,
            has(option, State_HasFocus) ? colours.text : QColor(), 2);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_IndicatorHeight:
        return scaled(18);
    case PM_IndicatorWidth:
        return scaled(32);
    case PM_ScrollBarExtent:
        return 10;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    // Scrolling a page would change any choice that slid under the pointer.
    case SH_ComboBox_AllowWheelScrolling:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
        tab != nullptr && type == CT_TabBarTab) {
        return {tab->fontMetrics.horizontalAdvance(tab->text) + scaled(tabPadding), scaled(32)};
    }
    if (type == CT_MenuBarItem) {
        return {size.width() + scaled(16), usual.height()};
    }
    return type == CT_ComboBox || type == CT_LineEdit ? usual + QSize(8, 4) : usual;
}

} // namespace lastmove

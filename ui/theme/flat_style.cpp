#include "theme/flat_style.h"

#include "theme/paint.h"
#include "theme/theme.h"

#include <QStyleOption>
#include <QWidget>

namespace parma::ui {
namespace {

constexpr double controlRadius = 6;

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget && widget->property("primary").toBool() && (option.state & QStyle::State_Enabled);
}

void paintControl(QPainter& painter, const QStyleOption& option, const QColor& fill,
                  const QColor& focus = theme().gold) {
    const bool focused = option.state & QStyle::State_HasFocus;
    paintBox(painter, option.rect, controlRadius, fill, focused ? focus : theme().border,
             focused ? 2 : 1);
}

void paintButton(QPainter& painter, const QStyleOption& option, bool primary) {
    QColor fill = primary ? theme().parma : theme().card;
    if (option.state & (QStyle::State_Sunken | QStyle::State_On))
        fill = blend(fill, primary ? theme().onParma : theme().parma, 0.25);
    else if ((option.state & QStyle::State_MouseOver) && (option.state & QStyle::State_Enabled))
        fill = blend(fill, theme().text, 0.08);
    paintControl(painter, option, fill, primary ? theme().text : theme().gold);
}

void paintStroke(QPainter& painter, const QPointF& centre, QPolygonF points, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    points.translate(centre);
    painter.drawPolyline(points);
    painter.restore();
}

void paintChevron(QPainter& painter, const QRectF& rect, double down) {
    paintStroke(painter, rect.center(),
                QPolygonF({{-3.5, -1.7 * down}, {0, 1.7 * down}, {3.5, -1.7 * down}}),
                theme().muted);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const bool on = option.state & QStyle::State_On;
    const bool focused = option.state & QStyle::State_HasFocus;
    paintBox(painter, option.rect, 3, on ? theme().parma : theme().field,
             focused ? theme().text : theme().muted, focused ? 2 : 1);
    if (on)
        paintStroke(painter, QRectF(option.rect).center(),
                    QPolygonF({{-3.5, 0}, {-1, 3}, {3.5, -3}}), theme().onParma);
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    if (!(option.state & QStyle::State_Selected))
        return;
    const QRect rect = option.rect;
    if (option.state & QStyle::State_HasFocus)
        paintControl(painter, option, Qt::transparent);
    paintBox(painter, QRectF(rect.left() + 8, rect.bottom() - 2, rect.width() - 16, 3), 1.5,
             theme().parma);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand: paintButton(*painter, *option, isPrimary(*option, widget)); break;
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            paintControl(*painter, *option, theme().field);
        break;
    case PE_Frame:
        painter->setPen(option->state & State_HasFocus ? theme().gold : theme().border);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: paintCheckBox(*painter, *option); break;
    case PE_FrameFocusRect:
    case PE_FrameTabBarBase: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme().card);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, theme().board);
    } else if (element == CE_PushButtonLabel && isPrimary(*option, widget)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, theme().onParma);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    if (control == CC_ComboBox) {
        paintControl(*painter, *option, theme().card);
        paintChevron(*painter, part(SC_ComboBoxArrow), 1);
    } else if (control == CC_SpinBox) {
        paintControl(*painter, *option, theme().field);
        paintChevron(*painter, part(SC_SpinBoxUp).translated(-1, 1), -1);
        paintChevron(*painter, part(SC_SpinBoxDown).translated(-1, -1), 1);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            bar && bar->maximum > bar->minimum)
            paintBox(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
                     option->state & State_MouseOver ? theme().muted
                                                     : blend(theme().border, theme().muted, 0.3));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    QSize result = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton)
        result.setWidth(size.width() + px(22));
    if (type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox)
        result.setHeight(std::max(option->fontMetrics.height() + px(6), px(28)));
    return result;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return scrollBarWidth;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return px(16);
    case PM_TabBarTabVSpace: return px(8);
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                              const QWidget* widget) const {
    if (which != SP_ToolBarHorizontalExtensionButton)
        return QProxyStyle::standardIcon(which, option, widget);
    // Every menu bar asks for this one, and Qt's would load all the image plugins at start-up.
    QPixmap picture(16, 16);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintChevron(painter, picture.rect(), 1);
    painter.end();
    return picture;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    if (hint == SH_EtchDisabledText || hint == SH_ItemView_ActivateItemOnSingleClick ||
        hint == SH_ComboBox_Popup)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace parma::ui

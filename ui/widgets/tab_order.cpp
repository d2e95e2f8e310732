#include "widgets/tab_order.h"

#include <QApplication>
#include <QLayout>
#include <QScrollArea>

#include <algorithm>

namespace parma::ui {

namespace {

QList<QWidget*> widgetsIn(const QLayout* layout) {
    QList<QWidget*> widgets;
    for (int index = 0; layout && index < layout->count(); ++index) {
        if (QWidget* widget = layout->itemAt(index)->widget())
            widgets << widget;
        else
            widgets << widgetsIn(layout->itemAt(index)->layout());
    }
    return widgets;
}

/// Without a layout, as on the board or in a splitter, they go in reading order.
QList<QWidget*> partsInOrder(const QWidget* widget) {
    if (widget->layout())
        return widgetsIn(widget->layout());
    QList<QWidget*> parts = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::sort(parts, {},
                      [](const QWidget* part) { return std::pair(part->y(), part->x()); });
    return parts;
}

QList<QWidget*> tabStops(QWidget* widget) {
    if (!widget || widget->isHidden() || widget->isWindow() || !widget->isEnabled())
        return {};
    if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
        return {widget};
    QList<QWidget*> stops;
    for (QWidget* part : partsInOrder(widget))
        stops << tabStops(part);
    return stops;
}

} // namespace

bool tabWithin(QWidget* root, bool next) {
    const QList<QWidget*> stops = tabStops(root);
    QWidget* focused = QApplication::focusWidget();
    const qsizetype here = stops.indexOf(focused);
    // A page that has the keyboard itself passes it to its first control.
    QWidget* target = here < 0 ? tabStops(focused).value(0)
                               : stops[(here + (next ? 1 : stops.size() - 1)) % stops.size()];
    if (!target || target == focused)
        return false;
    target->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* around = target; around; around = around->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(around))
            area->ensureWidgetVisible(target);
    return true;
}

} // namespace parma::ui

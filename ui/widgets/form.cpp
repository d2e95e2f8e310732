#include "widgets/form.h"

#include "theme/theme.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QSplitter>

namespace parma::ui {
namespace {

void collectTabStops(QWidget* widget, QList<QWidget*>& stops);

void collectTabStops(QLayout* layout, QList<QWidget*>& stops) {
    for (int index = 0; layout && index < layout->count(); ++index) {
        if (QWidget* widget = layout->itemAt(index)->widget())
            collectTabStops(widget, stops);
        else
            collectTabStops(layout->itemAt(index)->layout(), stops);
    }
}

void collectTabStops(QWidget* widget, QList<QWidget*>& stops) {
    if (const auto* area = qobject_cast<QScrollArea*>(widget))
        collectTabStops(area->widget(), stops);
    else if (const auto* splitter = qobject_cast<QSplitter*>(widget))
        for (int index = 0; index < splitter->count(); ++index)
            collectTabStops(splitter->widget(index), stops);
    else if (widget->focusPolicy() & Qt::TabFocus)
        stops << widget;
    else
        collectTabStops(widget->layout(), stops);
}

} // namespace

void tabInLayoutOrder(QWidget* widget) {
    QList<QWidget*> stops;
    collectTabStops(widget, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

void Form::start() {
    tabInLayoutOrder(this);
    (m_first && m_first->isVisibleTo(this) ? m_first : this)->setFocus(Qt::TabFocusReason);
}

QLayout* Form::buttons(const QString& acceptText, QList<Piece> pieces) {
    pieces << button(acceptText.isEmpty() ? tr("Close") : tr("Cancel"), [this] { emit closed(); });
    if (!acceptText.isEmpty())
        pieces << primary(button(acceptText, [this] { submit(); }));
    return row(pieces);
}

void Form::layOutPage(const QString& title, QLayout* body, const QString& acceptText,
                      const QList<Piece>& beside) {
    setAccessibleName(title);

    setLayout(column({headingLabel(title, 24), Grow{scrolling(holding(body))},
                      buttons(acceptText, beside + QList<Piece>{Stretch{}})},
                     8));
    layout()->setContentsMargins(px(18), px(12), px(18), px(12));
    setBackground(this, theme().panel);
}

void Form::layOutSlip(const QString& title, QLayout* body, const QString& acceptText) {
    setAccessibleName(title);
    setLayout(column({wrapped(strongLabel(title)), body, buttons(acceptText, {Stretch{}})}));
}

void Form::submit() {
    // A number that is still being typed counts.
    for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>())
        if (box->hasFocus())
            box->interpretText();
    if (m_accept && m_accept())
        emit closed();
}

bool Form::event(QEvent* event) {
    return claimsPlainKey(event) || QWidget::event(event);
}

void Form::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else if (isEnter(event))
        submit();
    else
        QWidget::keyPressEvent(event);
}

} // namespace parma::ui

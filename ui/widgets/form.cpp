#include "widgets/form.h"

#include "theme/theme.h"
#include "theme/words.h"

#include <QKeyEvent>

namespace parma::ui {
void Form::start() {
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
    m_isDraft = !acceptText.isEmpty();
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

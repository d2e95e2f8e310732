#include "editors/callout.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace parma::ui {

Callout::Callout()
    : m_text(wrapped(plainLabel())), m_offer(primary(button({}, [this] {
          if (const auto act = std::exchange(m_act, {})) // which may tell something new
              act();
      }))) {
    m_offer->setMinimumWidth(1);
    setLayout(column({m_text, row({m_offer, Stretch{}})}));
    layout()->setContentsMargins(px(10), px(7), px(10), px(7));
    hide();
}

void Callout::tell(Kind kind, const QString& text, const QString& offer,
                   std::function<void()> act) {
    m_kind = kind;
    m_act = std::move(act);
    m_text->setText(text);
    m_offer->setText(literal(offer));
    m_offer->setAccessibleName(offer);
    m_offer->setVisible(!offer.isEmpty());
    setVisible(!text.isEmpty());
    update();
    announce(this, text);
}

void Callout::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = m_kind == Kind::Refusal ? theme().warning : theme().gold;
    QPainter painter(this);
    paintBox(painter, rect(), 8, blend(theme().panel, colour, 0.1), colour);
}

} // namespace parma::ui

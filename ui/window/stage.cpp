#include "window/stage.h"

#include "board/board.h"
#include "desk/desk.h"
#include "field/field_view.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>

#include <QScreen>

namespace parma::ui {

namespace {

/// Large text on a small screen must leave room for the cards.
int heightBesideCards(const QWidget& stage) {
    return std::min(px(270), stage.screen()->availableSize().height() * 2 / 5);
}

} // namespace

Stage::Stage(Desk& desk, Board* board) : m_desk(desk), m_board(board) {
    setLayout(column({Grow{board}}, 0));
    desk.session.follow(SagaPart::Combatants, this, [this] { arrange(); });
    connect(&desk, &Desk::keyboardAimStarted, this, [this] {
        if (m_board->isHidden())
            takeFocus();
    });
    arrange();
}

void Stage::showNext() {
    m_shown = static_cast<Shown>((static_cast<int>(m_shown) + 1) % 3);
    arrange();
    takeFocus();
}

int Stage::fieldHeight() const {
    return m_field && !m_field->isHidden() ? heightBesideCards(*this) : 0;
}

void Stage::takeFocus() {
    if (m_board->isHidden())
        m_field->setFocus();
    else
        m_board->focusCard();
}

void Stage::arrange() {
    const Shown shown = m_desk.fight().hasPositions() ? m_shown : Shown::Cards;
    if (!m_field && shown == Shown::Cards)
        return;
    if (!m_field) {
        m_field = new FieldView(m_desk);
        m_field->setMinimumHeight(px(100));
        // It gives up height only once the board has no more to give.
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_field, 1000);
        m_board->leaveDropsTo(m_field);
    }
    m_field->setMaximumHeight(shown == Shown::Both ? heightBesideCards(*this) : QWIDGETSIZE_MAX);
    m_field->setVisible(shown != Shown::Cards);
    m_board->setHidden(shown == Shown::Field);
}

} // namespace parma::ui

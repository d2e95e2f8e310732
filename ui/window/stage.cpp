#include "window/stage.h"

#include "board/board.h"
#include "desk/desk.h"
#include "field/field_view.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>

namespace parma::ui {

namespace {

constexpr int heightBesideCards = 270;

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
    return m_field && !m_field->isHidden() ? px(heightBesideCards) : 0;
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
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_field, 1);
        m_board->leaveDropsTo(m_field);
    }
    m_field->setMinimumHeight(px(shown == Shown::Both ? heightBesideCards : 120));
    m_field->setMaximumHeight(shown == Shown::Both ? px(heightBesideCards) : QWIDGETSIZE_MAX);
    m_field->setVisible(shown != Shown::Cards);
    m_board->setHidden(shown == Shown::Field);
}

} // namespace parma::ui

#include "prompt/prompt_panel.h"

#include "model/text.h"
#include "prompt/pages.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/form.h"
#include "widgets/keys.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace parma::ui {

PromptPanel::PromptPanel(Desk& desk) : m_desk(desk) {
    setAccessibleName(tr("Questions"));
    setLayout(column({}));
    layout()->setContentsMargins(px(12), px(9), px(12), px(10));
    connect(&desk.referee, &Referee::changed, this, &PromptPanel::refresh);
    connect(&desk.seating, &Seating::seatsChanged, this, [this] {
        if (!m_desk.referee.waiting() && !m_desk.selection.aim())
            refresh();
    });
    connect(&desk, &Desk::slipOpened, this, &PromptPanel::showSlip);
    connect(&desk.session, &Session::replaced, this, [this] { m_slip = nullptr; });
    connect(&desk, &Desk::keyboardAimStarted, this, [this] {
        if (m_desk.selection.aim() && !m_desk.referee.waiting() && !m_slip)
            show(aimPage(m_desk, false), false);
    });
    connect(&desk, &Desk::spellCarried, this, [this] {
        const auto& aim = m_desk.selection.aim();
        if (aim && std::holds_alternative<SpellAction>(aim->action) && !m_desk.referee.waiting() &&
            !m_slip && !std::exchange(m_offersDrop, true))
            show(aimPage(m_desk, true), false);
    });
    connect(&desk, &Desk::spellReleased, this, [this](QPoint global) {
        if (rect().contains(mapFromGlobal(global)))
            m_desk.dropAimOnThing();
    });
    connect(&desk.selection, &Selection::aimChanged, this, [this] {
        m_offersDrop = m_offersDrop && m_desk.selection.aim();
        if (!m_desk.selection.aim() && !m_desk.referee.waiting())
            refresh();
    });
    refresh();
}

QWidget* PromptPanel::pageFor(const Referee::Waiting& waiting) {
    if (waiting.phase == Referee::Phase::Options)
        return std::visit([&](const auto& deed) { return optionsPage(m_desk, deed); },
                          *m_desk.referee.deedUnderWay());
    if (waiting.phase == Referee::Phase::Held)
        return heldPage(m_desk, waiting.action);
    return std::visit(
        [&](const auto& question) { return questionPage(m_desk, waiting.action, question); },
        waiting.question);
}

void PromptPanel::refresh() {
    const Referee::Waiting* waiting = m_desk.referee.waiting();
    const bool urgent = waiting && waiting->phase != Referee::Phase::Held;
    if (m_slip && (!urgent || m_desk.seating.isServing()))
        return;
    m_slip = nullptr;
    // What a phone sets going must not take her keys in the middle of a word.
    QWidget* focused = QApplication::focusWidget();
    const bool types =
        m_desk.seating.isServing() && qobject_cast<QLineEdit*>(focused) && !isAncestorOf(focused);
    if (waiting || !m_desk.session.correction())
        show(waiting ? pageFor(*waiting) : idlePage(m_desk), waiting && !types);
    else
        show(correctionPage(m_desk),
             m_desk.referee.correcting() != Referee::Correcting::AwaitsStep);
}

void PromptPanel::showSlip(Form* slip) {
    m_slip = slip;
    connect(slip, &Form::closed, this, [this, slip] {
        if (m_slip == slip) {
            m_slip = nullptr;
            refresh();
        }
    });
    show(slip, false);
    slip->start();
}

void PromptPanel::show(QWidget* page, bool takesFocus) {
    // Before the old page goes, or Qt would pass its focus to whatever comes next.
    if (isAncestorOf(QApplication::focusWidget()))
        emit m_desk.requested(Request::FocusBoard);
    m_page = page;
    auto* body = qobject_cast<QBoxLayout*>(page->layout());
    if (const Referee::Waiting* beneath = m_desk.referee.interrupted(); beneath && body && !m_slip)
        body->insertWidget(
            0, wrapped(mutedLabel(phrase(tr("Still waiting: %1"),
                                         actionTitle(m_desk.fight(), beneath->action.command())))));
    replaceContents(layout(), page);
    if (takesFocus && isVisible()) {
        page->setFocus(Qt::TabFocusReason);
        for (QWidget* part : {page, page->focusProxy()})
            if (part)
                announce(part, part->accessibleName());
    }
    setAccessibleDescription(page->accessibleName());
    update();
}

bool PromptPanel::asks() const {
    const Referee::Correcting stage = m_desk.referee.correcting();
    return m_desk.referee.waiting() || stage == Referee::Correcting::Blocked ||
           stage == Referee::Correcting::Review;
}

bool PromptPanel::takeFocus() {
    if (m_slip)
        m_slip->start();
    else if (asks())
        m_page->setFocus(Qt::TabFocusReason);
    return m_slip || asks();
}

QPushButton* PromptPanel::buttonFor(QKeyCombination key) const {
    return m_page && key.keyboardModifiers() == altModifier ? buttonForKey(*m_page, key.key())
                                                            : nullptr;
}

bool PromptPanel::event(QEvent* event) {
    return claimsPlainKey(event) || QWidget::event(event);
}

void PromptPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && asks())
        m_desk.referee.cancel();
    else if (event->key() == Qt::Key_Backspace)
        m_desk.referee.back();

    else
        QWidget::keyPressEvent(event);
}

void PromptPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool asking = m_slip || m_desk.session.correction() || asks();
    paintBox(painter, rect(), 10, asking ? theme().board : theme().panel,
             asking ? theme().spell : theme().border, asking ? 1.5 : 1);
}

} // namespace parma::ui

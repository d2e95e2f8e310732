#include "window/top_bar.h"

#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

namespace parma::ui {
namespace {

QString withStepName(const QString& verb, const Step* step) {
    constexpr int longest = 60;
    return step ? phrase(tr("%1: %2"), verb, step->name.left(longest)) : verb;
}

} // namespace

QString undoText(const History& history) {
    return withStepName(tr("Undo"), history.toUndo());
}

QString redoText(const History& history) {
    return withStepName(tr("Redo"), history.toRedo());
}

TopBar::TopBar(Desk& desk)
    : m_desk(desk), m_round(headingLabel({}, 26)),
      m_sun(choiceBox(tr("The sun’s next crossing"), {tr("Sunset in"), tr("Sunrise in")})),
      m_countdown(new NumberBox(tr("Rounds until the sun"), 0, 0)),
      m_sunNow(button(tr("Sunset now"), [this] { m_desk.perform(PassSun{}); })),
      m_place(button(tr("The place"), [this] { emit m_desk.requested(Request::EditPlace); })),
      m_undo(button(tr("Undo"), [this] { m_desk.session.undo(); })),
      m_redo(button(tr("Redo"), [this] { m_desk.session.redo(); })),
      m_players(button(tr("Players’ window"),
                       [this] { emit m_desk.requested(Request::PlayersWindow); })) {

    m_round->setMinimumWidth(px(100));
    m_countdown->setSpecialValueText("–");
    m_countdown->setKeyboardTracking(false);
    m_countdown->setToolTip(withKey(tr("Rounds until the sun, this one included"), "Alt+U"));
    m_place->setToolTip(withKey(tr("The aura, the Aegis and the fight’s title"), "Alt+G"));
    QPushButton* next =
        primary(button(withKey(tr("Next round"), "F9"), [this] { m_desk.perform(EndRound{}); }));
    QPushButton* add =
        button(tr("Add combatants"), [this] { emit m_desk.requested(Request::AddCombatant); });
    setLayout(row({m_round, next, Stretch{}, m_sun, m_countdown, m_sunNow, Stretch{}, m_place, add,
                   Stretch{}, m_undo, m_redo, m_players}));
    layout()->setContentsMargins(px(12), px(5), px(10), px(5));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const auto setCountdown = [this] {
        m_desk.perform(SetCountdown{m_countdown->value(), chosen<SunEvent>(m_sun)});
    };
    connect(m_sun, &QComboBox::activated, this, setCountdown);
    connect(m_countdown, &QSpinBox::valueChanged, this, setCountdown);
    connect(m_countdown, &QSpinBox::editingFinished, this, [this] {
        if (m_countdown->hasFocus())
            emit m_desk.requested(Request::FocusBoard);
    });
    connect(&desk.session, &Session::changed, this, &TopBar::refresh);
    refresh();
}

void TopBar::focusCountdown() {
    m_countdown->setFocus(Qt::TabFocusReason);
}

/// With large text in a small window, what the menus also offer gives way.
void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    m_players->setVisible(width() >= px(1080));
    m_place->setVisible(width() >= px(960));
}

void TopBar::refresh() {
    const Fight& fight = m_desk.fight();
    const History& history = m_desk.session.history();
    m_round->setText(phrase(tr("Round %1"), fight.clock.round));
    m_sun->setCurrentIndex(static_cast<int>(fight.clock.nextSun));
    m_countdown->showValue(fight.clock.sunIn);
    m_sunNow->setText(phrase(tr("%1 now"), sunName(fight.clock.nextSun)));
    m_sunNow->setAccessibleName(m_sunNow->text());
    m_place->setText(
        summary(fight.place.aura) + " · " +
        (fight.place.aegis > 0 ? phrase(tr("Aegis %1"), fight.place.aegis) : tr("no Aegis")));
    m_undo->setEnabled(history.toUndo());
    m_redo->setEnabled(history.toRedo());
    m_undo->setToolTip(tooltipText(undoText(history)));
    m_redo->setToolTip(tooltipText(redoText(history)));
}

} // namespace parma::ui

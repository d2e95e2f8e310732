#include "window/top_bar.h"

#include "narrate/wording.h"
#include "play/party.h"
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

/// Empty unless she might take play in the fight on the table to count for more than it does.
QString tenseText(const Saga& saga) {
    const int present = saga.current.partyFight;
    if (tenseOf(saga) == Tense::Past)
        return phrase(tr("This is an old fight. What you play here stays here, and the party is as "
                         "it stands in %1."),
                      fightTitle(saga.fights[present], present));
    if (saga.outset() && saga.outset()->played && saga.fight().clock.prepared)
        return tr("This fight has not begun. It counts for the party once you press Begin, or "
                  "start the next fight from it.");
    return {};
}

} // namespace

QWidget* tenseBar(Desk& desk) {
    QLabel* text = wrapped(strongLabel());
    QWidget* bar = holding(row({Grow{text}}));
    bar->layout()->setContentsMargins(px(12), px(6), px(10), px(6));
    setBackground(bar, blend(theme().panel, theme().gold, 0.2));
    const auto refresh = [&desk, bar, text] {
        text->setText(tenseText(desk.saga()));
        bar->setHidden(text->text().isEmpty());
    };
    bar->hide();
    QObject::connect(&desk.session, &Session::changed, bar, refresh);
    QMetaObject::invokeMethod(bar, refresh, Qt::QueuedConnection);
    return bar;
}

QString undoText(Session& session) {
    return session.correction() ? tr("Undo: this correction")
                                : withStepName(tr("Undo"), session.history().toUndo());
}

QString redoText(const History& history) {
    return withStepName(tr("Redo"), history.toRedo());
}

TopBar::TopBar(Desk& desk)
    : m_desk(desk), m_round(headingLabel({}, 26)),
      m_next(
          primary(button(withKey(tr("Next round"), "F9"), [this] { m_desk.perform(EndRound{}); }))),
      m_prepared(strongLabel(tr("Prepared"))),
      m_begin(primary(button(withKey(tr("Begin"), "F7"), [this] { m_desk.perform(Begin{}); }))),
      m_sun(choiceBox(tr("The sun’s next crossing"), {tr("Sunset in"), tr("Sunrise in")})),
      m_countdown(new NumberBox(tr("Rounds until the sun"), 0, 0)),
      m_sunNow(button(tr("Sunset now"), [this] { m_desk.perform(PassSun{}); })),
      m_place(button(tr("The place"), [this] { emit m_desk.requested(Request::EditPlace); })),
      m_undo(button(tr("Undo"), [this] { m_desk.session.undo(); })),
      m_redo(button(tr("Redo"), [this] { m_desk.session.redo(); })),
      m_field(button(tr("Field"), [this] { emit m_desk.requested(Request::NextStage); })),
      m_players(button(tr("Players’ window"),
                       [this] { emit m_desk.requested(Request::PlayersWindow); })) {

    m_round->setMinimumWidth(px(100));
    m_countdown->setSpecialValueText("–");
    m_countdown->setKeyboardTracking(false);
    m_countdown->setToolTip(withKey(tr("Rounds until the sun, this one included"), "Alt+U"));
    m_place->setToolTip(withKey(tr("The aura, the Aegis and the fight’s title"), "Alt+G"));
    m_field->setToolTip(withKey(tr("The field, the cards or both"), "Alt+J"));
    setColour(m_prepared, theme().gold);
    m_prepared->setContentsMargins(px(10), 0, px(2), 0);
    m_prepared->setToolTip(tr("The players see nothing of this fight until you press Begin"));
    m_begin->setToolTip(tr("Show this fight to the players"));
    QPushButton* add =
        button(tr("Add combatants"), [this] { emit m_desk.requested(Request::AddCombatant); });
    setLayout(row({m_round, m_next, m_prepared, m_begin, Stretch{}, m_sun, m_countdown, m_sunNow,
                   Stretch{}, m_place, m_field, add, Stretch{}, m_undo, m_redo, m_players}));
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

void TopBar::showSharing(bool on) {
    if (on && !m_sharing) {
        m_sharing = button(tr("Sharing with players"), [this] { emit sharingClicked(); });
        m_sharing->setFocusPolicy(Qt::NoFocus); // the keyboard has the menu's entry
        setColour(m_sharing, theme().gold);
        layout()->addWidget(m_sharing);
    }
    if (m_sharing)
        m_sharing->setVisible(on);
    fitButtons();
}

void TopBar::focusCountdown() {
    m_countdown->setFocus(Qt::TabFocusReason);
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    fitButtons();
}

/// With large text in a small window, what the menus also offer gives way.
void TopBar::fitButtons() {
    const bool prepared = m_desk.fight().clock.prepared;
    const int room = width() - (prepared ? px(170) : 0) -
                     (m_desk.fight().hasPositions() ? px(60) : 0) -
                     (m_sharing && !m_sharing->isHidden() ? px(170) : 0);
    m_players->setVisible(room >= px(1080));
    m_place->setVisible(room >= px(960));
    m_sunNow->setVisible(!prepared || room >= px(790));
}

void TopBar::refresh() {
    const Fight& fight = m_desk.fight();
    const History& history = m_desk.session.history();
    m_round->setText(phrase(tr("Round %1"), fight.clock.round));
    if (m_begin->hasFocus() && !fight.clock.prepared)
        emit m_desk.requested(Request::FocusBoard);
    m_field->setVisible(fight.hasPositions());
    m_prepared->setVisible(fight.clock.prepared);
    m_begin->setVisible(fight.clock.prepared);
    m_next->setProperty("primary", !fight.clock.prepared);
    m_next->update();
    fitButtons();
    m_sun->setCurrentIndex(static_cast<int>(fight.clock.nextSun));
    m_countdown->showValue(fight.clock.sunIn);
    m_sunNow->setText(phrase(tr("%1 now"), sunName(fight.clock.nextSun)));
    m_sunNow->setAccessibleName(m_sunNow->text());
    m_place->setText(
        (fight.place.aura.secret ? phrase(tr("%1 (secret)"), summary(fight.place.aura))
                                 : summary(fight.place.aura)) +
        " · " +
        (fight.place.aegis > 0 ? phrase(tr("Aegis %1"), fight.place.aegis) : tr("no Aegis")));
    m_undo->setEnabled(history.toUndo() || m_desk.session.correction());
    m_redo->setEnabled(history.toRedo());
    m_undo->setToolTip(tooltipText(undoText(m_desk.session)));
    m_redo->setToolTip(tooltipText(redoText(history)));
}

} // namespace parma::ui

#include "window/commands.h"

#include "editors/editors.h"
#include "theme/words.h"
#include "window/main_window.h"

#include <QAction>
#include <QMenu>

namespace parma::ui {

void Commands::addBeginCommands(QMenu* menu) {
    QAction* begin =
        add(menu, tr("Begin the fight"), tr("F7"), [this] { m_desk.perform(Begin{}); });
    QAction* hide = add(menu, tr("Hi&de the fight from the players"), {}, [this] {
        if (m_desk.perform(Begin{.begun = false}))
            emit m_desk.notice(tr("The players see this fight again when you press Begin."));
    });
    QAction* accept = add(menu, tr("Accept a player’s proposal"), tr("Alt+Y"),
                          [this] { m_desk.seating.decide(Seating::Verdict::Accept); });
    accept->setVisible(false);
    connect(&m_desk.seating, &Seating::seatsChanged, accept,
            [this, accept] { accept->setVisible(m_desk.seating.isAllowed()); });
    keepUpdated([this, begin, hide] {
        begin->setEnabled(m_desk.fight().clock.prepared);
        hide->setEnabled(!m_desk.fight().clock.prepared);
    });
    m_window.alsoInPlayersWindow({begin});
}

void Commands::addSecrecyCommands(QMenu* menu) {
    addForChosen(menu, tr("&Hide from the players, or reveal"), tr("Ctrl+B"),
                 [this](const Combatant& who) {
                     m_desk.perform(Adjust{.who = who.id, .hidden = !who.status.hidden});
                 });
    addForChosen(
        menu, tr("Give an alias…"), tr("Ctrl+Shift+B"),
        [this](const Combatant& who) { emit m_desk.slipOpened(aliasSlip(m_desk, who)); },
        [](const Combatant& who) { return who.sheet.side == Side::Foe; });
}

/// The chronicle answers these, since it knows which lines are picked.
void Commands::addChatCommands(QMenu* menu) {
    const auto copy = [this, menu](const QString& text, const QKeySequence& key, Request request) {
        add(menu, text, key, [this, request] { emit m_desk.requested(request); });
    };
    copy(tr("Copy the &line for the players’ chat"), tr("Ctrl+Shift+C"), Request::CopyLine);
    copy(tr("Copy the roun&d for the players’ chat"), tr("Ctrl+Shift+K"), Request::CopyRound);
    copy(tr("Copy the part&y’s state for the players’ chat"), tr("Ctrl+Shift+Y"),
         Request::CopyParty);
    copy(tr("Copy the line for yourself, with arithmetic and secrets"), {}, Request::CopyInFull);
}

} // namespace parma::ui

#pragma once

#include "desk/desk.h"
#include "widgets/form.h"

#include <QCoreApplication>

class QMenu;

/// Pages that take the board's place, and slips for the question panel.
namespace parma::ui {

// combatant_page.cpp
Form* combatantPage(Desk& desk, const Combatant& combatant);

// spell_page.cpp
/// Edits the spell if it is on the caster's sheet; if not, he learns it.
Form* spellPage(Desk& desk, const SpellAction& action);
Form* newSpellPage(Desk& desk, const Combatant& caster);

// add_page.cpp
Form* addCombatantPage(Desk& desk, const QString& query = {});

// troupe_page.cpp
Form* troupePage(Desk& desk);

// weapons_page.cpp
/// Opens at the weapon of that name, or else at a new one.
Form* weaponsPage(Desk& desk, const Combatant& wielder, const QString& weapon);

// parma_page.cpp
Form* parmaPage(Desk& desk, const Combatant& bearer);
/// A check mark for each combatant whom he may touch.
void fillTouchMenu(QMenu* menu, Desk& desk, CombatantId magus);

// saga_pages.cpp
Form* placePage(Desk& desk);
Form* settingsPage(Desk& desk);
/// Asks which rules a new saga is played by, and hands over its opening state.
Form* newSagaPage(const std::function<void(const Saga&)>& begin);

// slips.cpp
/// `first` takes the keyboard, and `accept` returns whether the slip's work is done.
Form* slipOf(const QString& title, QLayout* body, const QString& acceptText, QWidget* first,
             const std::function<bool()>& accept);
Form* rollSlip(Desk& desk, const Combatant& roller);
Form* effectSlip(Desk& desk, const Combatant& bearer);
Form* overrideSlip(Desk& desk, const Combatant& combatant);
Form* noteSlip(Desk& desk);
Form* aliasSlip(Desk& desk, const Combatant& foe);
Form* newFightSlip(Desk& desk, bool empty);

// wound_slips.cpp
Form* woundSlip(Desk& desk, const Combatant& target);
Form* hazardSlip(Desk& desk, const QList<CombatantId>& victims);
/// For the whole party, if `patients` is empty.
Form* recoverySlip(Desk& desk, const QList<CombatantId>& patients);

// tactics_slip.cpp

/// How they fight in a rehearsal. It follows the selection, and each change is a step at once.
Form* tacticsSlip(Desk& desk);

// group_slip.cpp
/// These as a group, with a name and any leader who could train it. If some are in one group
/// already, the others join that.
Group proposedGroup(const Fight& fight, QList<CombatantId> members);
Form* groupSlip(Desk& desk, const Group& group);

} // namespace parma::ui

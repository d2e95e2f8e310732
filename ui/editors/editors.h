#pragma once

#include "desk/desk.h"
#include "widgets/form.h"

#include <QCoreApplication>

class QMenu;

/// Pages that take the board's place, and slips for the question panel.
namespace parma::ui {

// combatant_pages.cpp
Form* addCombatantPage(Desk& desk);
Form* combatantPage(Desk& desk, const Combatant& combatant);

// spell_page.cpp
/// Edits the spell if it is on the caster's sheet; if not, he learns it.
Form* spellPage(Desk& desk, const SpellAction& action);
Form* newSpellPage(Desk& desk, const Combatant& caster);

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
Form* woundSlip(Desk& desk, const Combatant& target);
Form* effectSlip(Desk& desk, const Combatant& bearer);
Form* overrideSlip(Desk& desk, const Combatant& combatant);
Form* noteSlip(Desk& desk);
Form* newFightSlip(Desk& desk, bool empty);

/// The name and duration of an effect.
class EffectFields {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::EffectFields)

public:
    explicit EffectFields(const QString& name, const Effect& effect);

    QLayout* layout() const;
    QLineEdit* nameField() const { return m_name; }
    void setEffect(const Effect& effect);
    Effect effect() const;

private:
    QLineEdit* m_name;
    QComboBox* m_duration;
    NumberBox* m_rounds;
};

} // namespace parma::ui

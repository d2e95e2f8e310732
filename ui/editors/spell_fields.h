#pragma once

#include "model/combatant.h"
#include "model/spell_action.h"
#include "widgets/controls.h"

#include <QCoreApplication>

class QTabWidget;

namespace parma::ui {

class EffectFields;
class MasteryFields;
class PartsEditor;
class TextArea;

/// The controls of a spell, a power or an item. What a spell list prints is always in sight, and
/// the rest is under tabs.
class SpellFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::SpellFields)

public:
    /// The house rules' kinds of spell are offered only `withShells`.
    SpellFields(Sheet caster, Delivery delivery, bool withShells);

    void setSpell(const Spell& spell);
    /// Throws a Refusal if a field cannot be read, or something is lacking.
    Spell spell() const;
    Delivery delivery() const;

    QLineEdit* nameField() const { return m_name; }

private:
    QLayout* heading();
    QLayout* deeds();
    QLayout* parts();
    QLayout* houseRule();
    void fillWorksOnMenu(QMenu* menu);
    void showDeeds(const Spell& spell);
    void followEdits();
    void showRelevant();
    void summarise();
    Spell typed() const;
    std::optional<Effect> typedEffect(const Spell& spell) const;

    Sheet m_caster;
    bool m_withShells;
    Spell m_spell;

    QLineEdit* m_name = textField(tr("Name"));
    QComboBox* m_source = choiceBox(tr("Used as"), {tr("Spell"), tr("Power"), tr("Item")});
    QComboBox* m_technique;
    QComboBox* m_form = artBox(tr("Form"), Art::Ig, Art::An, Art::Vi);
    NumberBox* m_level = new NumberBox(tr("Level"), 0, 0);
    QLineEdit* m_requisites = textField(tr("Requisites"), {}, tr("Re, Te"));
    NumberBox* m_cost = new NumberBox(tr("Might points"), 0, 0);

    QCheckBox* m_costVaries = checkBox(tr("Cost varies"));
    NumberBox* m_penetration =
        new NumberBox(tr("Penetration"), 0, -limits::penetration, limits::penetration);
    QComboBox* m_range;
    NumberBox* m_uses = new NumberBox(tr("Uses a day"), 0, 0);
    QLineEdit* m_largest = textField(tr("Largest Size"), {}, tr("any"));
    QLineEdit* m_radius = textField(tr("Radius"), {}, tr("usual"));
    QComboBox* m_duration;
    QComboBox* m_target;
    QCheckBox* m_ritual = checkBox(tr("Ritual"));

    QTabWidget* m_tabs;
    QLineEdit* m_damage = textField(tr("Damage"), {}, tr("none"));
    QComboBox* m_wound;
    NumberBox* m_tires = new NumberBox(tr("Fatigue levels"), 0, 0);
    QComboBox* m_heals;
    QComboBox* m_strips;
    QCheckBox* m_aimed = checkBox(tr("Aimed: it must hit, and is not resisted"));
    QCheckBox* m_indirect = checkBox(tr("Indirect: it meets no defence"));
    QComboBox* m_armour =
        choiceBox(tr("Armour counts"), {tr("In full"), tr("By half"), tr("Not at all")});
    QLineEdit* m_gist = textField(tr("Reminder"), {}, tr("What it does, in a line"));
    QPushButton* m_worksOn = nullptr;
    PartsEditor* m_parts = nullptr;
    EffectFields* m_effect;
    MasteryFields* m_mastery;

    TextArea* m_description;

    QComboBox* m_kind =
        choiceBox(tr("House rule"), {tr("None"), tr("Perdo Vim breaker"), tr("Rego Vim shell"),
                                     tr("Rego Vim ward"), tr("Creo Vim envelope")});
    NumberBox* m_shell = new NumberBox(tr("Shell’s level"), 10, 1);
    QComboBox* m_place = choiceBox(tr("Placed"), {tr("Outside"), tr("Inside")});
    NumberBox* m_base = new NumberBox(tr("Base level"), 0, 0);
    QCheckBox* m_boundary = checkBox(tr("Target Boundary: it can fell an Aegis"));

    QLabel* m_summary = wrapped(mutedLabel());
};

} // namespace parma::ui

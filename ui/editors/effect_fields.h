#pragma once

#include "model/spell.h"
#include "widgets/controls.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace parma::ui {

class PartsEditor;

/// The controls of a lasting effect: its name, how long it lasts and what it does meanwhile.
class EffectFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::EffectFields)

public:
    /// A slip has little room, so there the figures wait behind a button.
    enum class Place { Slip, Spell };

    explicit EffectFields(Place place);

    void setEffect(const Effect& effect);
    /// Throws a Refusal if the damage cannot be read.
    Effect effect() const;

    QLineEdit* nameField() const { return m_name; }

private:
    void enableRelevant();
    void startFrom(const Spell& model);

    Place m_place;
    Effect m_effect;
    QLineEdit* m_name;
    QComboBox* m_duration;
    NumberBox* m_rounds;
    NumberBox* m_soak;
    QComboBox* m_against;
    NumberBox* m_attack;
    NumberBox* m_defence;
    NumberBox* m_casting;
    QLineEdit* m_damage;
    QComboBox* m_form;
    NumberBox* m_tires;
    QCheckBox* m_secret;
    PartsEditor* m_parts;
};

} // namespace parma::ui

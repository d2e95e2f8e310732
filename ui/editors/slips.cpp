#include "editors/editors.h"

#include "rules/condition.h"
#include "theme/words.h"

namespace parma::ui {

Form* slipOf(const QString& title, QLayout* body, const QString& acceptText, QWidget* first,
             const std::function<bool()>& accept) {
    auto* slip = new Form;
    slip->layOutSlip(title, body, acceptText);
    slip->startAt(first);
    slip->onAccept(accept);
    return slip;
}

EffectFields::EffectFields(const QString& name, const Effect& effect)
    : m_name(textField(name, {}, tr("Asleep, Blinded…"))),
      m_duration(choiceBox(tr("It lasts"), {tr("Until removed"), tr("Some rounds"),
                                            tr("A Diameter"), tr("Until the sun")})),
      m_rounds(new NumberBox(tr("Rounds"), 3, 1)) {
    QObject::connect(m_duration, &QComboBox::currentIndexChanged, m_rounds,
                     [rounds = m_rounds](int index) {
                         rounds->setEnabled(static_cast<Duration>(index) == Duration::Rounds);
                     });
    setEffect(effect);
}

QLayout* EffectFields::layout() const {
    return column({captioned(m_name), row({Grow{captioned(m_duration)}, captioned(m_rounds)}, 8)});
}

void EffectFields::setEffect(const Effect& effect) {
    m_name->setText(effect.name);
    m_duration->setCurrentIndex(static_cast<int>(effect.duration));
    m_rounds->setEnabled(effect.duration == Duration::Rounds);
    if (effect.rounds > 0)
        m_rounds->setValue(effect.rounds);
}

Effect EffectFields::effect() const {
    const auto duration = chosen<Duration>(m_duration);
    return {m_name->text().trimmed(), duration,
            duration == Duration::Rounds ? m_rounds->value() : 0};
}

Form* effectSlip(Desk& desk, const Combatant& bearer) {
    const EffectFields fields(tr("A new effect"), {.duration = Duration::Rounds, .rounds = 3});
    QVBoxLayout* body = column({fields.layout()});
    Form* slip = slipOf(phrase(tr("Effects on %1"), bearer.name()), body, tr("Add"),
                        fields.nameField(), [fields, &desk, id = bearer.id] {
                            return desk.perform(AddEffect{id, fields.effect()});
                        });
    for (const Effect& effect : bearer.status.effects) {
        QPushButton* end =
            button(tr("End"), [&desk, slip, command = RemoveEffect{bearer.id, effect.name}] {
                desk.perform(command);
                emit slip->closed();
            });
        end->setAccessibleName(phrase(tr("End %1"), effect.name));
        body->insertLayout(body->count() - 1,
                           row({Grow{wrapped(plainLabel(summary(effect)))}, end}));
    }
    return slip;
}

Form* overrideSlip(Desk& desk, const Combatant& combatant) {
    auto* ward = new NumberBox(tr("Ward’s level"), combatant.status.ward, 0);
    auto* might =
        new NumberBox(tr("Might points"), mightPoints(combatant), 0, combatant.sheet.might);
    ward->setSpecialValueText(tr("none"));
    might->setEnabled(combatant.sheet.might > 0);
    return slipOf(combatant.name(), captionedGrid({ward, might}, 2), tr("Set"), ward, [=, &desk] {
        Adjust adjust{combatant.id};
        if (ward->value() != combatant.status.ward)
            adjust.ward = ward->value();
        if (might->value() != mightPoints(combatant))
            adjust.mightSpent = combatant.sheet.might - might->value();
        return desk.perform(adjust);
    });
}

Form* rollSlip(Desk& desk, const Combatant& roller) {

    auto* bonus = new NumberBox(tr("Bonus"));
    auto* ease = new NumberBox(tr("Ease factor"), 0, 0);
    auto* botchDice = new NumberBox(tr("Botch dice"), 1, 0);
    QLineEdit* name = textField(tr("What it is for"), {}, tr("What for: Awareness, Climbing…"));
    QCheckBox* simple = checkBox(tr("A simple die"));
    ease->setSpecialValueText(tr("none"));
    QObject::connect(simple, &QCheckBox::toggled, botchDice, &QWidget::setDisabled);
    const int penalty = penaltyOf(roller);
    const QString title = penalty == 0 ? phrase(tr("A roll for %1"), roller.name())
                                       : phrase(tr("A roll for %1, at %2 for wounds and Fatigue"),
                                                roller.name(), signedText(penalty));
    return slipOf(title, column({captionedGrid({bonus, ease, botchDice}, 3), name, simple}),
                  tr("Roll"), bonus, [=, &desk, id = roller.id] {
                      return desk.perform(PlainRoll{
                          .by = id,
                          .name = name->text().trimmed(),
                          .bonus = bonus->value(),
                          .ease = ease->value() > 0 ? std::optional(ease->value()) : std::nullopt,
                          .botchDice = botchDice->value(),
                          .simple = simple->isChecked()});
                  });
}

Form* noteSlip(Desk& desk) {
    QLineEdit* text = textField(tr("Note"));
    text->setMaxLength(limits::noteLength);
    QCheckBox* shared = checkBox(tr("The players see it too"));
    return slipOf(tr("A note in the chronicle"), column({text, shared}), tr("Add"), text,
                  [=, &desk] {
                      return desk.perform(Note{text->text().trimmed(), shared->isChecked()});
                  });
}

Form* newFightSlip(Desk& desk, bool empty) {
    QLineEdit* title = textField(tr("Title"), {}, tr("optional"));
    const QString text =
        empty ? tr("It starts empty. Set out the foes, switch back, and bring the party when the "
                   "time comes.")
              : tr("The party comes along, with its wounds and plans. The foes stay behind.");
    return slipOf(empty ? tr("Prepare a fight") : tr("New fight"),
                  column({wrapped(mutedLabel(text)), captioned(title)}), tr("Begin"), title,
                  [=, &desk] {
                      return desk.perform(NewFight{title->text().trimmed(), empty});
                  });
}

} // namespace parma::ui

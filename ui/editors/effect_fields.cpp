#include "editors/effect_fields.h"

#include "editors/field_kinds.h"
#include "editors/parts_editor.h"

#include <QCheckBox>

namespace parma::ui {

EffectFields::EffectFields(Place place)
    : m_place(place),
      m_name(textField(place == Place::Slip ? tr("A new effect") : tr("Leaves an effect"), {},
                       tr("Asleep, Blind…"))),
      m_duration(choiceBox(tr("It lasts"),
                           {place == Place::Slip ? tr("Until removed") : tr("Its Duration"),
                            tr("Some rounds"), tr("A Diameter"), tr("Until the sun")})),
      m_rounds(new NumberBox(tr("Rounds"), 3, 1)), m_soak(new NumberBox(tr("Soak"))),
      m_against(optionalArtBox(tr("Soak against"), tr("Anything"), Art::An, Art::Vi)),
      m_attack(new NumberBox(tr("Attack"))), m_defence(new NumberBox(tr("Defence"))),
      m_casting(new NumberBox(tr("Casting"))),
      m_damage(textField(tr("Damage a round"), {}, tr("none"))),
      m_form(optionalArtBox(tr("Its Form"), place == Place::Slip ? tr("None") : tr("The spell’s"),
                            Art::An, Art::Vi)),
      m_tires(new NumberBox(tr("Fatigue a round"), 0, 0)),
      m_secret(checkBox(tr("Secret from the players"), false)),
      m_parts(new PartsEditor(PartsEditor::Of::Effect, place == Place::Slip ? 2 : 4)) {
    m_duration->setMinimumContentsLength(10);
    if (place == Place::Spell) {
        // Only a spell has a caster to do the concentrating.
        m_duration->addItem(tr("Concentration"));
        setLayout(
            column({row({Grow{captioned(m_name)}, captioned(m_duration), captioned(m_rounds)}, 8),
                    row({Grow{captioned(m_soak)}, captioned(m_against), Grow{captioned(m_attack)},
                         Grow{captioned(m_defence)}, Grow{captioned(m_casting)}},
                        8),
                    captionedGrid({m_damage, m_form, m_tires}, 3), m_secret, m_parts, Stretch{}},
                   8));
    } else {
        QWidget* figures =
            holding(column({captionedGrid({m_attack, m_defence, m_casting}, 3),
                            captionedGrid({m_soak, m_against, m_damage, m_form, m_tires}, 2)},
                           4));
        QLayout* length = row({Grow{captioned(m_duration)}, captioned(m_rounds)}, 8);
        QPushButton* more = moreButton(tr("More"), figures);
        more->setToolTip(tr("Soak, bonuses, and damage or Fatigue each round"));
        length->addWidget(more);
        length->setAlignment(more, Qt::AlignBottom);
        setLayout(column({captioned(m_name), length, m_secret, figures, m_parts}));
    }
    connect(m_duration, &QComboBox::currentIndexChanged, this, &EffectFields::enableRelevant);
    connect(m_parts, &PartsEditor::modelPicked, this, &EffectFields::startFrom);
    setEffect({});
}

/// Takes what that spell leaves on a target who fails to shake it off.
void EffectFields::startFrom(const Spell& model) {
    Parts parts;
    for (Part part : model.does) {
        const bool lingers = part.isLasting() || part.when != part::When::Now;
        if (!lingers || part.on == part::On::Caster ||
            (part.when == part::When::Now && part.given > part::If::Failed))
            continue;
        if (part.when == part::When::Now)
            part.given = part::If::Always;
        parts << part;
    }
    m_effect.gist = model.gist;
    m_effect.arts = model.arts;
    m_effect.level = model.level;
    m_effect.armour = model.armour;
    if (m_name->text().trimmed().isEmpty())
        m_name->setText(model.name);
    m_parts->setParts(parts);
}

void EffectFields::enableRelevant() {
    m_rounds->setEnabled(chosen<Duration>(m_duration) == Duration::Rounds);
}

void EffectFields::setEffect(const Effect& effect) {
    m_effect = effect;
    m_name->setText(effect.name);
    m_name->setCursorPosition(0);
    m_duration->setCurrentIndex(static_cast<int>(effect.duration));
    if (effect.rounds > 0)
        m_rounds->setValue(effect.rounds);
    const EffectFigures figures = takeFigures(m_effect.does);
    m_parts->setParts(m_effect.does);
    // A spell's parts have a tab of their own.
    m_parts->setVisible(m_place == Place::Slip || !m_effect.does.isEmpty());
    m_soak->setValue(figures.soak);
    showArt(m_against, figures.against);
    m_attack->setValue(figures.attack);
    m_defence->setValue(figures.defence);
    m_casting->setValue(figures.casting);
    showNumber(m_damage, figures.damage);
    showArt(m_form, figures.form);
    m_tires->setValue(figures.tires);
    m_secret->setChecked(effect.secret);
    enableRelevant();
}

Effect EffectFields::effect() const {
    Effect effect = m_effect;
    effect.name = m_name->text().trimmed();
    effect.duration = chosen<Duration>(m_duration);
    effect.rounds = effect.duration == Duration::Rounds ? m_rounds->value() : 0;
    effect.outlasts = effect.duration == Duration::Sun ? effect.outlasts : 0;
    EffectFigures figures;
    figures.soak = m_soak->value();
    figures.against = optionalArtIn(m_against);
    figures.attack = m_attack->value();
    figures.defence = m_defence->value();
    figures.casting = m_casting->value();
    figures.damage = numberIn(m_damage);
    figures.form = optionalArtIn(m_form);
    figures.tires = m_tires->value();
    effect.does = partsOf(figures) + m_parts->parts();
    // The name of a condition is enough to impose it.
    for (int index = 0; m_place == Place::Slip && effect.does.isEmpty() && index < conditionCount;
         ++index)
        if (const Effect bare = effectOf(static_cast<Condition>(index));
            bare.name.compare(effect.name, Qt::CaseInsensitive) == 0)
            effect.does = bare.does;
    effect.secret = m_secret->isChecked();
    return effect;
}

} // namespace parma::ui

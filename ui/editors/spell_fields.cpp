#include "editors/spell_fields.h"

#include "editors/effect_fields.h"
#include "editors/field_kinds.h"
#include "editors/mastery_fields.h"
#include "editors/parts_editor.h"
#include "model/design.h"
#include "model/refusal.h"
#include "rules/printed_score.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/text_area.h"

#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace parma::ui {
namespace {

enum SpellTab { DeedsTab, PartsTab, EffectTab, MasteryTab, HouseRuleTab };

/// The choices of what it strips, up to the first realm.
enum StripsChoice { StripsNothing, StripsAnyRealm, StripsFirstRealm };

QComboBox* gradeBox(const QString& name) {
    QStringList names;
    for (const Grade grade : allGrades)
        names << gradeName(grade);
    return optionalBox(name, tr("None"), names);
}

QString quarryName(Quarry quarry) {
    if (quarry < Quarry::Mind)
        return natureName(static_cast<Nature>(quarry));
    return quarry == Quarry::Mind ? tr("Intelligent mind") : tr("Beast’s mind");
}

QString worksOnText(const Spell& spell) {
    QStringList names;
    for (const Quarry quarry : spell.worksOn)
        names << quarryName(quarry);
    if (spell.realm)
        names << phrase(tr("%1 Might"), realmNames()[static_cast<int>(*spell.realm)]);
    if (names.size() > 2)
        return phrase(tr("%1 and %2 more"), names.first(), names.size() - 1);
    return names.isEmpty() ? tr("Anyone") : listText(names);
}

/// A control with its caption, which are hidden together through the control's parent.
Piece hideable(QWidget* control) {
    return Grow{holding(captioned(control))};
}

} // namespace

SpellFields::SpellFields(Sheet caster, Delivery delivery, bool withShells)
    : m_caster(std::move(caster)), m_withShells(withShells),
      m_technique(optionalArtBox(tr("Technique"), tr("None"), Art::Cr, Art::Re)),
      m_range(optionalBox(tr("Range"), tr("Not stated"), namesOfAll<SpellRange>())),
      m_duration(optionalBox(tr("Duration"), tr("Not stated"), namesOfAll<SpellDuration>())),
      m_target(optionalBox(tr("Target"), tr("Not stated"), namesOfAll<SpellTarget>())),
      m_tabs(new QTabWidget), m_wound(gradeBox(tr("Deals a wound"))),
      m_heals(gradeBox(tr("Heals a wound"))),
      m_strips(
          choiceBox(tr("Strips Might"), QStringList{tr("No"), tr("Any realm")} + realmNames())),
      m_effect(new EffectFields(EffectFields::Place::Spell)), m_mastery(new MasteryFields),
      m_description(new TextArea(tr("Description"))) {
    m_description->limitTo(limits::sourceLength);
    m_uses->setSpecialValueText(tr("any"));
    m_costVaries->setToolTip(
        tr("The cost is asked for at the drop, and is at least these Might points"));
    m_source->setCurrentIndex(std::max(0, static_cast<int>(delivery) - 1));
    m_tabs->setAccessibleName(tr("Details"));
    m_tabs->tabBar()->setAccessibleName(tr("Parts of the spell"));
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(false);
    const auto addTab = [this](const QString& name, const Piece& contents) {
        QWidget* page = holding(column({contents}));
        page->layout()->setContentsMargins(0, px(8), 0, 0);
        m_tabs->addTab(page, name);
    };
    addTab(tr("What it does"), deeds());
    addTab(tr("Parts"), parts());
    addTab(tr("Lasting effect"), m_effect);
    addTab(tr("Mastery and score"), m_mastery);
    addTab(tr("Shells"), houseRule());
    setLayout(column({heading(), m_tabs, m_summary, Grow{captioned(m_description)}}, 10));
    followEdits();
}

QLayout* SpellFields::heading() {
    QLayout* parameters = row({Grow{captioned(m_range)}, Grow{captioned(m_duration)},
                               Grow{captioned(m_target)}, m_ritual, m_costVaries},
                              8);
    parameters->setAlignment(m_costVaries, Qt::AlignBottom);
    parameters->setAlignment(m_ritual, Qt::AlignBottom);
    return column(
        {row({Grow{captioned(m_name)}, captioned(m_source)}, 8),
         row({Grow{captioned(m_technique)}, Grow{captioned(m_form)}, Grow{captioned(m_level)},
              hideable(m_requisites), hideable(m_cost), hideable(m_penetration), hideable(m_uses)},
             8),
         parameters},
        6);
}

QLayout* SpellFields::deeds() {
    return column({captionedGrid({m_damage, m_wound, m_tires, m_heals, m_strips, m_armour}, 3),
                   m_aimed, m_indirect, Stretch{}});
}

QLayout* SpellFields::parts() {
    m_gist->setMaxLength(limits::noteLength);
    m_largest->setMaximumWidth(px(80));
    m_radius->setMaximumWidth(px(60));
    m_worksOn = menuButton({}, [this](QMenu* menu) { fillWorksOnMenu(menu); });
    m_worksOn->setAccessibleName(tr("Works on"));
    m_parts = new PartsEditor(PartsEditor::Of::Spell, 4);
    connect(m_parts, &PartsEditor::edited, this, &SpellFields::summarise);
    connect(m_parts, &PartsEditor::modelPicked, this, &SpellFields::showDeeds);
    return column({row({Grow{captioned(m_gist)}, captioned(m_worksOn), captioned(m_largest),
                        captioned(m_radius)},
                       8),
                   m_parts, Stretch{}});
}

void SpellFields::fillWorksOnMenu(QMenu* menu) {
    for (int index = 0; index <= static_cast<int>(Quarry::Cunning); ++index) {
        const auto quarry = static_cast<Quarry>(index);
        addCheckItem(menu, quarryName(quarry), m_spell.worksOn.contains(quarry), this,
                     [this, quarry] {
                         if (!m_spell.worksOn.removeOne(quarry))
                             m_spell.worksOn << quarry;
                         summarise();
                     });
    }
    menu->addSeparator();
    const QStringList realms = realmNames();
    for (int index = 0; index < realms.size(); ++index) {
        const auto realm = static_cast<Realm>(index);
        addCheckItem(menu, phrase(tr("Only %1 Might"), realms[index]), m_spell.realm == realm, this,
                     [this, realm] {
                         m_spell.realm =
                             m_spell.realm == realm ? std::nullopt : std::optional(realm);
                         summarise();
                     });
    }
}

QLayout* SpellFields::houseRule() {
    m_kind->setMinimumContentsLength(13);
    m_base->setSpecialValueText(tr("same"));
    m_base->setToolTip(tr("Its level at Personal range, which sets its limits and its bonus"));
    connect(m_kind, &QComboBox::activated, this, [this](int kind) {
        const std::array techniques{Art::Pe, Art::Re, Art::Re, Art::Cr};
        if (kind == 0)
            return;
        showArt(m_technique, techniques[kind - 1]);
        showArt(m_form, Art::Vi);
    });
    return column({row({captioned(m_kind), Stretch{}}),
                   row({hideable(m_shell), hideable(m_place), hideable(m_base), Stretch{}}, 8),
                   m_boundary, Stretch{}},
                  8);
}

void SpellFields::followEdits() {
    connect(m_tabs, &QTabWidget::currentChanged, this, &SpellFields::summarise);
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, &SpellFields::showRelevant);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &SpellFields::summarise);
    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &SpellFields::summarise);
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textEdited, this, &SpellFields::summarise);
}

Delivery SpellFields::delivery() const {
    return static_cast<Delivery>(m_source->currentIndex() + 1);
}

void SpellFields::setSpell(const Spell& spell) {
    m_spell = spell;
    m_name->setText(spell.name);
    m_name->setCursorPosition(0);
    showArt(m_technique, spell.arts.technique);
    showArt(m_form, spell.arts.form);
    m_level->setValue(spell.level);
    showArts(m_requisites, spell.requisites);
    m_cost->setValue(spell.cost);

    m_costVaries->setChecked(spell.costVaries);
    m_description->setPlainText(spell.description);
    m_penetration->setValue(spell.penetration);
    m_uses->setValue(spell.uses);
    showOptional(m_range, spell.range);
    showOptional(m_duration, spell.duration);
    showOptional(m_target, spell.target);
    m_ritual->setChecked(spell.ritual);

    showDeeds(spell);
    m_effect->setEffect(spell.effect.value_or(Effect{}));
    m_mastery->setSpell(spell);

    m_kind->setCurrentIndex(static_cast<int>(spell.kind));
    m_shell->setValue(spell.shell > 0 ? spell.shell : m_shell->value());
    m_place->setCurrentIndex(static_cast<int>(spell.place));
    m_base->setValue(spell.baseLevel);
    m_boundary->setChecked(spell.boundary);
    // One that is of such a kind already must be able to stop being so.
    m_tabs->setTabVisible(HouseRuleTab, m_withShells || spell.kind != SpellKind::Plain);
    showRelevant();
}

/// All that it does to a target, which may be taken from another spell.
void SpellFields::showDeeds(const Spell& spell) {
    m_spell.worksOn = spell.worksOn;
    m_spell.realm = spell.realm;
    showNumber(m_largest, spell.largest);
    showNumber(m_radius, spell.radius > 0 ? std::optional(spell.radius) : std::nullopt);
    showNumber(m_damage, spell.damage);
    showOptional(m_wound, spell.wound);
    m_tires->setValue(spell.tires);
    showOptional(m_heals, spell.heals);
    if (spell.strips && spell.strips->realm)
        m_strips->setCurrentIndex(StripsFirstRealm + static_cast<int>(*spell.strips->realm));
    else
        m_strips->setCurrentIndex(spell.strips ? StripsAnyRealm : StripsNothing);
    m_aimed->setChecked(spell.aimed);
    m_indirect->setChecked(spell.indirect);
    m_armour->setCurrentIndex(static_cast<int>(spell.armour));
    m_gist->setText(spell.gist);
    m_gist->setCursorPosition(0);
    m_parts->setParts(spell.does);
    summarise();
}

void SpellFields::showRelevant() {
    const auto kind = chosen<SpellKind>(m_kind);
    m_tabs->setTabVisible(MasteryTab, delivery() == Delivery::Cast);
    m_requisites->parentWidget()->setVisible(delivery() == Delivery::Cast);
    m_cost->parentWidget()->setVisible(delivery() == Delivery::Power);

    m_costVaries->setVisible(delivery() == Delivery::Power);
    m_penetration->parentWidget()->setVisible(delivery() == Delivery::Item);
    m_uses->parentWidget()->setVisible(delivery() == Delivery::Item);
    m_shell->parentWidget()->setVisible(kind == SpellKind::Shell);
    m_place->parentWidget()->setVisible(kind == SpellKind::Shell);
    m_base->parentWidget()->setVisible(kind == SpellKind::Shell || kind == SpellKind::Ward);
    m_boundary->setVisible(kind == SpellKind::Breaker);
    summarise();
}

/// Says what all the tabs come to, so that nothing is out of sight.
void SpellFields::summarise() {
    m_worksOn->setText(literal(worksOnText(m_spell)) + "…");
    try {
        const Spell spell = typed();
        Spell bare = spell;
        bare.effect.reset();
        QStringList lines{summary(bare)};
        if (!spell.does.isEmpty() && m_tabs->currentIndex() != PartsTab)
            lines << withCapital(summary(spell.does));
        if (leavesReminder(spell))
            lines << phrase(tr("Leaves: %1"), summary(effectBegunBy(spell)));
        if (delivery() == Delivery::Cast && spell.score)
            lines << phrase(
                tr("Printed score %1. The Arts give %2, and edits keep the difference."),
                signedText(*spell.score), signedText(scoreFromArts(m_caster, spell)));
        m_summary->setText(lines.join('\n'));
    } catch (const Refusal& refusal) {
        m_summary->setText(refusal.reason);
    }
}

std::optional<Effect> SpellFields::typedEffect(const Spell& spell) const {
    Effect effect = m_effect->effect();
    if (effect.name.isEmpty() && !effect.does.isEmpty())
        effect.name = label(spell);
    return effect.name.isEmpty() ? std::nullopt : std::optional(effect);
}

Spell SpellFields::typed() const {
    Spell spell = m_spell;
    spell.name = m_name->text().trimmed();
    spell.arts = {optionalArtIn(m_technique), artOf(m_form)};
    spell.level = m_level->value();
    spell.requisites = artsIn(m_requisites);
    spell.cost = m_cost->value();

    spell.costVaries = m_costVaries->isChecked();
    if (m_description->document()->isModified()) // the editor would change some kinds of space
        spell.description = m_description->toPlainText();
    spell.penetration = m_penetration->value();
    spell.uses = m_uses->value();
    spell.largest = numberIn(m_largest);
    spell.radius = std::max(0, numberIn(m_radius).value_or(0));
    spell.range = optionalIn<SpellRange>(m_range);
    spell.duration = optionalIn<SpellDuration>(m_duration);
    spell.target = optionalIn<SpellTarget>(m_target);
    spell.ritual = m_ritual->isChecked();

    spell.damage = numberIn(m_damage);
    spell.wound = optionalIn<Grade>(m_wound);
    spell.tires = m_tires->value();
    spell.heals = optionalIn<Grade>(m_heals);
    if (const int choice = m_strips->currentIndex(); choice >= StripsFirstRealm)
        spell.strips = Stripping{static_cast<Realm>(choice - StripsFirstRealm)};
    else
        spell.strips = choice == StripsAnyRealm ? std::optional(Stripping{}) : std::nullopt;
    spell.aimed = m_aimed->isChecked();
    spell.indirect = m_indirect->isChecked();
    spell.armour = chosen<Armour>(m_armour);
    spell.gist = m_gist->text().trimmed();
    spell.does = m_parts->parts();
    spell.effect = typedEffect(spell);

    spell.kind = chosen<SpellKind>(m_kind);
    spell.shell = spell.kind == SpellKind::Shell ? m_shell->value() : 0;
    spell.place = chosen<Placement>(m_place);
    spell.baseLevel = m_base->value();
    spell.boundary = m_boundary->isChecked();

    m_mastery->applyTo(spell);
    // A design that no longer gives its level is only in the way.
    if (spell.base && designed(spell).level != spell.level) {
        spell.base.reset();
        spell.size = spell.extra = 0;
    }
    // A score that she has just typed is meant for the spell as it now is.
    if (spell.score == m_spell.score)
        spell.score = movedScore(m_caster, m_spell, spell);
    return spell;
}

Spell SpellFields::spell() const {
    Spell spell = typed();
    if (delivery() == Delivery::Cast && !spell.arts.technique)
        throw Refusal{
            tr("A spell needs a Technique. Only a power or an item may have a Form alone.")};
    if (delivery() != Delivery::Power && spell.level == 0) {
        m_level->setFocus();
        throw Refusal{tr("A General spell needs its level.")};
    }
    return spell;
}

} // namespace parma::ui

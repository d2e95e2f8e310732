#include "rules/wards.h"

#include "model/text.h"
#include "rules/condition.h"
#include "rules/modifiers.h"
#include "rules/shells.h"

namespace parma {
namespace {

bool isOfNature(const Combatant& combatant, Nature nature) {
    return combatant.sheet.nature == nature ||
           partOn<part::Shape>(combatant,
                               [&](const part::Shape& shape) { return shape.nature == nature; });
}

Wits witsOf(const Sheet& sheet) {
    if (sheet.wits)
        return *sheet.wits;
    if (sheet.nature == Nature::Human || sheet.nature == Nature::Spirit)
        return Wits::Intelligent;
    return sheet.nature == Nature::Animal ? Wits::Cunning : Wits::None;
}

bool isQuarry(const Combatant& target, Quarry quarry) {
    if (quarry == Quarry::Mind || quarry == Quarry::Cunning)
        return witsOf(target.sheet) == (quarry == Quarry::Mind ? Wits::Intelligent : Wits::Cunning);
    return isOfNature(target, static_cast<Nature>(quarry));
}

/// `level` is that of the ward's spell, or 0 if no Might is too great for it.
bool keepsOff(const part::Ward& ward, int level, const Combatant& being) {
    if (ward.nature && !isOfNature(being, *ward.nature))
        return false;
    if (!ward.realm)
        return !hasMight(being);
    return hasMight(being) && being.sheet.realm == ward.realm &&
           (level == 0 || being.sheet.might <= level);
}

bool stops(const part::Ward& ward, int level, const Combatant& victim, const Menace& menace) {
    using enum Menace::Kind;
    if ((ward.form && ward.form != menace.form) || (ward.below && menace.damage >= *ward.below) ||
        ward.missile.value_or(menace.missile) != menace.missile)
        return false;
    switch (ward.against) {
    case Danger::Harm: return menace.kind != Spell;
    case Danger::Weapons: return menace.kind == MundaneWeapon || menace.kind == MagicalWeapon;
    case Danger::MundaneWeapons: return menace.kind == MundaneWeapon;
    case Danger::Spells: return menace.kind == Spell;
    case Danger::Beings:
        return menace.by && menace.by->id != victim.id &&
               keepsOff(ward, ward.might.value_or(level), *menace.by);
    }
    return false;
}

struct Stopper {
    const Part* part = nullptr;
    const Effect* effect = nullptr;

    QString source;

    QString name() const { return source.isEmpty() ? tr("nature") : source; }
    bool isOnce() const { return effect && part->as<part::Ward>()->once; }
};

/// One that lasts is preferred to one that would be used up.
Stopper stopperOf(const Combatant& victim, const Menace& menace) {
    Stopper found;
    forEachPartOn(victim, [&](const Part& part, const QString& source, const Effect* effect) {
        if (const auto* ward = part.as<part::Ward>();
            ward && (!found.part || found.isOnce()) &&
            stops(*ward, effect ? effect->level : 0, victim, menace))
            found = {&part, effect, source};
    });
    return found;
}

/// The spell itself, or else each damage that it deals. Empty unless wards stop all that it does.
QList<Menace> wardedOff(const Fight& fight, const SpellAction& action, const Combatant& target) {
    const Spell& spell = action.spell;
    const Menace whole{
        .kind = Menace::Kind::Spell, .form = spell.arts.form, .by = fight.find(action.by)};
    if (action.by != target.id && !action.willing && stopperOf(target, whole).part)
        return {whole};
    if (spell.strips || spell.effect)
        return {};
    QList<Menace> menaces;
    for (const Part& each : partsOf(spell)) {
        const auto* damage = each.as<part::Damage>();
        if (!damage)
            return {};
        const Menace harm{.form = damage->form ? damage->form : formOfHarm(spell.arts),
                          .damage = damage->bonus};
        if (!stopperOf(target, harm).part)
            return {};
        menaces << harm;
    }
    return menaces;
}

QString noEffectOn(const Combatant& target, const Spell& spell) {
    const std::array texts{tr("no effect on a human"),      tr("no effect on a beast"),
                           tr("no effect on a plant"),      tr("no effect on a spirit"),
                           tr("no effect on an elemental"), tr("no effect on a corpse"),
                           tr("no effect on a thing")};
    if (spell.worksOn.contains(Quarry::Cunning) && target.sheet.nature == Nature::Animal)
        return tr("no effect on a mind that reasons");
    return texts[static_cast<size_t>(target.sheet.nature.value_or(Nature::Thing))];
}

} // namespace

std::optional<QString> wardAgainst(const Combatant& victim, const Menace& menace) {
    const Stopper stopper = stopperOf(victim, menace);
    return stopper.part ? std::optional(stopper.name()) : std::nullopt;
}

std::optional<QString> spendWard(Combatant& victim, const Menace& menace) {
    const Stopper stopper = stopperOf(victim, menace);
    if (!stopper.part)
        return std::nullopt;
    const QString name = stopper.name();
    if (stopper.isOnce()) {
        const Part spent = *stopper.part;
        const qsizetype index = stopper.effect - victim.status.effects.constData();
        Effect& effect = victim.status.effects[index];
        if (effect.does.removeOne(spent); effect.does.isEmpty())
            markOver(effect);
    }
    return name;
}

std::optional<Art> formOfHarm(const Arts& arts) {
    return arts == Arts{Art::Pe, Art::Ig} ? std::nullopt : std::optional(arts.form);
}

bool isDeflected(const Fight& fight, const SpellAction& action, CombatantId target) {
    if (action.willing || action.deflects || action.by == target)
        return false;
    const int level = std::max(1, levelInPlay(fight, action));
    return 2 * fight[target].status.deflection >= level ||
           (!action.multiple && std::ranges::any_of(action.at, [&](CombatantId each) {
               return fight[each].status.deflection >= level;
           }));
}

std::optional<QString> immunityOf(const Fight& fight, const SpellAction& action,
                                  const Combatant& target) {
    const Spell& spell = action.spell;
    const Sheet& sheet = target.sheet;
    if (sheet.nature && !spell.worksOn.isEmpty() &&
        std::ranges::none_of(spell.worksOn, [&](Quarry each) { return isQuarry(target, each); }))
        return noEffectOn(target, spell);
    if (spell.realm && (sheet.nature || sheet.realm) &&
        !(hasMight(target) && sheet.realm.value_or(*spell.realm) == *spell.realm))
        return tr("no Might of the realm that it works on");
    if (!bearsParts(target))
        return std::nullopt;
    if (isBeyondHarm(target))
        return tr("nothing reaches one in Twilight");
    const QList<Menace> menaces = wardedOff(fight, action, target);
    if (menaces.isEmpty())
        return std::nullopt;
    return phrase(tr("stopped wholly by %1"), stopperOf(target, menaces.last()).name());
}

void spendWards(Fight& fight, const SpellAction& action, CombatantId target) {
    Combatant& victim = fight.edit(target);
    for (const Menace& menace : wardedOff(fight, action, victim))
        spendWard(victim, menace);
}

} // namespace parma

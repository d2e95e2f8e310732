#include "rules/effects.h"

#include "rules/condition.h"

#include <map>
#include <set>

namespace parma {
namespace {

/// Writes only to those who lose something, since a write copies the whole list.
QList<Expired> endEffects(Fight& fight, const auto& hasEnded) {
    QList<Expired> ended;
    for (const Combatant& bearer : std::as_const(fight.combatants))
        for (const Effect& effect : bearer.status.effects)
            if (hasEnded(effect))
                ended << Expired{bearer.id, effect.name};
    for (const Expired& each : std::as_const(ended))
        fight.edit(each.bearer).status.effects.removeIf(hasEnded);
    return ended;
}

} // namespace

Effect startEffect(Fight& fight, CombatantId bearer, Effect effect) {
    effect.late = effect.duration == Duration::Rounds && fight.turns.acted.contains(bearer);
    return addEffect(fight.edit(bearer), effect);
}

int bonusFromEffects(const Combatant& combatant, int Effect::*bonus) {
    int sum = 0;
    for (const Effect& effect : combatant.status.effects)
        sum += effect.*bonus;
    return sum;
}

QList<Repetition> repeatEffects(Fight& fight, const HarmRules& rules, Table& table) {
    QList<Repetition> repeated;
    const QList<Combatant> everyone = fight.combatants;
    for (const Combatant& before : everyone) {
        for (const Effect& effect : before.status.effects) {
            if (!effect.repeats() || effect.fresh || isDead(std::as_const(fight)[before.id]) ||
                isBeyondHarm(before))
                continue;
            Combatant& bearer = fight.edit(before.id);
            Repetition repetition{effect.name};
            if (effect.damage)
                repetition.damage =
                    dealDamage(bearer, rules, bearer.id, *effect.damage, effect.form, table);
            repetition.tired = tire(bearer, effect.tires);
            if (repetition.damage || repetition.tired.any())
                repeated << repetition;
        }
    }
    return repeated;
}

bool isConcentrating(const Fight& fight, CombatantId caster) {
    return std::ranges::any_of(fight.combatants, [&](const Combatant& bearer) {
        return std::ranges::count(bearer.status.effects, caster, &Effect::caster) > 0;
    });
}

int steadinessOf(const Fight& fight, CombatantId caster) {
    std::optional<int> least;
    for (const Combatant& bearer : fight.combatants)
        for (const Effect& effect : bearer.status.effects)
            if (effect.caster == caster)
                least = std::min(least.value_or(effect.steadiness), effect.steadiness);
    return least.value_or(0);
}

void testUpkeep(Fight& fight) {
    std::map<CombatantId, std::set<QString>> keptUp;
    for (const Combatant& bearer : std::as_const(fight.combatants))
        for (const Effect& effect : bearer.status.effects)
            if (effect.caster != CombatantId::None)
                keptUp[effect.caster].insert(effect.name);
    for (const auto& [who, spells] : keptUp) {
        Combatant& caster = fight.edit(who);
        const int forSpells = spells.size() < 2 ? 0 : 6 + 3 * static_cast<int>(spells.size());
        // The book's ease is three times the penalty, of which the roll itself takes one.
        const int forWounds = -2 * woundPenalty(caster);
        caster.status.concentrationDue =
            std::max({caster.status.concentrationDue, forSpells, forWounds});
    }
}

QList<Expired> endConcentration(Fight& fight, CombatantId caster) {
    return endEffects(fight, [&](const Effect& effect) { return effect.caster == caster; });
}

QList<Expired> settleConcentration(Fight& fight) {
    const QList<Expired> ended = endEffects(fight, [&](const Effect& effect) {
        if (effect.caster == CombatantId::None)
            return false;
        const Combatant* caster = fight.find(effect.caster);
        return !caster || isOutOfAction(*caster);
    });
    for (qsizetype index = 0; index < fight.combatants.size(); ++index)
        if (const Combatant& each = fight.combatants.at(index);
            each.status.concentrationDue > 0 && !isConcentrating(fight, each.id))
            fight.combatants[index].status.concentrationDue = 0;
    return ended;
}

} // namespace parma

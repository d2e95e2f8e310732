#include "rules/effects.h"

#include "model/refusal.h"
#include "model/text.h"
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
                ended << Expired(bearer.id, effect);
    for (const Expired& each : std::as_const(ended))
        fight.edit(each.bearer).status.effects.removeIf(hasEnded);
    return ended;
}

} // namespace

Effect startEffect(Fight& fight, CombatantId bearer, Effect effect) {
    effect.late = effect.duration == Duration::Rounds && fight.turns.acted.contains(bearer);
    if (const auto* impose = effect.find<part::Impose>();
        impose && impose->condition == Condition::Prone)
        distract(fight.edit(bearer), easeWhenKnockedDown);
    return addEffect(fight.edit(bearer), effect);
}

QList<Repetition> repeatEffects(Fight& fight, const Ruleset& rules, Table& table) {
    QList<Repetition> repeated;
    const QList<Combatant> everyone = fight.combatants;
    for (const Combatant& before : everyone) {
        for (Effect effect : before.status.effects) {
            if (!effect.repeats() || effect.fresh || isDead(std::as_const(fight)[before.id]) ||
                isBeyondHarm(before))
                continue;
            ++effect.age;
            const bool faded = std::ranges::all_of(effect.does, [&](const Part& part) {
                const auto* damage = part.as<part::Damage>();
                return damage && damage->fades > 0 &&
                       damage->bonus < damage->fades * (effect.age + 1);
            });
            if (const Consequences done = playAgain(fight, rules, before.id, effect, false, table);
                done.any())
                repeated << Repetition{before.id, effect.name, done};
            for (Effect& kept : fight.edit(before.id).status.effects) {
                if (kept.name == effect.name && ++kept.age > 0 && faded)
                    markOver(kept);
            }
        }
    }
    return repeated;
}

const Effect* escapeOpenTo(const Combatant& combatant) {
    const QList<Effect>& effects = combatant.status.effects;
    const auto found = std::ranges::find_if(
        effects, [](const Effect& each) { return each.waits == 0 && each.find<part::Escape>(); });
    return found == effects.end() || isOutOfAction(combatant) ? nullptr : &*found;
}

EscapeResult tryEscape(Fight& fight, const Ruleset& rules, CombatantId who, const QString& name,
                       int modifier, Table& table) {
    const Combatant victim = std::as_const(fight)[who];
    const auto named = std::ranges::find(victim.status.effects, name, &Effect::name);
    const Effect* effect = name.isEmpty()                         ? escapeOpenTo(victim)
                           : named == victim.status.effects.end() ? nullptr
                                                                  : &*named;
    const auto* escape = effect ? effect->find<part::Escape>() : nullptr;
    if (!escape || effect->waits != 0 || isOutOfAction(victim))
        throw Refusal{phrase(tr("%1 has no roll to break free just now."), victim.name())};
    EscapeResult result{.effect = effect->name, .free = true};
    if (!escape->traits.isEmpty()) {
        result.roll =
            rollTraits(victim, escape->traits, escape->ease - modifier, escape->simple, table);
        result.mayAct = escape->toAct && result.roll->passed();
        result.free = escape->toAct
                          ? escape->endsAt && result.roll->rolled.meets(*escape->endsAt - modifier)
                          : result.roll->passed();
    }
    result.struggle = playAgain(fight, rules, who, *effect, true, table);
    const bool trapped = escape->botchTraps && result.roll && result.roll->rolled.botch > 0;
    for (Effect& kept : fight.edit(who).status.effects) {
        if (kept.name != effect->name)
            continue;
        kept.cleared = result.mayAct;
        kept.waits = trapped ? -1 : escape->eachMinute ? roundsInMinute : 1;
        if (result.free)
            markOver(kept);
    }
    return result;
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
        if (effect.isOver() || effect.caster == CombatantId::None)
            return effect.isOver();
        const Combatant* caster = fight.find(effect.caster);
        return !caster || isHelpless(*caster);
    });
    for (qsizetype index = 0; index < fight.combatants.size(); ++index)
        if (const Combatant& each = fight.combatants.at(index);
            each.status.concentrationDue > 0 && !isConcentrating(fight, each.id))
            fight.combatants[index].status.concentrationDue = 0;
    return ended;
}

} // namespace parma

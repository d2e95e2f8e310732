#include "rules/repertoire.h"

#include "model/overloaded.h"
#include "rules/attack.h"
#include "rules/condition.h"
#include "rules/distance.h"
#include "rules/groups.h"
#include "rules/launch.h"

namespace parma {

bool isHarmful(const Part& part) {
    const auto harms =
        Overloaded{[](const part::Damage&) { return true; },
                   [](const part::Wound&) { return true; },
                   [](const part::Tire& tire) { return tire.levels > 0; },
                   [](const part::Drain& drain) { return drain.points > 0; },
                   [](const part::Impose& impose) {
                       using enum Condition;
                       return impose.condition != Invisible && impose.condition != Flying &&
                              impose.condition != Numb;
                   },
                   [](const part::Modify& modify) {
                       return modify.total == Total::AttacksAt
                                  ? modify.by > 0
                                  : modify.by < 0 || modify.botchDice > 0 || modify.halves;
                   },
                   [](const auto&) { return false; }};
    return part.on == part::On::Target && std::visit(harms, part.deed);
}

Parts everyPartOf(const Spell& spell) {
    return spell.effect ? partsOf(spell) + spell.effect->does : partsOf(spell);
}

bool isHelpful(const Spell& spell) {
    const Parts parts = everyPartOf(spell);
    const auto helps = [](const Part& part) {
        return !isHarmful(part) && !part.as<part::Roll>() && !part.as<part::Dispel>() &&
               !part.as<part::Shape>() && !part.as<part::Escape>() && !part.as<part::Break>() &&
               part.on == part::On::Target;
    };
    return std::ranges::count_if(parts, helps) > std::ranges::count_if(parts, isHarmful);
}

QList<SpellAction> actionsOf(const Combatant& combatant) {
    QList<SpellAction> actions;
    Sheet sheet = combatant.sheet;
    for (const Delivery delivery : {Delivery::Cast, Delivery::Power, Delivery::Item})
        for (const Spell& spell : std::as_const(spellsFor(sheet, delivery)))
            actions << SpellAction{.delivery = delivery,
                                   .by = combatant.id,
                                   .spell = spell,
                                   .method =
                                       spell.spontaneous ? Method::Spontaneous : Method::Formulaic};
    return actions;
}

QList<Attack> attacksOf(const Fight& fight, const Combatant& combatant) {
    QList<Attack> attacks;
    for (const Weapon& weapon : weaponsOf(combatant))
        if (weapon.attack)
            attacks << Attack{.by = fight.fighterLedBy(combatant.id), .weapon = weapon.name};
    return attacks;
}

Attack aimedAt(const Fight& fight, Attack attack, CombatantId target) {
    const CombatantId attacker = fight.vanguardOf(attack.by);
    attack.at = fighterAt(fight, target);
    if (fight[target].status.heldBy == attacker || fight[attacker].status.heldBy == target) {
        attack.at = {target};
        attack.manner = Manner::Grapple;
    } else if (attack.weapon.startsWith(u"Grappl", Qt::CaseInsensitive)) {
        attack.manner = Manner::Grapple; // a stat block's line for it
    }
    return attack;
}

SpellAction aimedAt(const Fight& fight, SpellAction action, const QList<CombatantId>& targets) {
    action.thing.reset();
    const Spell& spell = action.spell;
    const Combatant* caster = fight.find(action.by);
    const bool protects =
        spell.kind == SpellKind::Shell || spell.kind == SpellKind::Ward || isHelpful(spell);
    if (caster && (protects || targets == QList{caster->id}))
        action.willing = std::ranges::all_of(
            targets, [&](CombatantId id) { return fight[id].sheet.side == caster->sheet.side; });
    if (action.multiple && targets.size() == 1) { // it is being sent elsewhere
        action.at.fill(targets.first());
        return action;
    }
    action.at = targets;
    action.multiple = action.multiple || (action.delivery == Delivery::Cast && targets.size() > 1 &&
                                          spell.target == SpellTarget::Individual &&
                                          targets.size() <= mostCopies(spell));
    return action;
}

bool isDefenceAgainst(const SpellAction& answer, const SpellAction& threat) {
    return answer.delivery == Delivery::Cast && answer.spell.kind == SpellKind::Plain &&
           !answer.multiple && answer.by != threat.by && !isHelpful(answer.spell) &&
           std::ranges::all_of(answer.at,
                               [&](CombatantId each) { return threat.at.contains(each); });
}

QList<CombatantId> targetsAround(const Fight& fight, const SpellAction& action,
                                 CombatantId target) {
    const Spell& spell = action.spell;
    const CombatantId caster = action.by;
    QList<CombatantId> targets{target};
    if (const Group* group = fight.groupOf(target); group && spell.target == SpellTarget::Group)
        for (const CombatantId member : group->members)
            if (member != target && !isDead(fight[member]) &&
                fight[member].status.whereabouts == Whereabouts::Present)
                targets << member;
    const Combatant& middle = fight[target];
    if (const int radius = radiusOf(spell);
        radius > 0 && middle.status.position && spell.kind == SpellKind::Plain)
        for (const Combatant& each : fight.combatants)
            if (each.status.position && isWithin(pacesBetween(middle, each), radius) &&
                each.id != caster && !targets.contains(each.id) && !isDead(each) &&
                each.status.whereabouts == Whereabouts::Present &&
                (spell.target != SpellTarget::Group || spell.radius > 0 ||
                 each.sheet.side == middle.sheet.side))
                targets << each.id;
    return targets;
}

std::optional<SpellAction> withCopies(SpellAction waiting, const SpellAction& further) {
    if (waiting.delivery != Delivery::Cast || waiting.thing || waiting.by != further.by ||
        waiting.spell != further.spell || mostCopies(waiting.spell) < 2)
        return std::nullopt;
    waiting.multiple = true;
    waiting.penetration.reset();
    waiting.at << further.at;
    return waiting;
}

Weapon bluntedForScuffle(Weapon weapon, const Sheet& wielder) {
    weapon.attack = weapon.attack.value_or(0) + penaltyForScufflingWithWeapon;
    weapon.damage = wielder.strength;
    return weapon;
}

SpellAction actionFor(const Combatant* caster, const Spell& spell) {
    SpellAction action{.by = caster ? caster->id : CombatantId::None, .spell = spell};
    if (caster && caster->isMagus() && spell.arts.technique) {
        action.delivery = Delivery::Cast;
        action.method = Method::Spontaneous;
    } else if (caster && caster->sheet.kind == Kind::Creature) {
        action.delivery = Delivery::Power;
    }
    return action;
}

QList<Spell>& spellsFor(Sheet& sheet, Delivery delivery) {
    if (delivery == Delivery::Power)
        return sheet.powers;
    return delivery == Delivery::Item ? sheet.items : sheet.spells;
}

SpellAction asThingsStand(const Fight& fight, SpellAction action, bool interrupts) {
    if (action.delivery != Delivery::Cast)
        return action;
    if (interrupts)
        action.method = Method::Fast;
    if (fight.duel && fight.duel->victor == action.by && fight.duel->strikeEarned)
        action.finalStrike = fight.duel->arts;
    return action;
}

} // namespace parma

#include "rules/attack.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/condition.h"
#include "rules/distance.h"
#include "rules/effects.h"

namespace parma {
namespace {

CombatPlan planSwing(const Fight& fight, const Fighter& attacker, const Weapon& weapon,
                     CombatantId defender) {
    const Combatant& vanguard = fight[fight.vanguardOf(attacker)];
    return {.roller = vanguard.id,
            .terms = {.weapon = weapon.attack.value_or(0),
                      .training = trainingBonus(fight, attacker, Stance::Attack),
                      .penalty = penaltyOf(vanguard),
                      .effects = attackModifiers(vanguard, fight.find(defender), weapon),
                      .riding = ridingBonus(vanguard, &weapon)}};
}

AttackPlan::Defender planDefender(const Fight& fight, const Ruleset& rules, const Fighter& defender,
                                  const Attack& attack, Menace menace) {
    menace.by = &fight[fight.vanguardOf(attack.by)];
    CombatPlan defence =
        planDefence(fight, rules, defender, menace.missile, menace.by->id, menace.form);
    defence.terms.modifier += attack.defenceModifier;
    const Combatant& vanguard = fight[defence.roller];
    if (attack.manner == Manner::Grapple)
        defence.terms.effects.list << modifiersOf(vanguard, {Total::Grappled}).list;
    return {defence, soakOf(vanguard, {menace.form}), membersOf(fight, defender),
            wardAgainst(vanguard, menace).has_value()};
}

/// What spells and its wielder's nature have made of the weapon.
void planWeapon(AttackPlan& plan, const Combatant& attacker, const Weapon& weapon) {
    plan.damage = weapon.damage;
    plan.damageEffects = modifiersOf(attacker, {.total = Total::Damage,
                                                .form = weapon.form,
                                                .missile = weapon.missile,
                                                .weapon = weapon.name,
                                                .figure = weapon.damage - attacker.sheet.strength});
    if (weapon.magical)
        plan.magicalForm = weapon.form.value_or(Art::Vi);
    for (const Effect& effect : attacker.status.effects) {
        if (!weapon.magical && effect.find<part::Enchant>() &&
            (effect.weapon.isEmpty() || effect.weapon == weapon.name)) {
            plan.magicalForm = effect.arts ? effect.arts->form : Art::Vi;
            plan.penetration = effect.penetration;
        }
    }
    plan.menace = {.kind =
                       plan.magicalForm ? Menace::Kind::MagicalWeapon : Menace::Kind::MundaneWeapon,
                   .form = weapon.form,
                   .damage = plan.damageDone(),
                   .missile = weapon.missile};
}

/// A charge is a run and an exertion in one, and what is hurled in it is hurled at its end.
void planGround(AttackPlan& plan, const Fight& fight, const Attack& attack, const Weapon& weapon) {
    const Combatant& attacker = fight[plan.attack.roller];
    plan.charges = (attack.charge || attacker.status.charging) && canCharge(attacker, weapon);
    if (plan.charges) {
        plan.attack.terms.exertion = 0;
        plan.attack.terms.effects.list
            << Modifier{tr("charge"), weapon.missile ? 0 : weapon.ability};
    }
    if (weapon.missile && attacker.status.position)
        plan.attack.terms.effects.list
            << rangePenalty(pacesTo(fight, attacker, attack.at) -
                                (plan.charges ? speedOf(fight, attack.by, Pace::Run) : 0),
                            incrementOf(weapon))
                   .list;
}

/// His attack is his turn, even where no order is kept.
void takeTurn(Fight& fight, const Members& members) {
    for (const CombatantId who : members)
        fight.edit(who).status.attackers.clear();
}

void grapple(Fight& fight, const HarmRules& rules, CombatantId victim, AttackResult& result) {
    const CombatantId attacker = result.plan.attack.roller;
    const int advantage = result.clash.advantage;
    if (Status& own = fight.edit(attacker).status; own.heldBy == victim) {
        result.hold = own.hold = std::max(0, own.hold - advantage);
        if (own.hold > 0)
            return;
        own.heldBy = CombatantId::None;
        result.blows << takeWound(fight.edit(victim), rules, Grade::Light);
        return;
    }
    Status& held = fight.edit(victim).status;
    result.hold = held.hold =
        std::min((held.heldBy == attacker ? held.hold : 0) + advantage, limits::ceiling);
    held.heldBy = attacker;
}

void dealBlows(Fight& fight, const Ruleset& rules, const QString& weapon, const Members& victims,
               AttackResult& result, Table& table) {
    const Manner manner = result.ruling ? Manner::Blow : result.plan.manner;
    const CombatantId attacker = result.plan.attack.roller;
    const qsizetype blows = result.plan.attackers.size();
    if (result.plan.magicalForm && !result.ruling)
        result.magic =
            playSpell(fight, rules,
                      magicOf(result.plan,
                              {victims.begin(), victims.begin() + std::min(blows, victims.size())}),
                      table);
    for (qsizetype blow = 0; blow < blows; ++blow) {
        const qsizetype turn = blow % victims.size();
        if (result.magic && (result.magic->impacts.isEmpty() ||
                             result.magic->impacts.at(turn).outcome != Outcome::Affected))
            continue;
        Combatant& victim = fight.edit(victims[turn]);
        Menace menace = result.plan.menace;
        menace.by = &std::as_const(fight)[attacker];
        if (const auto ward = result.ruling ? std::nullopt : spendWard(victim, menace)) {
            result.wards << *ward;
            continue;
        }
        endCondition(victim, Condition::Asleep);
        if (const auto manoeuvre = manoeuvreOf(manner)) {
            result.manoeuvred = result.clash.advantage >= manoeuvre->advantage;
            if (result.manoeuvred)
                startEffect(fight, victim.id, effectOf(manoeuvre->condition));
            return;
        }
        if (manner == Manner::Grapple)
            return grapple(fight, rules.harm, victims.first(), result);
        result.blows << (result.ruling ? takeLevels(victim, rules.harm, *result.ruling)
                                       : (manner == Manner::Scuffle ? takeScuffleBlow : takeBlow)(
                                             victim, rules.harm, result.clash.excess));
        if (const Parts venom = venomOf(*menace.by, weapon, result.blows.last().any(),
                                        result.clash.advantage > victim.sheet.armour);
            !venom.isEmpty() && !isBeyondHarm(victim))
            result.venom << Repetition{
                victim.id, weapon,
                land(fight, rules, {.by = attacker, .effect = {weapon}}, venom, victim.id, table)};
    }
}

} // namespace

std::optional<Manoeuvre> manoeuvreOf(Manner manner) {
    if (manner == Manner::Trip)
        return Manoeuvre{3, Condition::Prone};
    return manner == Manner::Disarm ? std::optional(Manoeuvre{9, Condition::Disarmed})
                                    : std::nullopt;
}

const Weapon& weaponOf(const Fight& fight, const Attack& attack) {
    if (attack.improvised)
        return *attack.improvised;
    const Combatant& vanguard = fight[fight.vanguardOf(attack.by)];
    const QList<Weapon>& weapons = weaponsOf(vanguard);
    if (weapons.isEmpty())
        throw Refusal{phrase(tr("%1 has no weapon. Typing “+9 +7” makes one."), vanguard.name())};
    if (attack.weapon.isEmpty())
        return *wieldedBy(vanguard);
    const auto found = std::ranges::find(weapons, attack.weapon, &Weapon::name);
    if (found == weapons.end())
        throw Refusal{phrase(tr("%1 has no weapon called %2."), vanguard.name(), attack.weapon)};
    return *found;
}

void requireLegal(const Fight& fight, const Ruleset& rules, const Attack& attack) {
    planAttack(fight, rules, attack);
}

AttackPlan planAttack(const Fight& fight, const Ruleset& rules, const Attack& attack) {
    requireAbleToAct(fight[fight.vanguardOf(attack.by)]);
    const Weapon& weapon = weaponOf(fight, attack);
    if (!weapon.attack)
        throw Refusal{phrase(tr("%1 only defends."), weapon.name)};
    AttackPlan plan{.attack = planSwing(fight, attack.by, weapon, fight.vanguardOf(attack.at)),
                    .attackers = membersOf(fight, attack.by),
                    .manner = attack.manner};
    if (plan.attackers.size() > 1)
        plan.attackers.removeIf(
            [&](CombatantId who) { return !hindranceOf(fight[who]).isEmpty(); });
    planWeapon(plan, fight[plan.attack.roller], weapon);
    plan.target = planDefender(fight, rules, attack.at, attack, plan.menace);
    if (plan.attack.roller == plan.target.defence.roller)
        throw Refusal{tr("An attack needs a target other than the attacker.")};
    const Combatant& attacker = fight[plan.attack.roller];
    const CombatantId holder =
        rules.combat.heldStrikeOnlyHolder ? attacker.status.heldBy : CombatantId::None;
    if (holder != CombatantId::None && holder != plan.target.defence.roller)
        throw Refusal{phrase(tr("%1 is held by %2, and can attack nobody else."), attacker.name(),
                             fight[holder].name())};
    if (holder != CombatantId::None)
        plan.manner = Manner::Grapple; // it is a try at breaking free
    plan.attack.terms.exertion = attack.exert ? weapon.ability : 0;
    planGround(plan, fight, attack, weapon);
    plan.attack.terms.modifier += attack.modifier;
    plan.attack.botchDice = plan.attack.terms.effects.stressBotchDice(attack.botchDice);
    plan.attack.called = attack.attackTotal;
    if (const auto guard =
            attack.pastGuard || holder != CombatantId::None || !attack.at.group.isEmpty()
                ? std::nullopt
                : guardOf(fight, attack.at.who);
        guard && !membersOf(fight, *guard).contains(plan.attack.roller))
        plan.guard = planDefender(fight, rules, *guard, attack, plan.menace);
    (plan.guard ? *plan.guard : plan.target).defence.called = attack.defenceTotal;
    return plan;
}

Clash rollClash(const AttackPlan& plan, Table& table) {
    Clash clash{.attack =
                    rollAttack(plan.attack, Purpose::Attack, plan.target.defence.roller, table)};
    const auto defend = [&](const AttackPlan::Defender& defender) {
        return rollDefence(defender.defence, plan.attack.roller, clash.attack.total, table);
    };
    clash.defence = defend(plan.guard ? *plan.guard : plan.target);
    clash.guarded = plan.guard.has_value();
    if (clash.attack.rolled.botch > 0) {
        clash.landing = Landing::Botched;
        return clash;
    }
    if (clash.guarded && clash.defence.rolled.botch > 0) {
        clash.botchedGuard = std::exchange(clash.defence, defend(plan.target));
        clash.guarded = false;
    }
    clash.advantage = clash.attack.total - clash.defence.total;
    clash.landing = clash.advantage > 0 ? Landing::Hit : Landing::Missed;
    clash.excess = plan.damageDone() + clash.advantage -
                   (clash.guarded ? *plan.guard : plan.target).soak.sum();
    return clash;
}

SpellAction magicOf(const AttackPlan& plan, const QList<CombatantId>& victims) {
    SpellAction action{.delivery = plan.penetration ? Delivery::Strike : Delivery::Power,
                       .by = plan.attack.roller,
                       .at = victims,
                       .spell = {.arts = {.form = *plan.magicalForm}}};
    action.penetration = plan.penetration;
    return action;
}

AttackResult playAttack(Fight& fight, const Ruleset& rules, const Attack& attack, Table& table) {
    AttackResult result{.plan = planAttack(fight, rules, attack)};
    const AttackPlan& plan = result.plan;
    if (plan.charges && std::as_const(fight)[plan.attack.roller].status.position)
        result.charged =
            advance(fight, attack.by, {attack.at}, speedOf(fight, attack.by, Pace::Run)).paces;
    result.clash = rollClash(plan, table);
    result.ruling = attack.ruling;
    if (attack.ruling)
        result.clash.landing = *attack.ruling > 0 ? Landing::Hit : Landing::Missed;
    const Members& victims = (result.clash.guarded ? *plan.guard : plan.target).members;
    if (result.clash.landing == Landing::Hit)
        dealBlows(fight, rules, QString(weaponOf(fight, attack).name), victims, result, table);

    takeTurn(fight, plan.attackers);
    for (const CombatantId who : plan.attackers)
        disturb(fight.edit(who), part::Break::Cause::Attacks);
    Status& own = fight.edit(plan.attack.roller).status;
    own.disengageTries = 0;
    own.improvised = attack.improvised ? attack.improvised->attack : std::nullopt;
    if (!attack.weapon.isEmpty() && !attack.improvised && own.wielding != attack.weapon)
        own.wielding = attack.weapon;
    if (QList<CombatantId>& attackers = fight.edit(victims.first()).status.attackers;
        !attackers.contains(plan.attack.roller))
        attackers << plan.attack.roller;
    for (const CombatantId who : attack.exert || plan.charges ? plan.attackers : Members()) {
        Combatant& member = fight.edit(who);
        loseFatigue(member,
                    plan.charges && member.status.riding ? 0 : 1); // it is the horse that tires
        member.status.charging = false;
    }
    return result;
}

void requireLegal(const Fight& fight, const Ruleset& /*rules*/, const Disengage& disengage) {
    const Combatant& vanguard = fight[fight.vanguardOf(disengage.by)];
    requireAbleToAct(vanguard);
    if (hasCondition(vanguard, Condition::Held))
        throw Refusal{phrase(tr("%1 is held, and must break free first."), vanguard.name())};
    if (vanguard.status.heldBy != CombatantId::None)
        throw Refusal{phrase(tr("%1 is held by %2, and must break free first."), vanguard.name(),
                             fight[vanguard.status.heldBy].name())};
}

DisengageResult playDisengage(Fight& fight, const Ruleset& rules, const Disengage& disengage,
                              Table& table) {
    constexpr int bonusForTrying = 3;
    requireLegal(fight, rules, disengage);
    const Fight& field = fight;
    const Members members = membersOf(field, disengage.by);
    const Status status = field[members.first()].status;
    QList<CombatantId> attackers = status.attackers;
    attackers.removeIf([&](CombatantId who) { return !isAble(field[who]); });
    CombatPlan plan = planDefence(field, rules, disengage.by, false);
    plan.terms.modifier += bonusForTrying * status.disengageTries;
    DisengageResult result{.free = true};
    if (!attackers.isEmpty())
        result.defence = rollDefence(plan, CombatantId::None, std::nullopt, table);
    for (const CombatantId who : std::as_const(attackers)) {
        const Weapon improvised{.attack = field[who].status.improvised};
        const Weapon* weapon = improvised.attack ? nullptr : wieldedBy(field[who]);
        result.attacks << rollAttack(
            planSwing(field, field.fighterLedBy(who), weapon ? *weapon : improvised, plan.roller),
            Purpose::Attack, plan.roller, table);
        result.free = result.free && (result.attacks.last().rolled.botch > 0 ||
                                      result.defence.total > result.attacks.last().total);
    }
    takeTurn(fight, members);
    fight.edit(members.first()).status.disengageTries = result.free ? 0 : status.disengageTries + 1;
    for (const CombatantId who : result.free&& disengage.flee ? members : Members())
        fight.edit(who).status.whereabouts = Whereabouts::Fled;
    return result;
}

} // namespace parma

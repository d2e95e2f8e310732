#include "rules/groups.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/abilities.h"
#include "rules/condition.h"
#include "rules/modifiers.h"

namespace parma {
namespace {

bool hasLostItsHead(const Fight& fight, const Group& group) {
    const auto isGone = [&](CombatantId who) {
        const Combatant* found = fight.find(who);
        return !found || isHelpless(*found);
    };
    if (isGone(group.members.first()) ||
        (group.leader != CombatantId::None && isGone(group.leader)))
        return true;
    // One that flees or is awaited all together is still a group.
    return !isAble(fight[group.members.first()]) &&
           std::ranges::any_of(group.members,
                               [&](CombatantId who) { return !isGone(who) && isAble(fight[who]); });
}

} // namespace

const Weapon* wieldedBy(const Combatant& combatant) {
    const QList<Weapon>& weapons = weaponsOf(combatant);
    if (weapons.isEmpty())
        return nullptr;
    auto found = combatant.status.wielding.isEmpty()
                     ? weapons.end()
                     : std::ranges::find(weapons, combatant.status.wielding, &Weapon::name);
    if (found == weapons.end())
        found = std::ranges::find(weapons, combatant.status.riding, &Weapon::mounted);
    return found == weapons.end() ? &weapons.first() : &*found;
}

Members membersOf(const Fight& fight, const Fighter& fighter) {
    Members members{fight.vanguardOf(fighter)};
    if (const Group* group = fighter.group.isEmpty() ? nullptr : fight.findGroup(fighter.group))
        for (const CombatantId who : group->members)
            if (who != members.first() && isAble(fight[who]))
                members << who;
    return members;
}

bool isTrained(const Fight& fight, const Group& group) {
    return group.leader != CombatantId::None &&
           group.members.size() <= leadershipInUse(fight[group.leader].sheet);
}

int trainingBonus(const Fight& fight, const Fighter& fighter, Stance stance) {
    const Group* group = fighter.group.isEmpty() ? nullptr : fight.findGroup(fighter.group);
    if (!group || group->bonus != stance || !isTrained(fight, *group))
        return 0;
    int bonus = 0;
    for (const CombatantId who : membersOf(fight, fighter))
        if (const Weapon* weapon = wieldedBy(fight[who]); weapon && who != group->members.first())
            bonus += weapon->ability;
    return std::min(bonus, 3 * leadershipInUse(fight[group->leader].sheet));
}

void formGroup(Fight& fight, Group group) {
    if (group.name.trimmed().isEmpty() || fight.find(group.name))
        throw Refusal{tr("A group needs a name of its own.")};
    if (group.members.isEmpty())
        throw Refusal{tr("A group needs members.")};
    for (const CombatantId who : std::as_const(group.members))
        fight.indexOf(who);
    if (group.guarding != CombatantId::None)
        fight.indexOf(group.guarding);
    if (hasLostItsHead(fight, group))
        throw Refusal{phrase(tr("%1 needs a vanguard and a leader who can fight."), group.name)};
    if (const Group* old = fight.findGroup(group.name); old && group.guarding == CombatantId::None)
        group.guarding = old->guarding;
    if (group.members.contains(group.guarding))
        group.guarding = CombatantId::None;
    for (Group& other : fight.groups)
        other.members.removeIf([&](CombatantId who) { return group.members.contains(who); });
    fight.groups.removeIf(
        [&](const Group& other) { return other.name == group.name || other.members.isEmpty(); });
    fight.groups << group;
}

QStringList doubtsAbout(const Fight& fight, const Group& group) {
    constexpr int mostMembers = 6;
    constexpr int widestSpread = 5;
    QStringList doubts;
    if (group.members.size() > mostMembers)
        doubts << phrase(tr("the book allows a group %1 members"), mostMembers);
    std::array<QList<int>, 5> totals;
    for (const CombatantId who : group.members) {
        const Sheet& sheet = fight[who].sheet;
        const Weapon unarmed{.initiative = sheet.initiative, .defence = sheet.quickness};
        const Weapon* wielded = wieldedBy(fight[who]);
        const Weapon& weapon = wielded ? *wielded : unarmed;
        auto list = totals.begin();
        for (const int total : {weapon.initiative, weapon.attack.value_or(0), weapon.defence,
                                weapon.damage, sheet.soak})
            *list++ << total;
    }
    if (std::ranges::any_of(totals, [](const QList<int>& each) {
            return std::ranges::max(each) - std::ranges::min(each) > widestSpread;
        }))
        doubts << phrase(tr("their combat totals differ by more than %1"), widestSpread);
    return doubts;
}

QList<Group> breakUpLeaderless(Fight& fight) {
    QList<Group> broken;
    for (const Group& group : std::as_const(fight.groups))
        if (hasLostItsHead(fight, group))
            broken << group;
    if (!broken.isEmpty())
        fight.groups.removeIf([&](const Group& group) { return broken.contains(group); });
    return broken;
}

std::optional<Fighter> guardOf(const Fight& fight, CombatantId guarded) {
    for (const Group& group : fight.groups)
        if (group.guarding == guarded && isAble(fight[group.members.first()]))
            return Fighter{.group = group.name};
    for (const Combatant& each : fight.combatants)
        if (each.status.guarding == guarded && isAble(each))
            return Fighter{each.id};
    return std::nullopt;
}

void setGuard(Fight& fight, const Fighter& guard, CombatantId guarded) {
    const CombatantId vanguard = fight.vanguardOf(guard);
    if (guarded != CombatantId::None)
        fight.indexOf(guarded);
    const auto group = std::ranges::find(fight.groups, guard.group, &Group::name);
    if (guard.group.isEmpty() ? vanguard == guarded : group->members.contains(guarded))
        throw Refusal{tr("A guard must protect someone else.")};
    (guard.group.isEmpty() ? fight.edit(vanguard).status.guarding : group->guarding) = guarded;
}

Fighter fighterAt(const Fight& fight, CombatantId who) {
    const Group* group = fight.groupOf(who);
    return group && isAble(fight[who]) ? Fighter{.group = group->name} : Fighter{who};
}

} // namespace parma

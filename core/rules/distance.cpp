#include "rules/distance.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/armoury.h"
#include "rules/attack.h"
#include "rules/casting_virtues.h"
#include "rules/condition.h"
#include "rules/groups.h"

namespace parma {

namespace {

int carryOf(Voice voice) {
    return std::array{15, 50, 5, 0}[static_cast<size_t>(voice)];
}

/// "hurry 18 paces first".
QString closingText(const Fight& fight, const Fighter& mover, double paces) {
    const auto pace = paceFor(fight, mover, paces);
    if (!pace)
        return phrase(
            tr("%1 of running first"),
            roundsText(static_cast<int>(std::ceil(paces / speedOf(fight, mover, Pace::Run)))));
    const std::array patterns{tr("walk %1 first"), tr("hurry %1 first"), tr("run %1 first")};
    return phrase(patterns[static_cast<size_t>(*pace)], pacesText(paces));
}

/// Group by group, with the hidden last, so that they leave no gap to be noticed.
QList<CombatantId> marchingOrder(const Fight& fight, Side side) {
    QList<CombatantId> order;
    for (const Combatant& each : fight.combatants) {
        const Group* group = fight.groupOf(each.id);
        for (const CombatantId who : group ? group->members : QList{each.id})
            if (fight[who].sheet.side == side && !order.contains(who))
                order << who;
    }
    std::stable_partition(order.begin(), order.end(), [&](CombatantId who) {
        return !fight[who].status.hidden && fight[who].status.whereabouts != Whereabouts::Awaited;
    });
    return order;
}

} // namespace

double pacesTo(const Fight& fight, const Combatant& from, const Fighter& target) {
    double least = pacesBetween(from, fight[fight.vanguardOf(target)]);
    if (least > 0 && !target.group.isEmpty())
        for (const CombatantId who : membersOf(fight, target))
            least = std::min(least, pacesBetween(from, fight[who]));
    return least;
}

int speedOf(const Fight& fight, const Fighter& mover, Pace pace) {
    int slowest = limits::ceiling;
    for (const CombatantId who : membersOf(fight, mover)) {
        const Combatant& each = fight[who];
        const auto gait = static_cast<size_t>(
            !each.status.riding && hasCondition(each, Condition::Lame) ? Pace::Walk : pace);
        slowest = std::min(
            slowest, each.status.riding
                         ? std::array{10, 30, 50}[gait]
                         : std::max(1, 10 + each.sheet.quickness - each.sheet.encumbrance) << gait);
    }
    return slowest;
}

std::optional<Pace> paceFor(const Fight& fight, const Fighter& mover, double paces) {
    for (const Pace pace : {Pace::Walk, Pace::Hurry, Pace::Run})
        if (isWithin(paces, speedOf(fight, mover, pace)))
            return pace;
    return std::nullopt;
}

void requireLegal(const Fight& fight, const Ruleset& rules, const Go& go) {
    requireLegal(fight, rules, Disengage{go.by});
    for (const Fighter& each : {go.by, go.to.point ? go.by : go.to.toward})
        if (!fight[fight.vanguardOf(each)].status.position)
            throw Refusal{phrase(tr("%1 has no position, and so is in reach of everyone."),
                                 fight.nameOf(each))};
}

GoResult advance(Fight& fight, const Fighter& mover, const Destination& to, double most) {
    const Fight& field = fight;
    const Point from = field[field.vanguardOf(mover)].status.position.value_or(Point());
    const Point way =
        (to.point ? *to.point : field[field.vanguardOf(to.toward)].status.position.value_or(from)) -
        from;
    const double paces = std::clamp(way.length() - (to.point ? 0 : pacesOfReach), 0.0, most);
    if (paces <= 0)
        return {0, way.length()};
    const Members members =
        membersOf(field, mover.group.isEmpty() ? fighterAt(field, mover.who) : mover);
    for (const CombatantId who : members)
        if (std::optional<Point>& position = fight.edit(who).status.position)
            position = rounded(*position + way * (paces / way.length()));
    followPositions(fight);
    return {paces, way.length() - paces};
}

GoResult playGo(Fight& fight, const Ruleset& rules, const Go& go) {
    requireLegal(fight, rules, go);
    return advance(
        fight, go.by, go.to,
        speedOf(fight, go.by.group.isEmpty() ? fighterAt(fight, go.by.who) : go.by, go.pace));
}

void deploy(Fight& fight, int paces) {
    constexpr int abreast = 9;
    for (const Side side : {Side::Party, Side::Foe}) {
        int place = 0;
        for (const CombatantId who : marchingOrder(fight, side)) {
            const int rank = place / abreast * pacesOfReach;
            const int file = place++ % abreast - 2;
            fight.edit(who).status.position =
                rounded({static_cast<double>(side == Side::Party ? -rank : paces + rank),
                         static_cast<double>(file * pacesOfReach)});
        }
    }
}

static bool isInside(const Circle& circle, Point point) {
    return isWithin((point - circle.centre).length(), circle.radius);
}

void followPositions(Fight& fight) {
    const Fight& field = fight;
    for (qsizetype index = 0; index < field.combatants.size(); ++index) {
        const Combatant& each = field.combatants[index];
        if (!each.status.position)
            continue;
        const Circle& circle = field.place.aegisCircle;
        const bool inside =
            circle.radius > 0 ? isInside(circle, *each.status.position) : each.status.inside;
        QList<CombatantId> touching = each.status.touching;
        touching.removeIf([&](CombatantId who) {
            return !isWithin(pacesBetween(each, field[who]), pacesOfReach);
        });
        for (const Combatant& other : each.isMagus() ? field.combatants : QList<Combatant>())
            if (other.status.position && !touching.contains(other.id) &&
                std::ranges::count(other.shells, each.id, &Shell::lender) > 0 &&
                isWithin(pacesBetween(each, other), pacesOfReach))
                touching << other.id;
        if (inside != each.status.inside || touching != each.status.touching) {
            Status& status = fight.combatants[index].status;
            status.inside = inside;
            status.touching = touching;
        }
    }
}

int incrementOf(const Weapon& weapon) {
    if (weapon.increment > 0 || !weapon.missile)
        return weapon.missile ? weapon.increment : 0;
    thread_local QHash<QString, int> known; // reading a name is slow, and rehearsals ask often
    if (!known.contains(weapon.name)) {
        const auto arms = armsCalled(weapon.name);
        known.insert(weapon.name, arms ? bookWeapons()[arms->weapon].increment : 0);
    }
    return known[weapon.name];
}

Modifiers rangePenalty(double paces, int increment) {
    if (increment <= 0 || isWithin(paces, increment))
        return {};
    static const QString name = tr("range");
    return {{{name, penaltyForRangeIncrement *
                        (static_cast<int>(std::ceil((paces - 0.015) / increment)) - 1)}}};
}

bool canCharge(const Combatant& attacker, const Weapon& weapon) {
    constexpr int farthestHurled = 10;
    return attacker.status.heldBy == CombatantId::None &&
           !hasCondition(attacker, Condition::Held) && !hasCondition(attacker, Condition::Prone) &&
           (!weapon.missile || (incrementOf(weapon) > 0 && incrementOf(weapon) <= farthestHurled));
}

std::optional<int> rangeOf(const Combatant& caster, const SpellAction& action) {
    const Spell& spell = action.spell;
    if (spell.increment > 0 || action.delivery == Delivery::Strike)
        return std::nullopt;
    if (spell.range == SpellRange::Voice)
        return carryOf(spell.ritual || action.ceremonial   ? Voice::Loud
                       : action.delivery == Delivery::Cast ? voiceOf(caster, action)
                                                           : action.voice);
    if (spell.range == SpellRange::Touch)
        return pacesOfReach;
    return spell.range == SpellRange::Personal ? std::optional(0) : std::nullopt;
}

int radiusOf(const Spell& spell) {
    if (spell.radius > 0 || !spell.target)
        return spell.radius;
    switch (*spell.target) {
    case SpellTarget::Circle:
    case SpellTarget::Group: return 3;
    case SpellTarget::Room: return 5;
    case SpellTarget::Structure: return 10;
    case SpellTarget::Boundary: return 50;
    default: return 0;
    }
}

bool isInRange(const Fight& fight, const SpellAction& action, const Combatant& target) {
    const Combatant* caster = fight.find(action.by);
    const double paces = caster ? pacesBetween(*caster, target) : 0;
    const auto range = paces > 0 ? rangeOf(*caster, action) : std::nullopt;
    // The range is to the nearest part of a place.
    const bool isPlace = action.spell.target != SpellTarget::Group && action.spell.radius == 0;
    return !range || isWithin(paces, *range + (isPlace ? radiusOf(action.spell) : 0));
}

QString outOfRange(const Fight& fight, const SpellAction& action) {
    const auto reaches = [&](CombatantId who) { return isInRange(fight, action, fight[who]); };
    const bool asOne = !action.multiple && radiusOf(action.spell) > 0;
    const auto far = std::ranges::find_if_not(action.at, reaches);
    if (far == action.at.end() || (asOne && std::ranges::any_of(action.at, reaches)))
        return {};
    const Combatant& caster = fight[action.by];
    const double paces = pacesBetween(caster, fight[*far]);
    const int range = rangeOf(caster, action).value_or(0);
    if (action.spell.range == SpellRange::Personal)
        return phrase(tr("%1 is %2 off, and the Range is Personal"), fight[*far].name(),
                      pacesText(paces));
    const bool shouts =
        action.spell.range == SpellRange::Voice && isWithin(paces, carryOf(Voice::Loud));
    return phrase(tr("%1 is %2 off, and it reaches %3 (%4)"), fight[*far].name(), pacesText(paces),
                  range,
                  shouts ? phrase(tr("shout: %1"), pacesText(carryOf(Voice::Loud)))
                         : closingText(fight, {caster.id}, paces - range));
}

QString outOfRange(const Fight& fight, const Attack& attack) {
    const Combatant& attacker = fight[fight.vanguardOf(attack.by)];
    const double paces = pacesTo(fight, attacker, attack.at);
    if (isWithin(paces, pacesOfReach) || weaponOf(fight, attack).missile)
        return {};
    const bool couldCharge = canCharge(attacker, weaponOf(fight, attack)) &&
                             isWithin(paces - pacesOfReach, speedOf(fight, attack.by, Pace::Run));
    if (couldCharge && (attack.charge || attacker.status.charging))
        return {};
    const QString closing = closingText(fight, attack.by, paces - pacesOfReach);
    return phrase(tr("%1 is %2 off, and out of reach (%3)"), fight.nameOf(attack.at),
                  pacesText(paces), couldCharge ? phrase(tr("charge, or %1"), closing) : closing);
}

} // namespace parma

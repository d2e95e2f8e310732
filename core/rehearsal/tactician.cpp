#include "rehearsal/tactician.h"

#include "model/limits.h"
#include "rehearsal/arsenal.h"
#include "rules/aegis.h"
#include "rules/condition.h"
#include "rules/repertoire.h"
#include "rules/virtues.h"

namespace parma {
namespace {

/// A blow costs nothing, so even a hopeless one is struck.
constexpr double worthOfTrying = 1e-9;

bool isFoeOf(const Combatant& self, const Combatant& other) {
    return other.sheet.side != self.sheet.side && isAble(other);
}

/// One who is held fights only the holder.
bool mayStrike(const Combatant& self, const Combatant& foe) {
    return self.status.heldBy == CombatantId::None || self.status.heldBy == foe.id;
}

/// While his Ability is worth more than the Fatigue that he will feel, and it fells none of them.
bool isWorthExerting(const Fight& fight, const Combatant& self, const Attack& attack) {
    return weaponOf(fight, attack).ability > -fatiguePenalty(self, self.status.fatigue + 1) &&
           std::ranges::all_of(membersOf(fight, attack.by),
                               [&](CombatantId who) { return fatigueToSpare(fight[who]) > 0; });
}

/// A fist beside a sword need never be weighed, and weighing is most of a turn's work.
bool isOutclassed(const Fight& fight, const Action& action, const QList<Action>& arsenal) {
    const auto* attack = std::get_if<Attack>(&action);
    return attack && std::ranges::any_of(arsenal, [&](const Action& each) {
               const auto* rival = std::get_if<Attack>(&each);
               if (!rival)
                   return false;
               const Weapon& own = weaponOf(fight, *attack);
               const Weapon& other = weaponOf(fight, *rival);
               return std::tie(own.missile, own.form, own.magical) ==
                          std::tie(other.missile, other.form, other.magical) &&
                      own.attack < other.attack && own.damage <= other.damage &&
                      own.ability <= other.ability;
           });
}

bool strikesMany(const Spell& spell) {
    return spell.target >= SpellTarget::Group && spell.target <= SpellTarget::Boundary;
}

/// From how far off it is worth using; `limits::ceiling` if from anywhere.
int usefulRangeOf(const Fight& fight, const Combatant& self, Action action) {
    if (const auto* attack = std::get_if<Attack>(&action)) {
        const Weapon& weapon = weaponOf(fight, *attack);
        return weapon.missile ? std::max(pacesOfReach, 2 * incrementOf(weapon)) : pacesOfReach;
    }
    auto& spell = std::get<SpellAction>(action);
    spell.voice = Voice::Loud;
    return rangeOf(self, spell).value_or(limits::ceiling);
}

bool hasHandWeapon(const Combatant& self) {
    return std::ranges::any_of(weaponsOf(self),
                               [](const Weapon& each) { return each.attack && !each.missile; });
}

/// From 0 up to 1.
double fraction(Dice& dice) {
    double value = 0;
    for (int digit = 0; digit < 4; ++digit)
        value = (value + dice.roll()) / dieFaces;
    return value;
}

} // namespace

bool wantsToFlee(const Combatant& self) {
    const int point = self.status.tactics.fleesAt;
    return point > 0 && penaltyOf(self) <= -point && self.status.heldBy == CombatantId::None;
}

Tactician::Tactician(const Fight& opening, const Ruleset& rules)
    : m_opening(opening), m_appraiser(rules) {
    // Whom he goes for does not hang on a lost turn, a distance, or a spell that he may shake off.
    for (Combatant& each : m_opening.combatants) {
        each.status.aborting = each.status.tooSlow = each.status.unsteady = false;
        each.status.position.reset();
        if (!hindranceOf(each).isEmpty())
            each.status.effects.clear();
    }
    for (const Group& group : opening.groups)
        m_guarded << group.guarding;
    for (const Combatant& each : opening.combatants) {
        m_guarded << each.status.guarding;
        Mind mind;
        const QList<Action> arsenal = arsenalOf(opening, rules, each);
        for (const Action& action : arsenal) {
            if (isFavourite(each, action))
                mind.favourite = mind.arsenal.size();
            else if (isOutclassed(opening, action, arsenal))
                continue;
            mind.arsenal << action;
            mind.range = std::max(mind.range, usefulRangeOf(opening, each, action));
        }
        m_minds.push_back(std::move(mind));
    }
}

void Tactician::forgetFoes() {
    for (Mind& mind : m_minds)
        mind.foe = CombatantId::None;
}

bool Tactician::aim(const Fight& fight, const Combatant& self, Attack& attack,
                    const Combatant& foe) const {
    if (!mayStrike(self, foe))
        return false;
    attack.charge = false;
    attack.by = fight.fighterLedBy(self.id);
    attack.manner = Manner::Blow;
    attack = aimedAt(fight, std::move(attack), foe.id);
    if (!attack.by.group.isEmpty() && attack.at == attack.by) // a traitor in his own group
        attack.at = {foe.id};
    attack.pastGuard =
        !m_anyMayBeGuarded && !m_guarded.contains(attack.at.who); // which saves looking for one
    attack.exert = self.status.tactics.exerts && isWorthExerting(fight, self, attack);
    if (!self.status.position || !foe.status.position)
        return true;
    const bool inReach = isWithin(pacesTo(fight, self, attack.at), pacesOfReach);
    return weaponOf(fight, attack).missile ? !inReach || !hasHandWeapon(self) : inReach;
}

bool Tactician::aim(const Fight& fight, const Combatant& self, SpellAction& action,
                    const Combatant& foe) const {
    if (!hasMeansFor(self, action))
        return false;
    action.voice = Voice::Firm;
    if (self.status.position && !isInRange(fight, action, foe)) {
        action.voice = Voice::Loud;
        if (action.delivery != Delivery::Cast || !isInRange(fight, action, foe))
            return false;
    }
    int copies = 1;
    action.vis = 0;
    if (action.delivery == Delivery::Cast) {
        copies = strikesMany(action.spell) ? 1 : mostCopies(action.spell);
        if (const int wanted = self.status.tactics.vis;
            wanted > 0 && !hasKnack(self.sheet, Knack::Rigid)) {
            const int held = pawnsFor(self, action.spell.arts).value_or(wanted * copies);
            action.vis = std::min(wanted, held / copies);
        }
        // Each copy can cost a level.
        if (const int spare = fatigueToSpare(self);
            copies > spare && m_appraiser.mayTire(fight, action))
            copies = spare;
    }
    action.multiple = copies > 1;
    if (strikesMany(action.spell) && copies > 0) {
        const Members members = membersOf(fight, fighterAt(fight, foe.id));
        action.at = {members.begin(), members.end()};
    } else {
        action.at.fill(foe.id, copies);
    }
    return copies > 0;
}

double Tactician::appraise(const Fight& fight, const Combatant& self, Action& action,
                           const Combatant& foe, double toBeat) {
    if (auto* attack = std::get_if<Attack>(&action))
        return aim(fight, self, *attack, foe) ? worthOfTrying + m_appraiser.worthOf(fight, *attack)
                                              : 0;
    auto& spell = std::get<SpellAction>(action);
    if (!aim(fight, self, spell, foe))
        return 0;
    const auto strikes = static_cast<double>(spell.at.size());
    return strikes * m_appraiser.worthOf(fight, spell, foe, toBeat / strikes);
}

Tactician::Choice Tactician::bestAgainst(const Fight& fight, const Combatant& self, Mind& mind,
                                         const Combatant& foe) {
    if (mind.favourite >= 0) {
        Action& favourite = mind.arsenal[mind.favourite];
        if (const double worth = appraise(fight, self, favourite, foe, 0); worth > 0)
            return {&favourite, worth};
    }
    Choice best;
    for (Action& action : mind.arsenal)
        if (const double worth = appraise(fight, self, action, foe, best.worth); worth > best.worth)
            best = {&action, worth};
    return best;
}

double Tactician::appealOf(const Combatant& self, Mind& mind, qsizetype place) {
    if (mind.appeal.empty())
        mind.appeal.resize(m_opening.combatants.size(), -1);
    double& appeal = mind.appeal[place];
    if (appeal < 0) {
        const Combatant& fresh = m_opening[self.id];
        const Combatant& foe = m_opening.combatants.at(place);
        appeal = isFoeOf(fresh, foe)
                     ? worthOfTrying + bestAgainst(m_opening, fresh, mind, foe).worth
                     : 0;
    }
    return appeal;
}

const Combatant* Tactician::nearestFoe(const Fight& fight, const Combatant& self, Mind& mind) {
    const Combatant* nearest = nullptr;
    double least = limits::ceiling;
    for (qsizetype index = 0; index < fight.combatants.size(); ++index) {
        const Combatant& other = fight.combatants[index];
        // He does not turn from his foe for one who is only a step nearer.
        const double paces = std::max<double>(pacesBetween(self, other), pacesOfReach) -
                             (other.id == mind.foe ? 0.01 : 0);
        if (paces < least && isFoeOf(self, other) && appealOf(self, mind, index) > 0)
            std::tie(least, nearest) = std::pair(paces, &other);
    }
    return nearest;
}

/// No nearer than he needs to be, and never into an Aegis that bars him.
const Action* Tactician::closeIn(const Fight& fight, const Combatant& self, const Combatant& foe) {
    const int range = m_minds[fight.indexOf(self.id)].range;
    const double paces = pacesBetween(self, foe);
    if (isWithin(paces, std::max(range, pacesOfReach)) || self.status.heldBy != CombatantId::None ||
        hasCondition(self, Condition::Held))
        return nullptr;
    Go go{fight.fighterLedBy(self.id), {{foe.id}}};
    if (range > pacesOfReach)
        go.to = {.point =
                     rounded(*foe.status.position + (*self.status.position - *foe.status.position) *
                                                        ((range - 1) / paces))};
    if (fight.place.aegisCircle.radius > 0 && !self.status.inside) {
        Fight after = fight;
        playGo(after, m_appraiser.rules(), go);
        if (isBarredByAegis(after, m_appraiser.rules(), after[self.id]))
            return nullptr;
    }
    return &(m_move = go);
}

const Combatant* Tactician::pickFoe(const Fight& fight, const Combatant& self, Mind& mind,
                                    Dice& dice) {
    for (const CombatantId bound : {self.status.heldBy, self.status.tactics.target,
                                    self.status.position ? CombatantId::None : mind.foe})
        if (bound != CombatantId::None && isFoeOf(self, fight[bound]))
            return &fight[bound];
    if (self.status.position)
        return nearestFoe(fight, self, mind);
    // In a crowd he weighs an even sample of it: every so-manyth, until he has enough to choose
    // from.
    constexpr qsizetype inSight = 32;
    constexpr qsizetype sampled = 10;
    constexpr qsizetype enough = 3;
    const qsizetype count = fight.combatants.size();
    const qsizetype stride = count <= inSight ? 1 : count / sampled;
    const auto start =
        stride == 1 ? 0 : static_cast<qsizetype>(fraction(dice) * static_cast<double>(stride));
    QVarLengthArray<std::pair<double, const Combatant*>, inSight> lots; // with running sums
    double sum = 0;
    for (qsizetype pass = 0; pass < stride && lots.size() < enough; ++pass)
        for (qsizetype index = (start + pass) % stride; index < count; index += stride)
            if (isFoeOf(self, fight.combatants[index]))
                if (const double appeal = appealOf(self, mind, index); appeal > 0)
                    lots.append({sum += appeal, &fight.combatants[index]});
    const double drawn = sum * fraction(dice);
    for (const auto& [upTo, foe] : lots)
        if (drawn < upTo)
            return foe;
    return nullptr;
}

const Action* Tactician::choose(const Fight& fight, CombatantId who, Dice& dice) {
    const Combatant& self = fight[who];
    Mind& mind = m_minds[fight.indexOf(who)];
    if (!isAble(self) || self.status.aborting)
        return nullptr;
    if (wantsToFlee(self))
        return &(m_move = Disengage{fight.fighterLedBy(who), true});
    const Combatant* foe = mind.arsenal.isEmpty() ? nullptr : pickFoe(fight, self, mind, dice);
    if (!foe)
        return nullptr;
    mind.foe = foe->id;
    if (auto* only = mind.arsenal.size() == 1 && !self.status.position
                         ? std::get_if<Attack>(mind.arsenal.data())
                         : nullptr;
        only && aim(fight, self, *only, *foe))
        return mind.arsenal.data();
    const Choice best = bestAgainst(fight, self, mind, *foe);
    // An archer stands and shoots at a foe who must come to him, however long the shot.
    constexpr double hopeless = 0.05;
    if (self.status.position &&
        (!best.action ||
         (best.worth < hopeless && m_minds[fight.indexOf(foe->id)].range > pacesOfReach)))
        if (const Action* move = closeIn(fight, self, *foe))
            return move;
    if (best.action)
        return best.action;
    // He can do nothing to that one now, so he turns to the first whom he can harm.
    for (const Combatant& other : fight.combatants) {
        if (&other == foe || !isFoeOf(self, other))
            continue;
        if (const Action* action = bestAgainst(fight, self, mind, other).action) {
            mind.foe = other.id;
            return action;
        }
    }
    return nullptr;
}

} // namespace parma

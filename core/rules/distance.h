#pragma once

#include "model/fight.h"
#include "model/spell_action.h"
#include "rules/modifiers.h"

/// Who is near whom. Whoever has no position is in reach of everyone.
namespace parma {

struct Ruleset;

constexpr int pacesOfReach = 2;

/// 0 unless both have a position.
inline double pacesBetween(const Combatant& one, const Combatant& other) {
    return one.status.position && other.status.position
               ? (*one.status.position - *other.status.position).length()
               : 0;
}
/// To the nearest of a group.
double pacesTo(const Fight& fight, const Combatant& from, const Fighter& target);
/// It allows for the rounding of positions.
inline bool isWithin(double paces, double limit) {
    return paces <= limit + 0.015;
}

/// A group goes at the pace of its slowest.
int speedOf(const Fight& fight, const Fighter& mover, Pace pace);
/// The slowest that covers this in a round, if any does.
std::optional<Pace> paceFor(const Fight& fight, const Fighter& mover, double paces);

struct Go {
    Fighter by;
    Destination to;
    Pace pace = Pace::Hurry;
};

struct GoResult {
    double paces = 0;
    double left = 0; ///< to where he was going
};

void requireLegal(const Fight& fight, const Ruleset& rules, const Go& go);
GoResult playGo(Fight& fight, const Ruleset& rules, const Go& go);
/// Takes him and any group of his toward there, as far as `most` paces, whatever state they are in.
GoResult advance(Fight& fight, const Fighter& mover, const Destination& to, double most);
/// Puts the two sides in ranks that face each other.
void deploy(Fight& fight, int paces);
/// Who is inside an Aegis that is a circle, and whom a lender touches, follow from where they
/// stand.
void followPositions(Fight& fight);

/// 0 if it is not known.
int incrementOf(const Weapon& weapon);
/// Empty within the first increment.
Modifiers rangePenalty(double paces, int increment);
/// A bow is not shot at a run.
bool canCharge(const Combatant& attacker, const Weapon& weapon);
/// How far it carries; nothing if distance does not limit it.
std::optional<int> rangeOf(const Combatant& caster, const SpellAction& action);
/// 0 for a spell that takes no area.
int radiusOf(const Spell& spell);
bool isInRange(const Fight& fight, const SpellAction& action, const Combatant& target);

/// Why it is out of range, and the way out; empty if it is in range.
QString outOfRange(const Fight& fight, const SpellAction& action);
QString outOfRange(const Fight& fight, const Attack& attack);

} // namespace parma

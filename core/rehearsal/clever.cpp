#include "rehearsal/clever.h"

#include "rules/casting.h"
#include "rules/checks.h"
#include "rules/condition.h"
#include "rules/launch.h"
#include "rules/rebuilding.h"
#include "rules/repertoire.h"

namespace parma {

namespace {

// These were set by the tournament in tests/bench/tournament.cpp.
constexpr double shareForShells = 0.3; ///< of the Appraiser's worth
constexpr double shareForAid = 0.6;    ///< a foe may never give him the use of it
constexpr double dangerLeftByPenalty = 0.94;
constexpr double strengthInPenalty = 0.1;
constexpr double strengthInFatigueLevel = 0.05;
constexpr double strengthInRebuilding = 0.08;
constexpr double leastWorthDoing = 1e-4;

/// Roughly.
double chanceOfRoll(int bonus, int ease) {
    return std::clamp((dieFaces + 0.5 + bonus - ease) / dieFaces, 0.03, 0.97);
}

} // namespace

CleverTactician::CleverTactician(const Fight& opening, Tactician& simple)
    : m_simple(simple), m_appraiser(simple.appraiser()), m_yardstick(opening, m_appraiser),
      m_means(opening.combatants.size()),
      m_hasMagi(std::ranges::any_of(opening.combatants, &Combatant::isMagus)) {
    if (m_hasMagi)
        simple.expectGuards();
}

QList<Action>& CleverTactician::meansOf(qsizetype place) {
    return m_means[place] ? *m_means[place]
                          : m_means[place].emplace(m_yardstick.kitOf(place).means);
}

/// In a crowd he weighs only the first few whom he comes to.
CleverTactician::Chooser CleverTactician::chooserOf(const Fight& fight, CombatantId who) const {
    constexpr qsizetype mostWeighed = 10;
    Chooser chooser{fight, fight[who], fight.indexOf(who)};
    const Status& own = chooser.self.status;
    const qsizetype count = fight.combatants.size();
    const qsizetype start = count > 3 * mostWeighed ? chooser.place + count / 2 : 0;
    for (qsizetype step = 0; step < count && (chooser.foes.size() < mostWeighed || own.position);
         ++step) {
        const qsizetype place = (start + step) % count;
        const Combatant& other = fight.combatants[place];
        if (other.sheet.side == chooser.self.sheet.side) {
            if (m_hasMagi && place != chooser.place && chooser.allies.size() < mostWeighed &&
                other.status.whereabouts == Whereabouts::Present)
                chooser.allies << place;
        } else if (isAble(other) && (!other.status.hidden || own.attackers.contains(other.id))) {
            chooser.foes << place;
        }
    }
    chooser.allies << chooser.place;
    if (const Combatant* bound = fight.find(own.tactics.target); bound && isAble(*bound))
        chooser.foes = {fight.indexOf(bound->id)};
    return chooser;
}

double CleverTactician::dangerOf(const Fight& fight, qsizetype place) {
    const Combatant& each = fight.combatants[place];
    double danger = m_yardstick.kitOf(place).danger;
    for (int penalty = std::max(-30, penaltyOf(each)); penalty < 0; ++penalty)
        danger *= dangerLeftByPenalty;
    constexpr double leftIfHindered = 0.3;
    return !each.status.effects.isEmpty() && isAble(each) &&
                   (isCowed(each) || !hindranceOf(each).isEmpty())
               ? danger * leftIfHindered
               : danger;
}

double CleverTactician::costOfFatigue(const Fight& fight, qsizetype place) {
    const Combatant& self = fight.combatants[place];
    if (self.sheet.tireless)
        return 0;
    const int worse =
        fatiguePenalty(self, self.status.fatigue) - fatiguePenalty(self, self.status.fatigue + 1);
    return dangerOf(fight, place) * (strengthInFatigueLevel + strengthInPenalty * worse);
}

CleverTactician::Option CleverTactician::bestBlow(const Chooser& chooser, qsizetype means,
                                                  Attack& attack) {
    const auto& [fight, self, place, foes, allies] = chooser;
    if (std::ranges::count(weaponsOf(self), attack.weapon, &Weapon::name) == 0)
        return {}; // he has changed his shape
    const Members members = membersOf(fight, fight.fighterLedBy(self.id));
    const bool mayTire = std::ranges::all_of(
        members, [&](CombatantId who) { return fatigueToSpare(chooser.fight[who]) > 0; });
    const double tiring = costOfFatigue(fight, place) * static_cast<double>(members.size());
    Option best;
    const auto weigh = [&](qsizetype target, double cost) {
        const double change = m_appraiser.worthOf(chooser.fight, attack) / Yardstick::fellingHarm;
        if (const double worth = change * dangerOf(chooser.fight, target) - cost;
            worth > best.worth)
            best = {.means = means,
                    .target = target,
                    .worth = worth,
                    .change = -change,
                    .exerts = attack.exert,
                    .charges = attack.charge};
    };
    for (const qsizetype target : foes) {
        const Combatant& foe = fight.combatants[target];
        const bool reaches = m_simple.aim(fight, self, attack, foe);
        attack.exert = false;
        // A charge at more than a hurry may cost a second level.
        attack.charge = !reaches && mayTire && self.status.position &&
                        canCharge(self, weaponOf(fight, attack)) &&
                        !weaponOf(fight, attack).missile &&
                        foe.status.inside == self.status.inside &&
                        isWithin(pacesBetween(self, foe) - pacesOfReach,
                                 speedOf(fight, attack.by, Pace::Hurry));
        if (reaches || attack.charge)
            weigh(target, attack.charge && !self.status.riding ? tiring : 0);
    }
    if (best.means >= 0 && !best.charges && mayTire) {
        m_simple.aim(fight, self, attack, fight.combatants[best.target]);
        attack.exert = true;
        weigh(best.target, tiring);
    }
    return best;
}

CleverTactician::Option CleverTactician::spellAt(const Chooser& chooser, qsizetype means,
                                                 const SpellAction& action, qsizetype target,
                                                 double toBeat) {
    const Combatant& other = chooser.fight.combatants[target];
    const bool isAlly = other.sheet.side == chooser.self.sheet.side;
    const double danger = dangerOf(chooser.fight, target);
    const auto standing = static_cast<double>(
        std::ranges::count_if(other.shells, [](const Shell& shell) { return shell.level > 0; }));
    if (danger * (1 + shareForShells * standing / 2) <= toBeat)
        return {};
    const double change = m_yardstick.changeBy(chooser.place, means, other, target);
    const double gain = !isAlly ? -change : change * (change > 0 ? shareForAid : 1);
    if (toBeat >= 0 && danger * (gain + (isAlly ? 0 : shareForShells * standing / 2)) <= toBeat)
        return {};
    const Appraiser::Prospect prospect = m_appraiser.prospectOf(chooser.fight, action, other);
    const double shells = danger * shareForShells * prospect.shells * (isAlly ? -1 : 1);
    return {means,  target, danger * gain * prospect.affects + shells, prospect.affects,
            change, shells};
}

double CleverTactician::spread(const Chooser& chooser, SpellAction& action, const Option& first) {
    const Fight& fight = chooser.fight;
    const auto at = [&](qsizetype target) {
        return spellAt(chooser, first.means, action, target, -limits::ceiling);
    };
    double more = 0;
    if (!action.multiple) {
        action.at = targetsAround(fight, action, fight.combatants[first.target].id);
        for (const CombatantId who : action.at.sliced(1))
            more += at(fight.indexOf(who)).worth;
        return more;
    }
    // Each further copy goes where most is left to be done.
    QVarLengthArray<Option, 12> left;
    for (const qsizetype foe : first.change < 0 && !fight.combatants[first.target].status.position
                                   ? chooser.foes
                                   : Places{first.target})
        left << at(foe);
    for (CombatantId& target : action.at) {
        Option& best = *std::ranges::max_element(left, {}, &Option::worth);
        target = fight.combatants[best.target].id;
        more += best.worth;
        best.worth = best.shells + (best.worth - best.shells) *
                                       (1 - best.lands * (best.change < 0 ? -best.change : 1));
    }
    return more - first.worth;
}

CleverTactician::Option CleverTactician::bestSpell(const Chooser& chooser, qsizetype means,
                                                   SpellAction& action, double toBeat) {
    const auto& [fight, self, place, foes, allies] = chooser;
    if (action.delivery == Delivery::Cast && self.status.unsteady)
        return {};
    const bool harms = means < m_yardstick.kitOf(place).harmful;
    Places targets = action.spell.range == SpellRange::Personal && !harms ? Places{place}
                     : harms                                              ? foes
                                                                          : allies;
    if (!harms && action.spell.range != SpellRange::Personal && !isHelpful(action.spell) &&
        action.spell.kind == SpellKind::Plain)
        targets.append(foes.constData(), foes.size());
    const bool many = mostCopies(action.spell) > 1 || radiusOf(action.spell) > 0;
    Option best;
    for (const qsizetype target : std::as_const(targets)) {
        const Combatant& other = fight.combatants[target];
        action.willing = other.sheet.side == self.sheet.side;
        if (!m_simple.aim(fight, self, action, other))
            continue;
        Option option =
            spellAt(chooser, means, action, target, many ? 0 : std::max(toBeat, best.worth));
        if (option.worth > 0 && many && !action.multiple)
            option.worth += spread(chooser, action, option);
        if (option.worth > best.worth)
            best = option;
    }
    if (best.means < 0)
        return {};
    actionOf(fight, self.id, best);
    if (!harms && !whyNot(fight, m_appraiser.rules(), action).isEmpty())
        return {};
    if (action.multiple)
        best.worth += spread(chooser, action, best);
    if (action.delivery == Delivery::Cast)
        if (const CastingPlan plan = planCasting(fight, m_appraiser.rules(), action);
            plan.method == Method::Spontaneous || plan.totalWith(dieFaces / 2) < plan.needed)
            best.worth -= costOfFatigue(fight, place) *
                          static_cast<double>(action.multiple ? action.at.size() : 1) *
                          (1 - best.lands / 2);
    return best;
}

CleverTactician::Option CleverTactician::bestUse(const Chooser& chooser, qsizetype means,
                                                 double toBeat) {
    Action& action = meansOf(chooser.place)[means];
    auto* attack = std::get_if<Attack>(&action);
    return attack ? bestBlow(chooser, means, *attack)
                  : bestSpell(chooser, means, std::get<SpellAction>(action), toBeat);
}

const Action& CleverTactician::actionOf(const Fight& fight, CombatantId who, const Option& option) {
    const Combatant& self = fight[who];
    const Combatant& target = fight.combatants[option.target];
    Action& action = meansOf(fight.indexOf(who))[option.means];
    if (auto* attack = std::get_if<Attack>(&action)) {
        m_simple.aim(fight, self, *attack, target);
        attack->exert = option.exerts;
        attack->charge = option.charges;
        return action;
    }
    auto& spell = std::get<SpellAction>(action);
    spell.willing = target.sheet.side == self.sheet.side;
    m_simple.aim(fight, self, spell, target);
    if (spell.willing)
        spell.multiple = false;
    if (spell.multiple || radiusOf(spell.spell) > 0)
        spread(chooserOf(fight, who), spell, option);
    else
        spell.at = {target.id};
    return action;
}

QList<CleverTactician::Option> CleverTactician::optionsOf(const Fight& fight, CombatantId who) {
    const Chooser chooser = chooserOf(fight, who);
    QList<Option> options;
    for (qsizetype means = 0; means < meansOf(chooser.place).size(); ++means)
        if (const Option option = bestUse(chooser, means, 0); option.worth > leastWorthDoing)
            options << option;
    std::stable_sort(options.begin(), options.end(), [](const Option& one, const Option& other) {
        return one.worth > other.worth;
    });
    return options;
}

/// He shields a magus who is worth more than he is, and is more easily hurt.
std::optional<Guard> CleverTactician::guardFor(const Chooser& chooser) {
    const auto& [fight, self, place, foes, allies] = chooser;
    const auto isNear = [&](const Combatant& other) {
        return isWithin(pacesBetween(chooser.self, other), 2 * pacesOfReach);
    };
    if (const Combatant* guarded = fight.find(self.status.guarding))
        return isAble(*guarded) && isNear(*guarded) ? std::nullopt
                                                    : std::optional(Guard{{self.id}});
    if (!m_hasMagi || self.isMagus() || fight.groupOf(self.id))
        return std::nullopt;
    const auto stake = [&](qsizetype who) {
        return dangerOf(chooser.fight, who) * m_yardstick.kitOf(who).exposure;
    };
    for (const qsizetype ally : allies)
        if (const Combatant& magus = fight.combatants[ally];
            magus.isMagus() && isAble(magus) && isNear(magus) && stake(ally) > stake(place) &&
            !guardOf(fight, magus.id))
            return Guard{{self.id}, magus.id};
    return std::nullopt;
}

std::optional<Guard> CleverTactician::guardFor(const Fight& fight, CombatantId who) {
    return m_hasMagi && !fight[who].isMagus() ? guardFor(chooserOf(fight, who)) : std::nullopt;
}

/// To cast and rebuild he must concentrate. He may do either alone instead.
void CleverTactician::weighRebuilding(const Chooser& chooser, const Option& best, Turn& turn) {
    const auto& [fight, self, place, foes, allies] = chooser;
    const auto* spell = std::get_if<SpellAction>(turn.action);
    bool pauses = false;
    if (spell && spell->delivery == Delivery::Cast &&
        std::ranges::any_of(self.shells, &Shell::isShort)) {
        const bool threatened = std::ranges::any_of(
            foes, [&](qsizetype foe) { return !m_yardstick.kitOf(foe).mainstays.isEmpty(); });
        const double rebuilding = threatened ? strengthInRebuilding * dangerOf(fight, place) : 0;
        const double chance = chanceOfRoll(
            concentrationToCast(fight, m_appraiser.rules(), *spell).sum(), rebuildingEase);
        pauses = (1 - chance) * best.worth > rebuilding;
    }
    if (pauses != self.status.paused)
        turn.rebuilding = SetRebuilding{self.id, !pauses};
}

CleverTactician::Turn CleverTactician::choose(const Fight& fight, CombatantId who, Dice& dice) {
    const Chooser chooser = chooserOf(fight, who);
    const Combatant& self = chooser.self;
    if (self.status.aborting || wantsToFlee(self) || !self.status.tactics.favourite.isEmpty())
        return {.action = m_simple.choose(fight, who, dice)};
    Option best{.worth = leastWorthDoing};
    for (qsizetype means = 0; means < meansOf(chooser.place).size(); ++means)
        if (const Option option = bestUse(chooser, means, best.worth); option.worth > best.worth)
            best = option;
    Turn turn{.guard = guardFor(chooser)};
    turn.action = best.means >= 0 ? &actionOf(fight, who, best) : m_simple.choose(fight, who, dice);
    // With nothing worth its cost he plays simply, but not with his last strength.
    if (best.means < 0 && self.isMagus() && std::get_if<SpellAction>(turn.action) &&
        fatigueToSpare(self) < 2)
        turn.action = nullptr;
    if (self.isMagus())
        weighRebuilding(chooser, best, turn);
    return turn;
}

std::optional<SpellAction> CleverTactician::answerTo(const Fight& fight, const SpellAction& threat,
                                                     const Combatant& target) {
    const Ruleset& rules = m_appraiser.rules();
    const Combatant& attacker = fight[threat.by];
    if (!target.isMagus() || threat.multiple || target.status.tooSlow ||
        target.status.deflection > 0 || fatigueToSpare(target) < 2 || !isAble(target) ||
        attacker.status.hidden)
        return std::nullopt;
    const int level = divideUp(
        std::max(1, threat.spell.level > 0 ? threat.spell.level : attacker.sheet.might), 2);
    const SpellAction answer{.delivery = Delivery::Cast,
                             .by = target.id,
                             .at = {target.id},
                             .spell = {.arts = {Art::Re, threat.spell.arts.form}, .level = level},
                             .method = Method::Fast,
                             .deflects = true};
    if (const CastingPlan plan = planCasting(fight, rules, answer);
        plan.totalWith(dieFaces - 2) < plan.needed || !whyNot(fight, rules, answer).isEmpty())
        return std::nullopt;
    const qsizetype place = fight.indexOf(target.id);
    const double inTime =
        !rules.casting.timesFastCasting
            ? 1
            : chanceOfRoll(planSpeed(target).bonus(), attacker.status.initiative.value_or(0));
    const double saved =
        std::min(1.0, m_appraiser.worthOf(fight, threat, target) / Yardstick::fellingHarm) *
        m_appraiser.prospectOf(fight, answer, target).flies * dangerOf(fight, place);
    // If he is too slow, he casts nothing more this round.
    const double turnLost =
        fight.turns.acted.contains(target.id)
            ? 0
            : dangerOf(fight, place) * dangerOf(fight, fight.indexOf(threat.by));
    return inTime * (saved - costOfFatigue(fight, place)) > (1 - inTime) * turnLost
               ? std::optional(answer)
               : std::nullopt;
}

} // namespace parma

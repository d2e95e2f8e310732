#include "rehearsal/yardstick.h"

#include "design/guidelines.h"
#include "model/design.h"
#include "model/limits.h"
#include "model/refusal.h"
#include "play/tables.h"
#include "rehearsal/arsenal.h"
#include "rules/casting.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/repertoire.h"
#include "rules/turn_loop.h"

namespace parma {

namespace {

constexpr int samples = 20;
constexpr int roundsWatched = 3;
constexpr int mostSpontaneous = 4;
constexpr int mostProbes = 2;

/// Each sample's first die is another of the ten, so that few samples are a fair spread.
class SpreadDice : public Table {
public:
    explicit SpreadDice(int sample) : m_next(sample) {}

    int stressDie(const Roll& /*roll*/) override {
        constexpr std::array values{6, 3, 9, 0, 5, 8, 2, 12, 4, 7};
        const int value = values[m_next % values.size()];
        m_next += 3 + m_next / dieFaces;
        m_next %= 97;
        return value;
    }
    int botchZeros(const Roll& /*roll*/) override { return 0; }
    ZeroChoice onZero(const ZeroQuestion& /*question*/) override { return {}; }
    MarginUse onMargin(const MarginQuestion& /*question*/) override { return MarginUse::Carry; }

private:
    int m_next;
};

Combatant untied(const Combatant& combatant) {
    const Status& status = combatant.status;
    Combatant alone{combatant.id,
                    combatant.sheet,
                    {.inside = status.inside,
                     .body = status.body,
                     .fatigue = status.fatigue,
                     .wounds = status.wounds,
                     .mightSpent = status.mightSpent,
                     .ward = status.ward,
                     .paused = true,
                     .whereabouts = status.whereabouts,
                     .wielding = status.wielding,
                     .riding = status.riding,
                     .parmaDown = status.parmaDown,
                     .destroyed = status.destroyed},
                    combatant.shells};
    for (Shell& shell : alone.shells)
        shell.lender = CombatantId::None;
    return alone;
}

bool areAlike(Combatant one, const Combatant& other) {
    one.sheet.name = other.name();
    return one.sheet == other.sheet && one.status == other.status &&
           levelsOf(one.shells) == levelsOf(other.shells);
}

bool mends(const Spell& spell) {
    return spell.heals || std::ranges::any_of(spell.does, [](const Part& part) {
               return part.as<part::Heal>() != nullptr;
           });
}

/// The best few, by their worth.
QList<SpellAction> bestOf(QList<std::pair<double, SpellAction>> weighed, int most) {
    std::stable_sort(weighed.begin(), weighed.end(),
                     [](const auto& one, const auto& other) { return one.first > other.first; });
    QList<SpellAction> best;
    for (const auto& [worth, action] : weighed.mid(0, most))
        if (worth > 0)
            best << action;
    return best;
}

/// Any spell works on one whose nature is not given, but a magus would make up one for a man.
bool isFarFetched(const Spell& spell, const Combatant& target) {
    return spell.base && !target.sheet.nature && !spell.worksOn.isEmpty() &&
           !spell.worksOn.contains(Quarry::Human) && !spell.worksOn.contains(Quarry::Mind);
}

double worthAgainst(Appraiser& appraiser, const Fight& fight, SpellAction action,
                    const QList<CombatantId>& probes) {
    double worth = 0;
    for (const CombatantId probe : probes) {
        action.at = {probe};
        if (!isFarFetched(action.spell, fight[probe]) &&
            whyNot(fight, appraiser.rules(), action).isEmpty())
            worth += appraiser.worthOf(fight, action, fight[probe]);
    }
    return worth;
}

} // namespace

bool isCowed(const Combatant& combatant) {
    using enum Condition;
    return partOn<part::Impose>(combatant, [](const part::Impose& each) {
        return each.condition == Frightened || each.condition == Calmed ||
               each.condition == Controlled;
    });
}

Yardstick::Yardstick(const Fight& opening, Appraiser& appraiser)
    : m_opening{.place = opening.place}, m_appraiser(appraiser), m_kits(opening.combatants.size()) {
    std::vector<qsizetype> sorts;
    for (const Combatant& each : opening.combatants) {
        const Combatant alone = untied(each);
        const auto twin = std::ranges::find_if(sorts, [&](qsizetype place) {
            return areAlike(alone, m_opening.combatants.at(place));
        });
        m_firstAlike.push_back(twin == sorts.end() ? m_opening.combatants.size() : *twin);
        if (twin == sorts.end())
            sorts.push_back(m_opening.combatants.size());
        m_opening.combatants << alone;
    }
}

/// A few of his foes who stand for them all: a magus or a creature, and someone else.
QList<CombatantId> Yardstick::probesOf(qsizetype place) const {
    QList<CombatantId> probes;
    for (const bool anySort : {false, true})
        for (const Combatant& other : m_opening.combatants) {
            const auto isHisSort = [&](CombatantId who) {
                return who == other.id ||
                       (!anySort && (m_opening[who].sheet.kind == Kind::Mundane) ==
                                        (other.sheet.kind == Kind::Mundane));
            };
            if (probes.size() < mostProbes &&
                other.sheet.side != m_opening.combatants[place].sheet.side && isAble(other) &&
                std::ranges::none_of(probes, isHisSort))
                probes << other.id;
        }
    return probes;
}

/// Only those that need nothing at hand: they create what they use, or work on the foe himself.
QList<SpellAction> Yardstick::spontaneousSpellsOf(const Combatant& magus,
                                                  const QList<CombatantId>& probes) {
    QList<std::pair<double, SpellAction>> weighed;
    for (const Guideline& guideline : guidelines()) {
        const Spell& usual = guideline.usual;
        const bool harms = !isHelpful(usual) && std::ranges::any_of(partsOf(usual), isHarmful);
        if (!harms || usual.level == 0 || usual.range == SpellRange::Personal ||
            usual.target > SpellTarget::Group ||
            (usual.worksOn.isEmpty() && (guideline.use || usual.arts.technique != Art::Cr)))
            continue;
        const SpellAction action =
            actionFor(&magus, usual.range < SpellRange::Voice
                                  ? redesigned(usual, {.range = SpellRange::Voice})
                                  : usual);
        if (const CastingPlan plan = planCasting(m_opening, m_appraiser.rules(), action);
            !action.spell.ritual && plan.totalWith(dieFaces - 3) >= plan.needed)
            weighed.append({worthAgainst(m_appraiser, m_opening, action, probes), action});
    }
    return bestOf(weighed, mostSpontaneous);
}

const Yardstick::Kit& Yardstick::kitOf(qsizetype place) {
    if (m_kits[place])
        return *m_kits[place];
    const Combatant& self = std::as_const(m_opening).combatants[place];
    const QList<CombatantId> probes = probesOf(place);
    Kit& kit = m_kits[place].emplace(Kit{arsenalOf(m_opening, m_appraiser.rules(), self)});
    if (self.isMagus() && isAble(self))
        for (const SpellAction& action : spontaneousSpellsOf(self, probes))
            kit.means << action;
    kit.harmful = kit.means.size();
    QList<std::pair<double, SpellAction>> weighed;
    for (const Action& action : std::as_const(kit.means))
        if (const auto* spell = std::get_if<SpellAction>(&action))
            weighed.append({worthAgainst(m_appraiser, m_opening, *spell, probes), *spell});
    kit.mainstays = bestOf(weighed, 2);
    for (const SpellAction& action : aidsOf(m_appraiser.rules(), self))
        kit.means << action;
    constexpr double leastDanger = 0.03; // even he must be beaten
    for (const CombatantId probe : isAble(self) ? probes : QList<CombatantId>()) {
        kit.danger += std::min(1.0, bestHarm(m_opening, self.id, probe, true) / fellingHarm) /
                      static_cast<double>(probes.size());
        for (Attack attack : attacksOf(m_opening, std::as_const(m_opening)[probe])) {
            attack.at = {self.id};
            if (whyNot(m_opening, m_appraiser.rules(), attack).isEmpty())
                kit.exposure =
                    std::max(kit.exposure, m_appraiser.worthOf(m_opening, attack) / fellingHarm);
        }
    }
    kit.danger += leastDanger;
    return kit;
}

double Yardstick::bestHarm(const Fight& fight, CombatantId by, CombatantId at, bool withShells) {
    const Combatant& attacker = fight[by];
    if (!isAble(attacker) || !hindranceOf(attacker).isEmpty() || isCowed(attacker))
        return 0;
    double best = 0;
    for (const Weapon& weapon : weaponsOf(attacker))
        if (const Attack attack{.by = {by}, .at = {at}, .weapon = weapon.name, .pastGuard = true};
            weaponOf(fight, attack).attack)
            best = std::max(best, m_appraiser.worthOf(fight, attack));
    for (const SpellAction& spell : kitOf(m_opening.indexOf(by)).mainstays) {
        const Appraiser::Prospect prospect = m_appraiser.prospectOf(fight, spell, fight[at]);
        best =
            std::max(best, prospect.affects * m_appraiser.harmIfAffected(fight, spell, fight[at]) +
                               (withShells ? prospect.shells : 0));
    }
    return best;
}

double Yardstick::strengthOf(const Fight& fight, CombatantId who,
                             const QList<CombatantId>& probes) {
    const Combatant& self = fight[who];
    if (!isAble(self))
        return 0;
    double deals = 0.03;
    double takes = 0.4; // from all that the probes do not stand for
    for (const CombatantId probe : probes) {
        deals += bestHarm(fight, who, probe, true);
        takes += bestHarm(fight, probe, who, false);
    }
    const double spent = static_cast<double>(self.status.body) / self.sheet.bodyTrack.length() +
                         0.4 * self.status.fatigue / self.sheet.fatigueTrack.length();
    return std::sqrt(deals / takes * std::max(0.05, 1 - spent));
}

double Yardstick::measure(qsizetype caster, qsizetype means, qsizetype place, const State& state) {
    const QList<Combatant>& everyone = m_opening.combatants;
    const CombatantId target = everyone[place].id;
    const QList<CombatantId> probes = probesOf(place);
    SpellAction action = std::get<SpellAction>(kitOf(caster).means[means]);
    if (isFarFetched(action.spell, everyone[place]))
        return 0;
    action.at = {target};
    action.penetration = dieFaces;
    action.overruled = {{target, Outcome::Affected}};
    Fight start{.place = m_opening.place};
    for (const Combatant& each : everyone)
        if (each.id == target || each.id == action.by || probes.contains(each.id))
            start.combatants << each;
    const double opening = strengthOf(start, target, probes);
    Status& status = start.edit(target).status;
    status.effects = state.effects;
    if (state.worstWound)
        status.wounds = {{*state.worstWound}};
    if (state.bodyLost)
        status.body = std::min(2, start[target].sheet.bodyTrack.length() - 1);

    const Ruleset& rules = m_appraiser.rules();
    const auto strengthAhead = [&](Fight fight, Table& dice) {
        double sum = 0;
        Witness nobody;
        for (int round = 0; round < roundsWatched; ++round) {
            if (escapeOpenTo(fight[target]))
                tryEscape(fight, rules, target, {}, 0, dice);
            settleAftermath(fight, rules);
            const double now = strengthOf(fight, target, probes);
            if (fight[target].status.effects.isEmpty())
                return (sum + now * (roundsWatched - round)) / roundsWatched;
            sum += now;
            passRounds(fight, rules, dice, nobody);
        }
        return sum / roundsWatched;
    };
    const Parts parts = everyPartOf(action.spell);
    const int count =
        std::ranges::any_of(parts,
                            [](const Part& part) {
                                return part.as<part::Damage>() || part.as<part::Roll>() ||
                                       part.as<part::Escape>() || part.as<part::Dispel>();
                            })
            ? samples
            : 1;
    double change = 0;
    try {
        SpreadDice unchanged(0);
        const double before = strengthAhead(start, unchanged);
        for (int sample = 0; sample < count && opening > 0; ++sample) {
            Fight fight = start;
            SpreadDice dice(sample);
            playSpell(fight, rules, action, dice);
            change += (strengthAhead(fight, dice) - before) / opening / count;
        }
    } catch (const Refusal&) {
        return 0;
    }
    return std::clamp(change, -1.0, 1.0);
}

double Yardstick::changeBy(qsizetype caster, qsizetype means, const Combatant& target,
                           qsizetype place) {
    State state;
    for (const Effect& effect : target.status.effects)
        if (!effect.does.isEmpty() && !effect.isOver())
            state.effects << Effect{.name = effect.name,
                                    .does = effect.does,
                                    .arts = effect.arts,
                                    .level = effect.level,
                                    .armour = effect.armour,
                                    .weapon = effect.weapon};
    if (const Kit& kit = kitOf(caster);
        means >= kit.harmful && mends(std::get<SpellAction>(kit.means[means]).spell)) {
        for (const Injury& wound : target.status.wounds)
            state.worstWound = std::max(state.worstWound.value_or(wound.grade), wound.grade);
        state.bodyLost = target.status.body > 0;
    }
    const qsizetype like =
        place == caster || m_firstAlike[place] == caster ? place : m_firstAlike[place];
    const qint64 key = (means * limits::combatants + caster) * limits::combatants + like;
    if (const auto known = m_measured.constFind(key); known != m_measured.constEnd())
        for (const auto& [earlier, change] : *known)
            if (earlier == state)
                return change;
    const double change = measure(caster, means, like, state);
    m_measured[key].append({state, change});
    return change;
}

} // namespace parma

#include "rehearsal/appraiser.h"

#include "model/limits.h"
#include "model/overloaded.h"
#include "odds/odds.h"
#include "rehearsal/arsenal.h"
#include "rules/condition.h"
#include "rules/repertoire.h"

namespace parma {
namespace {

constexpr double worthOfShell = 0.5;
/// For a shell that holds, by how far it has been brought toward falling. Others may finish it.
constexpr double worthOfWear = 0.05;
constexpr double worthOfPenaltyPoint = 0.2;
constexpr double worthOfFelling = 3;
constexpr double worthOfCondition = 0.5;
/// For what hangs on a roll.
constexpr double worthOfIf = 0.5;
constexpr double worthOfAllMight = allGrades.size();

/// Every die shows a zero.
class WorstLuck : public Table {
public:
    int stressDie(const Roll& /*roll*/) override { return 0; }
    int botchZeros(const Roll& roll) override { return roll.botchDice; }
    ZeroChoice onZero(const ZeroQuestion& /*question*/) override { return {}; }
    MarginUse onMargin(const MarginQuestion& /*question*/) override { return MarginUse::Carry; }
};

/// One number that fixes the odds of a roll against it. A helpless defence ignores its terms.
int leadOver(const CombatPlan& defence, int bonus) {
    return defence.helpless ? bonus + limits::ceiling : bonus - defence.terms.sum();
}

double worthOfPassage(const Passage& passage, const Shells& shells) {
    double worth = 0;
    for (const Crossing& crossing : passage.crossings) {
        if (crossing.shell == Crossing::aegis)
            worth += crossing.fall == Fall::None ? 0 : worthOfShell;
        else if (!shells[crossing.shell].knockedDown)
            worth += crossing.fall == Fall::None
                         ? worthOfWear * std::max(0, crossing.arriving) / crossing.bears()
                         : worthOfShell;
    }
    return worth;
}

} // namespace

double Appraiser::remembered(const Figures& figures, const auto& workOut) {
    const auto known = m_known.constFind(figures);
    return known == m_known.constEnd() ? *m_known.insert(figures, workOut()) : *known;
}

double Appraiser::meanOf(const auto& measure) {
    double mean = 0;
    m_dice.walk([&] {
        const double value = measure();
        mean += value * m_dice.chance();
    });
    return mean;
}

double Appraiser::worthOf(const Fight& fight, const Attack& attack) {
    AttackPlan plan = planAttack(fight, m_rules, attack);
    if (plan.guard) // rough dice never botch, so he takes every blow
        plan.target = *std::exchange(plan.guard, std::nullopt);
    const Combatant& victim = fight[plan.target.defence.roller];
    if (plan.target.warded || isBeyondHarm(victim))
        return 0;
    const Figures figures{Asked::Blow,
                          {leadOver(plan.target.defence, plan.attack.terms.sum()),
                           plan.damageDone() - plan.target.soak.sum(), sizeOf(victim)}};
    const double blow = remembered(figures, [&] {
        return meanOf([&] {
            const Clash clash = rollClash(plan, m_dice);
            return clash.landing == Landing::Hit ? severityOf(victim, m_rules.harm, clash.excess)
                                                 : 0;
        });
    });
    const double crosses =
        plan.magicalForm ? prospectOf(fight, magicOf(plan, {victim.id}), victim).affects : 1;
    return blow * crosses * static_cast<double>(plan.attackers.size());
}

double Appraiser::harmOfDamage(const Combatant& victim, int damage, std::optional<Art> form) {
    if (isBeyondHarm(victim))
        return 0;
    const SoakTerms soak = soakOf(victim, {form});
    return remembered({Asked::Damage, {damage, soak.sum(), soak.formBonus, sizeOf(victim)}}, [&] {
        return meanOf([&] {
            const Damage rolled =
                rollDamage(victim, m_rules.harm, victim.id, damage, {form}, m_dice);
            return severityOf(victim, m_rules.harm, rolled.excess());
        });
    });
}

double Appraiser::harmIfAffected(const Fight& fight, const SpellAction& action,
                                 const Combatant& target) {
    const Spell& spell = action.spell;
    const auto harmOf = Overloaded{
        [&](const part::Damage& damage) {
            return harmOfDamage(target, damage.bonus, damage.form.value_or(spell.arts.form));
        },
        [](const part::Wound& wound) -> double { return severityOf(Hurt{.wound = wound.grade}); },
        [&](const part::Tire& tire) -> double { return target.sheet.tireless ? 0 : tire.levels; },
        [](const part::Modify& modify) { return worthOfPenaltyPoint * std::abs(modify.by); },
        [&](const part::Impose& impose) {
            const bool fells = impose.condition == Condition::Asleep ||
                               impose.condition == Condition::Helpless || !impose.acts;
            return hasCondition(target, impose.condition) ? 0
                   : fells                                ? worthOfFelling
                                                          : worthOfCondition;
        },
        [](const auto&) { return 0.0; }};
    // Laid a second time, an effect only takes the place of the first.
    const bool laid =
        std::ranges::count(target.status.effects, spell.effect ? spell.effect->name : spell.name,
                           &Effect::name) > 0;
    double harm = 0;
    for (const Part& part : everyPartOf(spell))
        if (isHarmful(part) && !(laid && (part.isLasting() || part.repeats())))
            harm +=
                std::visit(harmOf, part.deed) * (part.given == part::If::Always ? 1 : worthOfIf);
    if (spell.strips && target.sheet.might > 0) {
        Combatant stripped = target;
        harm += worthOfAllMight * stripMight(stripped, *spell.strips, levelInPlay(fight, action)) /
                target.sheet.might;
    }
    return harm;
}

Appraiser::Prospect Appraiser::prospectOf(const Fight& fight, const SpellAction& action,
                                          const Combatant& target) {
    const LaunchPlan plan = planLaunch(fight, m_rules, action);
    const Defences defences = defencesOf(fight, m_rules, action, target);
    Prospect prospect;
    Chance<Contest> contested;
    m_dice.walk([&] {
        // A Concentration roll before it is the same for all his spells.
        Launch launch = plan.start;
        if (!plan.stages.isEmpty())
            playStage(plan, plan.stages.size() - 1, launch, m_dice);
        if (!launch.goesOn())
            return;
        prospect.flies += m_dice.chance();
        const Passage passage = cross(defences.approach, launch.penetration, target.shells);
        prospect.shells += m_dice.chance() * worthOfPassage(passage, target.shells);
        const auto next = defences.after(passage);
        if (const auto* contest = std::get_if<Contest>(&next))
            contested = {*contest, contested.chance + m_dice.chance()};
        else if (std::get<Outcome>(next) == Outcome::Affected)
            prospect.affects += m_dice.chance();
    });
    if (const Contest& contest = contested.value; contested.chance > 0)
        prospect.affects +=
            contested.chance *
            remembered({Asked::Contest, {contest.spellBonus() - contest.targetBonus()}},
                       [&] { return chanceToAffect(contest); });
    if (action.spell.aimed) {
        const AimPlan aim = planAim(fight, m_rules, action, target.id);
        prospect.affects *= remembered({Asked::Aim, {leadOver(aim.defence, aim.bonus())}}, [&] {
            return meanOf([&] { return rollAim(aim, m_dice).hits() ? 1 : 0; });
        });
    }
    return prospect;
}

double Appraiser::worthOf(const Fight& fight, const SpellAction& action, const Combatant& target,
                          double toBeat) {
    const double harm = harmIfAffected(fight, action, target);
    const auto standing =
        std::ranges::count_if(target.shells, [](const Shell& shell) { return shell.level > 0; });
    const auto layers = standing + (action.spell.boundary ? 1 : 0);
    if (harm + worthOfShell * static_cast<double>(layers) <= toBeat)
        return 0;
    const Prospect prospect = prospectOf(fight, action, target);
    return prospect.affects * harm + prospect.shells;
}

bool Appraiser::mayTire(const Fight& fight, const SpellAction& action) const {
    WorstLuck luck;
    return action.delivery == Delivery::Cast &&
           rollCasting(planCasting(fight, m_rules, action), 0, luck).fatigue > 0;
}

} // namespace parma

#include "odds/odds.h"

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/wording.h"
#include "odds/every_path.h"
#include "odds/volley.h"
#include "rules/aiming.h"
#include "rules/launch.h"
#include "rules/mastery.h"
#include "rules/traits.h"
#include "rules/wards.h"

namespace parma {
namespace {

using Launches = std::vector<Chance<Launch>>;

void merge(Launches& launches, const Launch& launch, double chance) {
    const auto same = std::ranges::find(launches, launch, &Chance<Launch>::value);
    if (same == launches.end())
        launches.push_back({launch, chance});
    else
        same->chance += chance;
}

/// Every way in which the spell can fly. The rest of the chance goes to `notCast`.
Launches launchesOf(const LaunchPlan& plan, EveryPath& table, double& notCast) {
    Launches launches{{plan.start, 1}};
    for (qsizetype stage = 0; stage < plan.stages.size(); ++stage) {
        for (const Chance<Launch>& before : std::exchange(launches, {})) {
            table.walk([&] {
                Launch launch = before.value;
                playStage(plan, stage, launch, table);
                if (launch.goesOn())
                    merge(launches, launch, before.chance * table.chance());
                else
                    notCast += before.chance * table.chance();
            });
        }
    }
    return launches;
}

std::vector<Chance<Rolled>> resistanceDice() {
    std::vector<Chance<Rolled>> rolls;
    EveryPath table;
    table.walk([&] {
        const Rolled rolled = rollStress({.botchDice = resistanceBotchDice}, table);
        rolls.push_back({rolled, table.chance()});
    });
    return rolls;
}

/// The chance that he makes the first roll that the spell allows him.
double chanceToShakeOff(const Combatant& target, const Spell& spell, EveryPath& table) {
    if (std::ranges::any_of(spell.does, [](const Part& part) {
            return part.as<part::Damage>() && part.as<part::Damage>()->dodged > 0;
        }))
        return 0; // the roll only lessens it
    for (const Part& part : spell.does) {
        const auto* roll = part.as<part::Roll>();
        if (!roll || part.on != part::On::Target ||
            (part.when != part::When::Now && part.when != part::When::EachRound))
            continue;
        double passes = 0;
        table.walk([&] {
            if (rollTraits(target, roll->traits, roll->ease, roll->simple, table).passed())
                passes += table.chance();
        });
        return passes;
    }
    return 0;
}

QString percentText(double chance, bool certain) {
    constexpr double finest = 0.001;
    if (chance <= 0 || certain)
        return certain ? tr("100%") : tr("0%");
    if (chance < finest)
        return tr("under 0.1%");
    if (chance > 1 - finest)
        return tr("over 99.9%");
    return phrase(tr("%1%"), QString::number(chance * 100, 'f', 1));
}

} // namespace

double chanceToAffect(const Contest& contest) {
    static const std::vector<Chance<Rolled>> dice = resistanceDice();
    double affected = 0;
    for (auto [spell, spellChance] : dice) {
        spell.bonus = contest.spellBonus();
        double beaten = 0;
        for (auto [target, targetChance] : dice) {
            target.bonus = contest.targetBonus();
            if (judgeContest(spell, target, contest.rules) == Outcome::Affected)
                beaten += targetChance;
        }
        affected += spellChance * beaten;
    }
    return affected;
}

Odds oddsOf(const Fight& fight, const Ruleset& rules, const SpellAction& wanted, CombatantId target,
            const ZeroChoice& choice, const std::optional<ZeroChoice>& forEnvelope) {
    const SpellAction action = asMastered(fight, rules, wanted);
    requireLegal(fight, rules, action);
    const Combatant& bearer = fight[target];
    const Defences defences = defencesOf(fight, rules, action, bearer);
    Odds odds{.falls = QList<double>(bearer.shells.size())};
    EveryPath table(choice, forEnvelope);
    LaunchPlan plan = planLaunch(fight, rules, action);
    double lostAll = 0;
    if (action.multiple) {
        if (choice.response == Response::Control && plan.start.confidence > 0 &&
            choice.confidence * action.at.size() > plan.start.confidence)
            throw Refusal{tr("There are odds for a multiple casting only with enough Confidence "
                             "to risk on every copy.")};
        const Stage casting = plan.stages.takeLast();
        launchesOf(plan, table, lostAll);
        plan.stages = {casting};
    }
    std::vector<Chance<Passage>> passages;
    // Whatever reaches the roll has passed the same shells, so there is only one contest.
    Chance<Contest> contested;
    for (const auto& [launch, chance] : launchesOf(plan, table, odds.notCast)) {
        if (action.deflects || isDeflected(fight, action, target)) {
            odds[action.deflects ? Outcome::Affected : Outcome::Missed] += chance;
            if (action.multiple)
                passages.push_back({{}, chance});
            continue;
        }
        const Passage passage = cross(defences.approach, launch.penetration, bearer.shells);
        for (const Crossing& crossing : passage.crossings)
            if (crossing.fall != Fall::None && crossing.shell != Crossing::aegis)
                odds.falls[crossing.shell] += chance;
        if (action.multiple)
            passages.push_back({passage, chance});
        const auto next = defences.after(passage);
        if (const auto* contest = std::get_if<Contest>(&next))
            contested = {*contest, contested.chance + chance};
        else
            odds[std::get<Outcome>(next)] += chance;
    }
    if (contested.chance > 0) {
        const double wins = chanceToAffect(contested.value);
        odds[Outcome::Affected] += contested.chance * wins;
        odds[Outcome::Resisted] += contested.chance * (1 - wins);
    }
    if (action.spell.aimed && action.by != target && !action.deflects) {
        const AimPlan aim = planAim(fight, rules, action, target);
        double misses = 0;
        table.walk([&] {
            if (!rollAim(aim, table).hits())
                misses += table.chance();
        });
        for (const Outcome outcome : {Outcome::Affected, Outcome::Through}) {
            odds[Outcome::Missed] += odds[outcome] * misses;
            odds[outcome] *= 1 - misses;
        }
    }
    if (action.multiple)
        odds = volleyOdds(odds, passages, bearer.shells, static_cast<int>(action.at.count(target)),
                          1 - lostAll);
    odds.shakenOff = odds[Outcome::Affected] * chanceToShakeOff(bearer, action.spell, table);
    for (qsizetype index = bearer.shells.size() - 1; index >= 0; --index)
        if (bearer.shells[index].isUnnoticedLoss())
            odds.falls.removeAt(index);
    return odds;
}

ZeroOdds oddsAtZero(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const ZeroQuestion& question, const ZeroChoice& choice) {
    const CastingPlan plan =
        question.envelope ? planEnvelope(fight, rules, action) : planCasting(fight, rules, action);
    ZeroOdds odds;
    EveryPath table(choice);
    table.afterZero();
    table.walk([&] {
        switch (rollCasting(plan, question.confidence, table).outcome) {
        case CastingOutcome::Cast: odds.cast += table.chance(); break;
        case CastingOutcome::Aborted: odds.aborted += table.chance(); break;
        case CastingOutcome::Botched: odds.botched += table.chance(); break;
        default: odds.failed += table.chance();
        }
    });
    return odds;
}

QString chanceText(double chance) {
    constexpr double rounding = 1e-14;
    return percentText(chance, chance > 1 - rounding);
}

QString chanceText(const Odds& odds, Outcome outcome) {
    const bool alone =
        odds.notCast == 0 && std::ranges::count(odds.outcomes, 0.0) == std::ssize(allOutcomes) - 1;
    return percentText(odds[outcome], alone && odds[outcome] > 0);
}

QString summary(const Odds& odds) {
    QStringList parts;
    if (odds.notCast > 0)
        parts << tr("Not cast") + ' ' + chanceText(odds.notCast);
    for (const Outcome outcome : allOutcomes)
        if (odds[outcome] > 0)
            parts << outcomeName(outcome) + ' ' + chanceText(odds, outcome);
    if (odds.shakenOff > 0)
        parts << phrase(tr("of which shaken off %1"), chanceText(odds.shakenOff));
    return parts.join(" · ");
}

} // namespace parma

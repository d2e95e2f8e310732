#include "rules/condition.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rules/modifiers.h"
#include <utility>

namespace parma {
namespace {

int trackPenalty(const Track& track, int lost) {
    return track.penalties.value(std::min<qsizetype>(lost, track.penalties.size()) - 1);
}

int moveOnTrack(const Track& track, int& lost, int levels) {
    const int before = std::exchange(lost, std::clamp(lost + levels, 0, track.length()));
    return lost - before;
}

} // namespace

int penaltyOf(Grade grade) {
    constexpr std::array penalties{-1, -3, -5, 0, 0};
    return penalties[static_cast<size_t>(grade)];
}

/// What Virtues and spells make of a penalty, which is never a bonus.
static int asFelt(const Combatant& combatant, Total total, int penalty) {
    if (penalty == 0 || !bearsParts(combatant))
        return std::min(0, penalty);
    if (hasCondition(combatant, Condition::Numb))
        return 0;
    return std::min(0, penalty + modifiersOf(combatant, {total}).sum());
}

int penaltyOf(const QList<Injury>& wounds) {
    int penalty = 0;
    for (const Injury& wound : wounds)
        penalty += penaltyOf(wound.grade);
    return penalty;
}

int woundPenalty(const Combatant& combatant) {
    return asFelt(combatant, Total::WoundPenalty,
                  trackPenalty(combatant.sheet.bodyTrack, combatant.status.body) +
                      penaltyOf(combatant.status.wounds));
}

int fatiguePenalty(const Combatant& combatant, int lost) {
    return asFelt(combatant, Total::FatiguePenalty,
                  trackPenalty(combatant.sheet.fatigueTrack, lost) +
                      trackPenalty(combatant.sheet.fatigueTrack, combatant.status.pain));
}

int penaltyOf(const Combatant& combatant) {
    return woundPenalty(combatant) + fatiguePenalty(combatant, combatant.status.fatigue);
}

bool hasCondition(const Combatant& combatant, Condition condition) {
    return partOn<part::Impose>(
        combatant, [&](const part::Impose& each) { return each.condition == condition; });
}

QList<Condition> conditionsOf(const Combatant& combatant) {
    QList<Condition> conditions;
    forEachPartOn(combatant, [&](const Part& part, const QString&, const Effect*) {
        if (const auto* impose = part.as<part::Impose>();
            impose && !conditions.contains(impose->condition))
            conditions << impose->condition;
    });
    return conditions;
}

bool isBeyondHarm(const Combatant& combatant) {
    return hasCondition(combatant, Condition::Twilight);
}

bool isDead(const Combatant& combatant) {
    return combatant.status.destroyed ||
           std::ranges::count(combatant.status.wounds, Grade::Dead, &Injury::grade) > 0;
}

bool isIncapacitated(const Combatant& combatant) {
    return combatant.status.destroyed ||
           combatant.status.body >= combatant.sheet.bodyTrack.length() ||
           std::ranges::any_of(combatant.status.wounds, [](const Injury& wound) {
               return wound.grade >= Grade::Incapacitating;
           });
}

bool isUnconscious(const Combatant& combatant) {
    return combatant.status.fatigue >= combatant.sheet.fatigueTrack.length();
}

bool isOutOfAction(const Combatant& combatant) {
    return isIncapacitated(combatant) || isUnconscious(combatant) ||
           hasCondition(combatant, Condition::Twilight);
}

bool isHelpless(const Combatant& combatant) {
    return isOutOfAction(combatant) ||
           partOn<part::Impose>(combatant, [](const part::Impose& each) {
               return each.condition == Condition::Asleep || each.condition == Condition::Helpless;
           });
}

bool canDefend(const Combatant& combatant) {
    return !isHelpless(combatant) &&
           !partOn<part::Impose>(combatant, [](const part::Impose& each) { return !each.defends; });
}

QString hindranceOf(const Combatant& combatant) {
    const auto* impose = partOn<part::Impose>(combatant, [](const part::Impose& each) {
        return !each.acts || each.condition == Condition::Stunned ||
               each.condition == Condition::Asleep || each.condition == Condition::Helpless;
    });
    if (impose)
        return phrase(tr("%1 is %2, and cannot act."), combatant.name(),
                      conditionName(impose->condition).toLower());
    for (const Effect& effect : combatant.status.effects)
        if (const auto* escape = effect.find<part::Escape>();
            escape && escape->toAct && !effect.cleared)
            return phrase(tr("Under %1, %2 needs %3 of %4 to act this round."), effect.name,
                          combatant.name(), traitsText(escape->traits), escape->ease);
    return {};
}

bool isAble(const Combatant& combatant) {
    return combatant.status.whereabouts == Whereabouts::Present && !isHelpless(combatant);
}

void requireAbleToAct(const Combatant& combatant) {
    if (hasCondition(combatant, Condition::Twilight))
        throw Refusal{
            phrase(tr("%1 is in Twilight. Remove that effect when it is over."), combatant.name())};
    if (isOutOfAction(combatant))
        throw Refusal{phrase(tr("%1 is out of action."), combatant.name())};
    if (const QString hindrance = hindranceOf(combatant); !hindrance.isEmpty())
        throw Refusal{hindrance};
    if (combatant.status.aborting)
        throw Refusal{phrase(tr("%1 spends this round aborting a spell."), combatant.name())};
}

int loseBody(Combatant& combatant, int levels) {
    return moveOnTrack(combatant.sheet.bodyTrack, combatant.status.body, levels);
}

int loseFatigue(Combatant& combatant, int levels) {
    if (combatant.sheet.tireless)
        levels = std::min(levels, 0);
    Status& status = combatant.status;
    const int lost = moveOnTrack(combatant.sheet.fatigueTrack, status.fatigue, levels);
    status.longFatigue = std::min(status.longFatigue, status.fatigue);
    if (lost != 0)
        status.rested = 0;
    return lost;
}

int fatigueToSpare(const Combatant& combatant) {
    return combatant.sheet.tireless
               ? limits::number
               : combatant.sheet.fatigueTrack.length() - combatant.status.fatigue - 1;
}

int levelsLost(int total, int defence) {
    return std::max(0, total - defence) / 5;
}

int confidenceAtHand(const Combatant& combatant) {
    return std::max(0, combatant.sheet.confidence - combatant.status.asideForScene -
                           combatant.status.asideForStory);
}

void spendConfidence(Combatant& spender, const CastingRules& rules, int points) {
    if (!rules.confidenceAfterRoll)
        throw Refusal{tr("Confidence is spent after a roll only in the fifth edition.")};
    if (const int most = confidenceToSpend(spender); points > most)
        throw Refusal{phrase(tr("%1 can spend at most %2 of Confidence on that roll."),
                             spender.name(), pointsText(most))};
    spender.sheet.confidence -= points;
}

int confidenceToSpend(const Combatant& spender) {
    // Whoever has points has a score, though his sheet may not give it.
    return std::min(confidenceAtHand(spender), std::max(1, spender.sheet.confidenceScore));
}

int warpingScoreOf(const Combatant& combatant) {
    // It rises as an Ability does: each new score costs five times itself.
    int score = combatant.sheet.warpingScore;
    for (int points = combatant.status.warping; points >= 5 * (score + 1);)
        points -= 5 * ++score;
    return score;
}

bool hasMight(const Combatant& combatant) {
    return combatant.sheet.kind != Kind::Mundane && combatant.sheet.might > 0;
}

int stripMight(Combatant& creature, const Stripping& stripping, int level) {
    Sheet& sheet = creature.sheet;
    const auto realm = creature.isMagus() ? sheet.realm.value_or(Realm::Magic) : sheet.realm;
    if (!hasMight(creature) || (stripping.realm && stripping.realm != realm))
        return 0;
    const int points = mightPoints(creature);
    const int lost = std::min(level, sheet.might);
    sheet.might -= lost;
    creature.status.mightSpent = std::max(0, sheet.might - points);
    if (lost > 0 && sheet.might == 0)
        creature.status.destroyed = true;
    return lost;
}

int mightPoints(const Combatant& combatant) {
    return std::max(0, combatant.sheet.might - combatant.status.mightSpent);
}

std::optional<int> pawnsFor(const Combatant& magus, const Arts& arts) {
    if (!magus.status.pawns)
        return std::nullopt;
    const ByArt& purse = *magus.status.pawns;
    return purse[arts.form] + (arts.technique ? purse[*arts.technique] : 0);
}

void requirePawns(const Combatant& magus, const Arts& arts, int pawns) {
    if (const int held = pawnsFor(magus, arts).value_or(pawns); pawns > held)
        throw Refusal{
            phrase(tr("%1 has %2 of vis that suit %3, not %4. The ledger hands out more."),
                   magus.name(), pawnsText(held), abbreviation(arts), pawns)};
}

int mostPawns(const Combatant& magus, const Arts& arts) {
    const auto usable = [&](Art art) {
        const int score = std::max(0, magus.sheet.arts[art]);
        return magus.status.pawns ? std::min(score, (*magus.status.pawns)[art]) : score;
    };
    return usable(arts.form) + (arts.technique ? usable(*arts.technique) : 0);
}

void spendPawns(Combatant& magus, const Arts& arts, int pawns) {
    if (!magus.status.pawns)
        return;
    ByArt& purse = *magus.status.pawns;
    const bool withinLimits = pawns <= mostPawns(magus, arts);
    const int ofForm =
        std::min(pawns, withinLimits ? mostPawns(magus, {.form = arts.form}) : purse[arts.form]);
    purse[arts.form] -= ofForm;
    if (arts.technique)
        purse[*arts.technique] -= pawns - ofForm;
}

Effect addEffect(Combatant& combatant, Effect effect) {
    if (effect.duration == Duration::Diameter) {
        effect.duration = Duration::Rounds;
        effect.rounds = diameterRounds;
    }
    combatant.status.effects.removeIf([&](const Effect& old) { return old.name == effect.name; });
    combatant.status.effects << effect;
    return effect;
}

void markOver(Effect& effect) {
    effect.duration = Duration::Rounds;
    effect.rounds = 0;
}

void disturb(Combatant& combatant, part::Break::Cause cause) {
    if (combatant.status.effects.isEmpty())
        return;
    if (cause == part::Break::Cause::Harmed)
        endCondition(combatant, Condition::Asleep);
    for (Effect& effect : combatant.status.effects)
        if (effect.does.contains(Part{part::Break{cause}}))
            markOver(effect);
}

bool endCondition(Combatant& combatant, Condition condition) {
    const auto imposes = [&](const Part& part) {
        const auto* impose = part.as<part::Impose>();
        return impose && impose->condition == condition && part.when == part::When::Now;
    };
    const auto onlyEndsIt = [](const Part& part) {
        return part.as<part::Escape>() || part.as<part::Break>() ||
               part.when == part::When::Struggle;
    };
    bool had = false;
    for (Effect& effect : combatant.status.effects) {
        if (effect.does.removeIf(imposes) == 0)
            continue;
        had = true;
        if (std::ranges::all_of(effect.does, onlyEndsIt))
            markOver(effect);
    }
    return had;
}

void wakeUp(Combatant& combatant) {
    combatant.status.effects.removeIf([](const Effect& effect) {
        return effect.duration == Duration::UntilRemoved &&
               effect.does == effectOf(Condition::Asleep).does;
    });
}

void distract(Combatant& combatant, int ease) {

    Status& status = combatant.status;
    status.concentrationDue = std::max(status.concentrationDue, ease - easierToKeepUp);
    if (combatant.isMagus())
        status.castingDue = std::max(status.castingDue, ease);
}

void recover(Combatant& combatant, Recovery recovery) {
    Status& status = combatant.status;
    switch (recovery) {
    case Recovery::Story: status.asideForStory = 0; [[fallthrough]];
    case Recovery::Scene: status.asideForScene = 0; break;
    case Recovery::Rest:
        status.fatigue = status.longFatigue = std::max(0, status.longFatigue - 1);
        status.rested = status.pain = 0;
        status.mightSpent = 0;
        status.itemsUsed.clear();
        break;
    }
}

} // namespace parma

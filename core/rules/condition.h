#pragma once

#include "model/combatant.h"
#include "rules/ruleset.h"

/// Body, Fatigue, Confidence, Might points and effects.
namespace parma {

/// For wounds and Fatigue together: 0 or less.
int penaltyOf(const Combatant& combatant);
int penaltyOf(Grade grade);
/// Before Virtues and spells change how it is felt.
int penaltyOf(const QList<Injury>& wounds);
int woundPenalty(const Combatant& combatant);
int fatiguePenalty(const Combatant& combatant, int lost);
bool hasCondition(const Combatant& combatant, Condition condition);
/// Each once, in the order in which they came.
QList<Condition> conditionsOf(const Combatant& combatant);
/// Nothing can harm one who is in Twilight.
bool isBeyondHarm(const Combatant& combatant);
bool isDead(const Combatant& combatant);
/// The dead are too.
bool isIncapacitated(const Combatant& combatant);
bool isUnconscious(const Combatant& combatant);
bool isOutOfAction(const Combatant& combatant);
/// He is out of action, asleep or helpless, so he neither acts nor defends.
bool isHelpless(const Combatant& combatant);
bool canDefend(const Combatant& combatant);
/// Why a condition keeps him from acting just now; empty if none does.
QString hindranceOf(const Combatant& combatant);
/// He is there, and not helpless.
bool isAble(const Combatant& combatant);
/// Throws a Refusal if he is out of action, a condition hinders him, or this round goes to an
/// aborted spell.
void requireAbleToAct(const Combatant& combatant);

/// Both stop at the end of the track, and return the levels really lost.
int loseBody(Combatant& combatant, int levels);
int loseFatigue(Combatant& combatant, int levels);

/// One level for each full 5 by which `total` beats `defence`.
int levelsLost(int total, int defence);

int confidenceAtHand(const Combatant& combatant);
int mightPoints(const Combatant& combatant);
/// How many more Fatigue levels he can lose and stay conscious.
int fatigueToSpare(const Combatant& combatant);
/// The most that he may spend on one roll.
int confidenceToSpend(const Combatant& spender);
/// They are gone for good. Throws a Refusal if he may not.
void spendConfidence(Combatant& spender, const CastingRules& rules, int points);
/// The score on his sheet, raised by the Warping points that he has gained on top of it.
int warpingScoreOf(const Combatant& combatant);

/// A creature with no Might is a mere beast, and a magus may have some.
bool hasMight(const Combatant& combatant);
/// Returns the Might that he loses from his score.
int stripMight(Combatant& creature, const Stripping& stripping, int level);

/// The ease of the roll to keep up a lasting spell while casting another.
constexpr int concentrationWhenCasting = 15;
/// He is hurt, or knocked down: casting this round needs `ease`, and keeping a spell up 3 less.
void distract(Combatant& combatant, int ease);
constexpr int easeWhenDamaged = 15;
constexpr int easeWhenKnockedDown = 12;
constexpr int easierToKeepUp = 3;

/// His pawns of these Arts; nothing if his vis is not counted.
std::optional<int> pawnsFor(const Combatant& magus, const Arts& arts);
/// Throws a Refusal if his vis is counted and he has too little of these Arts.
void requirePawns(const Combatant& magus, const Arts& arts, int pawns);
/// The most that he may use at once: no more of each Art than his score in it.
int mostPawns(const Combatant& magus, const Arts& arts);
/// Takes pawns of the Form first, then of the Technique, within those limits if he can.
void spendPawns(Combatant& magus, const Arts& arts, int pawns);

constexpr int diameterRounds = 20;
constexpr int roundsInMinute = diameterRounds / 2;

/// Starts an effect, in place of any of the same name, and returns it as it then stands.
Effect addEffect(Combatant& combatant, Effect effect);

/// It counts no more, and the aftermath of the step removes it and tells of that.
void markOver(Effect& effect);
/// Ends what a blow, or his own attack, ends. Harm also wakes him.
void disturb(Combatant& combatant, part::Break::Cause cause);
/// Takes it out of every effect, and ends those that were nothing else. False if he did not have
/// it.
bool endCondition(Combatant& combatant, Condition condition);
/// From an ordinary sleep, which no Duration keeps him in.
void wakeUp(Combatant& combatant);

enum class Recovery { Scene, Story, Rest };
void recover(Combatant& combatant, Recovery recovery);

} // namespace parma

#pragma once

#include "model/text.h"
#include "narrate/narration.h"
#include "narrate/wording.h"
#include "rules/act.h"
#include "rules/checks.h"
#include "rules/rounds.h"
#include "rules/turn_order.h"

/// Reports put into sentences, for the storyguide and for the players. Nothing here works out a
/// rule.
namespace parma {

void tellSpell(const Narration& story, const SpellAction& action, const SpellResult& result);
/// `before` still has any group that the blow broke up.
void tellAttack(const Narration& story, const Fight& before, const Attack& attack,
                const AttackResult& result);
void tellDisengage(const Narration& story, const Disengage& disengage,
                   const DisengageResult& result);
Entry& tellRoll(const Narration& story, CombatantId by, const QString& what, const Sum& sum,
                const Rolled& rolled, std::optional<int> ease);
/// Before the round ends: the magi who would rebuild, but for something that happened in it.
void tellDelays(const Narration& story, const Ruleset& rules);

void tellInitiative(const Narration& story, const QList<InitiativeRoll>& rolls,
                    const QString& headline = tr("Initiative is rolled."));
void tellRoundEnd(const Narration& story, const Ruleset& rules, const RoundEnd& end);
/// `cause` is a first sentence, in place of the usual one.
void tellRepetition(const Narration& story, const Repetition& repetition,
                    const QString& cause = {});
void tellEscape(const Narration& story, CombatantId who, const EscapeResult& result);
void tellExpired(const Narration& story, const QList<Expired>& expired);
void tellCheck(const Narration& story, const Check& check, const CheckResult& result);
void tellAftermath(const Narration& story, const Aftermath& aftermath);

/// A duel is fought in the open, but its figures are not for the players.
Entry& tellDuel(const Narration& story, const Duel& duel, Tone tone, const QString& headline,
                const QString& players);
/// The same for a sentence with no figures and no names.
Entry& tellDuel(const Narration& story, const Duel& duel, Tone tone, const QString& text);
void tellChallenge(const Narration& story, const Duel& duel);
void tellExchange(const Narration& story, const Duel& duel, const ExchangeResult& result);
void tellDuelOrder(const Narration& story, const Duel& duel, CombatantId first,
                   const std::optional<std::array<DuelSpeed, 2>>& speeds);
void tellDuelAttack(const Narration& story, const Duel& duel, const DuelAttack& attack,
                    const DuelAttackResult& result);
/// `how` is a sentence that comes first, if there is one, with %1 for the loser's name.
Entry& tellVictor(const Narration& story, const Duel& duel, const QString& how);

} // namespace parma

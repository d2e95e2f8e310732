#include "play/draft.h"
#include "play/party.h"

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "rules/condition.h"
#include "rules/wards.h"

namespace parma {
namespace {

Line recoveryLine(const RecoveryRoll& roll, const Convalesce& command) {
    const std::array results{tr("worsens"), tr("stays"),
                             roll.wound.grade == Grade::Light ? tr("heals") : tr("improves")};
    Sum sum;
    sum.die(roll.rolled)
        .addIfAny(tr("Stamina"), roll.stamina)
        .addIfAny(tr("Chirurgy"), command.chirurgy)
        .addIfAny(tr("magic"), command.aid)
        .addIfAny(tr("earlier rolls"), roll.wound.bonus)
        .add(roll.effects);
    return {phrase(tr("%1: %2; it %3"), gradeName(roll.wound.grade),
                   sum.text() + botchSuffix(roll.rolled.botch),
                   results[static_cast<size_t>(roll.result)]),
            Topic::Recovery};
}

void convalesce(Draft& draft, Combatant& patient, const Convalesce& command) {
    const Combatant before = patient;
    const QList<RecoveryRoll> rolls =
        recoverFromWounds(patient, command.period, command.chirurgy + command.aid, draft.table);
    if (rolls.isEmpty() && patient.status.wounds == before.status.wounds)
        return;
    const QString wounds = woundsText(patient.status.wounds);
    QString headline = phrase(wounds == woundsText(before.status.wounds) ? tr("%1 still has %2.")
                                                                         : tr("%1 now has %2."),
                              patient.name(), wounds);
    if (isDead(patient) || patient.status.wounds.isEmpty())
        headline = phrase(isDead(patient) ? tr("%1 dies of wounds.") : tr("%1 is healed."),
                          patient.name());
    const bool worse = isIncapacitated(patient) || woundPenalty(patient) < woundPenalty(before);
    Entry& entry = draft.tell(worse ? Tone::Harm : Tone::Safe, headline);
    if (figuresArePublic(patient))
        entry.players = headline;
    for (const RecoveryRoll& roll : rolls)
        entry.lines << recoveryLine(roll, command);
}

} // namespace

void perform(Draft& draft, const Wound& command) {
    const HarmRules rules = Ruleset(draft.saga.settings).harm;
    Combatant& target = draft.fight().edit(command.who);
    const SoakTerms soak = soakOf(target);
    Hurt hurt;
    if (command.damage)
        hurt = takeBlow(target, rules, *command.damage - soak.sum());
    else
        hurt = command.grade ? takeWound(target, rules, *command.grade)
                             : takeLevels(target, rules, command.levels);
    draft.nameStep(phrase(tr("Wound %1"), target.name()));
    Entry& entry = hurt.any()
                       ? draft.tell(Tone::Harm, hurtText(target.name(), hurt))
                       : draft.tell(Tone::Safe, phrase(tr("%1 shrugs off a blow."), target.name()));
    entry.players = figuresArePublic(target) ? entry.headline : seenHurtText(target, hurt);
    if (command.damage)
        entry.lines << Line{lessSoak(Sum().add(tr("Damage"), *command.damage), soak).text(),
                            topicOf(rules)};
    if (command.damage && (command.levels > 0 || command.grade))
        draft.warn(tr("both damage and levels are given, and only the damage counts"),
                   Topic::Wounds);
}

void perform(Draft& draft, const Hazard& command) {
    draft.nameStep(phrase(tr("A fall or a fire for %1"), namesText(draft.fight(), command.who)));
    for (const CombatantId who : command.who) {
        if (const auto ward = spendWard(draft.fight().edit(who),
                                        {.form = command.form, .damage = command.damage})) {
            draft.tellOf(who, Tone::Safe, phrase(tr("%1 is unharmed."), draft.nameOf(who))).lines
                << Line{phrase(tr("The damage is stopped wholly by %1"), *ward), Topic::Effects};
            continue;
        }
        const Damage damage =
            dealDamage(draft.fight().edit(who), Ruleset(draft.saga.settings).harm,
                       CombatantId::None, command.damage, {command.form}, draft.table);
        tellDamage(draft.story(), damage);
    }
}

void perform(Draft& draft, const Heal& command) {
    const QString name = draft.nameOf(command.who);
    const Hurt healed =
        heal(draft.fight().edit(command.who), Ruleset(draft.saga.settings).harm, command.grade);
    if (!healed.any())
        throw Refusal{phrase(tr("%1 has no wound of that grade or less."), name)};
    draft.nameStep(phrase(tr("Heal %1"), name));
    draft.tellOf(command.who, Tone::Safe, healedText(name, healed));
}

void perform(Draft& draft, const Convalesce& command) {
    const std::array names{tr("Recovery at the sun"), tr("A week’s recovery"),
                           tr("A month’s recovery"), tr("A season’s recovery")};
    draft.nameStep(names[static_cast<size_t>(command.period)]);
    for (const Combatant& each : QList(draft.fight().combatants))
        if (command.who.isEmpty() ? each.sheet.side == Side::Party : command.who.contains(each.id))
            convalesce(draft, draft.fight().edit(each.id), command);
    if (command.who.isEmpty())
        for (Combatant* atHome : editHome(draft.saga)) {
            convertHarm(*atHome, Ruleset(draft.saga.settings).harm);
            convalesce(draft, *atHome, command);
        }
    if (draft.result.step.entries.isEmpty())
        throw Refusal{tr("Nobody has a wound to recover from in that time.")};
}

} // namespace parma

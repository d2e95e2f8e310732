#include "support/random_fight.h"

#include "model/refusal.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "scenario/built_in.h"

namespace parma::test {

Effect RandomFight::effect() {
    Effect effect{oneIn(2) ? "Dazed" : "Burning", upTo(Duration::Concentration)};
    effect.rounds = effect.duration == Duration::Rounds ? between(1, 3) : 0;
    EffectFigures figures;
    for (int* bonus : {&figures.soak, &figures.attack, &figures.defence, &figures.casting})
        *bonus = oneIn(3) ? between(-3, 6) : 0;
    if (oneIn(4))
        figures.against = Art::Ig;
    if (oneIn(5)) {
        figures.damage = between(0, 5);
        figures.form = Art::Ig;
    }
    figures.tires = oneIn(12) ? 1 : 0;
    effect.does = partsOf(figures);
    return effect;
}

void RandomFight::elaborate(Spell& spell) {
    if (oneIn(6))
        spell.effect = effect();
    else if (oneIn(8))
        spell.does = builtInSpells()[below(builtInSpells().size())].does;
    else if (oneIn(8))
        spell.does = {{part::Impose{Condition::Held}}, {part::Escape{}}};
    if (oneIn(3)) {
        spell.range = upTo(SpellRange::Special);
        spell.duration = oneIn(2) ? SpellDuration::Concentration : upTo(SpellDuration::Special);
        spell.target = upTo(SpellTarget::Special);
    }
    if (oneIn(3)) {
        spell.mastery = between(0, 3);
        for (const char* word : {"fast", "multiple", "penetration", "quiet"})
            if (!oneIn(3))
                spell.masteries << word;
    }
    if (oneIn(8))
        spell.score = between(5, 35);
    spell.ritual = oneIn(20);
    spell.focus = oneIn(5);
    spell.aimed = oneIn(8);
    if (oneIn(12))
        spell.wound = upTo(Grade::Incapacitating);
    if (oneIn(8))
        spell.heals = upTo(Grade::Dead);
    spell.tires = oneIn(12) ? between(1, 2) : 0;
    if (oneIn(8))
        spell.strips = Stripping{oneIn(2) ? std::optional(upTo(Realm::Divine)) : std::nullopt};
}

void RandomFight::gift(Sheet& sheet) {
    sheet.confidenceScore = between(0, 2);
    sheet.warpingScore = between(0, 3);
    sheet.castingBonus = oneIn(4) ? between(-3, 3) : 0;
    sheet.castingBotchDice = oneIn(4) ? between(-2, 6) : 0;
    sheet.tremere = oneIn(4);
    if (oneIn(4))
        sheet.deficient << upTo(Art::Vi);
}

void RandomFight::elaborate(SpellAction& action, const Fight& fight) {
    action.botchDice = oneIn(6) ? 30 : between(-1, 2); // enough to see Twilight
    action.multiplier = oneIn(5) ? between(2, 4) : 1;
    action.forceless = oneIn(20);
    action.ceremonial = oneIn(20);
    action.deflects = oneIn(20);
    if (oneIn(4)) {
        action.voice = upTo(Voice::None);
        action.gestures = upTo(Gestures::None);
    }
    action.multiple = oneIn(action.spell.isMasteredFor(Mastery::Multiple) ? 2 : 40);
    for (int more = action.multiple ? between(0, action.spell.mastery) : 0; more > 0; --more)
        action.at << (oneIn(2) ? action.at.first() : anyone(fight));
}

DuelAttack RandomFight::duelAttack(const Fight& fight) {
    const Duel duel =
        fight.duel.value_or(Duel{.challenger = anyone(fight), .defender = anyone(fight)});
    const auto art = [&] {
        return oneIn(2) ? duel.arts.form : duel.arts.technique.value_or(Art::Cr);
    };
    return {oneIn(2) ? duel.challenger : duel.defender, art(), oneIn(10) ? upTo(Art::Vi) : art(),
            between(0, 1), between(0, 1)};
}

Command RandomFight::duelCommand(const Fight& fight) {
    const CombatantId who = duelAttack(fight).by;
    switch (fight.duel ? between(0, 9) : 0) {
    case 0: return BeginDuel{who, anyone(fight), spell().arts};
    case 1: return Surrender{who};
    case 2: return EndDuel{oneIn(2) ? who : CombatantId::None};
    case 3: return OrderDuel{oneIn(2) ? who : CombatantId::None};
    case 4:
    case 5:
    case 6: return Exchange{between(0, 1), between(0, 1)};
    default: return duelAttack(fight);
    }
}

Command RandomFight::magicCommand(const Fight& fight) {
    const CombatantId who = anyone(fight);
    const std::optional<int> ease = oneIn(3) ? std::optional(between(3, 15)) : std::nullopt;
    for (const Combatant& each : fight.combatants) {
        if (each.status.twilightDue > 0 && oneIn(2))
            return Check{.kind = CheckKind::Twilight, .by = each.id, .ease = ease};
        if (each.status.castingDue > 0 && oneIn(2))
            return Check{.kind = CheckKind::Steadiness, .by = each.id};
        if (each.status.twilightDepth > 0 && oneIn(2))
            return Check{.kind = CheckKind::Comprehension, .by = each.id, .ease = ease};
        if (escapeOpenTo(each) && oneIn(2))
            return BreakFree{each.id};
        if (hasCondition(each, Condition::Prone) && oneIn(2))
            return StandUp{each.id};
        if (isConcentrating(fight, each.id) && oneIn(3))
            return Check{.kind = CheckKind::Concentration,
                         .by = each.id,
                         .ease = ease,
                         .modifier = between(-1, 1)};
    }
    switch (between(0, 6)) {
    case 6:
        return SetCondition{who, oneIn(3) ? Condition::Prone : upTo(Condition::Numb), !oneIn(4)};
    case 0: return Check{CheckKind::Speed, who, anyone(fight), ease};
    case 1: return Check{upTo(CheckKind::Comprehension), who, CombatantId::None, ease};
    case 2: return Adjust{.who = who, .warping = between(0, 9)};
    case 3: {
        Effect lasting = effect();
        if (lasting.duration == Duration::Concentration)
            lasting.caster = anyone(fight);
        return AddEffect{who, lasting};
    }
    default: return ShareParma{who, oneIn(5) ? QList<CombatantId>() : group(fight).members};
    }
}

std::optional<Resolution> RandomFight::withConfidence(const Saga& saga, const Step& step) {
    if (step.answers.isEmpty())
        return std::nullopt;
    Subject subject = step.answers[between(0, static_cast<int>(step.answers.size()) - 1)].subject;
    if (std::exchange(subject.asked, Asked::Confidence) != Asked::Die)
        return std::nullopt;
    ScriptedTable fresh(script(), m_dice);
    RememberingTable table(step.answers + Answers{{subject, between(1, 2)}},
                           [&](const Question& question) { return fresh.replyTo(question); });
    try {
        return resolve(saga, step.command, table);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace parma::test

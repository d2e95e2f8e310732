#include "rules/rounds.h"

#include "rules/condition.h"
#include "rules/resistance.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

bool isTimed(const Effect& effect) {
    return effect.duration == Duration::Rounds;
}

/// Most combatants end most rounds unchanged, and writing to one would copy the whole list.
bool hasRoundMarks(const Combatant& combatant) {
    const Status& status = combatant.status;
    return status.distracted || status.aborting || status.abortsNextRound || status.fastCasts > 0 ||
           status.tooSlow || status.castingDue > 0 || status.unsteady || status.deflection > 0 ||
           std::ranges::any_of(status.effects,
                               [](const Effect& each) { return each.fresh || each.waits > 0; }) ||
           std::ranges::any_of(status.effects, isTimed) ||
           std::ranges::any_of(combatant.shells,
                               [](const Shell& s) { return s.struck > 0 || s.knockedDown; });
}

void dropDoomedShells(Fight& fight, RoundEnd& end) {
    for (qsizetype bearer = 0; bearer < fight.combatants.size(); ++bearer)
        for (qsizetype index = 0; index < fight.combatants.at(bearer).shells.size(); ++index)
            if (const Shell& shell = shellAt(fight, {bearer, index});
                shell.knockedDown && shell.level > 0)
                end.fallen << ShellAddress{bearer, index};
    for (const ShellAddress place : std::as_const(end.fallen))
        dropIfDoomed(editShell(fight, place));
    end.aegisFell = std::exchange(fight.place.aegisBroken, false);
    if (end.aegisFell)
        fight.place.aegis = 0;
}

void expireEffects(Combatant& combatant, RoundEnd& end, const auto& hasEnded) {
    for (const Effect& effect : std::as_const(combatant.status.effects))
        if (hasEnded(effect))
            end.expired << Expired(combatant.id, effect);
    combatant.status.effects.removeIf(hasEnded);
}

void clearRoundMarks(Combatant& combatant, RoundEnd& end) {
    for (Shell& shell : combatant.shells)
        clearMarks(shell);
    Status& status = combatant.status;
    status.distracted = status.tooSlow = status.unsteady = false;
    status.fastCasts = status.castingDue = status.deflection = 0;
    status.aborting = std::exchange(status.abortsNextRound, false);
    for (Effect& effect : status.effects) {
        effect.rounds -= isTimed(effect) && !std::exchange(effect.late, false) ? 1 : 0;
        effect.fresh = effect.cleared = false;
        effect.waits -= effect.waits > 0 ? 1 : 0;
    }
    expireEffects(combatant, end, std::mem_fn(&Effect::isOver));
}

/// What belongs to one fight, and goes with nobody to another.
void leaveField(Status& status) {
    status.abortsNextRound = status.exerting = status.delaying = false;
    status.initiative.reset();
    status.tieBreak = 0;
    status.improvised.reset();
    status.attackers.clear();
    status.concentrationDue = 0;
    status.effects.removeIf(
        [](const Effect& effect) { return effect.caster != CombatantId::None; });
    status.heldBy = CombatantId::None;
    status.hold = status.disengageTries = 0;
    status.whereabouts = Whereabouts::Present;
}

void passSun(Fight& fight, const Ruleset& rules, RoundEnd& end) {
    for (Combatant& combatant : fight.combatants) {
        combatant.shells.removeIf([](const Shell& shell) { return !shell.isParma(); });
        for (Shell& shell : combatant.shells)
            shell.level = 0;
        combatant.status.ward = 0;
        if (fight.clock.nextSun == SunEvent::Sunrise)
            combatant.status.itemsUsed.clear();
        combatant.status.parmaDown =
            rules.resistance->has(Feature::RaisingByHand) && combatant.isMagus();
        combatant.status.shares.clear();
        expireEffects(combatant, end, [](const Effect& effect) {
            return effect.duration == Duration::Sun && effect.outlasts == 0;
        });
        for (Effect& effect : combatant.status.effects)
            effect.outlasts = std::max(0, effect.outlasts - 1);
    }
    end.fallen.clear(); // all have dissolved
    fight.clock.sinceSun = 0;
    end.sun = fight.clock.nextSun;
    fight.clock.nextSun = end.sun == SunEvent::Sunset ? SunEvent::Sunrise : SunEvent::Sunset;
}

} // namespace

RoundEnd endRound(Fight& fight, const Ruleset& rules) {
    RoundEnd end;
    dropDoomedShells(fight, end);
    const bool sunComes = fight.clock.sunIn == 1;
    if (sunComes)
        passSun(fight, rules, end);
    else
        end.rebuilt = rebuild(fight, rules);
    if (std::ranges::any_of(std::as_const(fight.combatants), hasRoundMarks))
        for (Combatant& combatant : fight.combatants)
            if (hasRoundMarks(combatant))
                clearRoundMarks(combatant, end);
    if (rules.casting.upkeepIsTested && fight.clock.round % diameterRounds == 0)
        testUpkeep(fight);
    ++fight.clock.round;
    fight.clock.sunIn = std::max(0, fight.clock.sunIn - 1);
    closeTurns(fight);
    if (!rules.initiativeEachRound)
        restartTurns(fight);
    return end;
}

QList<Combatant> takeOut(Fight& fight, const QList<CombatantId>& who) {
    QList<Combatant> leavers;
    for (const CombatantId id : who)
        leavers << std::as_const(fight)[id];
    for (const CombatantId id : who)
        removeCombatant(fight, id);
    RoundEnd ignored;
    for (Combatant& leaver : leavers) {
        leaver.shells.removeIf([](const Shell& shell) { return shell.isLent(); });
        for (Shell& shell : leaver.shells)
            dropIfDoomed(shell);
        leaver.status.touching.clear();
        leaver.status.shares.clear();
        leaver.status.guarding = leaver.status.initiativeWith = leaver.status.tactics.target =
            CombatantId::None;
        leaveField(leaver.status);
        const QList<Effect> effects = leaver.status.effects;
        clearRoundMarks(leaver, ignored);
        leaver.status.effects = effects;
    }
    return leavers;
}

Fight partyAfter(const Fight& fight, const Ruleset& rules) {
    Fight next = fight;
    for (const Combatant& combatant : fight.combatants)
        if (combatant.sheet.side == Side::Foe)
            removeCombatant(next, combatant.id);
    RoundEnd ignored;
    dropDoomedShells(next, ignored);
    for (Combatant& combatant : next.combatants) {
        combatant.status.paused = false;
        leaveField(combatant.status);
        combatant.status.position.reset();
        combatant.status.cover = Cover::None;
        combatant.status.concealment = Concealment::None;
        combatant.status.higherGround = combatant.status.charging = false;
        combatant.status.effects.removeIf(isTimed);
        wakeUp(combatant);
        clearRoundMarks(combatant, ignored);
    }
    for (qsizetype index = 0; index < next.combatants.size(); ++index)
        raiseParma(next, rules, next.combatants.at(index).id);
    return {.combatants = next.combatants, .groups = next.groups};
}

bool isWhole(const Shells& shells) {
    return std::ranges::none_of(shells, &Shell::isShort);
}

Forecast::Forecast(Fight fight, const Ruleset& rules, int atLeast) : m_round(fight.clock.round) {
    constexpr int horizon = 40;
    for (int played = 1, idle = 0; played <= horizon; ++played) {
        const RoundEnd end = endRound(fight, rules);
        bool allWhole = true;
        for (const Combatant& bearer : std::as_const(fight.combatants)) {
            m_shells[bearer.id] << bearer.shells;
            allWhole = allWhole && isWhole(bearer.shells);
        }
        idle = end.rebuilt.isEmpty() && !end.sun ? idle + 1 : 0;
        if (played >= atLeast && (allWhole || idle > longestIdle))
            break;
    }
}

QList<Shells> Forecast::shellsOf(CombatantId bearer) const {
    return m_shells.at(bearer);
}

std::optional<int> Forecast::wholeAfter(CombatantId bearer) const {
    const QList<Shells>& rounds = m_shells.at(bearer);
    const auto whole = std::ranges::find_if(rounds, isWhole);
    return whole == rounds.end()
               ? std::nullopt
               : std::optional(m_round + static_cast<int>(whole - rounds.begin()));
}

bool sunComesFirst(const Clock& clock, int wholeAfter) {
    return clock.sunIn > 0 && clock.round + clock.sunIn <= wholeAfter + 1;
}

} // namespace parma

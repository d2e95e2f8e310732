#include "rules/rounds.h"

#include "rules/turn_order.h"

namespace parma {
namespace {

bool isTimed(const Effect& effect) {
    return effect.duration == Duration::Rounds;
}

/// Most combatants end most rounds unchanged, and writing to one would copy the whole list.
bool hasRoundMarks(const Combatant& combatant) {
    const Status& status = combatant.status;
    return status.distracted || status.aborting || status.abortsNextRound ||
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
            end.expired << Expired{combatant.id, effect.name};
    combatant.status.effects.removeIf(hasEnded);
}

void clearRoundMarks(Combatant& combatant, RoundEnd& end) {
    for (Shell& shell : combatant.shells)
        clearMarks(shell);
    Status& status = combatant.status;
    status.distracted = false;
    status.aborting = std::exchange(status.abortsNextRound, false);
    for (Effect& effect : status.effects)
        effect.rounds -= isTimed(effect) ? 1 : 0;
    expireEffects(combatant, end, [](const Effect& e) { return isTimed(e) && e.rounds <= 0; });
}

void passSun(Fight& fight, RoundEnd& end) {
    for (Combatant& combatant : fight.combatants) {
        combatant.shells.removeIf([](const Shell& shell) { return !shell.isParma(); });
        for (Shell& shell : combatant.shells)
            shell.level = 0;
        combatant.status.ward = 0;
        expireEffects(combatant, end, [](const Effect& e) { return e.duration == Duration::Sun; });
    }
    end.fallen.clear(); // all have dissolved
    end.sun = fight.clock.nextSun;
    fight.clock.nextSun = end.sun == SunEvent::Sunset ? SunEvent::Sunrise : SunEvent::Sunset;
}

} // namespace

RoundEnd endRound(Fight& fight, const Ruleset& rules) {
    RoundEnd end;
    dropDoomedShells(fight, end);
    const bool sunComes = fight.clock.sunIn == 1;
    if (sunComes)
        passSun(fight, end);
    else
        end.rebuilt = rebuild(fight, rules);
    if (std::ranges::any_of(std::as_const(fight.combatants), hasRoundMarks))
        for (Combatant& combatant : fight.combatants)
            if (hasRoundMarks(combatant))
                clearRoundMarks(combatant, end);
    ++fight.clock.round;
    fight.clock.sunIn = std::max(0, fight.clock.sunIn - 1);
    restartTurns(fight);
    return end;
}

RoundEnd endRoundWithSun(Fight& fight, const Ruleset& rules) {
    fight.clock.sunIn = 1;
    return endRound(fight, rules);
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
        leaver.status.abortsNextRound = false;
        leaver.status.initiative.reset();
        const QList<Effect> effects = leaver.status.effects;
        clearRoundMarks(leaver, ignored);
        leaver.status.effects = effects;
    }
    return leavers;
}

QList<Combatant> partyAfter(const Fight& fight, const Ruleset& rules) {
    Fight next = fight;
    for (const Combatant& combatant : fight.combatants)
        if (combatant.sheet.side == Side::Foe)
            removeCombatant(next, combatant.id);
    RoundEnd ignored;
    dropDoomedShells(next, ignored);
    for (Combatant& combatant : next.combatants) {
        combatant.status.abortsNextRound = combatant.status.paused = false;
        combatant.status.initiative.reset();
        combatant.status.effects.removeIf(isTimed);
        clearRoundMarks(combatant, ignored);
    }
    for (qsizetype index = 0; index < next.combatants.size(); ++index)
        raiseParma(next, rules, next.combatants.at(index).id);
    return next.combatants;
}

bool isWhole(const Shells& shells) {
    return std::ranges::none_of(shells, &Shell::isShort);
}

Forecast forecastShells(Fight fight, const Ruleset& rules, CombatantId bearer, int atLeast) {
    // A fall, a lost round and an aborted spell can idle a magus for two rounds, but no longer.
    constexpr int longestIdle = 2;
    constexpr int horizon = 40;
    Forecast forecast;
    for (int idle = 0; forecast.rounds.size() < horizon;) {
        const int round = fight.clock.round;
        const RoundEnd end = endRound(fight, rules);
        const Shells& shells = std::as_const(fight)[bearer].shells;
        forecast.rounds << shells;
        if (!forecast.wholeAfter && isWhole(shells))
            forecast.wholeAfter = round;
        idle = end.rebuilt.isEmpty() && !end.sun ? idle + 1 : 0;
        if (forecast.rounds.size() >= atLeast && (forecast.wholeAfter || idle > longestIdle))
            break;
    }
    return forecast;
}

} // namespace parma

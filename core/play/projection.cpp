#include "play/projection.h"

#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "play/past.h"
#include "rules/book_resistance.h"
#include "rules/ruleset.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

SeenAlly seenAlly(const Fight& fight, const Combatant& ally, bool byBook) {
    SeenAlly seen{.name = ally.name(),
                  .body = {ally.status.body, ally.sheet.bodyTrack.length()},
                  .fatigue = {ally.status.fatigue, ally.sheet.fatigueTrack.length()},
                  .confidence = confidenceAtHand(ally),
                  .outOfAction = isOutOfAction(ally),
                  .penalty = penaltyOf(ally),
                  .absence = absenceText(ally)};
    for (const Injury& wound : ally.status.wounds)
        seen.wounds << wound.grade;
    if (byBook) {
        seen.resistance = seenResistance(fight, ally);
        return seen;
    }
    for (const Shell& shell : ally.shells)
        seen.shells << SeenShell{.kind = shell.kind,
                                 .lent = shell.isLent(),
                                 .level = shell.isParma() ? shell.level : shell.plan,
                                 .plan = shell.plan};
    return seen;
}

/// Empty for a turn that they know nothing of. A group behind a hidden vanguard goes by its first
/// member in sight.
QString turnTakerName(const Fight& fight, CombatantId who) {
    const Fighter fighter = fight.fighterLedBy(who);
    if (nameIsPublic(fight[who]))
        return fight.nameOf(fighter);
    if (const Group* group = fight.findGroup(fighter.group))
        for (const CombatantId member : group->members)
            if (nameIsPublic(fight[member]))
                return fight[member].name();
    return {};
}

/// While someone hidden acts, the turn seems to be that of whoever they will see act next.
QString seenTurn(const Fight& fight) {
    const Turns& turns = fight.turns;
    const auto isSeen = [&](CombatantId id) { return !turnTakerName(fight, id).isEmpty(); };
    if (turns.current == CombatantId::None)
        return {};
    if (isSeen(turns.current))
        return turnTakerName(fight, turns.current);
    for (const CombatantId id : turns.order)
        if (isSeen(id) && !turns.acted.contains(id) && takesTurns(fight, id))
            return turnTakerName(fight, id);
    const auto last = std::find_if(turns.acted.rbegin(), turns.acted.rend(), isSeen);
    return last == turns.acted.rend() ? QString() : turnTakerName(fight, *last);
}

} // namespace

std::optional<SeenResistance> seenResistance(const Fight& fight, const Combatant& combatant) {
    using enum SeenResistance::Source;
    const std::optional<MagicResistance> resistance =
        magicResistance(fight, combatant, std::nullopt);
    if (!resistance)
        return std::nullopt;
    SeenResistance seen{.base = resistance->parma + resistance->might,
                        .aura = resistance->aura,
                        .addsForm = combatant.isMagus(),
                        .parmaDown = combatant.isMagus() && combatant.status.parmaDown};
    const Combatant* magus = bestParmaOn(fight, combatant);
    if (resistance->might > 0 || (!magus && !combatant.isMagus()))
        seen.source = Might;
    else if (magus)
        seen.source = magus->id == combatant.id ? OwnParma : SharedParma;
    return seen;
}

PlayersView playersView(const History& history) {
    const Fight& fight = history.saga().fight();
    PlayersView view{.round = fight.clock.round,
                     .nextSun = fight.clock.nextSun,
                     .sunIn = fight.clock.sunIn,
                     .woundsBySize = history.saga().settings.wounds == WoundRule::BySize,
                     .byBook = Ruleset(history.saga().settings).resistance.byBook,
                     .turn = seenTurn(fight),
                     .chronicle = playersChronicle(history, history.saga().current.fight)};
    for (const Combatant& combatant : fight.combatants) {
        if (figuresArePublic(combatant)) {
            view.party << seenAlly(fight, combatant, view.byBook);
            if (combatant.status.inside && !combatant.sheet.foreign)
                view.aegis = fight.place.aegis;
        } else if (nameIsPublic(combatant)) {
            view.foes << combatant.name();
            if (!isAble(combatant))
                (isOutOfAction(combatant) ? view.fallen : view.fled) << combatant.name();
        }
    }
    for (const CombatantId id : turnTakers(fight))
        if (const QString name = turnTakerName(fight, id); !name.isEmpty())
            view.order << name;
    return view;
}

QList<SeenLine> playersChronicle(const History& history, int fight) {
    QList<SeenLine> lines;
    for (const Entry& entry : chronicleOf(history, fight))
        if (!entry.players.isEmpty())
            lines << SeenLine{entry.round, entry.players};
    return lines;
}

std::optional<SeenStrike> playersStrike(const Fight& fight, const Resolution& resolution) {
    if (!resolution.spell)
        return std::nullopt;
    SeenStrike strike;
    const Combatant* caster = fight.find(std::get<SpellAction>(resolution.step.command).by);
    if (caster && nameIsPublic(*caster))
        strike.caster = caster->name();
    for (const Impact& impact : resolution.spell->impacts)
        if (const Combatant& target = fight[impact.target]; nameIsPublic(target))
            strike.impacts << SeenImpact{target.name(), impact.outcome == Outcome::Affected,
                                         impact.outcome == Outcome::Missed};
    return strike.impacts.isEmpty() ? std::nullopt : std::optional(strike);
}

} // namespace parma

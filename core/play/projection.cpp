#include "play/projection.h"

#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "narrate/wording.h"
#include "play/known_fight.h"
#include "play/past.h"
#include "play/tables.h"
#include "rules/book_resistance.h"
#include "rules/condition.h"
#include "rules/resistance.h"
#include "rules/rounds.h"
#include "rules/ruleset.h"
#include "rules/turn_order.h"

#include <functional>

namespace parma {
namespace {

SeenAlly seenAlly(const Fight& fight, const Ruleset& rules, const Combatant& ally) {
    SeenAlly seen{.name = ally.name(),
                  .body = {ally.status.body, ally.sheet.bodyTrack.length()},
                  .fatigue = {ally.status.fatigue, ally.sheet.fatigueTrack.length()},
                  .confidence = confidenceAtHand(ally),
                  .outOfAction = isOutOfAction(ally),
                  .penalty = penaltyOf(ally),
                  .absence = absenceText(ally)};
    if (hasMight(ally))
        seen.might = {ally.sheet.might - mightPoints(ally), ally.sheet.might};
    for (const Injury& wound : ally.status.wounds)
        seen.wounds << wound.grade;
    for (Effect effect : ally.status.effects) {
        effect.name = effect.unnamed ? tr("A spell") : effect.name;
        seen.effects << summary(effect);
    }
    seen.resistance = seenResistance(fight, rules, ally);
    for (const Shell& shell : rules.resistance->shellsOn(ally))
        seen.shells << SeenShell{.kind = shell.kind,
                                 .lent = shell.isLent(),
                                 .level = shell.isParma() ? shell.level : shell.plan,
                                 .plan = shell.plan};
    seen.defences = defencesText(rules, seen.levels(), seen.resistance);
    return seen;
}

/// Empty for a turn that they know nothing of. A group behind a hidden vanguard goes by its first
/// member in sight.
QString turnTakerName(const Fight& fight, CombatantId who) {
    const Fighter fighter = fight.fighterLedBy(who);
    if (nameIsPublic(fight[who]))
        return publicLabel(fight, fighter);
    if (const Group* group = fight.findGroup(fighter.group))
        for (const CombatantId member : group->members)
            if (nameIsPublic(fight[member]))
                return publicLabel(fight[member]);
    return {};
}

QString outlookOf(const Clock& clock, std::optional<int> wholeAfter) {
    if (!wholeAfter)
        return {};
    if (!sunComesFirst(clock, *wholeAfter))
        return phrase(tr("Whole in %1"), roundsText(*wholeAfter - clock.round + 1));
    return notWholeBefore(clock.nextSun);
}

PlayersView viewOf(const Fight& fight, const Ruleset& rules) {
    PlayersView view{.round = fight.clock.round,
                     .nextSun = fight.clock.nextSun,
                     .sunIn = fight.clock.sunIn,
                     .woundsBySize = rules.harm.bySize,
                     .listsResistance = rules.resistance->has(Feature::MagicResistance),
                     .turn = seenTurn(fight)};
    std::optional<Forecast> forecast;
    for (const Combatant& combatant : fight.combatants) {
        if (figuresArePublic(combatant)) {
            view.party << seenAlly(fight, rules, combatant);
            const CombatantId leads = fight.vanguardOf(fighterAt(fight, combatant.id));
            view.party.last().goesAs = turnTakerName(fight, leads);
            view.party.last().acting =
                !view.turn.isEmpty() && view.turn == view.party.last().goesAs;
            if (!isWhole(rules.resistance->shellsOn(combatant))) {
                if (!forecast)
                    forecast.emplace(fight, rules);
                view.party.last().outlook =
                    outlookOf(fight.clock, forecast->wholeAfter(combatant.id));
            }
            if (combatant.status.inside && !combatant.sheet.foreign)
                view.aegis = fight.place.aegis;
        } else if (nameIsPublic(combatant)) {
            view.foes << publicLabel(combatant);
            if (isOutOfAction(combatant))
                view.fallen << publicLabel(combatant);
            else if (combatant.status.whereabouts != Whereabouts::Present)
                view.fled << publicLabel(combatant);
            else
                for (const Condition condition : conditionsOf(combatant))
                    if (canBeSeen(condition))
                        view.conditions[publicLabel(combatant)] << conditionName(condition);
        }
    }
    for (const Combatant& each : fight.combatants)
        if (each.status.position && nameIsPublic(each) &&
            each.status.whereabouts == Whereabouts::Present)
            view.tokens << SeenToken{publicLabel(each), *each.status.position};
    if (view.aegis > 0)
        view.aegisCircle = fight.place.aegisCircle;
    for (const CombatantId id : turnTakers(fight))
        if (const QString name = turnTakerName(fight, id); !name.isEmpty())
            view.order << name;
    return view;
}

} // namespace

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

QString defencesText(const Ruleset& rules, const QList<int>& levels,
                     const std::optional<SeenResistance>& resistance) {
    if (resistance)
        return resistance->text();
    return levels.isEmpty() ? rules.resistance->bareText()
                            : phrase(tr("shells %1"), numbersText(levels));
}

std::optional<SeenResistance> seenResistance(const Fight& fight, const Ruleset& rules,
                                             const Combatant& combatant) {
    using enum SeenResistance::Source;
    const std::optional<MagicResistance> resistance = rules.resistance->figureOf(fight, combatant);
    if (!resistance)
        return std::nullopt;
    SeenResistance seen{.base = resistance->parma + resistance->might + resistance->relic,
                        .aura = resistance->aura,
                        .addsForm = combatant.isMagus() && resistance->relic == 0,
                        .parmaDown = combatant.isMagus() && combatant.status.parmaDown};
    const Combatant* magus = bestParmaOn(fight, combatant);
    if (resistance->relic > 0)
        seen.source = Relic;
    else if (resistance->might > 0 || (!magus && !combatant.isMagus()))
        seen.source = Might;
    else if (magus)
        seen.source = magus->id == combatant.id ? OwnParma : SharedParma;
    return seen;
}

std::optional<int> fightInSight(const History& history) {
    const Saga& saga = history.saga();
    const auto hasBegun = [&](int fight) { return !saga.fights[fight].clock.prepared; };
    if (hasBegun(saga.current.fight))
        return saga.current.fight;
    for (auto step = history.line().rbegin(); step != history.line().rend(); ++step) {
        if (const auto* begin = std::get_if<Begin>(&step->command); begin && !begin->begun)
            return std::nullopt;
        if (hasBegun(step->fight))
            return step->fight;
    }
    const int first = history.opening().current.fight;
    return hasBegun(first) ? std::optional(first) : std::nullopt;
}

void hideFromPlayers(History& history) {
    if (!fightInSight(history))
        return;
    const Script noDice;
    Dice unused;
    ScriptedTable table(noDice, unused);
    history.push(resolve(history.saga(), Begin{.begun = false}, table).step);
}

PlayersView playersView(const History& history) {
    const std::optional<int> index = fightInSight(history);
    if (!index)
        return {.begun = false};
    PlayersView view =
        viewOf(withoutSecretMagic(history.saga().fights[*index]), history.saga().settings);
    view.chronicle = playersChronicle(history, *index);
    return view;
}

PlayersView phonesView(const History& history) {
    PlayersView view = playersView(history);
    for (qsizetype position = history.line().size() - 1; !view.begun && position >= 0; --position) {
        if (!std::holds_alternative<Begin>(history.line()[position].command))
            continue;
        if (const Saga before = history.sagaBefore(position); !before.fight().clock.prepared) {
            const PlayersView last = viewOf(withoutSecretMagic(before.fight()), before.settings);
            view.party = last.party;
            view.woundsBySize = last.woundsBySize;
            for (SeenAlly& ally : view.party)
                ally.acting = false;
        }
        break;
    }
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
    if (!resolution.spell || fight.clock.prepared)
        return std::nullopt;
    SeenStrike strike;
    const Combatant* caster = fight.find(std::get<SpellAction>(resolution.step.command).by);
    if (caster && nameIsPublic(*caster))
        strike.caster = publicLabel(*caster);
    for (const Impact& impact : resolution.spell->impacts)
        if (const Combatant& target = fight[impact.target]; nameIsPublic(target))
            strike.impacts << SeenImpact{publicLabel(target), impact.outcome == Outcome::Affected,
                                         impact.outcome == Outcome::Missed};
    return strike.impacts.isEmpty() ? std::nullopt : std::optional(strike);
}

} // namespace parma

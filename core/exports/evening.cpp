#include "exports/evening.h"

#include "exports/markdown.h"
#include "model/overloaded.h"
#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "narrate/wording.h"
#include "play/party.h"
#include "play/projection.h"
#include "rules/condition.h"

#include <QSet>

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <variant>

namespace parma {
namespace {

/// One of the party, as the evening found him and as it left him.
struct Fortune {
    Combatant first;
    Combatant last;
    int pawnsUsed = 0; ///< while his own vis was not counted
};

bool bringsParty(const Event& event) {
    if (const auto* added = std::get_if<FightAdded>(&event))
        return added->fight.hasParty();
    const auto* joined = std::get_if<Joined>(&event);
    return joined && Fight{.combatants = joined->combatants}.hasParty();
}

/// `fight` is as the command found it.
int pawnsUsedBy(CombatantId who, const Command& command, const Fight& fight) {
    const bool duels = fight.duel && fight.duel->involves(who);
    return std::visit(
        Overloaded{[&](const SpellAction& spell) { return spell.by == who ? spell.vis : 0; },
                   [&](const Exchange& exchange) {
                       if (!duels)
                           return 0;
                       return who == fight.duel->challenger ? exchange.challengerVis
                                                            : exchange.defenderVis;
                   },
                   [&](const DuelAttack& attack) {
                       return duels ? (attack.by == who ? attack.vis : attack.defenderVis) : 0;
                   },
                   [](const auto&) { return 0; }},
        command);
}

Fortune& fortuneOf(QList<Fortune>& fortunes, const Combatant& found) {
    for (Fortune& fortune : fortunes)
        if (fortune.first.id == found.id)
            return fortune;
    return fortunes.emplace_back(Fortune{found, found});
}

/// A fight to come holds copies of the party, so only a step that changes someone, or brings him to
/// a fight, is evidence of how he now stands.
void noteFortunes(QList<Fortune>& fortunes, const Step& step, const Saga& before,
                  const Saga& after) {
    if (std::holds_alternative<SwitchFight>(step.command) || tenseOf(after) == Tense::Past)
        return;
    const Fight earlier = before.fights.value(after.current.fight);
    for (const Combatant& each : after.fight().combatants) {
        if (each.sheet.side != Side::Party)
            continue;
        const Combatant* was = earlier.find(each.id);
        Fortune& fortune = fortuneOf(fortunes, was ? *was : each);
        if (!was || *was != each || tenseOf(after) == Tense::Present)
            fortune.last = each;
        if (!each.status.pawns)
            fortune.pawnsUsed += pawnsUsedBy(each.id, step.command, earlier);
    }
}

QString gainOrLoss(int change) {
    if (change == 0)
        return {};
    return phrase(change > 0 ? tr("%1 gained") : tr("%1 lost"), std::abs(change));
}

/// "Ignem −2, Vim +1".
QString pawnChanges(const ByArt& before, const ByArt& after) {
    QStringList parts;
    for (const Art art : allArts)
        if (before[art] != after[art])
            parts << phrase("%1 %2", fullName(art), signedText(after[art] - before[art]));
    return parts.join(", ");
}

Reckoning reckonWounds(const Fortune& fortune) {
    const auto text = [](const Combatant& who) {
        const QString harm = harmText(who.status.wounds, who.status.body, who.status.fatigue);
        if (isDead(who))
            return absenceText(who);
        return isOutOfAction(who) ? phrase(tr("%1: %2"), absenceText(who), harm) : harm;
    };
    const QString was = text(fortune.first);
    const QString now = text(fortune.last);
    return {now, was == now ? QString() : phrase(tr("before: %1"), was)};
}

Reckoning reckonVis(const Fortune& fortune) {
    const ByArt purse = fortune.last.status.pawns.value_or(ByArt{});
    QStringList held;
    for (const Art art : allArts)
        if (purse[art] > 0)
            held << phrase("%1 %2", fullName(art), purse[art]);
    QStringList changes{pawnChanges(fortune.first.status.pawns.value_or(ByArt{}), purse)};
    if (fortune.pawnsUsed > 0)
        changes << phrase(tr("%1 used"), pawnsText(fortune.pawnsUsed));
    changes.removeAll(QString());
    if (!fortune.last.status.pawns)
        return {changes.isEmpty() ? QString() : tr("not counted"), changes.join(", ")};
    return {held.isEmpty() ? tr("none") : held.join(", "), changes.join(", ")};
}

Reckoning reckonConfidence(const Fortune& fortune) {
    const Combatant& last = fortune.last;
    if (last.sheet.confidence == 0 && fortune.first.sheet.confidence == 0)
        return {};
    QStringList parts{pointsText(confidenceAtHand(last))};
    if (last.status.asideForScene > 0)
        parts << phrase(tr("%1 set aside for the scene"), last.status.asideForScene);
    if (last.status.asideForStory > 0)
        parts << phrase(tr("%1 set aside for the story"), last.status.asideForStory);
    const int change = confidenceAtHand(last) - confidenceAtHand(fortune.first);
    return {parts.join(", "), change < 0 ? phrase(tr("%1 used"), -change) : gainOrLoss(change)};
}

Reckoning reckonWarping(const Fortune& fortune) {
    const Combatant& last = fortune.last;
    const int change = last.status.warping - fortune.first.status.warping;
    if (!last.isMagus() && last.status.warping == 0 && last.sheet.warpingScore == 0 && change == 0)
        return {};
    const QString points = pointsText(last.status.warping);
    return {last.sheet.warpingScore > 0
                ? phrase(tr("score %1, %2"), last.sheet.warpingScore, points)
                : points,
            gainOrLoss(change)};
}

/// `latest` adds those to whom nothing happened.
QList<EveningRow> rowsOf(QList<Fortune> fortunes, const Fight& latest) {
    for (const Combatant& each : latest.combatants)
        if (each.sheet.side == Side::Party)
            fortuneOf(fortunes, each);
    QList<EveningRow> rows;
    for (const Fortune& fortune : std::as_const(fortunes)) {
        // One who turns out to be a foe, or was entered on the wrong side, is not listed.
        const Combatant* now = latest.find(fortune.last.id);
        if (!now || now->sheet.side == Side::Party)
            rows << EveningRow{fortune.last.name(),
                               !figuresArePublic(fortune.last),
                               {reckonWounds(fortune), reckonVis(fortune),
                                reckonConfidence(fortune), reckonWarping(fortune)}};
    }
    return rows;
}

QString storesText(const ByArt& before, const ByArt& after) {
    const QString changes = pawnChanges(before, after);
    return changes.isEmpty() ? changes : phrase(tr("The covenant’s vis: %1"), changes);
}

QString textOf(const QList<EveningRow>& party, const QString& stores) {
    const QStringList headings = eveningHeadings();
    QStringList parts{tr("The party at the end of the evening")};
    for (const EveningRow& row : party) {
        if (row.hidden)
            continue;
        QStringList lines{row.name};
        qsizetype column = 0;
        for (const auto& [now, change] : row.items) {
            const QString& heading = headings[column++];
            if (!now.isEmpty())
                lines << (change.isEmpty() ? phrase(tr("%1: %2"), heading, now)
                                           : phrase(tr("%1: %2 (%3)"), heading, now, change));
        }
        std::ranges::transform(lines, lines.begin(), escapedMarkdown);
        parts << lines.join('\n');
    }
    if (!stores.isEmpty())
        parts << escapedMarkdown(stores);
    return parts.join("\n\n");
}

} // namespace

QList<EveningStart> eveningStarts(const History& history, int opened) {
    const Saga& saga = history.saga();
    QList<EveningStart> starts;
    QSet<int> listed;
    // A fight may be set out weeks ahead, so it counts from when the party came to it.
    const auto list = [&](int fight, int position) {
        if (!listed.contains(fight))
            starts.prepend(EveningStart{
                phrase(tr("From the start of %1"), fightTitle(saga.fights[fight], fight)),
                position});
        listed << fight;
    };
    if (history.opening().fight().hasParty())
        list(history.opening().current.fight, 0);
    for (int position = 0; position < history.line().size(); ++position)
        if (const Step& step = history.line()[position];
            std::ranges::any_of(step.events, bringsParty))
            list(step.fight, position);
    if (opened < history.line().size() || starts.isEmpty())
        starts.prepend(EveningStart{tr("Since the saga was opened"), opened});
    return starts;
}

QStringList eveningHeadings() {
    return {tr("Wounds"), tr("Vis"), tr("Confidence"), tr("Warping")};
}

Evening eveningFrom(const History& history, int position) {
    const qsizetype first = std::min<qsizetype>(position, history.line().size());
    Saga saga = history.sagaBefore(first);
    const ByArt stores = saga.covenant.stores;
    QList<Fortune> fortunes;
    QList<Fortune> seen;
    ByArt seenStores = stores;
    for (const Step& step : history.line().mid(first)) {
        const Saga before = saga;
        applyEvents(saga, step.events);
        noteFortunes(fortunes, step, before, saga);
        if (!saga.fight().clock.prepared)
            noteFortunes(seen, step, before, saga);
        if (!saga.fight().clock.prepared || !history.saga().fights[step.fight].clock.prepared)
            for (const Art art : allArts)
                seenStores[art] += saga.covenant.stores[art] - before.covenant.stores[art];
    }
    const Fight present = saga.fights.at(saga.current.partyFight);
    const Fight known =
        present.clock.prepared ? saga.fights.value(fightInSight(history).value_or(-1)) : present;
    return {rowsOf(fortunes, tenseOf(saga) == Tense::Past ? present : saga.fight()),
            storesText(stores, saga.covenant.stores),
            textOf(rowsOf(seen, known), storesText(stores, seenStores))};
}

} // namespace parma

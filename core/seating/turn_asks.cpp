#include "design/prospects.h"
#include "model/refusal.h"
#include "model/text.h"
#include "narrate/secrets.h"
#include "play/dry_run.h"
#include "play/offers.h"
#include "play/preview.h"
#include "play/projection.h"
#include "referee/session.h"
#include "rules/attack.h"
#include "rules/condition.h"
#include "rules/repertoire.h"
#include "seating/ask.h"

#include <QJsonArray>

namespace parma {

namespace {

struct Means {
    Deed deed; ///< with no target
    QString title;
    QString detail;
    QString total;
};

QList<Means> ownMeans(const Saga& known, const Combatant& self) {
    QList<Means> weapons;
    for (const Attack& attack : attacksOf(known.fight(), self)) {
        const Weapon& weapon = weaponOf(known.fight(), attack);
        weapons << Means{attack, weapon.name, summary(weapon),
                         signedText(weapon.attack.value_or(0) + penaltyOf(self))};
    }
    QList<Means> spells;
    for (const SpellAction& action : actionsOf(self))
        if (action.spell.kind != SpellKind::Envelope)
            spells << Means{action, label(action.spell), summary(action.spell),
                            signedText(standingTotal(known, action))};
    return self.isMagus() ? spells + weapons : weapons + spells;
}

QList<Means> wishedMeans(const Saga& known, const Combatant& self, const QString& words) {
    constexpr int mostWished = 5;
    if (!self.isMagus() || words.size() > limits::nameLength)
        refuseAsGarbled();
    // Whom it would strike is a blank to them, so only the casting has a chance.
    const Caster caster{known.fight(), known.settings, self.id, {self.id}};
    QList<Prospect> prospects;
    if (const auto quick = parseQuickSpell(words);
        quick && quick->arts.technique && quick->level > 0)
        prospects << prospectOf(caster, actionFor(&self, *quick));
    QList<Means> means;
    for (Prospect prospect : prospects + prospectsOf(caster, readWish(words), mostWished)) {
        const Spell& spell = prospect.action.spell;
        for (const auto& [method, chance] : {std::pair{Method::Effortless, prospect.untiring},
                                             {Method::Spontaneous, prospect.tiring}}) {
            prospect.action.method = method;
            if (chance >= 0.01 || method == Method::Spontaneous)
                means << Means{
                    prospect.action, label(spell),
                    phrase(method == Method::Spontaneous ? tr("Tiring · %1") : tr("Untiring · %1"),
                           summary(spell)),
                    phrase(tr("%1%"), static_cast<int>(100 * chance + 1e-6))};
        }
    }
    return means;
}

QJsonArray meansJson(const QList<Means>& all) {
    QJsonArray json;
    for (const Means& means : all)
        json << QJsonObject{{"label", means.title},
                            {"detail", means.detail},
                            {"total", means.total},
                            {"spell", std::holds_alternative<SpellAction>(means.deed)}};
    return json;
}

QJsonArray targetsJson(const Fight& known, const Combatant& self) {
    QJsonArray json;
    for (const Side side : {Side::Foe, Side::Party})
        for (const Combatant& each : known.combatants)
            if (each.sheet.side == side && each.status.whereabouts == Whereabouts::Present &&
                !isDead(each))
                json << QJsonObject{{"name", each.name()},
                                    {"foe", side == Side::Foe},
                                    {"paces", pacesBetween(self, each) > 0
                                                  ? pacesText(pacesBetween(self, each))
                                                  : QString()}};
    return json;
}

Command sentAt(const Fight& fight, const Deed& deed, CombatantId who, CombatantId target) {
    if (const auto* blow = std::get_if<Attack>(&deed))
        return aimedAt(fight, Attack{.by = fight.fighterLedBy(who), .weapon = blow->weapon},
                       target);
    SpellAction action = asThingsStand(fight, std::get<SpellAction>(deed), false);
    if (target != CombatantId::None)
        return aimedAt(fight, action, targetsAround(fight, action, target));
    action.thing = QString();
    return action;
}

PlayersMove moveOnTurn(const Saga& known, CombatantId who, bool spent, const QJsonObject& answer) {
    const Fight& fight = known.fight();
    const QString name = fight.nameOf(fight.fighterLedBy(who));
    if (answer["end"].toBool())
        return Intent{phrase(tr("%1: end the turn"), name), [](const Saga&) { return NextTurn{}; },
                      Intent::Needs::HisTurn};
    if (spent)
        refuseAsGarbled();
    if (const Combatant* goal = fight.find(answer["target"].toString());
        goal && answer["go"].toBool()) {
        const Go go{{who}, {{goal->id}}};
        requireLegal(fight, known.settings, go);
        return Intent{phrase(tr("%1: hurry toward %2"), name, goal->name()),
                      [go](const Saga&) { return go; }, Intent::Needs::HerWord};
    }
    const QList<Means> all = answer.contains("wish")
                                 ? wishedMeans(known, fight[who], answer["wish"].toString())
                                 : ownMeans(known, fight[who]);
    if (!answer.contains("means"))
        return Found{{{"found", meansJson(all)}}};
    const Means means = all.value(numberIn(answer["means"], 0, limits::number));
    const Combatant* target = fight.find(answer["target"].toString());
    if (means.title.isEmpty() || means.title != answer["label"].toString())
        refuseAsGarbled();
    if (!target && (answer.contains("target") || std::holds_alternative<Attack>(means.deed)))
        throw Refusal{tr("Nobody of that name is in sight.")};
    const auto command = [means, who,
                          at = target ? target->id : CombatantId::None](const Saga& saga) {
        return sentAt(saga.fight(), means.deed, who, at);
    };
    if (const QString refusal = dryRun(known, command(known)).refusal; !refusal.isEmpty())
        throw Refusal{refusal};
    const QString title = phrase("%1: %2", name, means.title);
    return Intent{target ? phrase("%1 → %2", title, target->name()) : title, command,
                  Intent::Needs::HerWord};
}

bool hasActedThisRound(const History& history, CombatantId who) {
    const Saga& saga = history.saga();
    for (auto step = history.line().rbegin(); step != history.line().rend(); ++step) {
        // A switch bears the round of the fight that she left.
        if (step->fight != saga.current.fight || std::holds_alternative<SwitchFight>(step->command))
            continue;
        if (step->round != saga.fight().clock.round)
            break;
        const Fighter actor = actorOf(step->command);
        const auto* spell = std::get_if<SpellAction>(&step->command);
        if ((actor == Fighter{who} || actor == saga.fight().fighterLedBy(who)) &&
            !(spell && spell->method == Method::Fast))
            return true;
    }
    return false;
}

/// While someone hidden acts first, it seems to be his already.
bool seemsHisTurn(const Fight& fight, CombatantId who) {
    const Fighter fighter = fight.fighterLedBy(who);
    return fight.vanguardOf(fighterAt(fight, who)) == who && !fight.turns.acted.contains(who) &&
           (fight.turns.order.isEmpty() || seenTurn(fight) == publicLabel(fight, fighter));
}

} // namespace

QList<Ask> turnAsks(const Session& session, const Saga& known, CombatantId who) {
    const Fight& fight = known.fight();
    const bool hisTurn = seemsHisTurn(session.fight(), who);
    QList<Ask> asks;
    Saga offering = known;
    if (!hisTurn)
        offering.editFight().turns.order = {who};
    else if (!session.fight().turns.order.isEmpty())
        offering.editFight().turns.current = who;
    for (const Offer& offer : offersNow(History(offering))) {
        const auto* check = std::get_if<Check>(&offer.command);
        const auto* escape = std::get_if<BreakFree>(&offer.command);
        if ((check ? check->by : escape ? escape->by : actorOf(offer.command).who) != who)
            continue;
        // The ease of an escape is a figure of the foe's spell.
        const QString name = escape ? tr("Try to break free") : offer.name;
        const Command command = escape ? Command(BreakFree{who}) : offer.command;
        asks << choiceAmong(who, phrase("offer %1 %2", static_cast<int>(who), offer.reason), {},
                            {{name, escape ? fight[who].name() : offer.reason,
                              Intent{phrase("%1: %2", fight[who].name(), name),
                                     [command](const Saga&) { return command; },
                                     check ? Intent::Needs::Nothing : Intent::Needs::HisTurn}}},
                            false);
    }
    if (!hisTurn || !isAble(fight[who]))
        return asks;
    const bool ordered = !session.fight().turns.order.isEmpty();
    const bool spent = hasActedThisRound(session.history(), who);
    if (spent && !ordered)
        return asks;
    return asks << Ask{who,
                       phrase("turn %1 %2 %3 %4", static_cast<int>(who),
                              session.saga().current.fight, fight.clock.round, spent ? 1 : 0),
                       {{"kind", "turn"},
                        {"title", fight.nameOf(fight.fighterLedBy(who))},
                        {"means", spent ? QJsonArray() : meansJson(ownMeans(known, fight[who]))},
                        {"wishes", !spent && fight[who].isMagus()},
                        {"targets", targetsJson(fight, fight[who])},
                        {"goes", !spent && fight[who].status.position},
                        {"ends", ordered}},
                       [known, who, spent](const QJsonObject& answer) {
                           return moveOnTurn(known, who, spent, answer);
                       }};
}

} // namespace parma

#include "model/refusal.h"
#include "model/text.h"
#include "play/dry_run.h"
#include "play/shell_ref.h"
#include "rules/lending.h"
#include "rules/resistance.h"
#include "seating/ask.h"

#include <QJsonArray>

namespace parma {

namespace {

using Making = std::function<Command(const Saga&)>;

Making loanOf(const Saga& known, CombatantId magus, const QJsonObject& answer) {
    const Combatant* ally = known.fight().find(answer["lend"].toString());
    if (!ally || ally->id == magus || ally->sheet.side != Side::Party)
        refuseAsGarbled();
    return [magus, bearer = ally->id,
            level = numberIn(answer["level"], 0, limits::number)](const Saga& saga) -> Command {
        if (!Ruleset(saga.settings).resistance->has(Feature::SharedParma))
            return loanAt(saga, magus, bearer, level, false);
        QList<CombatantId> shares = saga.fight()[magus].status.shares;
        shares.removeAll(bearer);
        return ShareParma{magus, level > 0 ? shares << bearer : shares};
    };
}

Making rebuildingFirst(const Fight& known, CombatantId magus, const QJsonValue& which) {
    const QList<ShellAddress> plan = planOf(known, magus);
    if (plan.isEmpty())
        refuseAsGarbled();
    const ShellId first =
        shellAt(known, plan[numberIn(which, 0, static_cast<int>(plan.size()) - 1)]).id;
    return [magus, first](const Saga& saga) {
        OrderRebuilding command{magus};
        for (const ShellAddress place : planOf(saga.fight(), magus))
            command.order.insert(shellAt(saga.fight(), place).id == first ? 0
                                                                          : command.order.size(),
                                 refTo(saga.fight(), place));
        return command;
    };
}

Making changeIn(const Saga& known, CombatantId magus, const QJsonObject& answer) {
    if (answer.contains("lend"))
        return loanOf(known, magus, answer);
    if (!Ruleset(known.settings).resistance->has(Feature::Shells))
        refuseAsGarbled();
    if (answer.contains("first"))
        return rebuildingFirst(known.fight(), magus, answer["first"]);
    if (answer["pause"].isBool())
        return [command = SetRebuilding{magus, !answer["pause"].toBool()}](const Saga&) {
            return command;
        };
    AdoptLayout command{magus};
    for (const auto& level : answer["layout"].toArray())
        command.levels << numberIn(level, 1, limits::number);
    if (command.levels.isEmpty())
        throw Refusal{tr("Give the level of each shell, outermost first: “20 10”.")};
    return [command](const Saga&) { return command; };
}

} // namespace

Ask parmaAsk(const Saga& known, CombatantId magus) {
    const Fight& fight = known.fight();
    const Combatant& self = fight[magus];
    const bool shells = Ruleset(known.settings).resistance->has(Feature::Shells);
    QString key = phrase("parma %1", static_cast<int>(magus));
    QJsonArray order;
    for (const ShellAddress place : shells ? planOf(fight, magus) : QList<ShellAddress>()) {
        const Shell& shell = shellAt(fight, place);
        order << (shell.isLent()
                      ? phrase(tr("%1, on %2"), shell.plan, fight.combatants[place.bearer].name())
                      : numberText(shell.plan));
        key += phrase(" %1", static_cast<int>(shell.id));
    }
    QJsonArray loans;
    for (const Combatant& ally : fight.combatants) {
        if (ally.id == magus || ally.sheet.side != Side::Party)
            continue;
        const auto loan = loanTo(fight, magus, ally.id);
        const int shared = self.status.shares.contains(ally.id) ? 1 : 0;
        loans << QJsonObject{{"name", ally.name()},
                             {"level", shells && loan ? shellAt(fight, *loan).plan : shared}};
    }
    const PlanSize room = roomForOwnShells(fight, magus);
    return {magus,
            key,
            {{"kind", "parma"},
             {"title", self.name()},
             {"shells", shells},
             {"layout", numbersText(ownLayout(self)).remove(',')},
             {"room", phrase(tr("At most %1, %2 in one and %3 in all"), shellsText(room.shells),
                             room.thickest, room.levels)},
             {"paused", self.status.paused},
             {"order", order},
             {"usual", shells ? usualLoan(fight, magus) : 1},
             {"loans", loans}},
            [known, magus](const QJsonObject& answer) -> PlayersMove {
                const Making command = changeIn(known, magus, answer);
                if (const QString refusal = dryRun(known, command(known)).refusal;
                    !refusal.isEmpty())
                    throw Refusal{refusal};
                return Intent{phrase(tr("%1: a change to the Parma"), known.fight()[magus].name()),
                              command};
            }};
}

} // namespace parma

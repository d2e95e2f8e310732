#include "rehearsal/encounter.h"

#include "model/overloaded.h"
#include "play/dry_run.h"
#include "rules/parma.h"

namespace parma {
namespace {

bool isActionOf(const Fight& fight, CombatantId who, const Command& command) {
    const auto isHis = [&](const Fighter& by) {
        return by.who == who || by == fight.fighterLedBy(who);
    };
    return std::visit(Overloaded{[&](const SpellAction& spell) {
                                     return spell.by == who && spell.method != Method::Fast;
                                 },
                                 [&](const Attack& attack) { return isHis(attack.by); },
                                 [&](const Disengage& disengage) { return isHis(disengage.by); },
                                 [](const auto&) { return false; }},
                      command);
}

bool movesTurnOn(const Step& step) {
    return std::holds_alternative<NextTurn>(step.command) ||
           std::holds_alternative<EndRound>(step.command) ||
           std::holds_alternative<PassSun>(step.command) ||
           std::holds_alternative<StepIn>(step.command);
}

bool isTurnSpent(const History& history) {
    const Fight& fight = history.saga().fight();
    if (fight.turns.current == CombatantId::None)
        return false;
    for (auto step = history.line().rbegin(); step != history.line().rend(); ++step) {
        if (step->fight != history.saga().current.fight)
            continue;
        if (movesTurnOn(*step))
            break;
        if (isActionOf(fight, fight.turns.current, step->command))
            return true;
    }
    return false;
}

QList<CombatantId> borrowersOf(const Fight& fight, CombatantId magus) {
    QList<CombatantId> borrowers;
    for (const Combatant& each : fight.combatants)
        if (std::ranges::count(each.shells, magus, &Shell::lender) > 0)
            borrowers << each.id;
    return borrowers;
}

} // namespace

Encounter encounterIn(const History& history) {
    return {history.saga().settings, history.saga().fight(), isTurnSpent(history)};
}

Saga sagaOf(const Encounter& encounter) {
    Saga saga{.settings = encounter.settings, .fights = {encounter.fight}};
    for (const Combatant& each : encounter.fight.combatants)
        saga.current.lastId = std::max(saga.current.lastId, each.id);
    return saga;
}

Encounter supposing(Encounter encounter, const Supposition& supposition) {
    const auto suppose = [&](const Command& command) {
        const DryRun tried = dryRun(sagaOf(encounter), command);
        encounter.fight = tried.saga.fight();
        if (!tried.refusal.isEmpty())
            encounter.unmet << tried.refusal;
    };
    const ResistanceRule rule = supposition.resistance.value_or(encounter.settings.resistance);
    const bool switched = rule != std::exchange(encounter.settings.resistance, rule);
    for (const Combatant& magus : QList(encounter.fight.combatants)) {
        if (parmaScore(magus) == 0)
            continue;
        if (rule == ResistanceRule::Book) {
            // Those whom he lends a shell would share his Parma.
            const QList<CombatantId> borrowers = borrowersOf(encounter.fight, magus.id);
            if (switched && !borrowers.isEmpty())
                suppose(Share{magus.id, borrowers});
            continue;
        }
        const PlanSize room = roomForOwnShells(encounter.fight, magus.id);
        const LayoutTried layout =
            magus.sheet.side == Side::Party ? supposition.layout : LayoutTried::AsItStands;
        if (layout == LayoutTried::ManyThin)
            suppose(AdoptLayout{magus.id, manyThinLayout(room), true});
        else if (layout == LayoutTried::FewThick || (switched && ownLayout(magus).isEmpty()))
            suppose(AdoptLayout{magus.id, fewThickLayout(room), true});
    }
    return encounter;
}

} // namespace parma

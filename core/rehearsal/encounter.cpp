#include "rehearsal/encounter.h"

#include "model/overloaded.h"
#include "odds/comparisons.h"
#include "play/dry_run.h"
#include "rules/parma.h"
#include "rules/resistance.h"

namespace parma {
namespace {

bool isActionOf(const Fight& fight, CombatantId who, const Command& command) {
    const auto* spell = std::get_if<SpellAction>(&command);
    const Fighter actor = actorOf(command);
    return !(spell && spell->method == Method::Fast) &&
           (actor.who == who || actor == fight.fighterLedBy(who));
}

bool isTurnSpent(const History& history) {
    const Fight& fight = history.saga().fight();
    if (fight.turns.current == CombatantId::None)
        return false;
    for (auto step = history.line().rbegin(); step != history.line().rend(); ++step) {
        if (step->fight != history.saga().current.fight)
            continue;
        if (roleOf(step->command) == Role::Turn)
            break;
        if (isActionOf(fight, fight.turns.current, step->command))
            return true;
    }
    return false;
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
    Saga saga = asIfUnder(sagaOf(encounter),
                          supposition.resistance.value_or(encounter.settings.resistance));
    const bool laysOut = supposition.layout != LayoutTried::AsItStands &&
                         Ruleset(saga.settings).resistance->has(Feature::Shells);
    for (const Combatant& magus : std::as_const(encounter.fight.combatants)) {
        if (!laysOut || parmaScore(magus) == 0 || magus.sheet.side != Side::Party)
            continue;
        const PlanSize room = roomForOwnShells(saga.fight(), magus.id);
        const DryRun tried = dryRun(saga, AdoptLayout{magus.id,
                                                      supposition.layout == LayoutTried::ManyThin
                                                          ? manyThinLayout(room)
                                                          : fewThickLayout(room),
                                                      true});
        saga = tried.saga;
        if (!tried.refusal.isEmpty())
            encounter.unmet << tried.refusal;
    }
    encounter.settings = saga.settings;
    encounter.fight = saga.fight();
    return encounter;
}

} // namespace parma

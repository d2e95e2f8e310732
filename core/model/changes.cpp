#include "model/changes.h"

namespace parma {

SagaParts changedParts(const Saga& before, const Saga& after) {
    const Fight& was = before.fight();
    const Fight& now = after.fight();
    SagaParts parts;
    parts.setFlag(SagaPart::Combatants, was.combatants != now.combatants ||
                                            was.groups != now.groups ||
                                            before.absent != after.absent);
    parts.setFlag(SagaPart::Clock, was.clock != now.clock);
    parts.setFlag(SagaPart::Turns, was.turns != now.turns);
    parts.setFlag(SagaPart::Place, was.place != now.place);
    parts.setFlag(SagaPart::Duel, was.duel != now.duel);
    parts.setFlag(SagaPart::Vis,
                  before.covenant != after.covenant || before.ledger != after.ledger);
    parts.setFlag(SagaPart::Library, before.library != after.library);
    parts.setFlag(SagaPart::Settings, before.settings != after.settings);
    parts.setFlag(SagaPart::Fights, before.current.fight != after.current.fight ||
                                        before.fights.size() != after.fights.size());
    return parts;
}

} // namespace parma

#include "import/import_command.h"

#include "import/update.h"
#include "play/roster.h"

namespace parma {

Import importCommand(const Saga& saga, const Imported& imported, bool update,
                     const QList<Arrival>& arrivals) {
    Import command{.keep = {{.spells = imported.spells}}};
    Saga growing = saga;
    for (qsizetype index = 0; index < imported.characters.size(); ++index) {
        const Arrival arrival = arrivals.value(index);
        Character character = imported.characters[index];
        character.sheet = asImported(character.sheet);
        character.sheet.side = arrival.side.value_or(character.sheet.side);
        if (const Combatant* known = saga.fight().find(character.sheet.name);
            known && update && arrival.fight) {
            character.sheet.side = arrival.side.value_or(known->sheet.side);
            command.updates << EditSheet{known->id, broughtUpToDate(known->sheet, character.sheet)};
        } else if (arrival.fight) {
            Combatant newcomer = copiesOf(growing, character).combatants.first();
            newcomer.status.hidden = arrival.hidden;
            command.join.combatants << newcomer;
            growing.editFight().combatants << newcomer;
            growing.current.lastId = newcomer.id;
        }
        if (!arrival.roster)
            continue;
        if (const Character* kept = findInRoster(saga.library, character.sheet.name))
            character.sheet = update ? broughtUpToDate(kept->sheet, character.sheet)
                                     : withWritingsOf(kept->sheet, character.sheet);
        command.keep.library.roster << character;
    }
    return command;
}

} // namespace parma

#include "import/import_command.h"

#include "import/matching.h"
#include "model/limits.h"
#include "play/roster.h"

namespace parma {
namespace {

/// Her notes outlive any import, and so does a text for which there is no new one.
void keepWritings(Sheet& sheet, const Sheet& old) {
    if (old.notes.contains(sheet.notes))
        sheet.notes = old.notes;
    else if (!sheet.notes.contains(old.notes))
        sheet.notes = excerpt(old.notes + "\n\n" + sheet.notes, 0, limits::sourceLength);
    if (sheet.source.isEmpty())
        sheet.source = old.source;
}

Sheet broughtUpToDate(const Sheet& old, Sheet sheet, std::optional<Side> side) {
    keepWritings(sheet, old);
    // No stat block says these.
    sheet.side = side.value_or(old.side);
    sheet.foreign = old.foreign;
    if (sheet.items.isEmpty())
        sheet.items = old.items;
    if (sheet.weapons.isEmpty())
        sheet.weapons = old.weapons;
    return sheet;
}

Character forRoster(const QList<Character>& roster, Character character) {
    for (const Character& kept : roster)
        if (kept.sheet.name == character.sheet.name)
            keepWritings(character.sheet, kept.sheet);
    return character;
}

} // namespace

Import importCommand(const Saga& saga, const Imported& imported, bool update,
                     const QList<Arrival>& arrivals) {
    Import command{.keep = {{.spells = imported.spells}}};
    Saga growing = saga;
    for (qsizetype index = 0; index < imported.characters.size(); ++index) {
        const Arrival arrival = arrivals.value(index);
        Character character = imported.characters[index];
        character.sheet.side = arrival.side.value_or(character.sheet.side);
        if (const Combatant* known = saga.fight().find(character.sheet.name);
            known && update && arrival.fight) {
            command.updates << EditSheet{
                known->id, broughtUpToDate(known->sheet, character.sheet, arrival.side)};
            character.sheet.side = command.updates.last().sheet.side;
        } else if (arrival.fight) {
            Combatant newcomer = copiesOf(growing, character).combatants.first();
            newcomer.status.hidden = arrival.hidden;
            command.join.combatants << newcomer;
            growing.editFight().combatants << newcomer;
            growing.current.lastId = newcomer.id;
        }
        if (arrival.roster)
            command.keep.library.roster << forRoster(saga.library.roster, character);
    }
    return command;
}

} // namespace parma

#include "editors/editors.h"

#include "editors/sheet_fields.h"
#include "rules/printed_score.h"
#include "theme/words.h"

namespace parma::ui {

Form* combatantPage(Desk& desk, const Combatant& combatant) {
    auto* page = new Form;
    auto* fields = new SheetFields(combatant.sheet);
    page->layOutPage(combatant.name(), column({fields}), tr("Save"));
    page->startAt(fields->nameField());
    page->onAccept([&desk, fields, id = combatant.id] {
        return desk.attempt([&] {
            Sheet sheet = fields->sheet();
            // The spell list stays in reach while this page is open.
            const Sheet& present = desk.fight()[id].sheet;
            sheet.spells = present.spells;
            sheet.powers = present.powers;
            sheet.items = present.items;
            sheet.weapons = present.weapons;
            return desk.perform(EditSheet{id, withScoresMoved(present, sheet)});
        });
    });
    return page;
}

} // namespace parma::ui

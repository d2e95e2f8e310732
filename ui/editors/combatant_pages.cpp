#include "editors/editors.h"

#include "editors/sheet_fields.h"
#include "model/refusal.h"
#include "rules/printed_score.h"
#include "theme/words.h"

namespace parma::ui {

bool withSheet(Desk& desk, const SheetFields& fields,
               const std::function<bool(const Sheet&)>& use) {
    try {
        return use(fields.sheet());
    } catch (const Refusal& refusal) {
        emit desk.complaint(refusal.reason);
        return false;
    }
}

Form* combatantPage(Desk& desk, const Combatant& combatant) {
    auto* page = new Form;
    auto* fields = new SheetFields(combatant.sheet);
    page->layOutPage(combatant.name(), column({fields}), tr("Save"));
    page->startAt(fields->nameField());
    page->onAccept([&desk, fields, id = combatant.id] {
        return withSheet(desk, *fields, [&](Sheet sheet) {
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

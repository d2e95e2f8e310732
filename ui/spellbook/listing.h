#pragma once

#include "design/prospects.h"
#include "desk/desk.h"
#include "widgets/row_list.h"

/// What the spell list holds for a search, and how each entry reads.
namespace parma::ui {

struct Listed {
    Deed action;
    bool known = false;               ///< it is on the caster's sheet
    std::optional<Prospect> prospect; ///< for a magus's spontaneous spell
    std::optional<QString> dice;      ///< of a whole action that was typed, which has its target
    std::optional<Deploy> deployment; ///< in place of all that
};

/// The search that lists what the caster can manage.
inline constexpr QLatin1Char whatCanBeDone('?');

/// The chosen combatant, who must be a magus, and whom the search is likeliest to be about.
Caster casterAt(const Desk& desk, const QString& query);
/// With its chances, if a magus casts it.
Listed spontaneously(const Desk& desk, const SpellAction& action, const QString& query);
QList<Listed> listFor(const Desk& desk, const QString& query);
Row rowOf(const Desk& desk, const Listed& listed);
/// Whether its dice stand for those that the program would roll.
bool isRolledFor(const Fight& fight, const Deed& deed);

} // namespace parma::ui

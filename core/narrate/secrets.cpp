#include "narrate/secrets.h"

namespace parma {
namespace {

bool goesByAlias(const Combatant& combatant) {
    return combatant.sheet.side == Side::Foe && !combatant.status.alias.isEmpty();
}

} // namespace

QString publicName(const Combatant& combatant) {
    return goesByAlias(combatant) ? combatant.status.alias : combatant.name();
}

QString publicName(const Fight& fight, const Fighter& fighter) {
    return fighter.group.isEmpty() ? publicName(fight[fighter.who]) : fighter.group;
}

QString publicLabel(const Combatant& combatant) {
    const QString name = publicName(combatant);
    return goesByAlias(combatant) ? name.left(1).toUpper() + name.mid(1) : name;
}

QString publicLabel(const Fight& fight, const Fighter& fighter) {
    return fighter.group.isEmpty() ? publicLabel(fight[fighter.who]) : fighter.group;
}

} // namespace parma

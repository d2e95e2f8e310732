#include "narrate/secrets.h"

#include "model/text.h"

namespace parma {
namespace {

bool goesByAlias(const Combatant& combatant) {
    return combatant.sheet.side == Side::Foe && !combatant.status.alias.isEmpty();
}

/// A group is often named after a member, so its name gives way to the first alias in sight.
std::optional<QString> aliasOf(const Fight& fight, const Group& group) {
    for (const CombatantId who : group.members)
        if (const Combatant* member = fight.find(who);
            member && nameIsPublic(*member) && goesByAlias(*member))
            return phrase(tr("%1’s band"), member->status.alias);
    return std::nullopt;
}

} // namespace

QString publicName(const Combatant& combatant) {
    return goesByAlias(combatant) ? combatant.status.alias : combatant.name();
}

QString publicName(const Fight& fight, const Fighter& fighter) {
    if (const Group* group = fight.findGroup(fighter.group))
        return aliasOf(fight, *group).value_or(group->name);
    return publicName(fight[fight.vanguardOf(fighter)]);
}

QString publicLabel(const Combatant& combatant) {
    const QString name = publicName(combatant);
    return goesByAlias(combatant) ? withCapital(name) : name;
}

QString publicLabel(const Fight& fight, const Fighter& fighter) {
    const Group* group = fight.findGroup(fighter.group);
    return group ? publicLabel(fight, *group) : publicLabel(fight[fight.vanguardOf(fighter)]);
}

QString publicLabel(const Fight& fight, const Group& group) {
    const auto alias = aliasOf(fight, group);
    return alias ? withCapital(*alias) : group.name;
}

} // namespace parma

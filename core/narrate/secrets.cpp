#include "narrate/secrets.h"

#include "model/text.h"

namespace parma {
namespace {

bool goesByAlias(const Combatant& combatant) {
    return combatant.sheet.side == Side::Foe && !combatant.status.alias.isEmpty();
}

bool isNameless(const Combatant& combatant) {
    return !nameIsPublic(combatant) || goesByAlias(combatant);
}

/// It has a word of a secret name in it that is in no name that they know.
bool tellsOfSomeone(const Fight& fight, const QString& groupName) {
    constexpr int shortestTellingWord = 4;
    const auto isKnown = [&](const QString& word) {
        return std::ranges::any_of(fight.combatants, [&](const Combatant& each) {
            return nameIsPublic(each) && publicName(each).contains(word, Qt::CaseInsensitive);
        });
    };
    for (const Combatant& each : fight.combatants) {
        if (!isNameless(each))
            continue;
        if (groupName.contains(each.name()) && !isKnown(each.name()))
            return true;
        for (const QString& word : each.name().split(' '))
            if (word.size() >= shortestTellingWord &&
                groupName.contains(word, Qt::CaseInsensitive) && !isKnown(word))
                return true;
    }
    return false;
}

/// What they call a group whose own name might give someone away: after the first member under an
/// alias, or else the first in sight.
std::optional<QString> aliasOf(const Fight& fight, const Group& group) {
    if (!nameIsSecret(fight, group))
        return std::nullopt;
    const Combatant* namesake = nullptr;
    for (const CombatantId who : group.members)
        if (const Combatant* member = fight.find(who);
            member && nameIsPublic(*member) &&
            (!namesake || (goesByAlias(*member) && !goesByAlias(*namesake))))
            namesake = member;
    return namesake ? phrase(tr("%1’s band"), publicName(*namesake)) : tr("a band");
}

} // namespace

bool nameIsSecret(const Fight& fight, const Group& group) {
    const auto isSecret = [&](CombatantId who) {
        const Combatant* member = fight.find(who);
        return member && isNameless(*member);
    };
    return group.secretName || std::ranges::any_of(group.members, isSecret) ||
           tellsOfSomeone(fight, group.name);
}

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

bool canBeSeen(Condition condition) {
    using enum Condition;
    return condition != Blind && condition != Deaf && condition != Silenced &&
           condition != Controlled && condition != Numb;
}

} // namespace parma

#include "model/fight.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"

#include <QRegularExpression>

#include <QSet>
#include <map>

namespace parma {

QString summary(const Aura& aura) {
    if (aura.level == 0)
        return tr("No aura");
    const std::array patterns{tr("Magic aura %1"), tr("Faerie aura %1"), tr("Infernal aura %1"),
                              tr("Divine aura %1")};
    return phrase(patterns[static_cast<size_t>(aura.realm)], aura.level);
}

QString sunName(SunEvent event) {
    return event == SunEvent::Sunset ? tr("Sunset") : tr("Sunrise");
}

const Combatant* Fight::search(CombatantId id) const {
    const auto found = std::ranges::find(combatants, id, &Combatant::id);
    return found == combatants.end() ? nullptr : &*found;
}

const Combatant* Fight::find(const QString& name) const {
    const auto found = std::ranges::find(combatants, name, &Combatant::name);
    return found == combatants.end() ? nullptr : &*found;
}

void Fight::refuseStranger() {
    throw Refusal{tr("That combatant is not in this fight.")};
}

const Group* Fight::findGroup(const QString& name) const {
    const auto found = std::ranges::find(groups, name, &Group::name);
    return found == groups.end() ? nullptr : &*found;
}

const Group* Fight::groupOf(CombatantId member) const {
    const auto found = std::ranges::find_if(
        groups, [&](const Group& each) { return each.members.contains(member); });
    return found == groups.end() ? nullptr : &*found;
}

Fighter Fight::fighterLedBy(CombatantId who) const {
    const Group* group = groupOf(who);
    return group && group->members.first() == who ? Fighter{.group = group->name} : Fighter{who};
}

CombatantId Fight::vanguardOf(const Fighter& fighter) const {
    if (fighter.group.isEmpty())
        return fighter.who;
    if (const Group* group = findGroup(fighter.group))
        return group->members.first();
    throw Refusal{phrase(tr("%1 is no longer a group. Name one of its members."), fighter.group)};
}

ShellId Fight::nextShellId() const {
    ShellId highest = ShellId::None;
    for (const Combatant& combatant : combatants)
        for (const Shell& shell : combatant.shells)
            highest = std::max(highest, shell.id);
    return ShellId{static_cast<int>(highest) + 1};
}

bool Fight::hasPositions() const {
    return std::ranges::any_of(
        combatants, [](const Combatant& each) { return each.status.position.has_value(); });
}

bool Fight::hasParty() const {
    return std::ranges::any_of(
        combatants, [](const Combatant& each) { return each.sheet.side == Side::Party; });
}

void numberShells(QList<Combatant>& combatants, ShellId first) {
    std::multimap<ShellId, Shell*> byAge;
    for (Combatant& combatant : combatants)
        for (Shell& shell : combatant.shells)
            byAge.emplace(shell.id, &shell);
    int next = static_cast<int>(first);
    for (const auto& [age, shell] : byAge)
        shell->id = ShellId{next++};
}

QString withoutNumber(QString name) {
    static const QRegularExpression trailingNumber(" [0-9]+$");
    return name.remove(trailingNumber);
}

QString distinctName(const QString& name, const QStringList& taken) {
    constexpr int roomForNumber = 6;
    const QString stem = withoutNumber(name).left(limits::nameLength - roomForNumber);
    QString candidate = name;
    const QSet<QString> names(taken.begin(), taken.end());
    for (int number = 2; names.contains(candidate); ++number)
        candidate = stem + ' ' + QString::number(number);
    return candidate;
}

} // namespace parma

#include "editors/editors.h"

#include "model/text.h"
#include "order/turn_links.h"
#include "rules/abilities.h"
#include "rules/condition.h"
#include "rules/groups.h"
#include "theme/words.h"

#include <QRegularExpression>

#include <QSet>
#include <algorithm>

namespace parma::ui {
namespace {

/// "Bandit 1" and "Bandit 2" are "Bandits".
QString nameForGroup(const Fight& fight, const QList<CombatantId>& members) {
    const auto stemOf = [&](CombatantId who) { return withoutNumber(fight[who].name()); };
    const Combatant& vanguard = fight[members.first()];
    const QString stem = stemOf(vanguard.id);
    QString name = vanguard.sheet.side == Side::Party && !fight.findGroup(tr("The turb"))
                       ? tr("The turb")
                       : phrase(tr("%1’s band"), vanguard.name());
    if (std::ranges::all_of(members, [&](CombatantId who) { return stemOf(who) == stem; })) {
        // Only where a plain s is sure to be right: not "Wolfs".
        static const QRegularExpression regular("(?<!man)(?<![fhsxyz])$");
        name = phrase(stem.contains(regular) ? tr("%1s", "more than one") : tr("%1 group"), stem);
    }
    QStringList taken;
    for (const Combatant& each : fight.combatants)
        taken << each.name();
    for (const Group& each : fight.groups)
        taken << each.name;
    return distinctName(name.left(limits::nameLength), taken);
}

QComboBox* boxOfCombatants(const QString& name, const Fight& fight,
                           const QList<CombatantId>& listed, CombatantId current) {
    QComboBox* box = choiceBox(name, {});
    for (const CombatantId who : listed)
        box->addItem(who == CombatantId::None ? tr("Nobody") : fight[who].name(),
                     static_cast<int>(who));
    selectCombatant(box, current);
    return box;
}

QString trainingText(const Fight& fight, const Group& group) {
    if (!fight.find(group.leader))
        return tr("Untrained: it has no leader.");
    return phrase(isTrained(fight, group) ? tr("Trained: Leadership %1 for a group of %2.")
                                          : tr("Untrained: Leadership %1 is too low for %2."),
                  leadershipInUse(fight[group.leader].sheet), group.members.size());
}

} // namespace

Group proposedGroup(const Fight& fight, QList<CombatantId> members) {
    QSet<const Group*> present;
    for (const CombatantId who : std::as_const(members))
        present << fight.groupOf(who);
    if (present.remove(nullptr) && present.size() == 1) {
        Group joined = **present.begin();
        members.removeIf([&](CombatantId who) { return joined.members.contains(who); });
        joined.members << members;
        return joined;
    }
    std::stable_partition(members.begin(), members.end(),
                          [&](CombatantId who) { return isAble(fight[who]); });
    const CombatantId best = std::ranges::max(members, {}, [&](CombatantId who) {
        return std::pair(isAble(fight[who]), leadershipInUse(fight[who].sheet));
    });
    Group group{nameForGroup(fight, members), members, best};
    if (!isTrained(fight, group))
        group.leader = CombatantId::None; // he would add nothing, and his fall would break it up
    return group;
}

Form* groupSlip(Desk& desk, const Group& group) {
    const Fight& fight = desk.fight();
    const QList nobody{CombatantId::None};
    QLineEdit* name = textField(tr("The group’s name"), group.name);
    QComboBox* vanguard =
        boxOfCombatants(tr("Vanguard"), fight, group.members, group.members.first());
    QComboBox* leader = boxOfCombatants(tr("Leader"), fight, nobody + group.members, group.leader);
    if (!(nobody + group.members).contains(group.leader)) { // he leads from outside
        leader->addItem(fight[group.leader].name(), static_cast<int>(group.leader));
        selectCombatant(leader, group.leader);
    }
    QComboBox* bonus = enumBox(tr("Bonus to"), {tr("Attack"), tr("Defence")}, group.bonus);
    QComboBox* guarded = boxOfCombatants(
        tr("Guards"), fight, nobody + guardable(fight, {.group = group.name}), group.guarding);
    QLabel* training = wrapped(mutedLabel());

    const auto edited = [=] {
        Group changed{name->text().trimmed(), group.members, combatantOf(leader),
                      chosen<Stance>(bonus), combatantOf(guarded)};
        changed.members.move(changed.members.indexOf(combatantOf(vanguard)), 0);
        return changed;
    };
    const auto explain = [=, &desk] { training->setText(trainingText(desk.fight(), edited())); };
    QObject::connect(leader, &QComboBox::currentIndexChanged, training, explain);
    explain();

    QHBoxLayout* naming = row({Grow{name}});
    Form* slip =
        slipOf(group.name,
               column({naming, captionedGrid({vanguard, leader, bonus, guarded}, 2), training}),
               tr("Set"), name, [=, &desk] {
                   Group changed = edited();
                   if (changed == group)
                       return true;
                   if (changed.name != group.name && desk.fight().findGroup(changed.name)) {
                       emit desk.complaint(phrase(tr("Another group is called %1."), changed.name));
                       return false;
                   }
                   // FormGroup takes None as no change, and one of its own members as nobody.
                   if (changed.guarding == CombatantId::None && group.guarding != CombatantId::None)
                       changed.guarding = changed.members.first();
                   return desk.perform(FormGroup{changed});
               });
    naming->addWidget(button(tr("Break up"), [&desk, slip, command = BreakGroup{group.name}] {
        desk.perform(command);
        emit slip->closed();
    }));
    return slip;
}

} // namespace parma::ui

#include "desk/lending.h"

#include "desk/desk.h"
#include "desk/loan_slip.h"
#include "play/dry_run.h"
#include "play/past.h"
#include "play/shell_ref.h"
#include "rules/book_resistance.h"
#include "rules/lending.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QAction>
#include <QMenu>

namespace parma::ui {
namespace {

Lending shareOfParma(const Combatant& magus, const Combatant& bearer) {
    Combatant after = magus;
    const bool ends = after.status.shares.removeOne(bearer.id);
    if (!ends)
        after.status.shares << bearer.id;
    Lending lending{
        .command = ShareParma{magus.id, after.status.shares}, .refused = true, .stands = ends};
    if (magus.status.parmaDown) {
        lending.words = tr("The Parma is down");
    } else if (const QString fault = sharedParmaFault(after); !fault.isEmpty()) {
        lending.words = phrase(tr("That would be %1"), fault);
    } else {
        lending.refused = false;
        lending.words = phrase(ends ? tr("Stop sharing with %1: the Parma is then worth %2")
                                    : tr("Share with %1: the Parma is then worth %2"),
                               bearer.name(), parmaWorth(after));
    }
    return lending;
}

/// What takes his own shells from one layout to the other, from the inside out.
QStringList ownShellChanges(const QList<int>& from, const QList<int>& to) {
    if (to.size() > from.size())
        return {phrase(tr("plan an own shell of %1"), to.first())};
    QStringList changes;
    for (qsizetype index = from.size() - 1; index >= 0; --index) {
        const QString shell = from.size() == 1           ? tr("the only own shell")
                              : index == from.size() - 1 ? tr("the inner shell")
                                                         : tr("the next");
        const int change = to.value(index) - from[index];
        if (index >= to.size())
            changes << phrase(tr("drop %1 (%2)"), shell, from[index]);
        else if (change != 0)
            changes << phrase(change < 0 ? tr("take %1 from %2") : tr("return %1 to %2"),
                              std::abs(change), shell);
    }
    return changes;
}

Lending loanOfShell(const Desk& desk, CombatantId magus, CombatantId bearer) {
    const Fight& fight = desk.fight();
    const QString name = fight[bearer].name();
    if (const auto loan = loanTo(fight, magus, bearer))
        return {.words = phrase(tr("Change or end the loan of %1 to %2"),
                                shellAt(fight, *loan).plan, name),
                .isLoan = true,
                .stands = true};
    const int level = usualLoan(fight, magus);
    Lending lending =
        withWayOut(desk.saga(), magus,
                   AddShell{magus, bearer, level, !fightIsUnderWay(desk.session.history())});
    if (!lending.refused)
        lending.words = lending.words.isEmpty()
                            ? phrase(tr("Lend %1 a shell of %2"), name, level)
                            : phrase(tr("Lend %1 a shell of %2. %3"), name, level, lending.words);
    lending.isLoan = true;
    return lending;
}

} // namespace

Lending withWayOut(const Saga& saga, CombatantId magus, Command command) {
    const Fight& fight = saga.fight();
    bool addsOwn = false;
    if (auto* add = std::get_if<AddShell>(&command)) {
        add->touch = !add->whole;
        add->rebalance = true;
        addsOwn = add->on == magus;
    } else if (auto* resize = std::get_if<ResizeShell>(&command)) {
        const Shell& shell = shellAt(fight, addressOf(fight, resize->which));
        resize->touch = !resize->whole && resize->level > shell.plan;
        resize->rebalance = true;
    }
    const DryRun tried = dryRun(saga, command);
    if (!tried.refusal.isEmpty())
        return {command, tried.refusal, true};
    const Combatant& after = tried.saga.fight()[magus];
    QStringList steps;
    for (const CombatantId touched : after.status.touching)
        if (!touches(fight[magus], touched))
            steps << phrase(tr("touch %1"), fight[touched].name());
    steps << ownShellChanges(ownLayout(fight[magus]), ownLayout(after).mid(addsOwn ? 1 : 0));
    return {command, steps.isEmpty() ? QString() : withCapital(listText(steps))};
}

Lending lendingTo(const Desk& desk, CombatantId magus, CombatantId bearer) {
    return desk.resistance().has(Feature::SharedParma)
               ? shareOfParma(desk.fight()[magus], desk.fight()[bearer])
               : loanOfShell(desk, magus, bearer);
}

void lend(Desk& desk, CombatantId magus, CombatantId bearer) {
    if (!desk.fight().find(magus) || !desk.fight().find(bearer))
        return;
    const Lending lending = lendingTo(desk, magus, bearer);
    if (!lending.isLoan || lending.refused) {
        desk.perform(lending.command);
        return;
    }
    Retake loan(desk);
    if (!loanTo(desk.fight(), magus, bearer)) {
        loan.perform(lending.command);
        // The panel stays with whatever it is asking.
        if (!loan.isLatest() || desk.referee.waiting())
            return;
    }
    emit desk.slipOpened(loanSlip(desk, magus, bearer, loan));
}

void fillLendingMenu(QMenu* menu, Desk& desk, CombatantId magus) {
    const Combatant* sharer = desk.fight().find(magus);
    if (!sharer || !sharer->isMagus())
        return;
    for (const Combatant& other : desk.fight().combatants) {
        if (other.id == magus)
            continue;
        const Lending lending = lendingTo(desk, magus, other.id);
        const QString text =
            lending.isLoan ? phrase(tr("%1 — %2"), other.name(), lending.words) : other.name();
        addCheckItem(menu, text, lending.stands, &desk,
                     [&desk, magus, bearer = other.id] { lend(desk, magus, bearer); });
    }
}

} // namespace parma::ui

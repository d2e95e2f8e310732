#include "narrate/wording.h"
#include "play/draft.h"
#include "play/roster.h"
#include "play/shell_ref.h"
#include "rules/book_resistance.h"
#include "rules/condition.h"
#include "rules/lending.h"
#include "rules/rebuilding.h"
#include "rules/rego_vim.h"
#include "rules/resistance.h"

namespace parma {
namespace {

/// Says how the bearer's shells stand, and that the storyguide had a hand in it if she did.
void tellShells(Draft& draft, CombatantId bearer, bool byStoryguide, const QString& headline) {
    Entry& entry = draft.tell(byStoryguide ? Tone::Storyguide : Tone::Parma, headline);
    const Ruleset rules(draft.saga.settings);
    if (const QList<int> levels = levelsOf(rules.resistance->shellsOn(draft[bearer]));
        !levels.isEmpty())
        entry.lines << Line{phrase(tr("Shells now: %1"), numbersText(levels)), Topic::Parma};
    if (byStoryguide)
        entry.lines << Line{tr("Set by the storyguide, at no cost")};
}

/// What else a change to a shell took, for the lines under its entry.
class Groundwork {
public:
    Groundwork(Draft& draft, CombatantId magus)
        : m_draft(draft), m_magus(magus), m_layout(ownLayout(draft[magus])) {}

    void touch(CombatantId bearer) {
        if (touches(m_draft[m_magus], bearer))
            return;
        m_draft.fight().edit(m_magus).status.touching << bearer;
        m_lines << Line{
            phrase(parma::tr("%1 touches %2"), m_draft.nameOf(m_magus), m_draft.nameOf(bearer)),
            Topic::Parma};
    }

    void tell(bool rebalanced) {
        const QList<int> layout = ownLayout(m_draft[m_magus]);
        const auto text = [](const QList<int>& levels) {
            return levels.isEmpty() ? parma::tr("none") : numbersText(levels);
        };
        if (rebalanced && layout != m_layout)
            m_lines << Line{phrase(parma::tr("%1’s own shells: %2 → %3"), m_draft.nameOf(m_magus),
                                   text(m_layout), text(layout)),
                            Topic::Parma};
        QList<Line>& lines = m_draft.result.step.entries.last().lines;
        lines = m_lines + lines;
    }

private:
    Draft& m_draft;
    CombatantId m_magus;
    QList<int> m_layout;
    QList<Line> m_lines;
};

void raisePartysParma(Draft& draft) {
    const QList<CombatantId> magi = magiOfParty(draft.fight());
    if (magi.isEmpty())
        throw Refusal{tr("The party has no magus who can raise a Parma.")};
    for (const CombatantId magus : magi)
        raiseParma(draft.fight(), draft.saga.settings, magus);
    draft.nameStep(tr("Raise the party’s Parma"));
    draft.tell(Tone::Parma,
               phrase(tr("The Parma is raised for %1."), namesText(draft.fight(), magi)));
}

} // namespace

void perform(Draft& draft, const AddShell& command) {
    const CombatantId bearer = command.on == CombatantId::None ? command.by : command.on;
    const QString magusName = draft.nameOf(command.by);
    const QString bearerName = draft.nameOf(bearer);
    requireMagus(draft[command.by]);
    Groundwork groundwork(draft, command.by);
    if (command.touch)
        groundwork.touch(bearer);
    if (!command.whole)
        requireTouch(draft[command.by], draft[bearer]);
    const ShellId id = draft.fight().nextShellId(); // never that of a shell which makes way for it
    if (command.rebalance)
        makeRoom(draft.fight(), command.by, 1, command.level);
    const ShellAddress place = addParmaShell(draft.fight(), command.by, bearer, command.level);
    editShell(draft.fight(), place).id = id;
    if (command.whole)
        raiseShell(draft.fight(), draft.saga.settings, place);
    draft.nameStep(phrase(tr("Add a shell on %1"), bearerName));
    tellShells(
        draft, bearer, command.whole,
        bearer == command.by
            ? phrase(tr("%1 plans a shell of %2."), magusName, command.level)
            : phrase(tr("%1 lends %2 a shell of %3."), magusName, bearerName, command.level));
    groundwork.tell(command.rebalance);
}

void perform(Draft& draft, const DropShell& command) {
    const CombatantId bearer = command.which.on;
    const ShellAddress place = addressOf(draft.fight(), command.which);
    const Shell shell = draft.fight().edit(bearer).shells.takeAt(place.index);
    Groundwork groundwork(draft, draft[bearer].makerOf(shell));
    if (command.rebalance && shell.isLent())
        takeBack(draft.fight(), draft.saga.settings, shell.lender, shell.plan, command.whole);
    draft.nameStep(phrase(tr("Drop a shell from %1"), draft.nameOf(bearer)));
    tellShells(
        draft, bearer, false,
        phrase(tr("%1 on %2 is dropped."), shellName(shell, shell.plan), draft.nameOf(bearer)));
    groundwork.tell(command.rebalance);
}

void perform(Draft& draft, const ResizeShell& command) {
    const CombatantId bearer = command.which.on;
    const ShellAddress place = addressOf(draft.fight(), command.which);
    const Shell old = shellAt(draft.fight(), place);
    const bool rebalances = command.rebalance && old.isLent();
    Groundwork groundwork(draft, draft[bearer].makerOf(old));
    if (command.touch)
        groundwork.touch(bearer);
    if (rebalances)
        makeRoom(draft.fight(), old.lender, 0, command.level - old.plan);
    resizeParmaShell(draft.fight(), place, command.level);
    if (rebalances && command.level < old.plan)
        takeBack(draft.fight(), draft.saga.settings, old.lender, old.plan - command.level,
                 command.whole);
    if (command.whole)
        raiseShell(draft.fight(), draft.saga.settings, place);
    draft.nameStep(phrase(tr("Change a shell on %1"), draft.nameOf(bearer)));
    tellShells(draft, bearer, command.whole,
               phrase(tr("%1 on %2 is now planned at %3."), shellName(old, old.plan),
                      draft.nameOf(bearer), command.level));
    groundwork.tell(rebalances);
}

void perform(Draft& draft, const SetShell& command) {
    const QString name = draft.nameOf(command.which.on);
    Shell& shell = editShell(draft.fight(), addressOf(draft.fight(), command.which));
    const QString oldName = shellName(shell, shell.plan);
    if (command.level < 0 || command.level > shell.plan)
        throw Refusal{phrase(tr("%1 cannot stand at %2. Change its planned level first."), oldName,
                             command.level)};
    shell.level = command.level;
    shell.knockedDown = false;
    shell.struck = 0;
    if (!shell.isParma() && shell.level > 0)
        shell.plan = shell.level;
    const QString fault = regoVimFault(draft[command.which.on].shells, draft.saga.settings);
    if (!fault.isEmpty())
        throw Refusal{phrase(tr("%1 would have %2. Drop or lower a shell first."), name, fault)};
    draft.nameStep(phrase(tr("Set a shell on %1"), name));
    tellShells(draft, command.which.on, true,
               phrase(tr("%1 on %2 stands at %3."), oldName, name, command.level));
}

void perform(Draft& draft, const AdoptLayout& command) {
    requireMagus(draft[command.by]);
    if (command.whole) {
        replaceLayout(draft.fight(), command.by, command.levels);
        raiseParma(draft.fight(), draft.saga.settings, command.by);
    } else {
        adoptLayout(draft.fight(), command.by, command.levels);
    }
    const QString name = draft.nameOf(command.by);
    draft.nameStep(phrase(tr("Lay out %1’s Parma"), name));
    tellShells(draft, command.by, command.whole,
               command.levels.isEmpty()
                   ? phrase(tr("%1 drops the Parma."), name)
                   : phrase(tr("%1 adopts the layout %2."), name, numbersText(command.levels)));
}

void perform(Draft& draft, const OrderRebuilding& command) {
    requireMagus(draft[command.by]);
    const QString name = draft.nameOf(command.by);
    Fight& fight = draft.fight();
    const QList<ShellAddress> plan = planOf(fight, command.by);
    for (const ShellAddress place : plan)
        editShell(fight, place).rank = 0;
    int rank = 0;
    for (const ShellRef& ref : command.order) {
        const ShellAddress place = addressOf(fight, ref);
        if (!plan.contains(place))
            throw Refusal{phrase(tr("Shell %1 on %2 is no part of %3’s Parma."), ref.shell,
                                 draft.nameOf(ref.on), name)};
        editShell(fight, place).rank = ++rank;
    }
    draft.nameStep(phrase(tr("Order %1’s rebuilding"), name));
}

void perform(Draft& draft, const RaiseParma& command) {
    if (command.by == CombatantId::None) {
        raisePartysParma(draft);
        return;
    }
    requireMagus(draft[command.by]);
    raiseParma(draft.fight(), draft.saga.settings, command.by);
    draft.nameStep(phrase(tr("Raise %1’s Parma"), draft.nameOf(command.by)));
    tellShells(draft, command.by, true,
               phrase(tr("%1’s Parma is raised."), draft.nameOf(command.by)));
}

void perform(Draft& draft, const Touch& command) {
    QList<CombatantId> others = command.on;
    others.removeAll(command.by);
    const QString name = draft.nameOf(command.by);
    for (const CombatantId other : std::as_const(others))
        requireReach(draft[command.by], draft[other]);
    draft.tell(Tone::Plain, others.isEmpty() ? phrase(tr("%1 touches nobody."), name)
                                             : phrase(tr("%1 is touching %2."), name,
                                                      namesText(draft.fight(), others)));
    draft.fight().edit(command.by).status.touching = others;
    draft.nameStep(phrase(tr("Change whom %1 touches"), name));
}

void perform(Draft& draft, const ShareParma& command) {
    Combatant& magus = draft.fight().edit(command.by);
    requireMagus(magus);
    if (!Ruleset(draft.saga.settings).resistance->has(Feature::SharedParma))
        throw Refusal{tr("This saga has shells, so a magus lends a shell, and shares no Parma.")};
    if (magus.status.parmaDown && !command.with.isEmpty())
        throw Refusal{phrase(tr("%1’s Parma is down. Raise it first."), magus.name())};
    magus.status.shares = command.with;
    if (const QString fault = sharedParmaFault(magus); !fault.isEmpty())
        throw Refusal{phrase(tr("%1 would have %2."), magus.name(), fault)};
    draft.nameStep(phrase(tr("Share %1’s Parma"), magus.name()));
    draft.tell(Tone::Parma, command.with.isEmpty()
                                ? phrase(tr("%1 shares the Parma with nobody."), magus.name())
                                : phrase(tr("%1 shares the Parma with %2."), magus.name(),
                                         namesText(draft.fight(), command.with)))
            .lines
        << Line{phrase(tr("It is now worth %1"), parmaWorth(magus)), Topic::Book};
}

void perform(Draft& draft, const SetRebuilding& command) {
    requireMagus(draft[command.by]);
    draft.fight().edit(command.by).status.paused = !command.active;
    const QString name = draft.nameOf(command.by);
    draft.nameStep(
        phrase(command.active ? tr("Resume %1’s rebuilding") : tr("Pause %1’s rebuilding"), name));
    draft.tellOf(
        command.by, Tone::Parma,
        phrase(command.active ? tr("%1 resumes rebuilding.") : tr("%1 pauses rebuilding."), name));
}

void perform(Draft& draft, const RevealLoss& command) {
    const QString name = draft.nameOf(command.on);
    Shells& shells = draft.fight().edit(command.on).shells;
    if (shells.removeIf([](const Shell& shell) { return shell.isUnnoticedLoss(); }) == 0)
        throw Refusal{phrase(tr("%1 has lost no Rego Vim shell unawares."), name)};
    draft.nameStep(phrase(tr("Reveal %1’s loss"), name));
    draft.tellOf(command.on, Tone::Harm,
                 phrase(tr("%1 finds that a Rego Vim shell is gone."), name));
}

} // namespace parma

#include "play/draft.h"

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/agreement.h"
#include "narrate/wording.h"
#include "rules/defence.h"
#include "rules/turn_order.h"

namespace parma {

void perform(Draft& draft, const Wield& command) {
    const QString weapon =
        weaponOf(draft.fight(), {.by = {command.who}, .weapon = command.weapon}).name;
    draft.fight().edit(command.who).status.wielding = weapon;
    draft.nameStep(phrase(tr("%1 takes up %2"), draft.nameOf(command.who), weapon));
}

void perform(Draft& draft, const Ride& command) {
    draft.nameStep(phrase(command.riding ? tr("Mount %1") : tr("Dismount %1"),
                          namesText(draft.fight(), command.who)));
    for (const CombatantId who : command.who)
        if (setRiding(draft.fight().edit(who), command.riding))
            draft.story().tellOpenly({who}, Tone::Plain,
                                     command.riding ? tr("%1 is on horseback.")
                                                    : tr("%1 is on foot."));
}

void perform(Draft& draft, const Exert& command) {
    exertInDefence(draft.fight(), command.by);
    const QString name = draft.fight().nameOf(command.by);
    draft.nameStep(saidOf(command.by, name, tr("%1 exerts in defence"), tr("%1 exert in defence")));
    draft.tellOf(draft.fight().vanguardOf(command.by), Tone::Plain,
                 saidOf(command.by, name,
                        tr("%1 exerts in defence until the next turn, for a Fatigue level."),
                        tr("%1 exert in defence until the next turn, for a Fatigue level.")));
}

void perform(Draft& draft, const LetGo& command) {
    const QString name = draft.nameOf(command.by);
    for (Combatant& held : draft.fight().combatants) {
        if (held.status.heldBy != command.by)
            continue;
        held.status.heldBy = CombatantId::None;
        held.status.hold = 0;
        draft.tell(Tone::Plain, phrase(tr("%1 lets go of %2."), name, held.name()));
    }
    if (draft.result.step.entries.isEmpty())
        throw Refusal{phrase(tr("%1 holds nobody."), name)};
    draft.nameStep(phrase(tr("%1 lets go"), name));
}

void perform(Draft& draft, const FormGroup& command) {
    Fight& fight = draft.fight();
    formGroup(fight, command.group);
    const Group group = fight.groups.last();
    if (const auto total = draft[group.members.first()].status.initiative)
        setInitiative(fight, draft.saga.settings, group.members.first(), *total,
                      draft[group.members.first()].status.tieBreak);
    draft.nameStep(phrase(tr("Form %1"), group.name));
    draft.tell(Tone::Plain,
               phrase(tr("%1 fight as one, as %2."), namesText(fight, group.members), group.name))
            .lines
        << Line{groupLine(fight, group), Topic::Groups};
    for (const QString& doubt : doubtsAbout(fight, group))
        draft.warn(doubt, Topic::Groups);
}

void perform(Draft& draft, const BreakGroup& command) {
    draft.fight().vanguardOf({.group = command.name});
    draft.fight().groups.removeIf([&](const Group& group) { return group.name == command.name; });
    draft.nameStep(phrase(tr("Break up %1"), command.name));
    draft.tell(Tone::Plain, breakUpText(command.name));
}

void perform(Draft& draft, const Guard& command) {
    setGuard(draft.fight(), command.by, command.on);
    const QString name = draft.fight().nameOf(command.by);
    const QString text =
        command.on == CombatantId::None
            ? saidOf(command.by, name, tr("%1 guards nobody"), tr("%1 guard nobody"))
            : saidOf(command.by, name, tr("%1 guards %2"), tr("%1 guard %2"),
                     draft.nameOf(command.on));
    draft.nameStep(text);
    draft.tell(Tone::Plain, text + '.');
}

void perform(Draft& draft, const SetTactics& command) {
    Fight& fight = draft.fight();
    const Combatant* target =
        command.tactics.target == CombatantId::None ? nullptr : &draft[command.tactics.target];
    for (const CombatantId who : command.who)
        if (target && target->sheet.side == draft[who].sheet.side)
            throw Refusal{
                phrase(tr("%1 and %2 are on the same side."), draft.nameOf(who), target->name())};
    for (const CombatantId who : command.who)
        fight.edit(who).status.tactics = command.tactics;
    draft.nameStep(phrase(tr("Tactics for %1"), namesText(fight, command.who)));
}

} // namespace parma

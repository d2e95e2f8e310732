#include "model/text.h"
#include "narrate/agreement.h"
#include "narrate/wording.h"
#include "play/draft.h"
#include "rules/act.h"
#include "rules/aegis.h"
#include "rules/condition.h"
#include "rules/groups.h"

namespace parma {

void perform(Draft& draft, const Go& command) {
    const Fight before = draft.fight();
    const Combatant& mover = before[before.vanguardOf(command.by)];
    const Fighter by = fighterAt(before, mover.id);
    const GoResult went = playGo(draft.fight(), draft.saga.settings, command);
    const auto pace = static_cast<size_t>(command.pace);
    const QString one =
        std::array{tr("%1 walks %2"), tr("%1 hurries %2"), tr("%1 runs %2")}[pace].replace(
            "%2", pacesText(went.paces));
    const QString several =
        std::array{tr("%1 walk %2"), tr("%1 hurry %2"), tr("%1 run %2")}[pace].replace(
            "%2", pacesText(went.paces));
    draft.nameStep(saidOf(by, before.nameOf(by), one, several));
    Entry& entry = draft.story().tellOpenly(by, Tone::Plain, one + '.', several + '.');
    if (!command.to.point)
        entry.lines << Line{
            phrase(tr("Now %1 from %2"), pacesText(went.left), before.nameOf(command.to.toward)),
            Topic::Weapons};
    if (command.pace == Pace::Run)
        entry.lines << Line{tr("A run may call for a Fatigue roll"), Topic::Weapons};
    for (const CombatantId who : mover.status.attackers)
        if (isAble(before[who]) && isWithin(pacesBetween(mover, before[who]), pacesOfReach) &&
            went.paces > 0)
            draft.warn(phrase(tr("%1 is engaged with %2, and should disengage first"), mover.name(),
                              before[who].name()),
                       Topic::Weapons);
}

void perform(Draft& draft, const Put& command) {
    Fight& fight = draft.fight();
    if (command.at && !command.alone && draft[command.who].status.position)
        advance(fight, {command.who}, {.point = command.at}, limits::ceiling);
    fight.edit(command.who).status.position =
        command.at ? std::optional(rounded(*command.at)) : std::nullopt;
    draft.nameStep(phrase(command.at ? tr("Put %1 on the field") : tr("Take %1 off the field"),
                          draft.nameOf(command.who)));
}

void perform(Draft& draft, const Deploy& command) {
    if (!command.paces) {
        for (Combatant& each : draft.fight().combatants)
            each.status.position.reset();
        draft.nameStep(tr("Forget the positions"));
        return;
    }
    deploy(draft.fight(), *command.paces);
    draft.nameStep(tr("Place the sides"));
    draft.tell(Tone::Storyguide, phrase(tr("The foes are %1 off."), pacesText(*command.paces)));
}

void perform(Draft& draft, const SetFooting& command) {
    for (const CombatantId who : command.who) {
        Status& status = draft.fight().edit(who).status;
        status.cover = command.cover.value_or(status.cover);
        status.concealment = command.concealment.value_or(status.concealment);
        status.higherGround = command.higherGround.value_or(status.higherGround);
        status.charging = command.charging.value_or(status.charging);
    }
    draft.nameStep(phrase(tr("Change how %1 stands"), namesText(draft.fight(), command.who)));
}

void tellCrossings(Draft& draft, const Fight& before) {
    followPositions(draft.fight());
    const Fight& fight = draft.saga.fight();
    for (const Combatant& each : fight.combatants) {
        const Combatant* was = before.find(each.id);
        if (!was || !each.status.position || was->status.inside == each.status.inside ||
            fight.place.aegis == 0 || fight.place.aegisCircle.radius == 0)
            continue;
        draft.tell(Tone::Plain, phrase(each.status.inside ? tr("%1 enters the Aegis.")
                                                          : tr("%1 leaves the Aegis."),
                                       each.name()));
        if (isBarredByAegis(fight, draft.saga.settings, each))
            draft.warn(phrase(tr("the Aegis keeps out Might of %1"), each.sheet.might),
                       Topic::Aegis);
    }
}

} // namespace parma

#include "play/draft.h"

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/secrets.h"
#include "narrate/stories.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/virtues.h"

namespace parma {

void perform(Draft& draft, const AddEffect& command) {
    if (command.effect.name.trimmed().isEmpty())
        throw Refusal{tr("An effect needs a name.")};
    Effect effect = command.effect;
    for (const Effect& own : circumstancesOf(draft[command.on].sheet))
        if (effect.does.isEmpty() && own.name.compare(effect.name, Qt::CaseInsensitive) == 0)
            effect.does = own.does;
    effect = startEffect(draft.fight(), command.on, effect);
    draft.nameStep(phrase(tr("Add %1 to %2"), effect.name, draft.nameOf(command.on)));
    Entry& entry =
        draft.tell(Tone::Plain, phrase(tr("%1: %2."), draft.nameOf(command.on), summary(effect)));
    if (!effect.secret && !effect.unnamed && figuresArePublic(draft[command.on]))
        entry.players = entry.headline;
}

void perform(Draft& draft, const RemoveEffect& command) {
    const QString name = draft.nameOf(command.on);
    QList<Effect>& effects = draft.fight().edit(command.on).status.effects;
    const auto found = std::ranges::find(effects, command.name, &Effect::name);
    if (found == effects.end())
        throw Refusal{phrase(tr("%1 has no effect called %2."), name, command.name)};
    draft.nameStep(phrase(tr("Remove %1 from %2"), command.name, name));
    const Expired ended(command.on, *found);
    effects.removeIf([&](const Effect& effect) { return effect.name == command.name; });
    tellExpired(draft.story(), {ended});
}

void perform(Draft& draft, const SetCondition& command) {
    const QString name = draft.nameOf(command.who);
    const QString condition = conditionName(command.condition).toLower();
    if (hasCondition(draft[command.who], command.condition) == command.on)
        throw Refusal{
            phrase(command.on ? tr("%1 is already %2.") : tr("%1 is not %2."), name, condition)};
    if (command.on)
        startEffect(draft.fight(), command.who, effectOf(command.condition));
    else if (!endCondition(draft.fight().edit(command.who), command.condition) ||
             hasCondition(draft[command.who], command.condition))
        throw Refusal{phrase(tr("%1 is %2 by nature. Change that on the sheet."), name, condition)};
    const QString text =
        phrase(command.on ? tr("%1 is %2") : tr("%1 is no longer %2"), name, condition);
    draft.nameStep(text);
    Entry& entry = draft.story().tellOpenly(
        {command.who}, Tone::Plain,
        (command.on ? tr("%1 is %2.") : tr("%1 is no longer %2.")).replace("%2", condition));
    if (!figuresArePublic(draft[command.who]) && !canBeSeen(command.condition))
        entry.players.clear();
}

void perform(Draft& draft, const StandUp& command) {
    const QString name = draft.nameOf(command.by);
    requireAbleToAct(draft[command.by]);
    if (!endCondition(draft.fight().edit(command.by), Condition::Prone))
        throw Refusal{phrase(tr("%1 is not prone."), name)};
    draft.nameStep(phrase(tr("%1 stands up"), name));
    draft.story().tellOpenly({command.by}, Tone::Plain, tr("%1 stands up."));
}

} // namespace parma

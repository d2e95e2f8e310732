#include "play/draft.h"

#include "model/text.h"
#include "narrate/agreement.h"
#include "narrate/stories.h"
#include "narrate/wording.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/traits.h"
#include "rules/virtues.h"

namespace parma {

static int totalOf(const Rolled& rolled, const Ruleset& rules) {
    return rules.combat.botchTotalsZero ? rolled.counted() : rolled.total();
}

void perform(Draft& draft, const SpellAction& command) {
    const QStringList warnings = warningsOf(draft.fight(), draft.saga.settings, command);
    const Report report = act(draft.fight(), draft.saga.settings, command, draft.table);
    const auto& result = std::get<SpellResult>(report.deed);
    draft.nameStep(command.thing ? label(command.spell)
                                 : phrase(tr("%1 at %2"), label(command.spell),
                                          namesText(draft.fight(), command.at)));
    tellSpell(draft.story(), command, result);
    if (command.delivery == Delivery::Cast && hasKnack(draft[command.by].sheet, Knack::Painful))
        draft.result.step.entries.last().lines << Line{
            phrase(tr("%1: pain is now %2"), sourceOf(draft[command.by].sheet, Knack::Painful),
                   draft[command.by].status.pain),
            Topic::Casting};
    for (const QString& warning : warnings)
        draft.warn(warning, Topic::Casting);
    for (const Overruling& ruling : command.overruled)
        if (!command.at.contains(ruling.target))
            draft.warn(
                phrase(tr("%1 is no target of this spell, so that overruling changes nothing"),
                       draft.nameOf(ruling.target)));
    tellAftermath(draft.story(), report.aftermath);
    if (!result.impacts.isEmpty())
        draft.result.step.penetration = result.launch.penetration;
    draft.result.spell = result;
}

void perform(Draft& draft, const Attack& command) {
    const Fight before = draft.fight();
    const Report report = act(draft.fight(), draft.saga.settings, command, draft.table);
    const auto& result = std::get<AttackResult>(report.deed);
    draft.nameStep(saidOf(command.by, before.nameOf(command.by), tr("%1 attacks %2"),
                          tr("%1 attack %2"), before.nameOf(command.at)));
    tellAttack(draft.story(), before, command, result);
    if (result.charged > 0)
        draft.result.step.entries.last().lines
            << Line{phrase(tr("A charge of %1"), pacesText(result.charged)), Topic::Weapons};
    if (const QString far = outOfRange(before, command); !far.isEmpty())
        draft.warn(far, Topic::Weapons);
    for (const Fighter& each : {command.by, command.at})
        if (before[before.vanguardOf(each)].status.whereabouts != Whereabouts::Present)
            draft.warn(saidOf(each, before.nameOf(each), tr("%1 is not on the field"),
                              tr("%1 are not on the field")),
                       Topic::Turns);
    if (const Weapon& weapon = weaponOf(before, command);
        weapon.mounted && !before[result.plan.attack.roller].status.riding)
        draft.warn(phrase(tr("%1 is for horseback, and %2 is on foot"), weapon.name,
                          draft.nameOf(result.plan.attack.roller)),
                   Topic::Weapons);
    for (const Condition condition :
         {Condition::Disarmed, Condition::Frightened, Condition::Calmed})
        if (const Combatant& attacker = before[result.plan.attack.roller];
            hasCondition(attacker, condition))
            draft.warn(phrase(tr("%1 is %2"), attacker.name(), conditionName(condition).toLower()),
                       Topic::Effects);
    tellAftermath(draft.story(), report.aftermath);
    draft.result.landing = result.clash.landing;
    draft.result.advantage = result.clash.advantage;
    draft.result.weaponMagic = result.magic;
}

void perform(Draft& draft, const Disengage& command) {
    const Report report = act(draft.fight(), draft.saga.settings, command, draft.table);
    const auto& result = std::get<DisengageResult>(report.deed);
    const QString name = draft.fight().nameOf(command.by);
    draft.nameStep(saidOf(command.by, name, tr("%1 disengages"), tr("%1 disengage")));
    tellDisengage(draft.story(), command, result);
    tellAftermath(draft.story(), report.aftermath);
    draft.result.succeeded = result.free;
}

void perform(Draft& draft, const PlainRoll& command) {
    const Modifiers terms = traitTerms(draft[command.by], command.traits);
    const Rolled rolled =
        rollStress({.purpose = Purpose::Plain,
                    .by = command.by,
                    .bonus = command.bonus + terms.sum(),
                    .botchDice = std::max(0, command.botchDice + terms.botchDice()),
                    .ease = command.ease,
                    .simple = command.simple},
                   draft.table);
    const QString plain = command.traits.isEmpty() ? tr("a roll") : traitsText(command.traits);
    const QString what = command.name.trimmed().isEmpty() ? plain : command.name;
    draft.nameStep(phrase(tr("%1: %2"), draft.nameOf(command.by), what));
    tellRoll(draft.story(), command.by, what,
             Sum().die(rolled).addIfAny(tr("bonus"), command.bonus).add(terms), rolled,
             command.ease);
    draft.result.total = totalOf(rolled, draft.saga.settings);
    if (command.ease)
        draft.result.succeeded = rolled.meets(*command.ease);
}

void perform(Draft& draft, const BreakFree& command) {
    const EscapeResult result = tryEscape(draft.fight(), draft.saga.settings, command.by,
                                          command.effect, command.modifier, draft.table);
    draft.nameStep(phrase(tr("%1 struggles with %2"), draft.nameOf(command.by), result.effect));
    tellEscape(draft.story(), command.by, result);
    draft.result.succeeded = result.free || result.mayAct;
    if (result.roll)
        draft.result.total = totalOf(result.roll->rolled, draft.saga.settings);
}

void perform(Draft& draft, const Check& command) {
    const CheckResult result = playCheck(draft.fight(), draft.saga.settings, command, draft.table);
    const std::array names{tr("%1 concentrates"), tr("%1 answers in haste"),
                           tr("%1 faces Twilight"), tr("%1 concentrates to cast"),
                           tr("%1 seeks to comprehend Twilight")};
    draft.nameStep(phrase(names[static_cast<size_t>(command.kind)], draft.nameOf(command.by)));
    tellCheck(draft.story(), command, result);
    draft.result.total = totalOf(result.rolled, draft.saga.settings);
    draft.result.succeeded = result.passed();
}

} // namespace parma

#include "rules/repertoire.h"

namespace parma {

QList<SpellAction> actionsOf(const Combatant& combatant) {
    QList<SpellAction> actions;
    Sheet sheet = combatant.sheet;
    for (const Delivery delivery : {Delivery::Cast, Delivery::Power, Delivery::Item})
        for (const Spell& spell : std::as_const(spellsFor(sheet, delivery)))
            actions << SpellAction{.delivery = delivery, .by = combatant.id, .spell = spell};
    return actions;
}

SpellAction actionFor(const Combatant* caster, const Spell& spell) {
    SpellAction action{.by = caster ? caster->id : CombatantId::None, .spell = spell};
    if (caster && caster->isMagus() && spell.arts.technique)
        action.delivery = Delivery::Cast;
    else if (caster && caster->sheet.kind == Kind::Creature)
        action.delivery = Delivery::Power;
    return action;
}

QList<Spell>& spellsFor(Sheet& sheet, Delivery delivery) {
    if (delivery == Delivery::Power)
        return sheet.powers;
    return delivery == Delivery::Item ? sheet.items : sheet.spells;
}

SpellAction asThingsStand(const Fight& fight, SpellAction action, bool interrupts) {
    if (action.delivery != Delivery::Cast)
        return action;
    if (interrupts)
        action.method = Method::Fast;
    if (fight.duel && fight.duel->victor == action.by)
        action.finalStrike = fight.duel->arts;
    return action;
}

} // namespace parma

#include "play/known_fight.h"

#include "model/text.h"
#include "narrate/secrets.h"
#include "rules/condition.h"

namespace parma {

namespace {

Combatant silhouetteOf(const Combatant& foe) {
    Combatant seen{.id = foe.id, .sheet = {.name = publicLabel(foe), .side = Side::Foe}};
    seen.status.whereabouts = foe.status.whereabouts;
    seen.status.position = foe.status.position;
    seen.status.destroyed = isOutOfAction(foe);
    return seen;
}

Combatant asHeBelieves(Combatant ally, const Fight& fight) {
    const auto isUnseen = [&](CombatantId who) {
        return !fight.find(who) || !nameIsPublic(fight[who]);
    };
    const auto forget = [&](CombatantId& who) { who = isUnseen(who) ? CombatantId::None : who; };
    Status& status = ally.status;
    for (CombatantId* who : {&status.heldBy, &status.guarding, &status.initiativeWith})
        forget(*who);
    for (QList<CombatantId>* list : {&status.touching, &status.attackers, &status.shares})
        list->removeIf(isUnseen);
    for (Effect& effect : status.effects) {
        effect.name = effect.unnamed ? tr("a spell") : effect.name;
        forget(effect.caster);
    }
    ally.shells.removeIf(
        [&](const Shell& shell) { return shell.isLent() && isUnseen(shell.lender); });
    for (Shell& shell : ally.shells)
        shell.level = shell.isParma() ? shell.level : shell.plan;
    return ally;
}

} // namespace

Fight withoutSecretMagic(Fight fight) {
    if (fight.place.aura.secret)
        fight.place.aura = {};
    // NOLINTNEXTLINE(modernize-loop-convert): a range would copy a list that needs no change
    for (qsizetype index = 0; index < fight.combatants.size(); ++index)
        if (std::ranges::any_of(fight.combatants.at(index).status.effects, &Effect::secret))
            fight.combatants[index].status.effects.removeIf(std::mem_fn(&Effect::secret));
    return fight;
}

Saga asThePartyKnows(const Saga& saga) {
    const Fight fight = withoutSecretMagic(saga.fight());
    Saga known{.settings = saga.settings};
    Fight& seen = known.editFight();
    seen.place.aura = fight.place.aura;
    seen.clock = fight.clock;
    for (const Combatant& each : fight.combatants) {
        if (figuresArePublic(each))
            seen.combatants << asHeBelieves(each, fight);
        else if (nameIsPublic(each))
            seen.combatants << silhouetteOf(each);
    }
    for (Group group : fight.groups) {
        if (!figuresArePublic(fight[group.members.first()]))
            continue;
        group.name = publicLabel(fight, group);
        group.members.removeIf([&](CombatantId who) { return !seen.find(who); });
        for (CombatantId* who : {&group.leader, &group.guarding})
            *who = seen.find(*who) ? *who : CombatantId::None;
        seen.groups << group;
    }
    return known;
}

} // namespace parma

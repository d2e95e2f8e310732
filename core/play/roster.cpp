#include "play/roster.h"

#include "play/party.h"
#include "rules/condition.h"
#include "rules/rounds.h"

namespace parma {

Character characterOf(const Combatant& combatant) {
    return {combatant.sheet, ownLayout(combatant)};
}

Combatant combatantFrom(const Character& character, CombatantId id) {
    Combatant combatant{.id = id, .sheet = character.sheet};
    combatant.status.wounds = character.wounds;
    combatant.status.warping = character.warping;
    loseFatigue(combatant, character.fatigue);
    const int score = parmaScore(combatant);
    const bool usable = !character.layout.isEmpty() && planFault(character.layout, score).isEmpty();
    for (const int level : usable ? character.layout : fewThickLayout(planLimits(score)))
        combatant.shells << Shell{.plan = level, .level = level};
    return combatant;
}

void fitToSheet(Combatant& combatant) {
    loseBody(combatant, 0);
    loseFatigue(combatant, 0);
    if (std::ranges::count(combatant.sheet.weapons, combatant.status.wielding, &Weapon::name) == 0)
        combatant.status.wielding.clear();
}

Join copiesOf(const Saga& saga, const Character& character, int count) {
    QStringList taken;
    // The chronicle still speaks of those who have left.
    for (const auto& [combatant, fight] : saga.absent)
        if (fight == saga.current.fight)
            taken << combatant.name();

    const bool foe = character.sheet.side == Side::Foe;
    const QString name = count > 1 ? character.sheet.name + " 1" : character.sheet.name;
    Join join;
    for (int copy = 0; copy < count; ++copy) {
        Combatant combatant = combatantFrom(character, saga.freshId(copy));
        combatant.sheet.name = name;
        combatant.status.rollForMe = foe;
        combatant.status.inside = !foe && saga.fight().place.aegis > 0;
        join.combatants << combatant;
    }
    giveFreeNames(join.combatants, saga.fight(), taken);
    return join;
}

std::optional<Join> partyToBring(const Saga& saga) {
    const Fight& from = saga.fights[saga.current.partyFight];
    const bool someAreHere = std::ranges::any_of(from.combatants, [&](const Combatant& combatant) {
        return saga.fight().find(combatant.id) != nullptr;
    });
    if (someAreHere || !from.hasParty())
        return std::nullopt;
    const Fight party = presentParty(saga);
    return Join{party.combatants, party.groups};
}

const Character* findInRoster(const Library& library, const QString& name) {
    const auto found = std::ranges::find(library.roster, name,
                                         [](const Character& each) { return each.sheet.name; });
    return found == library.roster.end() ? nullptr : &*found;
}

const Absentee* findAbsentee(const Saga& saga, CombatantId who) {
    const auto found =
        std::ranges::find(saga.absent, who, [](const Absentee& each) { return each.combatant.id; });
    return found == saga.absent.end() ? nullptr : &*found;
}

QList<Combatant> absenteesToOffer(const Saga& saga) {
    QList<Combatant> offered;
    for (const auto& [combatant, fight] : saga.absent)
        if (!saga.fight().find(combatant.id) &&
            (combatant.sheet.side == Side::Party || fight == saga.current.fight ||
             combatant.status.pawns.value_or(ByArt{}) != ByArt{}))
            offered.prepend(combatant);
    if (const Outset* outset = saga.outset())
        for (const Combatant& copy : outset->home) {
            offered.removeIf([&](const Combatant& each) { return each.id == copy.id; });
            offered.prepend(copy);
        }
    return offered;
}

QList<CombatantId> magiOfParty(const Fight& fight) {
    return idsWhere(fight, [](const Combatant& each) {
        return each.isMagus() && each.sheet.side == Side::Party && !isHelpless(each);
    });
}

void giveFreeNames(QList<Combatant>& newcomers, const Fight& fight, QStringList alsoTaken) {
    for (const Combatant& each : fight.combatants)
        alsoTaken << each.name();
    for (const Group& group : fight.groups)
        alsoTaken << group.name;
    for (Combatant& each : newcomers) {
        each.sheet.name = distinctName(each.name(), alsoTaken);
        alsoTaken << each.name();
    }
}

} // namespace parma

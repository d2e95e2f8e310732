#include "support/random_fight.h"

#include <algorithm>

namespace parma::test {

Weapon RandomFight::weapon(const QString& name) {
    Weapon weapon{.name = name,
                  .initiative = between(-2, 5),
                  .attack = between(2, 14),
                  .defence = between(0, 12),
                  .damage = between(0, 10),
                  .ability = between(0, 6),
                  .missile = oneIn(4),
                  .magical = oneIn(6)};
    if (oneIn(10))
        weapon.attack.reset();
    if (oneIn(3))
        weapon.missileDefence = between(0, 8);
    if (oneIn(2))
        weapon.form = oneIn(2) ? Art::Te : Art::An;
    return weapon;
}

void RandomFight::arm(Sheet& sheet) {
    for (int* score : {&sheet.size, &sheet.quickness, &sheet.perception, &sheet.presence,
                       &sheet.strength, &sheet.dexterity})
        *score = between(-2, 2);
    sheet.leadership = between(0, 5);
    sheet.encumbrance = between(0, 2);
    if (sheet.kind == Kind::Creature && oneIn(2))
        sheet.realm = upTo(Realm::Divine);
    for (const char* name : {"Axe", "Bow"})
        if (!oneIn(3))
            sheet.weapons << weapon(name);
}

Fighter RandomFight::fighter(const Fight& fight) {
    if (fight.groups.isEmpty() || !oneIn(3))
        return {anyone(fight)};
    return {.group = fight.groups[between(0, static_cast<int>(fight.groups.size()) - 1)].name};
}

Group RandomFight::group(const Fight& fight) {
    Group group{.name = oneIn(2) ? "Turb" : "Band", .bonus = upTo(Stance::Defence)};
    for (int tries = between(1, 4); tries > 0; --tries)
        if (const CombatantId who = anyone(fight); !group.members.contains(who))
            group.members << who;
    if (!oneIn(3))
        group.leader = oneIn(4) ? anyone(fight) : group.members.last();
    if (const CombatantId guarded = anyone(fight); oneIn(3) && !group.members.contains(guarded))
        group.guarding = guarded;
    return group;
}

Attack RandomFight::attack(const Fight& fight) {
    Attack attack{.by = fighter(fight),
                  .at = fighter(fight),
                  .weapon = oneIn(4) ? "Bow" : "",
                  .manner = oneIn(2) ? Manner::Blow : upTo(Manner::Disarm),
                  .modifier = between(-3, 3),
                  .defenceModifier = between(-3, 3),
                  .botchDice = between(0, 2),
                  .exert = oneIn(5),
                  .pastGuard = oneIn(6)};
    if (oneIn(6))
        attack.improvised = weapon("Stool");
    if (oneIn(8))
        attack.attackTotal = between(0, 25);
    if (oneIn(8))
        attack.defenceTotal = between(0, 25);
    return attack;
}

Command RandomFight::meleeCommand(const Fight& fight) {
    const CombatantId who = anyone(fight);
    const auto held = std::ranges::find_if(fight.combatants, [](const Combatant& each) {
        return each.status.heldBy != CombatantId::None;
    });
    if (held != fight.combatants.end() && oneIn(3))
        return oneIn(2) ? Command(LetGo{held->status.heldBy})
                        : Attack{.by = {held->id},
                                 .at = {held->status.heldBy},
                                 .manner = Manner::Grapple};
    const auto point = [&] { return Point{between(-300, 300) / 10.0, between(-300, 300) / 10.0}; };
    switch (between(0, 16)) {
    case 16:
        return SetFooting{
            {who}, upTo(Cover::NearTotal), upTo(Concealment::Total), oneIn(2), oneIn(2)};
    case 15:
        return Go{fighter(fight), oneIn(2) ? Destination{{who}} : Destination{.point = point()},
                  upTo(Pace::Run)};
    case 14: return Put{who, oneIn(6) ? std::nullopt : std::optional(point()), oneIn(2)};
    case 13:
        return oneIn(3) ? Command(SetPlace{.aegisCircle = Circle{point(), between(0, 30)}})
                        : Deploy{between(0, 40)};
    case 12: return BreakTies{};
    case 11: return Ride{{who}, oneIn(2)};
    case 10:
        return SetTactics{{who},
                          {oneIn(2) ? "Bow" : "", oneIn(2) ? anyone(fight) : CombatantId::None,
                           oneIn(2), between(0, 2), between(0, 5)}};
    case 0: return Wield{who, oneIn(2) ? "Axe" : "Bow"};
    case 1: return Exert{fighter(fight)};
    case 2: return LetGo{who};
    case 3: return BreakGroup{"Band"};
    case 4:
    case 5: return FormGroup{group(fight)};
    case 6:
    case 7: return Guard{fighter(fight), oneIn(5) ? CombatantId::None : who};
    default: return Disengage{fighter(fight), oneIn(4)};
    }
}

Command RandomFight::harmCommand(const Fight& fight) {
    const CombatantId who = anyone(fight);
    switch (between(0, 6)) {
    case 0: return Wound{.who = who, .grade = upTo(Grade::Incapacitating)};
    case 1: return Hazard{{who}, between(0, 12), oneIn(2) ? std::optional(Art::Ig) : std::nullopt};
    case 2:
        return PlainRoll{
            who,           "Awareness", between(-2, 6), oneIn(2) ? std::optional(9) : std::nullopt,
            between(0, 3), oneIn(3)};
    case 3:
    case 4:
        return Convalesce{upTo(Period::Season), oneIn(2) ? QList{who} : QList<CombatantId>(),
                          between(0, 5), between(0, 3)};
    default: return Heal{who, oneIn(2) ? Grade::Dead : upTo(Grade::Dead)};
    }
}

} // namespace parma::test

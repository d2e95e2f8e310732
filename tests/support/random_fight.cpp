#include "support/random_fight.h"

#include "design/guidelines.h"
#include "model/fields.h"
#include "model/refusal.h"
#include "play/roster.h"
#include "play/troupe.h"
#include "rules/groups.h"
#include "rules/parma.h"
#include <algorithm>

namespace parma::test {

int RandomFight::between(int lowest, int highest) {
    return lowest + static_cast<int>(m_engine() % static_cast<quint64>(highest - lowest + 1));
}

Settings RandomFight::settings() {
    Settings drawn;
    forEachSetting([&]<class Value>(const Setting<Value>& setting) {
        drawn.*setting.member =
            static_cast<Value>(std::is_same_v<Value, int> ? between(1, 3) : between(0, 1));
    });
    if (oneIn(3))
        drawn.resistance = ResistanceRule::Shells; // they have far more rules to try
    return drawn;
}

Spell RandomFight::spell() {
    Spell spell{.arts = {upTo(Art::Re), static_cast<Art>(between(5, 14))}, .level = between(1, 45)};
    spell.kind = oneIn(2) ? SpellKind::Plain : upTo(SpellKind::Ward);
    spell.boundary = spell.kind == SpellKind::Breaker && oneIn(3);
    spell.indirect = oneIn(15);
    spell.cost = between(0, 3);
    if (spell.kind == SpellKind::Shell) {
        spell.shell = between(1, 15);
        spell.baseLevel = between(10, 70);
        spell.place = upTo(Placement::Inside);
    }
    if (oneIn(4))
        spell.damage = between(0, 10);
    if (oneIn(6))
        spell.requisites << upTo(Art::Vi);
    elaborate(spell);
    return spell;
}

Sheet RandomFight::sheet(const QString& name) {
    Sheet sheet{.name = name,
                .kind = oneIn(3) ? upTo(Kind::Creature) : Kind::Magus,
                .side = upTo(Side::Foe),
                .foreign = oneIn(4)};
    for (int* score : {&sheet.intelligence, &sheet.stamina, &sheet.initiative})
        *score = between(-2, 4);
    for (int* score : {&sheet.parma, &sheet.penetration, &sheet.concentration, &sheet.finesse,
                       &sheet.certamen, &sheet.magicTheory, &sheet.confidence})
        *score = between(0, 5);
    sheet.might = sheet.kind == Kind::Creature ? between(0, 40) : 0;
    sheet.soak = between(0, 12);
    for (const Art art : allArts)
        sheet.arts[art] = between(0, 18);
    sheet.spells << spell();
    arm(sheet);
    gift(sheet);
    return sheet;
}

Saga RandomFight::saga(int size) {
    Saga saga{.settings = settings()};
    Fight& fight = saga.editFight();
    fight.place = {.aura = {upTo(Realm::Divine), between(0, 3)},
                   .aegis = oneIn(2) ? between(5, 25) : 0};
    saga.covenant.aura = {Realm::Magic, between(1, 5)};
    for (int index = 0; index < size; ++index) {
        Character character{sheet(QString("Combatant %1").arg(index + 1))};
        character.layout = evenLayout(planLimits(character.sheet.parma), between(1, 5));
        fight.combatants << combatantFrom(character, saga.freshId(index));
        fight.combatants.last().status.inside = oneIn(2);
        if (saga.settings.wounds == WoundRule::BySize && oneIn(4))
            fight.combatants.last().status.wounds
                << Injury{upTo(Grade::Heavy), 3 * between(0, 1), between(0, 1)};
    }
    if (size > 0 && oneIn(2))
        formGroup(fight, group(fight));
    numberShells(fight.combatants, ShellId{1});
    saga.current.lastId = CombatantId{size};
    return saga;
}

CombatantId RandomFight::anyone(const Fight& fight) {
    return fight.combatants[between(0, static_cast<int>(fight.combatants.size()) - 1)].id;
}

Date RandomFight::date() {
    return {between(1220, 1223), upTo(Season::Winter)};
}

SpellAction RandomFight::spellAction(const Fight& fight) {
    SpellAction action{.delivery = oneIn(4) ? upTo(Delivery::Item) : upTo(Delivery::Cast),
                       .by = anyone(fight),
                       .at = {anyone(fight)},
                       .spell = spell(),
                       .willing = oneIn(10)};
    if (const CombatantId second = anyone(fight); oneIn(5) && second != action.at[0])
        action.at << second;
    if (action.delivery == Delivery::Strike || oneIn(4))
        action.penetration = between(-5, 70);
    if (action.delivery <= Delivery::Cast && oneIn(6))
        action.envelope = between(5, 35);
    if (action.delivery == Delivery::Cast) {
        action.method = oneIn(2) ? Method::Formulaic : upTo(Method::Fast);
        action.vis = oneIn(3) ? between(1, 3) : 0;
        action.modifier = between(-3, 10);
        elaborate(action, fight);
        if (oneIn(10))
            action.finalStrike = action.spell.arts;
    }
    return action;
}

Action RandomFight::action(const Fight& fight) {
    switch (between(0, 9)) {
    case 0: return oneIn(2) ? Action(duelAttack(fight)) : Exchange{between(0, 1), between(0, 1)};
    case 1: return Disengage{fighter(fight), oneIn(2)};
    case 2:
    case 3:
    case 4: return attack(fight);
    default: return spellAction(fight);
    }
}

Command RandomFight::shellCommand(const Fight& fight) {
    const CombatantId who = anyone(fight);
    const ShellRef shell{who, between(1, 3)};

    const bool rebalance = shell.shell == 1;
    switch (between(0, 10)) {
    case 0: return DropShell{shell, rebalance};
    case 1: return ResizeShell{shell, between(0, 22), oneIn(3), rebalance, rebalance};
    case 2: return SetShell{shell, between(0, 15)};
    case 3: return AdoptLayout{who, QList<int>(between(0, 3), 5) << between(1, 15), oneIn(2)};
    case 4: return OrderRebuilding{who, {shell}};
    case 5: return RaiseParma{who};
    case 6: return Touch{who, {anyone(fight)}};
    case 7: return SetRebuilding{who, !oneIn(3)};
    case 8: return RevealLoss{who};
    default: return AddShell{who, anyone(fight), between(1, 12), oneIn(2), rebalance, rebalance};
    }
}

Command RandomFight::combatantCommand(const Saga& saga) {
    const CombatantId who = anyone(saga.fight());
    const QString name = QString("Newcomer %1").arg(between(1, 6));
    switch (between(0, 10)) {
    case 0: return copiesOf(saga, {sheet(name)}, between(1, 2));
    case 1: return Leave{{who}};
    case 2: return EditSheet{who, sheet(oneIn(2) ? name : saga.fight()[who].name())};
    case 3: return Move{who, oneIn(2)};
    case 4:
        return Adjust{.who = who,
                      .body = oneIn(2) ? std::optional(between(0, 3)) : std::nullopt,
                      .fatigue = between(0, 3)};
    case 5:
        return Adjust{.who = who,
                      .ward = between(0, 1) * 20,
                      .hidden = oneIn(3),
                      .rollForMe = oneIn(2),
                      .alias = oneIn(2) ? "a stranger" : ""};
    case 6: return Wound{who, between(0, 20)};
    case 7: return AddEffect{who, {"Dazed", oneIn(2) ? Duration::Sun : Duration::Diameter}};
    case 8: return RemoveEffect{who, "Dazed"};
    case 9: return oneIn(2) ? Command(Rejoin{{saga.absent.value(0).combatant.id}}) : muster(saga);
    default: return Recover{upTo(Recovery::Rest)};
    }
}

Muster RandomFight::muster(const Saga& saga) {
    QList<CombatantId> party;
    for (const Combatant& each : troupeOf(saga))
        if (!oneIn(4))
            party << each.id;
    return musterOf(saga, party);
}

Command RandomFight::turnCommand(const Fight& fight) {
    const CombatantId who = anyone(fight);
    const auto held = std::ranges::find(fight.combatants, true,
                                        [](const Combatant& each) { return each.status.delaying; });
    if (held != fight.combatants.end() && oneIn(2)) // soon, before the round ends
        return StepIn{held->id};
    switch (between(0, 18)) {
    case 0:
        return oneIn(4)   ? Command(Seat{{who}})
               : oneIn(3) ? Command(PassTime{between(1, 900)})
                          : PassSun{};
    case 1: return SetCountdown{between(0, 6), upTo(SunEvent::Sunrise)};
    case 2: return RollInitiative{};
    case 3: return SetInitiative{who, between(0, 12)};
    case 4: return Reorder{who, between(1, 6)};
    case 5:
    case 6:
    case 7:
    case 8:
    case 9: return duelCommand(fight);
    case 10: return RollInitiative{group(fight).members, oneIn(2)};
    case 11: return Delay{oneIn(2) && fight.find(fight.turns.current) ? fight.turns.current : who};
    case 12: return StepIn{who};
    case 13:
        return SetWhereabouts{{who}, oneIn(2) ? Whereabouts::Present : upTo(Whereabouts::Awaited)};
    default: return NextTurn{};
    }
}

Command RandomFight::sagaCommand(const Saga& saga) {
    const CombatantId who = anyone(saga.fight());
    switch (between(0, 14)) {
    case 0: return Extract{who, date()};
    case 1: return ChangeVis{Art::Vi, upTo(Art::Vi), between(0, 6)};
    case 2: return RecordVis{{date(), VisUse::Other, Art::Vi, between(-4, 9), "Found"}};
    case 3: return RecordVis{{date(), VisUse::Casting, Art::Vi, between(-3, 1)}, who};
    case 4: return PayAegis{date(), between(0, 25)};
    case 5: return PayDues{date()};
    case 6: return SetCovenant{{Realm::Magic, between(0, 5)}, {{"Tithe", Art::Vi, 2}}};
    case 7:
        return SetPlace{.aura = Aura{upTo(Realm::Divine), between(0, 3)},
                        .aegis = between(0, 4) * 5};
    case 8: return SetSettings{settings()};
    case 9:
        return oneIn(3) ? Command(Begin{oneIn(2)})
                        : NewFight{.empty = oneIn(3), .prepared = oneIn(2)};
    case 10: return SwitchFight{between(1, 3)};
    case 11: return Keep{{{spell()}, {{sheet("Template")}}}};
    case 12:
        return Import{copiesOf(saga, {sheet("Visitor")}), {{who, sheet(saga.fight()[who].name())}}};
    case 13: return Forget{.characters = {"Template"}};
    default: return Note{"It rains.", oneIn(2)};
    }
}

Command RandomFight::command(const Saga& saga) {
    const Fight& fight = saga.fight();
    if (fight.combatants.isEmpty())
        return partyToBring(saga).value_or(copiesOf(saga, {sheet("Straggler")}, 3));
    // Twilight is too rare to be left to chance.
    for (const Combatant& each : fight.combatants)
        if (each.status.twilightDue + each.status.twilightDepth > 0 && oneIn(4))
            return magicCommand(fight);
    switch (between(0, 18)) {
    case 0:
    case 1: return shellCommand(fight);
    case 2: return combatantCommand(saga);
    case 3:
    case 4: return turnCommand(fight);
    case 5: return sagaCommand(saga);
    case 6:
    case 7: return EndRound{oneIn(5) ? 3 : 1};
    case 8:
    case 9: return attack(fight);
    case 10:
    case 11: return meleeCommand(fight);
    case 12: return harmCommand(fight);
    case 13: return magicCommand(fight);
    default: break;
    }
    SpellAction action = spellAction(fight);
    if (oneIn(6))
        action.spell = designFrom(guidelines()[below(guidelines().size())]);
    if (oneIn(12)) {
        action.at.clear();
        action.thing = oneIn(2) ? "the door" : "";
    }
    return action;
}

Script RandomFight::script() {
    return {.onZero = {upTo(Response::Control), upTo(AbortCost::Round), between(0, 3)},
            .margin = upTo(MarginUse::Spend)};
}

std::optional<Resolution> RandomFight::tryCommand(const Saga& saga, const Command& command) {
    ScriptedTable table(script(), m_dice);
    try {
        const Resolution done = resolve(saga, command, table);
        return oneIn(4) ? withConfidence(saga, done.step).value_or(done) : done;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void RandomFight::play(History& history, int count) {
    while (count > 0) {
        if (auto done = tryCommand(history.saga(), command(history.saga()))) {
            history.push(std::move(done->step));
            --count;
        }
    }
}

} // namespace parma::test

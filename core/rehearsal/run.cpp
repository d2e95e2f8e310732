#include "rehearsal/run.h"

#include "model/refusal.h"
#include "play/resolve.h"
#include "rules/condition.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

void rollMissingInitiative(Field& field) {
    const Fight& fight = field.fight();
    RollInitiative missing;
    for (const Combatant& each : fight.combatants)
        if (!each.status.initiative && takesTurns(fight, each.id))
            missing.who << each.id;
    if (fight.turns.order.isEmpty())
        field.play(RollInitiative{});
    else if (!missing.who.isEmpty())
        field.play(missing);
}

/// A shield grog does not wait for his turn to stand by his magus.
void takeUpGuards(Field& field, Tacticians& tacticians) {
    for (qsizetype index = 0; index < field.fight().combatants.size(); ++index)
        if (const Combatant& each = field.fight().combatants[index];
            tacticians.plan.isClever(each) && isAble(each) && hindranceOf(each).isEmpty())
            if (const auto guard = tacticians.clever->guardFor(field.fight(), each.id))
                field.play(*guard);
}

void keepSpellsUp(Field& field) {
    const auto isDue = [](const Combatant& each) { return each.status.concentrationDue > 0; };
    if (!field.mayConcentrate() || std::ranges::none_of(field.fight().combatants, isDue))
        return;
    for (qsizetype index = 0; index < field.fight().combatants.size(); ++index)
        if (const Combatant& each = field.fight().combatants[index];
            isDue(each) && isConcentrating(field.fight(), each.id))
            field.play(Check{CheckKind::Concentration, each.id});
}

void offerAnswer(Field& field, Tacticians& tacticians, const SpellAction& threat) {
    const Combatant& target = field.fight()[threat.at.first()];
    if (!tacticians.plan.isClever(target) ||
        target.sheet.side == field.fight()[threat.by].sheet.side)
        return;
    const auto answer = tacticians.clever->answerTo(field.fight(), threat, target);
    if (answer && tacticians.simple.appraiser().rules().casting.timesFastCasting)
        field.play(Check{CheckKind::Speed, answer->by, threat.by});
    if (answer && !field.fight()[answer->by].status.tooSlow)
        field.play(*answer);
}

/// Says whether he acted. Whatever the rules refuse costs him his turn, and never the rehearsal.
bool takeTurn(Field& field, CombatantId who, Tacticians& tacticians, Dice& dice, int& refused) {
    try {
        if (escapeOpenTo(field.fight()[who]))
            field.play(BreakFree{who});
        const Combatant& self = field.fight()[who];
        if (!hindranceOf(self).isEmpty() || !isAble(self) || isCowed(self))
            return true;
        const CleverTactician::Turn turn =
            tacticians.plan.isClever(self)
                ? tacticians.clever->choose(field.fight(), who, dice)
                : CleverTactician::Turn{.action =
                                            tacticians.simple.choose(field.fight(), who, dice)};
        if (turn.guard)
            field.play(*turn.guard);
        if (turn.rebuilding)
            field.play(*turn.rebuilding);
        if (const auto* spell = std::get_if<SpellAction>(turn.action))
            offerAnswer(field, tacticians, *spell);
        if (turn.action)
            field.play(*turn.action);
        return turn.action != nullptr;
    } catch (const Refusal&) {
        ++refused;
        return false;
    }
}

/// Keeps an eye on one of each side, for while both stand the fight goes on.
class EndingWatch {
public:
    std::optional<Ending> endingIn(const Fight& fight) {
        const bool goesOn = stands(fight, Side::Party, m_ally) && stands(fight, Side::Foe, m_foe);
        return goesOn ? std::nullopt : endingOf(fight);
    }

private:
    static bool stands(const Fight& fight, Side side, qsizetype& watched) {
        for (; watched < fight.combatants.size(); ++watched)
            if (const Combatant& each = fight.combatants[watched];
                each.sheet.side == side && isAble(each))
                return true;
        return false;
    }

    qsizetype m_ally = 0;
    qsizetype m_foe = 0;
};

class ChronicledField : public Field {
public:
    ChronicledField(const Saga& opening, Dice& dice) : history(opening), m_dice(dice) {}

    const Fight& fight() const override { return history.saga().fight(); }
    void play(const Action& action) override {
        std::visit([&](const auto& each) { perform(each); }, action);
    }
    void play(const Check& check) override { perform(check); }
    void play(const BreakFree& command) override { perform(command); }
    void play(const Guard& command) override { perform(command); }
    void play(const SetRebuilding& command) override { perform(command); }
    void play(const RollInitiative& command) override { perform(command); }
    void play(NextTurn command) override { perform(command); }

    History history;

private:
    void perform(Command command) {
        if (auto* attack = std::get_if<Attack>(&command))
            attack->pastGuard = false; // the tactician says so only of those who have no guard
        ScriptedTable table({}, m_dice);
        history.push(resolve(history.saga(), command, table).step);
    }

    Dice& m_dice;
};

} // namespace

Tacticians::Tacticians(const Encounter& encounter, const RehearsalPlan& given)
    : plan(given), simple(encounter.fight, encounter.settings) {
    if (std::ranges::any_of(encounter.fight.combatants,
                            [&](const Combatant& each) { return plan.isClever(each); }))
        clever.emplace(encounter.fight, simple);
}

Dice diceForRun(const RehearsalPlan& plan, int run) {
    // Far apart, so that the runs of one seed are not those of the next, shifted by one.
    constexpr quint64 stride = 0x9E3779B97F4A7C15;
    return Dice(plan.seed + stride * static_cast<quint64>(run));
}

RunEnd playRun(Field& field, const Encounter& encounter, Tacticians& tacticians, Dice& dice,
               const std::atomic<bool>& stop) {
    if (const auto ending = endingOf(field.fight()))
        return {*ending, 0};
    tacticians.simple.forgetFoes();
    if (field.fight().turns.order.isEmpty())
        takeUpGuards(field, tacticians);
    rollMissingInitiative(field);
    const int first = encounter.fight.clock.round;
    const CombatantId spent =
        encounter.turnSpent ? encounter.fight.turns.current : CombatantId::None;
    int refused = 0;
    EndingWatch watch;
    while (!stop.load(std::memory_order_relaxed)) {
        const int round = field.fight().clock.round;
        const CombatantId who = field.fight().turns.current;
        const bool mayAct = who != CombatantId::None && (round > first || who != spent);
        if (mayAct && takeTurn(field, who, tacticians, dice, refused)) {
            if (const auto ending = watch.endingIn(field.fight()))
                return {*ending, round - first + 1, refused};
            keepSpellsUp(field);
        }
        field.play(NextTurn{});
        if (field.fight().clock.round == round)
            continue;
        // A fire that goes on burning may have ended it.
        if (const auto ending = endingOf(field.fight());
            ending || round - first + 1 == tacticians.plan.rounds)
            return {ending.value_or(Ending::Undecided), round - first + 1, refused};
        keepSpellsUp(field);
    }
    return {};
}

History replayRun(const Encounter& encounter, const RehearsalPlan& plan, int run) {
    Dice dice = diceForRun(plan, run);
    ChronicledField field(sagaOf(encounter), dice);
    Tacticians tacticians(encounter, plan);
    playRun(field, encounter, tacticians, dice, false);
    return field.history;
}

} // namespace parma

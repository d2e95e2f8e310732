#include "rehearsal/quick_field.h"

#include "rules/arithmetic.h"
#include "rules/condition.h"
#include "rules/resistance.h"
#include "rules/rounds.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

/// Threads that shared these would fight over their reference counts, run after run.
Encounter ownCopyOf(Encounter encounter) {
    const auto detach = [](auto&... parts) {
        ((parts.isEmpty() ? parts = {} : (parts.detach(), parts)), ...);
    };
    for (Combatant& each : encounter.fight.combatants) {
        Sheet& sheet = each.sheet;
        sheet.source = sheet.notes = {};
        detach(sheet.name, sheet.bodyTrack.penalties, sheet.fatigueTrack.penalties, sheet.deficient,
               sheet.virtues, each.shells, each.status.wounds, each.status.effects,
               each.status.touching, each.status.wielding);
        for (Weapon& weapon : sheet.weapons)
            detach(weapon.name);
        for (QList<Spell>* spells : {&sheet.spells, &sheet.powers, &sheet.items})
            for (Spell& spell : *spells)
                detach(spell.name, spell.gist, spell.does, spell.worksOn, spell.description,
                       spell.requisites, spell.masteries);
    }
    for (Group& group : encounter.fight.groups)
        detach(group.name, group.members);
    return encounter;
}

/// Whether a blow could touch anyone but those who give and take it.
bool hasTies(const Fight& fight) {
    return fight.duel || !fight.groups.isEmpty() ||
           std::ranges::any_of(fight.combatants, [](const Combatant& each) {
               return each.status.heldBy != CombatantId::None || each.status.concentrationDue > 0 ||
                      !each.status.effects.isEmpty();
           });
}

} // namespace

QuickField::QuickField(const Encounter& encounter, const RehearsalPlan& plan)
    : m_encounter(ownCopyOf(encounter)), m_plan(plan), m_rules(encounter.settings),
      m_tacticians(m_encounter, plan) {
    const QList<Combatant>& everyone = encounter.fight.combatants;
    m_tally.fates.resize(everyone.size());
    for (qsizetype index = 0; index < everyone.size(); ++index)
        if (!listed(m_rules.resistance->shellsOn(everyone[index])).isEmpty())
            m_bearers.push_back(index);
}

void QuickField::run(int index, const std::atomic<bool>& stop) {
    m_fight = m_encounter.fight;
    m_dice = diceForRun(m_plan, index);
    m_place.reset();
    m_tied = hasTies(m_fight);
    m_withParma.clear();
    for (const qsizetype bearer : m_bearers)
        if (std::ranges::any_of(m_fight.combatants.at(bearer).shells, &Shell::isParma))
            m_withParma.push_back(bearer);
    const RunEnd end = playRun(*this, m_encounter, m_tacticians, m_dice, stop);
    if (m_fight.clock.round < m_encounter.fight.clock.round + end.rounds) // it ended in mid-round
        countShells();
    countEnd(index, end);
}

Tally QuickField::takeTally() {
    return std::exchange(m_tally, Tally{.fates = std::vector<Fate>(m_tally.fates.size())});
}

void QuickField::play(const Action& action) {
    // Seeking an aftermath among everyone, blow after blow, would be most of a large fight's work.
    if (const auto* attack = std::get_if<Attack>(&action); attack && !m_tied) {
        const AttackResult result = playAttack(m_fight, m_rules, *attack, *this);
        for (const Hurt& hurt : result.blows)
            m_fight.edit(hurt.victim).status.concentrationDue = 0;
        m_tied = !result.venom.isEmpty();
        return countHarm(*attack, result);
    }
    const Report report = act(m_fight, m_rules, action, *this);
    m_tied = m_tied || hasTies(m_fight);
    if (const auto* attack = std::get_if<AttackResult>(&report.deed))
        countHarm(std::get<Attack>(action), *attack);
    else if (const auto* spell = std::get_if<SpellResult>(&report.deed))
        countHarm(std::get<SpellAction>(action), *spell);
}

void QuickField::play(const Check& check) {
    playCheck(m_fight, m_rules, check, *this);
    settleAftermath(m_fight, m_rules);
}

void QuickField::play(const BreakFree& command) {
    tryEscape(m_fight, m_rules, command.by, command.effect, command.modifier, *this);
    settleAftermath(m_fight, m_rules);
}

void QuickField::play(const RollInitiative& command) {
    rollInitiative(m_fight, m_rules, command.who, *this);
}

void QuickField::play(NextTurn /*command*/) {
    if (m_tied) // a sleeper may have woken
        m_place.reset();
    if (nextTurn(m_fight, m_rules, *this, *this, m_place))
        return;
    settleAftermath(m_fight, m_rules);
    m_tied = hasTies(m_fight);
}

int QuickField::stressDie(const Roll& roll) {
    return readDie(roll, [this](int) { return m_dice.roll(); });
}

int QuickField::botchZeros(const Roll& roll) {
    return readBotchDice(roll, [this](int) { return m_dice.roll(); });
}

void QuickField::countHarm(const Attack& attack, const AttackResult& result) {
    ++m_tally.actions;
    Members felled;
    for (qsizetype blow = 0; blow < result.blows.size(); ++blow) {
        const Hurt& hurt = result.blows[blow];
        if (felled.contains(hurt.victim))
            continue;
        Fate& fate = m_tally.fates[m_fight.indexOf(result.plan.attackers[blow])];
        fate.harm += severityOf(hurt);
        fate.felled += hurt.down ? 1 : 0;
        if (hurt.down) {
            felled << hurt.victim;
            if (m_encounter.fight.combatants.at(m_fight.indexOf(hurt.victim)).sheet.side ==
                Side::Party)
                ++m_tally.fates[m_fight.indexOf(hurt.victim)].felledBy[attack.weapon];
        }
    }
}

void QuickField::countHarm(const SpellAction& action, const SpellResult& result) {
    ++m_tally.actions;
    Fate& fate = m_tally.fates[m_fight.indexOf(action.by)];
    if (action.method == Method::Formulaic)
        ++fate.spellsUsed[label(action.spell)];
    Members felled;
    for (const Impact& impact : result.impacts) {
        if (felled.contains(impact.target))
            continue;
        const int stripped = impact.stripped.value_or(0);
        // All of a creature's Might counts as a killing blow.
        if (stripped > 0)
            fate.harm += divideUp(stripped * static_cast<int>(allGrades.size()),
                                  std::as_const(m_encounter.fight)[impact.target].sheet.might);
        for (const Hurt& hurt : impact.done.hurts)
            fate.harm += severityOf(hurt);
        if (std::ranges::any_of(impact.done.hurts, &Hurt::down) ||
            (stripped > 0 && impact.mightLeft == 0))
            felled << impact.target;
    }
    fate.felled += felled.size();
    for (const CombatantId who : std::as_const(felled))
        ++m_tally.fates[m_fight.indexOf(who)].felledBy[label(action.spell)];
}

ShellTally& QuickField::shellsThisRound(qsizetype bearer) {
    std::vector<ShellTally>& rounds = m_tally.fates[bearer].shells;
    const size_t round = m_fight.clock.round - m_encounter.fight.clock.round;
    rounds.resize(std::max(rounds.size(), round + 1));
    return rounds[round];
}

void QuickField::countShells() {
    // The sun takes every Parma, which says nothing of the foes.
    if (m_fight.clock.nextSun != m_encounter.fight.clock.nextSun)
        m_withParma.clear();
    for (const qsizetype bearer : m_bearers) {
        ShellTally& tally = shellsThisRound(bearer);
        bool hasParma = false;
        for (const Shell& shell : m_fight.combatants.at(bearer).shells) {
            if (!stands(shell))
                continue;
            ++tally.standing;
            tally.levels += shell.level;
            hasParma = hasParma || shell.isParma();
        }
        if (!hasParma)
            tally.firstDown += static_cast<qint64>(std::erase(m_withParma, bearer));
    }
}

void QuickField::countEnd(int index, const RunEnd& end) {
    bool fall = false;
    bool death = false;
    for (qsizetype place = 0; place < m_fight.combatants.size(); ++place) {
        const Combatant& each = m_fight.combatants.at(place);
        const bool out = isOutOfAction(each);
        const bool dead = out && isDead(each);
        Fate& fate = m_tally.fates[place];
        fate.out += out ? 1 : 0;
        fate.dead += dead ? 1 : 0;
        fate.fled += each.status.whereabouts == Whereabouts::Fled ? 1 : 0;
        if (out && each.sheet.side == Side::Party &&
            isAble(m_encounter.fight.combatants.at(place))) {
            fall = true;
            death = death || dead;
        }
    }
    ++m_tally.fights;
    m_tally.refused += end.refused;
    m_tally.withFall += fall ? 1 : 0;
    m_tally.withDeath += death ? 1 : 0;
    if (death && !m_tally.firstRunWithDeath)
        m_tally.firstRunWithDeath = index;
    ++m_tally.byEndingAndRounds.try_emplace({end.ending, end.rounds}, Alike{0, index})
          .first->second.fights;
}

} // namespace parma

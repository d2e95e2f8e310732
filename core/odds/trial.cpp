#include "odds/trial.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"
#include "odds/odds.h"
#include "rules/rebuilding.h"
#include "rules/rego_vim.h"
#include "rules/rounds.h"

namespace parma {
namespace {

/// By then every Parma is whole again, or has stopped growing.
constexpr int roundsToSettle = 12;
/// The floor is tabulated for as many levels as a full search can have; beyond them it is 0.
constexpr int floorColumns = 52;

Fight wholeFight(const Saga& saga) {
    Fight fight = saga.fight();
    fight.clock.sunIn = 0;
    endRound(fight, saga.settings);
    for (const Combatant& combatant : saga.fight().combatants)
        raiseParma(fight, saga.settings, combatant.id);
    return fight;
}

PlanSize roomUnderEveryLimit(Fight fight, const Ruleset& rules, CombatantId magus) {
    PlanSize room = roomForOwnShells(fight, magus);
    replaceLayout(fight, magus, {});
    const auto fits = [&](const QList<int>& layout) {
        Shells shells = fight[magus].shells;
        const qsizetype place = std::ranges::find_if(shells, &Shell::isParma) - shells.begin();
        for (const int level : layout)
            shells.insert(place, {.plan = level, .level = level});
        return regoVimFault(shells, rules).isEmpty();
    };
    while (room.levels > 0 && !fits({room.levels}))
        --room.levels;
    while (room.shells > 0 && !fits(QList<int>(room.shells, 1)))
        --room.shells;
    room.shells = std::min(room.shells, room.levels);
    room.levels = std::min(room.levels, room.shells * room.thickest);
    return room;
}

std::vector<double> chancesByShellsPassed(const Defences& defences, qsizetype most) {
    std::vector<double> chances;
    for (Passage passage; passage.shellsPassed() <= most;
         passage.crossings.append({.passed = true})) {
        const auto next = defences.after(passage);
        if (const auto* roll = std::get_if<Contest>(&next))
            chances.push_back(chanceToAffect(*roll));
        else
            chances.push_back(std::get<Outcome>(next) == Outcome::Affected ? 1 : 0);
    }
    return chances;
}

} // namespace

PreparedThreat::PreparedThreat(const Saga& saga, CombatantId defender, const Threat& threat)
    : fight(wholeFight(saga)), rules(saga.settings), magus(defender) {
    if (parmaScore(fight[magus]) == 0)
        throw Refusal{phrase(tr("%1 has no Parma to lay out."), fight[magus].name())};
    room = roomUnderEveryLimit(fight, rules, magus);

    Fight field = fight; // only its Aegis changes
    int rounds = 0;
    for (const auto& part : threat) {
        if (const auto* end = std::get_if<EndRound>(&part)) {
            rounds = std::min(rounds + end->times, roundsToSettle);
            if (field.place.aegisBroken)
                endRound(field, rules);
            continue;
        }
        const auto& action = std::get<SpellAction>(part);
        bool fellsAegis = false;
        for (const CombatantId target : action.at) {
            const Defences defences = defencesOf(field, rules, action, field[target]);
            Blow blow{defences.approach, action.penetration.value_or(0)};
            const Passage bare = cross(blow.approach, blow.penetration, {});
            fellsAegis = fellsAegis || bare.fellsAegis();
            if (target != magus)
                continue;
            if (blows.size() == limits::threatStrikes)
                throw Refusal{
                    phrase(tr("A threat may hold at most %1 strikes."), limits::threatStrikes)};
            blow.affects =
                chancesByShellsPassed(defences, field[magus].shells.size() + room.shells + 1);
            if (blow.approach.meetsParma || blow.approach.meetsRegoVim) {
                blow.roundsBefore = std::exchange(rounds, 0);
                blows.push_back(blow);
            } else {
                unstoppable += blow.chanceAfter(bare);
            }
        }
        if (fellsAegis)
            breakAegis(field.place, rules.shells.shellsFall);
    }
}

Trial::Trial(const PreparedThreat& prepared, int count) : m_threat(prepared), m_count(count) {
    Fight fight = prepared.fight;
    m_firstOwn = replaceLayout(fight, prepared.magus, QList<int>(count, 1));
    for (const Combatant& maker : std::as_const(fight.combatants)) {
        Builder builder{parmaScore(maker)};
        for (const ShellAddress place : planOf(fight, maker.id))
            if (place.bearer == fight.indexOf(prepared.magus) &&
                !isLasting(hindranceTo(fight, prepared.rules, maker, place)))
                builder.shells.push_back(place.index);
        if (!builder.shells.empty())
            m_builders.push_back(builder);
    }
    m_whole = m_shells = fight[prepared.magus].shells;
    for (Shell& own : std::span(m_whole).subspan(m_firstOwn, count))
        own.level = own.plan;
    tabulateFloor();
}

void Trial::tabulateFloor() {
    Shells fullest = m_whole;
    int others = -m_count;
    for (Shell& shell : fullest) {
        shell.level = shell.plan;
        others += shell.plan;
    }
    const int pointsARound = parmaScore(m_threat.fight[m_threat.magus]);
    const auto& blows = m_threat.blows;
    m_floor.assign((blows.size() + 1) * floorColumns, 0);
    for (size_t index = blows.size(); index-- > 0;) {
        const PreparedThreat::Blow& blow = blows[index];
        const double least = blow.chanceAfter(cross(blow.approach, limits::ceiling, fullest));
        for (int levels = 0; levels < floorColumns - 1; ++levels) {
            const int most =
                std::min(levels + blow.roundsBefore * pointsARound, m_threat.room.levels);
            const bool passes = blow.penetration > blow.approach.aegis + others + most;
            m_floor[index * floorColumns + levels] =
                (passes ? least : 0) + floorAt(index + 1, most);
        }
    }
}

double Trial::floorAt(size_t blow, int levels) const {
    return m_floor[blow * floorColumns + std::min(levels, floorColumns - 1)];
}

void Trial::rebuild() {
    const std::span shells(m_shells.data(), m_shells.size());
    for (const Builder& builder : m_builders) {
        int points = builder.points;
        for (auto index = builder.shells.begin(); points > 0 && index != builder.shells.end();
             ++index)
            if (shells[*index].isShort())
                points -= buildShell(m_shells, shells[*index], points, m_threat.rules);
    }
}

void Trial::closeRounds(int rounds) {
    const std::span shells(m_shells.data(), m_shells.size());
    std::ranges::for_each(shells, dropIfDoomed);
    rebuild();
    std::ranges::for_each(shells, clearMarks);
    while (--rounds > 0)
        rebuild();
}

double Trial::expectedHits(std::span<const int> layout, double limit) {
    std::copy(m_whole.cbegin(), m_whole.cend(), m_shells.begin());
    const std::span own(m_shells.data() + m_firstOwn, layout.size());
    for (size_t index = 0; index < layout.size(); ++index)
        own[index].plan = own[index].level = layout[index];

    double hits = m_threat.unstoppable;
    size_t played = 0;
    for (const PreparedThreat::Blow& blow : m_threat.blows) {
        if (blow.roundsBefore > 0)
            closeRounds(blow.roundsBefore);
        const Passage passage = cross(blow.approach, blow.penetration, m_shells);
        strikeShells(m_shells, passage, m_threat.rules.shells.shellsFall);
        hits += blow.chanceAfter(passage);
        int standing = 0;
        for (const Shell& shell : own)
            standing += shell.level;
        if (const double least = hits + floorAt(++played, standing); least > limit)
            return least;
    }
    return hits;
}

} // namespace parma

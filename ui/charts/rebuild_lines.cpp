#include "charts/rebuild_lines.h"

#include "rules/condition.h"
#include "rules/rounds.h"

#include <algorithm>

namespace parma::ui {
namespace {

void countIn(ParmaLevels& levels, CombatantId magus, const Combatant& bearer,
             const Shells& shells) {
    for (const Shell& shell : shells) {
        if (!shell.isParma() || bearer.makerOf(shell) != magus)
            continue;
        (shell.isLent() ? levels.lent : levels.own) += shell.level;
        levels.planned += shell.plan;
        levels.whole = levels.whole && !shell.isShort();
    }
}

ParmaLevels levelsMadeBy(CombatantId magus, const Fight& fight) {
    ParmaLevels levels;
    for (const Combatant& bearer : fight.combatants)
        countIn(levels, magus, bearer, bearer.shells);
    return levels;
}

QList<ParmaLevels> levelsAhead(CombatantId magus, const Fight& fight, const Forecast& forecast) {
    QList<ParmaLevels> ahead;
    for (const Combatant& bearer : fight.combatants) {
        const QList<Shells> rounds = forecast.shellsOf(bearer.id);
        ahead.resize(rounds.size());
        for (qsizetype index = 0; index < rounds.size(); ++index)
            countIn(ahead[index], magus, bearer, rounds[index]);
    }
    return ahead;
}

struct ClosedRound {
    Fight before; ///< as it stood until the round closed
    std::optional<SunEvent> sun;
};

/// Oldest first.
QList<ClosedRound> latestRounds(const History& history, int count) {
    const QList<Step>& line = history.line();
    const int fight = history.saga().current.fight;
    const int earliest = history.saga().fight().clock.round - count;
    int first = static_cast<int>(line.size());
    for (int index = first - 1; index >= 0; --index) {
        if (line[index].fight != fight)
            continue;
        first = index;
        if (line[index].round < earliest)
            break;
    }
    QList<ClosedRound> past;
    Saga saga = history.sagaBefore(first);
    for (int index = first; index < line.size(); ++index) {
        Fight standing = saga.fight();
        for (const Event& event : line[index].events) {
            const bool closes =
                saga.current.fight == fight && std::holds_alternative<Set<Clock>>(event);
            const int round = saga.fight().clock.round;
            applyEvent(saga, event);
            if (!closes || saga.fight().clock.round <= round)
                continue;
            if (round >= earliest)
                past << ClosedRound{standing, saga.fight().clock.nextSun == standing.clock.nextSun
                                                  ? std::nullopt
                                                  : std::optional(standing.clock.nextSun)};
            standing = saga.fight();
        }
    }
    return past;
}

} // namespace

QList<CombatantId> rebuilders(const Fight& fight) {
    QList<CombatantId> makers;
    for (const Combatant& bearer : fight.combatants)
        for (const Shell& shell : bearer.shells)
            if (shell.isShort() || (shell.isParma() && shell.knockedDown))
                makers << bearer.makerOf(shell);
    QList<CombatantId> inOrder;
    for (const Combatant& each : fight.combatants)
        if (makers.contains(each.id) && !isHelpless(each))
            inOrder << each.id;
    return inOrder;
}

RebuildLines rebuildLines(const History& history, int count) {
    const Fight& fight = history.saga().fight();
    const Clock& clock = fight.clock;
    const QList<CombatantId> magi = rebuilders(fight);
    if (magi.isEmpty())
        return {};
    RebuildLines chart{.now = clock.round};
    const QList<ClosedRound> past = latestRounds(history, count / 4);
    for (const ClosedRound& then : past)
        chart.rounds << ChartedRound{then.before.clock.round, then.sun};

    for (int ahead = 0; chart.rounds.size() < count; ++ahead)
        chart.rounds << ChartedRound{clock.round + ahead, ahead + 1 == clock.sunIn
                                                              ? std::optional(clock.nextSun)
                                                              : std::nullopt};

    const Forecast forecast(fight, history.saga().settings, count);
    for (const CombatantId magus : magi) {
        RebuildLine line{.name = fight.find(magus)->name()};
        for (const ClosedRound& then : past)
            line.levels << levelsMadeBy(magus, then.before);
        const QList<ParmaLevels> ahead = levelsAhead(magus, fight, forecast);
        line.levels << levelsMadeBy(magus, fight) << ahead;
        line.levels.resize(count);
        if (const auto whole = std::ranges::find_if(ahead, &ParmaLevels::whole);
            whole != ahead.end())
            line.wholeAfter = clock.round + static_cast<int>(whole - ahead.begin());
        chart.lines << line;
    }
    return chart;
}

} // namespace parma::ui

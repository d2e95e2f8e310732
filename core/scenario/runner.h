#pragma once

#include "odds/attack_odds.h"
#include "odds/odds.h"
#include "play/history.h"
#include "play/resolve.h"
#include "referee/referee.h"
#include "scenario/scenario.h"

#include <QCoreApplication>

namespace parma {

/// What came of one step of a scenario.
struct Played {
    std::optional<Resolution> resolution; ///< absent if it was refused, or only asked the odds
    std::optional<QString> refusal;
    std::optional<Odds> odds;
    std::optional<AttackOdds> attackOdds;
};

/// Plays a scenario a step at a time. It keeps the past only if it is asked to, or some step
/// corrects it.
class Runner {
    Q_DECLARE_TR_FUNCTIONS(parma::Runner)

public:
    Runner(const Scenario& scenario, quint64 seed, bool keepsPast = false);

    bool finished() const { return m_next == m_steps.size(); }
    /// Throws an InputError if the step lists too few or too many faces.
    Played playNext();

    const Saga& saga() const { return m_session.saga(); }
    const History& history() const { return m_session.kept(); }
    /// The JSON line of the step just played.
    QJsonObject line(const Played& played) const;

private:
    Resolution correct(const ScenarioCorrection& wanted, ScriptedTable& fresh);

    QList<ScenarioStep> m_steps;
    qsizetype m_next = 0;
    Session m_session;
    Referee m_referee{m_session};
    Dice m_dice;
    bool m_keepsPast;
    QList<int> m_numbers; ///< for each step in its line, which of the scenario's it is, from 1
};

/// Throws the InputError that playing would, so that it comes before any output.
void checkDice(const Scenario& scenario, quint64 seed);

struct PlayedScenario {
    History history;
    QStringList refusals; ///< each with its step
};

/// Plays every step, to be undone or continued in the window.
PlayedScenario playScenario(const Scenario& scenario, quint64 seed);

QString stepPlace(qsizetype index);

} // namespace parma

#pragma once

#include "odds/odds.h"
#include "play/history.h"
#include "play/resolve.h"
#include "scenario/scenario.h"

namespace parma {

/// What came of one step of a scenario.
struct Played {
    std::optional<Resolution> resolution; ///< absent if it was refused, or only asked the odds
    std::optional<QString> refusal;
    std::optional<Odds> odds;
};

/// Plays a scenario a step at a time, keeping only the present state.
class Runner {
public:
    Runner(const Scenario& scenario, quint64 seed)
        : m_steps(scenario.steps), m_saga(scenario.opening), m_dice(seed) {}

    bool finished() const { return m_next == m_steps.size(); }
    /// Throws an InputError if the step lists too few or too many faces.
    Played playNext();

    const Saga& saga() const { return m_saga; }
    /// The JSON line of the step just played.
    QJsonObject line(const Played& played) const;

private:
    QList<ScenarioStep> m_steps;
    qsizetype m_next = 0;
    Saga m_saga;
    Dice m_dice;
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

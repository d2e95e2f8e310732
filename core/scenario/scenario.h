#pragma once

#include "play/command.h"
#include "play/correction.h"
#include "play/tables.h"
#include "scenario/input_error.h"

#include <QJsonObject>

/// A fight written down: who is there and what happens.
namespace parma {

/// A step as a correction gives it. Its dice, if it lists any, replace the old ones.
struct Replacement {
    int step = 0; ///< in the scenario, from 1
    Command command;
    Script script;
    QStringList keys; ///< those that it states; a decision that it does not state stays as it was
};

/// A step that changes an earlier one.
struct ScenarioCorrection {
    Amendment amendment = Amendment::Correct;
    Replacement first;          ///< only its number counts for one struck out
    QList<Replacement> changed; ///< later steps that are to go otherwise
    QList<int> dropped;
};

struct ScenarioStep {
    Command command;
    Script script;
    QString why;
    bool odds = false; ///< report the odds, and change nothing
    QJsonObject expect;
    std::optional<ScenarioCorrection>
        correction; ///< in place of the command; `script` has its new dice
};

struct Scenario {
    Saga opening;
    QList<ScenarioStep> steps;
};

/// Both throw an InputError, before any step has run.
Scenario parseScenario(const QString& text);
Scenario readScenario(const QString& path);

/// The opening must be a saga of one fight, before its first round has begun.
QByteArray scenarioText(const Scenario& scenario);

} // namespace parma

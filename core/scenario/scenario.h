#pragma once

#include "play/command.h"
#include "play/tables.h"
#include "scenario/input_error.h"

#include <QJsonObject>

/// A fight written down: who is there and what happens.
namespace parma {

struct ScenarioStep {
    Command command;
    Script script;
    QString why;
    bool odds = false; ///< report the odds, and change nothing
    QJsonObject expect;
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

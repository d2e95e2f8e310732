#pragma once

#include "model/saga.h"
#include "play/resolve.h"

#include "odds/attack_odds.h"
#include "odds/odds.h"
#include <QJsonObject>

/// The JSON line of a step, and `expect`.
namespace parma {

struct Node;

/// The keys that every line has: the state of the fight on the table.
QJsonObject stateJson(const Saga& saga);

/// The keys that tell what a step did. `saga` is as the step left it.
QJsonObject resolutionJson(const Saga& saga, const Resolution& resolution);

QJsonObject oddsJson(const Odds& odds);
QJsonObject oddsJson(const AttackOdds& odds);

/// Throws an InputError if an `expect` has a key or a name that no line could have.
void checkExpectation(const Node& expect);

/// Each key of `expect` that does not hold in `line`, with both values.
QStringList unmetExpectations(const QJsonObject& expect, const QJsonObject& line);

} // namespace parma

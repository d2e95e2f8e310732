#pragma once

#include "play/history.h"

namespace parma {

/// A step that the rules call for at this moment. Nothing takes it but the storyguide.
struct Offer {
    QString reason;
    QString name;
    Command command;
};

QList<Offer> offersNow(const History& history);

/// The rolls of the latest step on which whoever made them may spend one more Confidence point.
QList<Subject> rollsOpenToConfidence(const History& history);
/// The answers of a step, with one more point spent on that roll.
Answers withConfidenceOn(Answers answers, const Subject& roll);

/// What the latest step's spell came to at this target, which she may overrule.
std::optional<Outcome> latestOutcomeAt(const History& history, CombatantId target);

} // namespace parma

#pragma once

#include "narrate/stories.h"
#include "play/draft.h"
#include "rules/turn_loop.h"

namespace parma {

/// Tells of the effects that repeat as a round ends, and of any new initiative.
class RepetitionTeller : public Witness {
public:
    explicit RepetitionTeller(Draft& told) : draft(told), fight(told.fight()) {}

    Draft& draft;
    /// The rules work on a copy, since settling the draft leaves no reference into it safe.
    Fight fight;

    void repeated(const QList<Repetition>& effects, const Aftermath& aftermath) override {
        draft.fight() = fight;
        for (const Repetition& each : effects)
            tellRepetition(draft.story(), each);
        tellAftermath(draft.story(), aftermath);
    }

    void opened(const QList<InitiativeRoll>& rolls) override {
        draft.fight() = fight;
        if (!rolls.isEmpty())
            tellInitiative(draft.story(), rolls);
    }
};

} // namespace parma

#include "play/rehearsal.h"

#include "model/refusal.h"
#include "play/pending.h"

namespace parma {

Rehearsal rehearse(const Saga& saga, const Command& command) {
    Rehearsal rehearsal{saga, {}};
    try {
        Dice dice(0);
        const auto progress = PendingAction(command).advance(saga, dice);
        const auto* done = std::get_if<Resolution>(&progress);
        if (done && done->step.answers.isEmpty())
            applyEvents(rehearsal.saga, done->step.events);
    } catch (const Refusal& refusal) {
        rehearsal.refusal = refusal.reason;
    }
    return rehearsal;
}

} // namespace parma

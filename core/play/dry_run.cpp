#include "play/dry_run.h"

#include "model/refusal.h"
#include "play/pending.h"

namespace parma {

DryRun dryRun(const Saga& saga, const Command& command) {
    DryRun tried{saga, {}};
    try {
        Dice dice(0);
        const auto progress = PendingAction(command).advance(saga, dice);
        const auto* done = std::get_if<Resolution>(&progress);
        if (done && done->step.answers.isEmpty())
            applyEvents(tried.saga, done->step.events);
    } catch (const Refusal& refusal) {
        tried.refusal = refusal.reason;
    }
    return tried;
}

} // namespace parma

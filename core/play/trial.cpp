#include "play/trial.h"

#include "model/refusal.h"
#include "play/pending.h"

namespace parma {

Trial tryOut(const Saga& saga, const Command& command) {
    Trial trial{saga, {}};
    try {
        Dice dice(0);
        const auto progress = PendingAction(command).advance(saga, dice);
        const auto* done = std::get_if<Resolution>(&progress);
        if (done && done->step.answers.isEmpty())
            applyEvents(trial.saga, done->step.events);
    } catch (const Refusal& refusal) {
        trial.refusal = refusal.reason;
    }
    return trial;
}

} // namespace parma

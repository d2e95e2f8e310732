#include "narrate/stories.h"
#include "narrate/wording.h"
#include "play/draft.h"
#include "play/party.h"
#include "play/repetition_teller.h"
#include "rules/resting.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

/// "1 day and 30 minutes".
QString spanText(int minutes) {
    const int days = minutes / minutesInDay;
    const int hours = minutes % minutesInDay / minutesInHour;
    const int rest = minutes % minutesInHour;
    QStringList parts;
    if (days > 0)
        parts << (days == 1 ? tr("1 day") : tr("%n days", nullptr, days));
    if (hours > 0)
        parts << (hours == 1 ? tr("1 hour") : tr("%n hours", nullptr, hours));
    if (rest > 0)
        parts << (rest == 1 ? tr("1 minute") : tr("%n minutes", nullptr, rest));
    return listText(parts);
}

void tellTimePassed(Draft& draft, const TimePassed& passed) {
    if (passed.suns > 1)
        draft.tell(Tone::Plain, tr("Sunrise or sunset comes %n times.", nullptr, passed.suns));
    tellRoundEnd(draft.story(), draft.saga.settings, passed.end);
    for (const CombatantId magus : passed.rebuilt)
        draft.tell(Tone::Parma, phrase(tr("%1’s Parma is whole again."), draft.nameOf(magus)));
    for (const auto& [who, fatigue, might] : passed.rested) {
        QStringList gains;
        if (fatigue > 0)
            gains << phrase(tr("%1 of Fatigue"), levelsText(fatigue));
        if (might > 0)
            gains << phrase(tr("%1 of Might"), pointsText(might));
        draft.tell(Tone::Plain, phrase(tr("%1 regains %2."), draft.nameOf(who), listText(gains)));
    }
}

} // namespace

void perform(Draft& draft, const PassTime& command) {
    const int minutes =
        command.minutes + command.hours * minutesInHour + command.days * minutesInDay;
    if ((minutes > 0) == command.untilSunrise)
        throw Refusal{tr("Say how long passes: either minutes, hours and days, or until sunrise.")};
    const int span = command.untilSunrise ? minutesToSunrise(draft.fight().clock) : minutes;
    draft.nameStep(phrase(tr("Let %1 pass"), spanText(span)));
    Entry& entry = draft.tell(Tone::Plain, phrase(tr("Everyone rests for %1."), spanText(span)));
    entry.players = entry.headline;

    for (Combatant* atHome : editHome(draft.saga))
        passTimeAway(*atHome, draft.saga.fight().clock, draft.saga.settings, span);
    RepetitionTeller witness(draft);
    const TimePassed passed =
        passTime(witness.fight, draft.saga.settings, span, draft.table, witness);
    draft.fight() = witness.fight;
    tellTimePassed(draft, passed);
    witness.opened(rollForNewRound(witness.fight, draft.saga.settings, draft.table));
    if (passed.harmCutShort)
        draft.warn(tr("An effect that repeats was played for two minutes only"), Topic::Effects);
}

} // namespace parma

#include "narrate/narration.h"

#include "narrate/agreement.h"
#include "narrate/secrets.h"

namespace parma {

Entry& Narration::tell(Tone tone, const QString& headline) const {
    return m_entries.emplace_back(Entry{.round = m_round, .tone = tone, .headline = headline});
}

Entry& Narration::tellOf(CombatantId subject, Tone tone, const QString& headline) const {
    Entry& entry = tell(tone, headline);
    if (figuresArePublic(fight[subject]))
        entry.players = headline;
    return entry;
}

Entry& Narration::tellOpenly(const Fighter& subject, Tone tone, const QString& pattern,
                             const QString& plural) const {
    Entry& entry = tell(tone, saidOf(subject, fight.nameOf(subject), pattern, plural));
    if (nameIsPublic(fight[fight.vanguardOf(subject)]))
        entry.players = saidOf(subject, publicLabel(fight, subject), pattern, plural);
    return entry;
}

} // namespace parma

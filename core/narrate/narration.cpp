#include "narrate/narration.h"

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

Entry& Narration::tellOpenly(CombatantId subject, Tone tone, const QString& headline) const {
    Entry& entry = tell(tone, headline);
    if (nameIsPublic(fight[subject]))
        entry.players = headline;
    return entry;
}

} // namespace parma

#pragma once

#include "model/fight.h"
#include "narrate/entry.h"

namespace parma {

/// Adds entries about a fight, as it stands after what is being told.
class Narration {
public:
    Narration(const Fight& told, int round, QList<Entry>& entries)
        : fight(told), m_round(round), m_entries(entries) {}

    const Fight& fight;

    const Combatant& operator[](CombatantId id) const { return fight[id]; }
    QString nameOf(CombatantId id) const { return fight[id].name(); }

    /// An entry that the players do not see.
    Entry& tell(Tone tone, const QString& headline) const;
    /// An entry whose headline the players see, if they may know its subject's figures.
    Entry& tellOf(CombatantId subject, Tone tone, const QString& headline) const;
    /// The sentence `pattern` with its subject's name in it. The players see it, with any alias, if
    /// they know that he is there. A subject that may be a group needs the `plural` too.
    Entry& tellOpenly(const Fighter& subject, Tone tone, const QString& pattern,
                      const QString& plural = {}) const;

private:
    int m_round;
    QList<Entry>& m_entries;
};

} // namespace parma

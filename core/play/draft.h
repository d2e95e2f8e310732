#pragma once

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/narration.h"
#include "narrate/secrets.h"
#include "play/resolve.h"

#include <QCoreApplication>

namespace parma {

/// A step being worked out on a copy of the saga. Its events are the difference from the
/// original, so no command has to list its own, and a refusal just throws the copy away.
class Draft {
    Q_DECLARE_TR_FUNCTIONS(parma::Draft)

public:
    Draft(const Saga& start, Table& source);

    Saga saga;
    Table& table;
    Resolution result;

    Fight& fight() { return saga.editFight(); }
    const Combatant& operator[](CombatantId id) const { return saga.fight()[id]; }
    QString nameOf(CombatantId id) const { return (*this)[id].name(); }

    /// Names the step, for Undo and Redo.
    void nameStep(const QString& name) { result.step.name = name; }
    Narration story() { return {saga.fight(), m_round, result.step.entries}; }
    Entry& tell(Tone tone, const QString& headline) { return story().tell(tone, headline); }
    Entry& tellOf(CombatantId subject, Tone tone, const QString& headline) {
        return story().tellOf(subject, tone, headline);
    }
    /// Of something that is allowed, but probably not meant. It goes under the latest entry.
    void warn(const QString& text, Topic topic = Topic::None);
    /// Turns the changes so far into events, so that each round of a long step leaves its own.
    void settle();

private:
    Saga m_settled;
    int m_round;
};

/// Settles what follows from where everyone now stands, and tells who has crossed the Aegis.
void tellCrossings(Draft& draft, const Fight& before);

} // namespace parma

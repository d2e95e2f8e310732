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

// perform_actions.cpp

void perform(Draft& draft, const SpellAction& command);
void perform(Draft& draft, const Attack& command);
void perform(Draft& draft, const Disengage& command);
void perform(Draft& draft, const PlainRoll& command);
void perform(Draft& draft, const Check& command);

// perform_time.cpp
void perform(Draft& draft, const EndRound& command);
void perform(Draft& draft, const PassSun& command);
void perform(Draft& draft, const SetCountdown& command);
void perform(Draft& draft, const NextTurn& command);
void perform(Draft& draft, const RollInitiative& command);
void perform(Draft& draft, const BreakTies& command);
void perform(Draft& draft, const SetInitiative& command);
void perform(Draft& draft, const Reorder& command);
void perform(Draft& draft, const Delay& command);
void perform(Draft& draft, const StepIn& command);
void perform(Draft& draft, const SetWhereabouts& command);

// perform_shells.cpp
void perform(Draft& draft, const AddShell& command);
void perform(Draft& draft, const DropShell& command);
void perform(Draft& draft, const ResizeShell& command);
void perform(Draft& draft, const SetShell& command);
void perform(Draft& draft, const AdoptLayout& command);
void perform(Draft& draft, const OrderRebuilding& command);
void perform(Draft& draft, const RaiseParma& command);
void perform(Draft& draft, const Touch& command);
void perform(Draft& draft, const Share& command);
void perform(Draft& draft, const SetRebuilding& command);
void perform(Draft& draft, const RevealLoss& command);

// perform_combatants.cpp
void perform(Draft& draft, const Join& command);
void perform(Draft& draft, const Leave& command);
void perform(Draft& draft, const Rejoin& command);
void perform(Draft& draft, const Muster& command);
void perform(Draft& draft, const EditSheet& command);
void perform(Draft& draft, const Move& command);
void perform(Draft& draft, const Adjust& command);

void perform(Draft& draft, const AddEffect& command);
void perform(Draft& draft, const RemoveEffect& command);
void perform(Draft& draft, const Recover& command);

// perform_wounds.cpp
void perform(Draft& draft, const Wound& command);
void perform(Draft& draft, const Hazard& command);
void perform(Draft& draft, const Heal& command);
void perform(Draft& draft, const Convalesce& command);
// perform_melee.cpp
void perform(Draft& draft, const Wield& command);
void perform(Draft& draft, const Ride& command);
void perform(Draft& draft, const Exert& command);
void perform(Draft& draft, const LetGo& command);
void perform(Draft& draft, const FormGroup& command);
void perform(Draft& draft, const BreakGroup& command);
void perform(Draft& draft, const Guard& command);
void perform(Draft& draft, const SetTactics& command);
// perform_certamen.cpp
void perform(Draft& draft, const BeginDuel& command);
void perform(Draft& draft, const Exchange& command);
void perform(Draft& draft, const OrderDuel& command);
void perform(Draft& draft, const DuelAttack& command);

void perform(Draft& draft, const Surrender& command);
void perform(Draft& draft, const EndDuel& command);

// perform_vis.cpp
void perform(Draft& draft, const Extract& command);
void perform(Draft& draft, const ChangeVis& command);
void perform(Draft& draft, const RecordVis& command);
void perform(Draft& draft, const PayAegis& command);
void perform(Draft& draft, const PayDues& command);
void perform(Draft& draft, const SetCovenant& command);

// perform_saga.cpp
void perform(Draft& draft, const SetPlace& command);
void perform(Draft& draft, const SetSettings& command);
void perform(Draft& draft, const NewFight& command);
void perform(Draft& draft, const SwitchFight& command);
void perform(Draft& draft, const Begin& command);
void perform(Draft& draft, const Note& command);
void perform(Draft& draft, const Keep& command);
void perform(Draft& draft, const Forget& command);
void perform(Draft& draft, const Import& command);

} // namespace parma

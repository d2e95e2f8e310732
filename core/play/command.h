#pragma once

#include "play/commands/certamen.h"
#include "play/commands/combatants.h"
#include "play/commands/ground.h"
#include "play/commands/magic.h"
#include "play/commands/melee.h"
#include "play/commands/saga.h"
#include "play/commands/shells.h"
#include "play/commands/time.h"
#include "play/commands/vis.h"
#include "rules/act.h"

#include <variant>

namespace parma {

/// Everything that can be done to a saga. Each command is also a step in scenario files.
using AnyCommand =
    std::variant<SpellAction, EndRound, PassSun, PassTime, SetCountdown, NextTurn, RollInitiative,
                 SetInitiative, Reorder, AddShell, DropShell, ResizeShell, SetShell, AdoptLayout,
                 OrderRebuilding, RaiseParma, Touch, SetRebuilding, RevealLoss, Join, Leave, Rejoin,
                 EditSheet, Move, Adjust, Wound, AddEffect, RemoveEffect, SetCondition, BreakFree,
                 StandUp, Recover, BeginDuel, Exchange, DuelAttack, OrderDuel, Surrender, EndDuel,
                 Extract, ChangeVis, RecordVis, PayAegis, PayDues, SetCovenant, SetPlace,
                 SetSettings, NewFight, SwitchFight, Note, Keep, Forget, Import, Attack, Disengage,
                 Delay, StepIn, SetWhereabouts, Wield, Exert, LetGo, FormGroup, BreakGroup, Guard,
                 Hazard, Heal, Convalesce, PlainRoll, Check, ShareParma, Muster, SetTactics, Begin,
                 BreakTies, Ride, Seat, Go, Put, Deploy, SetFooting>;

/// Any one of them. Copying a variant of so many types takes seconds to compile, so that is done
/// once, in command.cpp, and not in every file.
class Command : public AnyCommand {
    template <class Wanted, class... All>
    static constexpr size_t indexIn(const std::variant<All...>*) {
        size_t index = 0;
        (void)((std::is_same_v<Wanted, All> || (++index, false)) || ...);
        return index;
    }
    template <class One>
    static constexpr size_t indexOf = indexIn<One>(static_cast<AnyCommand*>(nullptr));

public:
    Command();
    template <class One>
    requires(indexOf<One> < std::variant_size_v<AnyCommand>) Command(One one)
        : Command(indexOf<One>, &one) {}
    Command(const Command& other);
    Command(Command&& other) noexcept;
    Command& operator=(const Command& other);
    Command& operator=(Command&& other) noexcept;
    ~Command();

private:
    /// Moves from `one`, which is of the type with that index.
    Command(size_t index, void* one);
};

/// What can be dragged onto a card.
using Deed = std::variant<SpellAction, Attack>;

const Traits& traitsOf(const Command& command);
inline Role roleOf(const Command& command) {
    return traitsOf(command).role;
}
/// Whose turn it spends; nobody, for any other command.
Fighter actorOf(const Command& command);

} // namespace parma

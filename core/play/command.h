#pragma once

#include "model/saga.h"
#include "model/spell_action.h"
#include "rules/act.h"
#include "rules/checks.h"
#include "rules/condition.h"
#include "rules/recovery.h"

#include <variant>

/// Everything that can be done to a saga. Each command is also a step in scenario files.
namespace parma {

// Time

struct EndRound {
    int times = 1;
};
struct PassSun {};
struct SetCountdown {
    int rounds = 0; ///< 0 is no countdown
    SunEvent to = SunEvent::Sunset;
};
struct NextTurn {};
struct RollInitiative {
    QList<CombatantId> who; ///< everyone, if empty
    bool together = false;  ///< they share one roll, now and from now on
};
/// Those whose initiative totals are the same roll again for their order.
struct BreakTies {};
struct SetInitiative {
    CombatantId who = CombatantId::None;
    int total = 0;
};
struct Reorder {
    CombatantId who = CombatantId::None;
    int place = 0; ///< 1 is first
};

struct Delay {
    CombatantId who = CombatantId::None;
};

struct StepIn {
    CombatantId who = CombatantId::None;
};

struct SetWhereabouts {
    QList<CombatantId> who;
    Whereabouts whereabouts = Whereabouts::Present;
};

// Weapons, groups and wounds

struct Wield {
    CombatantId who = CombatantId::None;
    QString weapon;
};

struct Ride {
    QList<CombatantId> who;
    bool riding = true;
};
struct Exert {
    Fighter by;
};

struct LetGo {
    CombatantId by = CombatantId::None;
};

struct FormGroup {
    Group group;
};

struct BreakGroup {
    QString name;
};

struct Guard {
    Fighter by;
    CombatantId on = CombatantId::None; ///< None stops guarding
};

struct SetTactics {
    QList<CombatantId> who;
    Tactics tactics;
};

/// A fall or a fire: damage with its dice.
struct Hazard {
    QList<CombatantId> who;
    int damage = 0;
    std::optional<Art> form;
};

struct Heal {
    CombatantId who = CombatantId::None;
    Grade grade = Grade::Light; ///< his worst wound of this or less
};

struct Convalesce {
    Period period = Period::Week;
    QList<CombatantId> who; ///< the whole party, if empty
    int chirurgy = 0;
    int aid = 0;
};

/// A roll that changes nothing but the chronicle.
struct PlainRoll {
    CombatantId by = CombatantId::None;
    QString name;
    int bonus = 0;
    std::optional<int> ease;
    int botchDice = 1;
    bool simple = false;
};

// Shells

/// A shell as users count them: 1 is the outermost that is listed.
struct ShellRef {
    CombatantId on = CombatantId::None;
    int shell = 0;
};
struct AddShell {
    CombatantId by = CombatantId::None;
    CombatantId on = CombatantId::None; ///< himself, if None
    int level = 0;
    bool whole = false;     ///< setting up: at once, and with no need of touch
    bool touch = false;     ///< he touches the bearer first
    bool rebalance = false; ///< his own shells give up what his limits cannot spare
};
struct DropShell {
    ShellRef which;
    bool rebalance = false; ///< the levels of a lent shell go back to the lender's own shells
    bool whole = false;     ///< and stand there at once
};
struct ResizeShell {
    ShellRef which;
    int level = 0; ///< the planned level
    bool whole = false;
    bool touch = false;     ///< its lender touches the bearer first
    bool rebalance = false; ///< its lender's own shells give or take the difference
};
/// The storyguide's override of a present level.
struct SetShell {
    ShellRef which;
    int level = 0;
};
struct AdoptLayout {
    CombatantId by = CombatantId::None;
    QList<int> levels;
    bool whole = false;
};
struct OrderRebuilding {
    CombatantId by = CombatantId::None;
    QList<ShellRef> order; ///< empty for the default order
};
struct RaiseParma {
    CombatantId by = CombatantId::None;
};
/// Where resistance goes by the book.
struct Share {
    CombatantId by = CombatantId::None;
    QList<CombatantId> with; ///< all of them
};

struct Touch {
    CombatantId by = CombatantId::None;
    QList<CombatantId> on;
};
struct SetRebuilding {
    CombatantId by = CombatantId::None;
    bool active = false;
};
/// He learns that his destroyed Rego Vim shells are gone.
struct RevealLoss {
    CombatantId on = CombatantId::None;
};

// Combatants

/// Each newcomer comes with his id, from Saga::freshId() or from an earlier fight.
struct Join {
    QList<Combatant> combatants;
    QList<Group> groups;
};
struct Leave {
    QList<CombatantId> who;
};
/// Those who have left come back as they left.
struct Rejoin {
    QList<CombatantId> who;
};
/// Tonight's party is picked from the troupe, in one step.
struct Muster {
    Leave home;
    Join join;
};

struct EditSheet {
    CombatantId who = CombatantId::None;
    Sheet sheet;
};
struct Move {
    CombatantId who = CombatantId::None;
    bool inside = false;
};
/// The storyguide sets whichever of these are present.
struct Adjust {
    CombatantId who = CombatantId::None;
    std::optional<int> body;
    std::optional<int> fatigue;
    std::optional<int> mightSpent;
    std::optional<int> ward;
    std::optional<bool> hidden;
    std::optional<bool> rollForMe;
    std::optional<int> warping;
    std::optional<QString> alias; ///< empty takes it away
};
/// A mundane blow: a damage total against Soak, or else levels or a wound directly.
struct Wound {
    CombatantId who = CombatantId::None;
    std::optional<int> damage;
    int levels = 0;
    std::optional<Grade> grade;
};
struct AddEffect {
    CombatantId on = CombatantId::None;
    Effect effect;
};
struct RemoveEffect {
    CombatantId on = CombatantId::None;
    QString name;
};
struct Recover {
    Recovery after = Recovery::Scene;
    QList<CombatantId> who; ///< everyone, if empty
};

// Certamen

struct BeginDuel {
    CombatantId by = CombatantId::None;
    CombatantId against = CombatantId::None;
    Arts arts;
};

/// Who attacks first in each round of a fifth-edition duel.
struct OrderDuel {
    CombatantId first = CombatantId::None; ///< None rolls for it
};

struct Surrender {
    CombatantId who = CombatantId::None;
};
struct EndDuel {
    CombatantId victor = CombatantId::None; ///< None calls it off, or waives the Final Strike
};

// Vis

struct Extract {
    CombatantId by = CombatantId::None;
    Date date;
};
struct ChangeVis {
    Art from = Art::Vi;
    Art to = Art::Vi;
    int pawns = 0;
    std::optional<Date> date; ///< that of the latest entry, if absent
};
struct RecordVis {
    VisEntry entry;
    CombatantId magus = CombatantId::None; ///< who takes the pawns, or hands them in
};
struct PayAegis {
    Date date;
    int level = 0;
    Art art = Art::Vi;
};
struct PayDues {
    Date date;
};
struct SetCovenant {
    Aura aura;
    QList<Due> dues;
};

// The saga

struct SetPlace {
    std::optional<QString> title;
    std::optional<Aura> aura;
    std::optional<int> aegis;
    bool partyInside = false; ///< moves them all in
    std::optional<Side> aegisSide;
};
struct SetSettings {
    Settings settings;
};
struct NewFight {
    QString title;
    bool empty = false;    ///< prepared ahead, without the party
    bool prepared = empty; ///< the players see nothing of it until it begins
};
/// Shows the players a prepared fight, or takes it back out of their sight.
struct Begin {
    bool begun = true;
};
struct SwitchFight {
    int fight = 0; ///< 1 is the first
};
struct Note {
    QString text;
    bool shared = false; ///< with the players
};
/// Adds to the saga's library, in place of anything of the same name.
struct Keep {
    Library library;
};
struct Forget {
    QStringList spells;
    QStringList characters;
};
/// All that one import brings, as one step.
struct Import {
    Join join;
    QList<EditSheet> updates;
    Keep keep;
};

using AnyCommand =
    std::variant<SpellAction, EndRound, PassSun, SetCountdown, NextTurn, RollInitiative,
                 SetInitiative, Reorder, AddShell, DropShell, ResizeShell, SetShell, AdoptLayout,
                 OrderRebuilding, RaiseParma, Touch, SetRebuilding, RevealLoss, Join, Leave, Rejoin,
                 EditSheet, Move, Adjust, Wound, AddEffect, RemoveEffect, Recover, BeginDuel,
                 Exchange, DuelAttack, OrderDuel, Surrender, EndDuel, Extract, ChangeVis, RecordVis,
                 PayAegis, PayDues, SetCovenant, SetPlace, SetSettings, NewFight, SwitchFight, Note,
                 Keep, Forget, Import, Attack, Disengage, Delay, StepIn, SetWhereabouts, Wield,
                 Exert, LetGo, FormGroup, BreakGroup, Guard, Hazard, Heal, Convalesce, PlainRoll,
                 Check, Share, Muster, SetTactics, Begin, BreakTies, Ride>;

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

/// It rolls dice in a duel that is being fought.
inline bool isPartOfDuel(const Command& command) {
    return std::holds_alternative<Exchange>(command) ||
           std::holds_alternative<DuelAttack>(command) ||
           std::holds_alternative<OrderDuel>(command);
}

} // namespace parma

#pragma once

#include "model/ground.h"
#include "model/harm.h"
#include "model/shell.h"
#include "model/spell.h"
#include "model/weapon.h"

#include <QMap>

namespace parma {

enum class Kind { Mundane, Magus, Creature };
enum class Side { Party, Foe };
enum class Whereabouts { Present, Fled, Awaited };

/// The penalty for each level of Body or Fatigue lost. One level more puts one out of action.
struct Track {
    QList<int> penalties{0, -1, -3, -5};

    int length() const { return static_cast<int>(penalties.size()) + 1; }
    bool operator==(const Track&) const = default;
};

enum class Wits { Intelligent, Cunning, None };

/// The Virtue's part of a printed Soak.
constexpr int bonusForTough = 3;

/// What is written on the character sheet.
struct Sheet {
    QString name;
    Kind kind = Kind::Mundane;
    Side side = Side::Party;
    bool foreign = false; ///< to the Aegis
    int intelligence = 0;
    int stamina = 0;
    int parma = 0;
    std::optional<Art> parmaSpeciality; ///< a Form; it counts only by the book
    int penetration = 0;
    int concentration = 0;
    int finesse = 0;
    int certamen = 0;
    int magicTheory = 0;
    int confidence = 0;
    int might = 0;
    int soak = 0;
    int initiative = 0; ///< the bonus to the roll
    int size = 0;
    int quickness = 0;
    int perception = 0;
    int presence = 0;
    int communication = 0;
    int strength = 0;
    int dexterity = 0;
    int leadership = 0;
    int encumbrance = 0;
    std::optional<Realm> realm; ///< a creature's
    int confidenceScore = 0;
    int warpingScore = 0;
    int castingBonus = 0; ///< standing, from Virtues and Flaws
    int castingBotchDice = 0;
    QList<Art> deficient;
    bool tremere = false;
    bool tireless = false; ///< he never loses a Fatigue level
    QString source;        ///< the text that he was imported from
    QString lastImport;    ///< the sheet as it was then, in the saga's JSON
    QString notes;
    ByArt arts;
    Track bodyTrack;
    Track fatigueTrack;
    QList<Spell> spells;
    QList<Spell> powers;
    QList<Spell> items;
    QList<Weapon> weapons;
    std::optional<Nature> nature;  ///< with none, every spell works on him
    std::optional<Wits> wits;      ///< where they are not the usual ones for that nature
    int armour = 0;                ///< the part of his Soak that he wears
    Parts always;                  ///< immunities, constant powers and venom
    int relic = 0;                 ///< the True Faith of the one that he bears
    QStringList virtues;           ///< and Flaws, by name
    QMap<QString, int> abilities;  ///< those that have no member of their own
    bool puissantIncluded = false; ///< in his Arts and Abilities already

    bool operator==(const Sheet&) const = default;
};

enum class Play { Clever, Simple };

/// How he fights in a rehearsal. No rule reads it.
struct Tactics {
    QString favourite; ///< the weapon, spell or power that he uses whenever he can
    CombatantId target = CombatantId::None; ///< whom he goes for first
    bool exerts = false;
    int vis = 0; ///< pawns for each spell
    int fleesAt =
        0; ///< the size of the penalty, for wounds and Fatigue, that he runs at; 0 is never

    std::optional<Play> plays; ///< in place of the way that his side does

    bool operator==(const Tactics&) const = default;
};

/// What changes in play, apart from shells.
struct Status {
    bool inside = false; ///< the Aegis
    bool hidden = false; ///< from the players
    QString alias;       ///< what the players call a foe, in place of his name
    int seat = 0;        ///< his place on the board, from 1, if the storyguide has given him one
    bool rollForMe = false;
    int body = 0; ///< levels lost
    int fatigue = 0;
    int longFatigue = 0;   ///< those of them that only sleep restores
    int pain = 0;          ///< levels, from Painful Magic
    int rested = 0;        ///< minutes toward the next level
    QList<Injury> wounds;  ///< in place of `body`, where wounds go by Size
    int asideForScene = 0; ///< Confidence
    int asideForStory = 0;
    int mightSpent = 0;
    int ward = 0;               ///< the base level of a Rego Vim ward, or 0
    std::optional<ByArt> pawns; ///< his own vis; not counted if absent
    QList<Effect> effects;
    QList<CombatantId> touching;
    bool paused = false;     ///< he chooses not to rebuild
    bool distracted = false; ///< he has lost this round's rebuilding
    bool aborting = false;   ///< this round goes to an aborted spell
    bool abortsNextRound = false;
    std::optional<int> initiative;                  ///< the total rolled
    CombatantId initiativeWith = CombatantId::None; ///< whose roll he shares
    bool delaying = false;
    int tieBreak = 0; ///< among those with the same total, the higher goes first; 0 until rolled
    Whereabouts whereabouts = Whereabouts::Present;

    QString wielding; ///< his first weapon, if he has none of this name
    CombatantId guarding = CombatantId::None;
    bool riding = false;
    bool exerting = false;        ///< in defence, until his next turn
    QList<CombatantId> attackers; ///< since his last turn
    int disengageTries = 0;
    std::optional<int> improvised; ///< the attack total of his last weapon, if it was on no sheet
    CombatantId heldBy = CombatantId::None;
    int hold = 0; ///< the strength of that grapple

    bool parmaDown = false;    ///< where resistance goes by the book
    QList<CombatantId> shares; ///< his Parma with them, likewise
    bool destroyed = false;    ///< stripped of all his Might
    int warping = 0;
    int twilightDue = 0;      ///< the Warping points that he has yet to roll against
    int concentrationDue = 0; ///< the ease of the roll that his lasting spells wait for
    int fastCasts = 0;        ///< this round
    bool tooSlow = false;     ///< he casts no more this round
    int castingDue = 0;       ///< the ease of the Concentration that a casting needs this round
    bool unsteady = false;    ///< he has failed that roll
    int twilightDepth =
        0;              ///< the Warping points that sent him into a Twilight not yet comprehended
    int deflection = 0; ///< the level of a fast-cast defence that waits for the next spell
    QStringList itemsUsed;         ///< a name for each use since sunrise
    std::optional<Point> position; ///< with none, he is in reach of everyone
    Cover cover = Cover::None;
    Concealment concealment = Concealment::None;
    bool higherGround = false;
    bool charging = false; ///< in his next attack

    Tactics tactics;

    bool operator==(const Status&) const = default;
};

struct Combatant {
    CombatantId id = CombatantId::None;
    Sheet sheet;
    Status status;
    Shells shells;

    const QString& name() const { return sheet.name; }
    bool isMagus() const { return sheet.kind == Kind::Magus; }
    /// Who keeps up this Parma shell, which is one of `shells`.
    CombatantId makerOf(const Shell& shell) const { return shell.isLent() ? shell.lender : id; }
    bool operator==(const Combatant&) const = default;
};

} // namespace parma

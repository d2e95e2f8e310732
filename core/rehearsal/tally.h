#pragma once

#include "rules/ending.h"

#include <QString>
#include <map>
#include <vector>

/// What the runs of a rehearsal add up to. All of it is whole numbers, so the order in which they
/// are added changes nothing, and its size does not grow with their number.
namespace parma {

/// A chance, as the runs have shown it.
struct Estimate {
    qint64 count = 0;
    qint64 of = 0;

    double value() const {
        return of > 0 ? static_cast<double>(count) / static_cast<double>(of) : 0;
    }
    /// The true chance lies this near the value, 19 times in 20 (Wilson's interval).
    double margin() const;
};

/// Whether a shell is counted. One that is knocked down works until the round ends, but is lost.
inline bool stands(const Shell& shell) {
    return shell.level > 0 && !shell.knockedDown;
}

/// One combatant's shells in one round, over all the fights that reached it.
struct ShellTally {
    qint64 standing = 0; ///< as the round closes, before any rebuilding
    qint64 levels = 0;
    qint64 firstDown = 0; ///< fights in which this is the first round to leave him no Parma

    bool operator==(const ShellTally&) const = default;
};

/// One combatant, over all the fights.
struct Fate {
    qint64 out = 0; ///< the dead too
    qint64 dead = 0;
    qint64 fled = 0;
    qint64 harm = 0;                      ///< that he did, where a light wound or a level is 1
    qint64 felled = 0;                    ///< how many he put out of action
    std::vector<ShellTally> shells;       ///< from the first round on; empty if he has none
    std::map<QString, qint64> felledBy;   ///< by the spell's name, or in the party the weapon's too
    std::map<QString, qint64> spellsUsed; ///< those on his sheet

    bool operator==(const Fate&) const = default;
};

/// The fights that had one ending after one number of rounds.
struct Alike {
    qint64 fights = 0;
    int firstRun = 0;

    bool operator==(const Alike&) const = default;
};

struct Tally {
    qint64 fights = 0;
    qint64 actions = 0; ///< attacks, spells and powers
    qint64 refused = 0; ///< turns lost to a choice that the rules forbade
    /// Fights in which that befalls someone of the party who could fight at the start.
    qint64 withFall = 0;
    qint64 withDeath = 0;
    std::optional<int> firstRunWithDeath;
    std::map<std::pair<Ending, int>, Alike> byEndingAndRounds;
    std::vector<Fate> fates; ///< in the order of the fight's list

    void add(const Tally& other);

    Estimate shareOf(qint64 count) const { return {count, fights}; }
    Estimate shareOf(Ending ending) const;
    /// For each fight.
    double meanOf(qint64 sum) const { return shareOf(sum).value(); }
    double meanRounds() const;
    int longest() const;
    /// Rounds count from 1, which is the round that the rehearsal starts in.
    qint64 fightsLasting(int rounds, std::optional<Ending> ending = {}) const;
    qint64 fightsReaching(int round) const;
    Estimate parmaDownBy(const Fate& fate, int round) const;
    /// The first run to have this ending after the median number of rounds.
    std::optional<int> typicalRun(Ending ending) const;

    bool operator==(const Tally&) const = default;
};

} // namespace parma

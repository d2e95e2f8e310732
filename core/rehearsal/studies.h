#pragma once

#include "play/command.h"
#include "rehearsal/rehearsal.h"

/// Questions that take several rehearsals. If `stop` is set, they break off with no result.
namespace parma {

/// A sentence on the one spell or layout of shells that changes the result most; empty if none
/// does.
QString whatDecides(const Encounter& encounter, const RehearsalPlan& plan, const Tally& tally,
                    const std::atomic<bool>& stop = false);

enum class Difficulty { Easy, Fair, Hard, Deadly };
/// The least share of fights that the party must win.
double winsWanted(Difficulty difficulty);

constexpr int fightsForEachTry = 1000;

struct EncounterOrder {
    enum class Knob { Number, Might };

    QList<CombatantId> foes; ///< each stands for all of his sort
    Knob knob = Knob::Number;
    Difficulty difficulty = Difficulty::Hard;
    double mostDeaths = 1; ///< the share of fights in which one of the party may die

    bool operator==(const EncounterOrder&) const = default;
};

struct OrderFilled {
    struct Tried {
        Estimate wins;
        Estimate deaths; ///< or falls, where wounds do not tell them apart
    };

    std::optional<int> value; ///< the greatest that meets the order
    std::map<int, Tried> curve;
    QString sentence;
};

/// Throws a Refusal if there is nothing to vary.
OrderFilled fillOrder(const Encounter& encounter, const RehearsalPlan& plan,
                      const EncounterOrder& order, const std::atomic<bool>& stop = false);
/// The steps that set the knob to this value.
QList<Command> stepsToFill(const Saga& saga, const EncounterOrder& order, int value);

} // namespace parma

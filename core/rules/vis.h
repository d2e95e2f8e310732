#pragma once

#include "model/saga.h"

/// The covenant's vis. These functions work out ledger entries, or throw a Refusal.
namespace parma {

struct Extraction {
    int intelligence = 0;
    int magicTheory = 0;
    int creo = 0;
    int vim = 0;
    int aura = 0; ///< its part of the total
    int pawns = 0;
    int pawnsThisYear = 0; ///< with these
    int safePawns = 0;     ///< more in a year is thought to drain the aura

    bool drains() const { return pawnsThisYear > safePawns; }
};

Extraction extractVis(const Saga& saga, const Combatant& magus, const Date& date);

/// The pawns that Change the Nature of Vis gives for these.
int changedPawns(int pawns, const Settings& settings);

/// The pawns that a year's Aegis costs.
int aegisCost(int level);

/// The stores after this entry, which never go below 0.
ByArt storesAfter(ByArt stores, const VisEntry& entry);

} // namespace parma

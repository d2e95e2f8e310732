#pragma once

#include "model/saga.h"
#include "rings/rings.h"
#include "rules/rounds.h"

namespace parma::ui {

struct Pips {
    int lost = 0;
    int length = 0;

    bool operator==(const Pips&) const = default;
};

enum class Mood { Calm, Building, Alarm, Magic, Tactic, Warning };

struct Remark {
    QString text;
    Mood mood = Mood::Calm;
    QString tip; ///< shown on hover, in place of the card's

    bool operator==(const Remark&) const = default;
};

/// One shell in the list beside the rings.
struct ShellLine {
    QString figure;              ///< "4 → 10"
    Remark next;                 ///< "+4 this round"
    QString back;                ///< "whole after round 6", where the caption does not say so
    bool explainsFigure = false; ///< `next` is then shown even where room is short

    Remark inFull() const {
        return {back.isEmpty() ? next.text : next.text + ", " + back, next.mood};
    }
    bool operator==(const ShellLine&) const = default;
};

/// All that a card or a row shows of its combatant. It is painted again only when this changes.
struct CardFace {
    QString name;
    QString tag; ///< "Parma 4", "vanguard"
    QString core;
    QList<Ring> rings;
    QList<ShellLine> shells; ///< one for each ring, or for a magus's Might, which has none
    Remark caption;
    QString figures; ///< "Def +8 · Soak 5"
    QString weapon;  ///< in hand
    QString confidence;
    QList<Remark> chips;   ///< effects, a ward, a grapple
    QString wounds;        ///< "2 Light · Heavy"
    QString woundsInBrief; ///< "2L H"
    int penalty = 0;
    Pips body; ///< of no length where wounds go by Size
    Pips fatigue;
    Pips might;
    QString absence;             ///< why he cannot fight, if he cannot
    bool defenceChanged = false; ///< by an effect
    bool soakChanged = false;
    bool helpless = false;
    bool down = false;
    bool large = false; ///< a magus has a card, and anyone else a row
    bool warded = false;
    bool mayShareParma = false;
    bool parmaDown = false;
    bool rollForMe = false;
    QString spoken; ///< "Ysolde, shells 15, 10, 10"
    QString details;

    bool operator==(const CardFace&) const = default;
};

CardFace faceOf(const Saga& saga, const Combatant& combatant, const Forecast& forecast);
/// With nothing on it that play will change, and the room that some wounds take. A card's size goes
/// by this.
CardFace atRest(CardFace face);

} // namespace parma::ui

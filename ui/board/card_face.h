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

enum class Mood { Calm, Building, Alarm };

/// All that a card shows of its combatant. The card is painted again only when this changes.
struct CardFace {
    QString name;
    QString tag; ///< "Parma 4"
    QString core;
    QList<Ring> rings;
    QString status;
    Mood mood = Mood::Calm;
    QStringList chips; ///< effects, a ward, being hidden
    Pips body;
    Pips fatigue;
    QString down; ///< why he is out of action, if he is
    bool foe = false;
    bool warded = false;
    bool rollForMe = false;
    QString spoken; ///< "Ysolde, shells 15, 10, 10"
    QString details;

    bool operator==(const CardFace&) const = default;
};

CardFace faceOf(const Saga& saga, const Combatant& combatant, const Forecast& forecast);

/// Where the parts of a face go on a card of some size.
struct CardParts {
    QRectF title;
    QRectF die;
    QRectF rings;
    QRectF chips;
    QRectF status;
    QRectF bodyLabel;
    QRectF body;
    QRectF fatigueLabel;
    QRectF fatigue;
    QString bodyWord;
    QString fatigueWord;
    bool compact = false;
};

CardParts partsOf(const CardFace& face, QSize size);
void paintFace(QPainter& painter, const CardFace& face, QSize size);

constexpr double cardRadius = 10;

} // namespace parma::ui

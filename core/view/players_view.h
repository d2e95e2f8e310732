#pragma once

#include "model/fight.h"
#include "model/ground.h"
#include "view/seen_resistance.h"

#include <QJsonObject>
#include <QMap>

/// All that the players may know. These types list what is shown, so anything new is secret
/// until it is added here.
namespace parma {

/// A shell as its bearer believes it to be.
struct SeenShell {
    ShellKind kind = ShellKind::Parma;
    bool lent = false;
    int level = 0;
    int plan = 0;

    bool operator==(const SeenShell&) const = default;
};

struct SeenTrack {
    int lost = 0;
    int length = 0;

    bool operator==(const SeenTrack&) const = default;
};

struct SeenAlly {
    QString name;
    QList<SeenShell> shells;
    SeenTrack body;
    SeenTrack fatigue;
    int confidence = 0;
    bool outOfAction = false;
    QList<Grade> wounds;
    int penalty = 0;
    QString absence;                          ///< "Dead", "Has fled"; empty for one who can fight
    std::optional<SeenResistance> resistance; ///< by the book, in place of shells
    QString defences;                         ///< the shells or the resistance, in words
    QStringList effects;                      ///< "Asleep, 3 rounds"
    QString outlook;     ///< "Whole in 3 rounds"; empty unless a shell is being rebuilt
    bool acting = false; ///< the turn is his, or his group's
    QString goesAs;      ///< his name in the order: his group's, if he is in one
    SeenTrack might;     ///< a creature's points

    QList<int> levels() const;
    /// To show beside the absence: all but one that only repeats it.
    QStringList otherEffects() const;

    bool operator==(const SeenAlly&) const = default;
};

struct SeenLine {
    int round = 0;
    QString text;

    bool operator==(const SeenLine&) const = default;
};

struct SeenToken {
    QString name;
    Point at;

    bool operator==(const SeenToken&) const = default;
};

struct PlayersView {
    bool begun = true; ///< false if there is no fight for them to see, and then all else is empty
    int round = 1;
    SunEvent nextSun = SunEvent::Sunset;
    int sunIn = 0;
    int aegis = 0; ///< its level if it is the party's own; else 0
    QList<SeenAlly> party;
    QStringList foes;
    QStringList fallen; ///< among the foes
    QStringList fled;
    QMap<QString, QStringList> conditions; ///< those that can be seen on each foe: "Prone"
    bool woundsBySize = false;
    bool listsResistance = false; ///< even if nobody in the party has any
    QStringList order;
    QString turn; ///< whose it is; empty before initiative
    QList<SeenLine> chronicle;
    QList<SeenToken> tokens; ///< of those in sight who have a position
    Circle aegisCircle;      ///< if the Aegis is their own

    /// "Fallen", "Has fled"; empty for one who can fight, and for a group.
    QString absenceOf(const QString& name) const;
    /// "Prone, held"; empty for all but a foe who is still in the fight.
    QString conditionsText(const QString& name) const;

    bool operator==(const PlayersView&) const = default;
};

struct SeenImpact {
    QString target;
    bool tookEffect = false;
    bool missed = false;

    bool operator==(const SeenImpact&) const = default;
};

/// A spell in flight.
struct SeenStrike {
    QString caster; ///< empty if it comes from nowhere that they can see
    QList<SeenImpact> impacts;

    bool operator==(const SeenStrike&) const = default;
};

QJsonObject playersJson(const PlayersView& view);

} // namespace parma

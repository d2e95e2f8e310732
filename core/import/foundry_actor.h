#pragma once

#include "import/foundry_effects.h"
#include "import/imported.h"
#include "model/limits.h"

#include <QHash>

namespace parma {

struct FoundryAbility {
    QString key; ///< such as "singleWeapon"
    double score = 0;
    QString speciality;
};

/// An actor's figures as Foundry works them out, since those that it stores are often stale.
class FoundryActor {
    Q_DECLARE_TR_FUNCTIONS(parma::FoundryActor)

public:
    FoundryActor(const QJsonObject& actor, Imported& into);

    /// All of them, if no type is given.
    QList<QJsonObject> itemsOf(const QStringList& types) const;
    /// The names of his Virtues and Flaws that begin so.
    QStringList virtuesCalled(const QString& opening) const;

    int characteristic(const QString& key) const;
    /// The score from experience, before any bonus. The oldest files have only the score.
    double trained(const QJsonValue& skill, const QString& path, int cost) const;
    FoundryAbility abilityIn(const QJsonObject& item) const;
    /// By its key or its item's id. One that he lacks has a score of 0.
    FoundryAbility ability(const QString& keyOrId) const;

    int figure(double number, const QString& what, int lowest = -limits::number,
               int highest = limits::number) const;
    QString nameOf(const QJsonObject& item) const;
    /// Names him, for one file may hold several.
    void warn(const QString& text) const;

    const QJsonObject document;
    const QJsonObject system;
    const ActiveEffects effects;
    Imported& imported;
    QStringList guesses;

private:
    QHash<QString, FoundryAbility> m_abilities;
};

} // namespace parma

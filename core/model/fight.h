#pragma once

#include "model/combatant.h"

#include <QCoreApplication>

namespace parma {

struct Aura {
    Realm realm = Realm::Magic;
    int level = 0;
    bool secret = false; ///< no figure that the players see counts it

    bool operator==(const Aura&) const = default;
};

/// "Magic aura 3", or "No aura".
QString summary(const Aura& aura);

/// Where the fight is.
struct Place {
    QString title;
    Aura aura;
    int aegis = 0;            ///< 0 is none
    bool aegisBroken = false; ///< it stands only until the round ends

    std::optional<Side> aegisSide; ///< whose it is; if absent, that follows from who is inside
    Circle aegisCircle;
    Backdrop backdrop;

    bool operator==(const Place&) const = default;
};

enum class SunEvent { Sunset, Sunrise };

QString sunName(SunEvent event);

struct Clock {
    int round = 1;
    SunEvent nextSun = SunEvent::Sunset;
    int sunIn = 0;         ///< rounds left before it, the present one included; 0 is no countdown
    bool prepared = false; ///< it has yet to begin, and the players see nothing of it
    int sinceSun = 0;      ///< rounds of rest, which place the sun where there is no countdown

    bool operator==(const Clock&) const = default;
};

/// The turn order. Empty until there is initiative; then it holds everyone.
struct Turns {
    QList<CombatantId> order;
    QList<CombatantId> acted; ///< this round
    CombatantId current = CombatantId::None;

    bool operator==(const Turns&) const = default;
};

/// The first attack of a round of fifth-edition Certamen, which leaves each duellist his other Art.
struct DuelOpening {
    CombatantId by = CombatantId::None;
    Art attackArt = Art::Cr;
    Art defenceArt = Art::Vi;

    bool operator==(const DuelOpening&) const = default;
};

/// Certamen between two magi. It stays, once won, until the Final Strike.
struct Duel {
    CombatantId challenger = CombatantId::None;
    CombatantId defender = CombatantId::None;
    Arts arts;
    int exchanges = 0;
    CombatantId carrier = CombatantId::None; ///< who carries a margin into the next exchange
    int carried = 0;
    CombatantId first = CombatantId::None; ///< who attacks first in a round
    std::optional<DuelOpening> opening;    ///< until it is answered
    CombatantId victor = CombatantId::None;
    bool strikeEarned = true;

    bool involves(CombatantId who) const { return who == challenger || who == defender; }
    CombatantId opponentOf(CombatantId who) const {
        return who == challenger ? defender : challenger;
    }
    bool operator==(const Duel&) const = default;
};

/// Where a trained group puts its bonus.
enum class Stance { Attack, Defence };

/// Combatants who fight as one. The first member is the vanguard.
struct Group {
    QString name;
    QList<CombatantId> members;
    CombatantId leader = CombatantId::None;
    Stance bonus = Stance::Attack;
    CombatantId guarding = CombatantId::None;
    bool secretName = false; ///< it may be named after someone who left unknown to the players

    bool operator==(const Group&) const = default;
};

struct Fight {
    Place place;
    Clock clock;
    Turns turns;
    std::optional<Duel> duel;
    QList<Combatant> combatants;
    QList<Group> groups;

    const Combatant* find(CombatantId id) const {
        // Most fights number their combatants in order, which saves a search in a large one.
        if (!combatants.isEmpty())
            if (const qsizetype guess = qsizetype(id) - qsizetype(combatants.first().id);
                guess >= 0 && guess < combatants.size() && combatants[guess].id == id)
                return &combatants[guess];
        return search(id);
    }
    const Combatant* find(const QString& name) const;
    /// These three throw a Refusal if he is not in the fight.
    qsizetype indexOf(CombatantId id) const {
        const Combatant* found = find(id);
        if (!found)
            refuseStranger();
        return found - combatants.constData();
    }
    const Combatant& operator[](CombatantId id) const { return combatants[indexOf(id)]; }
    Combatant& edit(CombatantId id) { return combatants[indexOf(id)]; }

    const Group* findGroup(const QString& name) const;
    const Group* groupOf(CombatantId member) const;
    /// The group that he is the vanguard of, or else he alone.
    Fighter fighterLedBy(CombatantId who) const;
    /// Throws a Refusal for a group that has broken up.
    CombatantId vanguardOf(const Fighter& fighter) const;
    QString nameOf(const Fighter& fighter) const {
        return fighter.group.isEmpty() ? (*this)[fighter.who].name() : fighter.group;
    }

    bool hasParty() const;
    bool hasPositions() const;
    /// Higher than the id of every shell in the fight.
    ShellId nextShellId() const;
    bool operator==(const Fight&) const = default;

    Q_DECLARE_TR_FUNCTIONS(parma::Fight)

    const Combatant* search(CombatantId id) const;
    [[noreturn]] static void refuseStranger();
};

/// Gives these combatants' shells the ids from `first` on. Those with a lower id, or else listed
/// earlier, stay the older.
void numberShells(QList<Combatant>& combatants, ShellId first);

/// "Grog", of "Grog 2".
QString withoutNumber(QString name);
/// `name` if it is not taken, or else with the first number that makes it free: "Grog 2".
QString distinctName(const QString& name, const QStringList& taken);

} // namespace parma

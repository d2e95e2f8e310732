#pragma once

#include "model/fight.h"
#include "model/saga.h"
#include "rules/casting.h"

#include <QCoreApplication>

/// Phrases that the chronicle and the window share.
namespace parma {

/// Writes a sum with each term named once: "die 7 + Ignem 2 − wounds 1 = 8".
class Sum {
    Q_DECLARE_TR_FUNCTIONS(parma::Sum)

public:
    Sum& add(const QString& name, int value);
    /// Leaves out a term of 0.
    Sum& addIfAny(const QString& name, int value) { return value == 0 ? *this : add(name, value); }
    /// Each that changes it, by its name. A `sign` of -1 takes them off.
    Sum& add(const Modifiers& modifiers, int sign = 1);
    Sum& die(int value);
    Sum& die(const Rolled& rolled) {
        return (rolled.called ? add(tr("die, from the total,"), rolled.die) : die(rolled.die))
            .addIfAny(tr("Confidence"), rolled.confidence);
    }

    QString text() const;

private:
    QString m_text;
    qint64 m_total = 0;
};

/// The terms of a total, after whatever `sum` already holds.
Sum withTerms(Sum sum, const CastingTerms& terms);
Sum withTerms(Sum sum, const AbilityTerms& terms, const QString& characteristic,
              const QString& ability);
/// "+9 to defence", or "untrained".
QString groupLine(const Fight& fight, const Group& group);
/// "Bandits break up."
QString breakUpText(const QString& group);
/// ", a botch of 2", or nothing.
QString botchSuffix(int botch);

/// "Shell 10", "Lent shell 10", "Rego Vim shell 10".
QString shellName(const Shell& shell, int level);
QString notWholeBefore(SunEvent sun);
QString methodName(Method method);
QString outcomeName(Outcome outcome);
QString kindName(Kind kind);
/// "Ysolde and Hugh", or "12 combatants" when there are many.
QString namesText(const Fight& fight, const QList<CombatantId>& ids);
/// "Pilum of Fire (CrIg 20 · damage 15), score +14".
QString spellLine(const Spell& spell);
/// A character's figures, spells and powers, a line for each.
QStringList characterLines(const Character& character);
/// The fight's title, or "Fight 2".
QString fightTitle(const Fight& fight, qsizetype index);

} // namespace parma

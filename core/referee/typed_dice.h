#pragma once

#include "play/pending.h"

/// Dice and totals as people type them. A number up to 10 is a die. A greater one is a total, as is
/// one with an equals sign, and any that follows a total.
namespace parma {

bool readsAsDice(const QString& typed);

struct DiceReading {
    QStringList understood; ///< a phrase for each number that was taken
    QString fault;          ///< what to say of the rest

    QString text() const;
};

/// Gives each number to `take`, for as long as `asked` has a question.
DiceReading readDice(const Fight& fight, const QString& typed,
                     const std::function<const Question*()>& asked,
                     const std::function<void(const Reply&)>& take);

/// What that would make of them, with nothing changed.
DiceReading tryDice(const Saga& saga, PendingAction action, Dice dice, const QString& typed);

} // namespace parma

#pragma once

#include "model/fight.h"
#include "model/text.h"

namespace parma {

/// True of the group "Bandits", and not of "The turb" or of a magus called Thomas.
bool takesPlural(const Fighter& subject, const QString& name);

/// The names that begin with "The", of groups, combatants and aliases.
QStringList namesWithArticle(const Fight& fight);
/// Within a sentence those lose their capital: "misses the turb".
void lowerArticles(QString& text, const QStringList& names);

/// The sentence that agrees with its subject, whose `name` is %1.
template <class... Parts>
QString saidOf(const Fighter& subject, const QString& name, const QString& ofOne,
               const QString& ofSeveral, const Parts&... parts) {
    return phrase(takesPlural(subject, name) ? ofSeveral : ofOne, name, parts...);
}

} // namespace parma

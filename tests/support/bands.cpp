#include "support/bands.h"

#include "model/text.h"
#include "support/samples.h"

namespace parma::test {

Encounter bandsOf(const QStringList& party, const QStringList& foes, ResistanceRule resistance) {
    QStringList combatants;
    for (const bool isFoe : {false, true})
        for (const QString& name : isFoe ? foes : party)
            combatants << phrase(R"({"from": "%1", "name": "%1 %2", "side": "%3"})", name,
                                 combatants.size() + 1, QString(isFoe ? "foe" : "party"));
    return encounterIn(played(phrase(
        R"({"rules": {"edition": 5, "wounds": "by_size", "resistance": "%1"}, "combatants": [%2]})",
        QString(resistance == ResistanceRule::Book ? "book" : "shells"), combatants.join(','))));
}

} // namespace parma::test

#include "seating/ask.h"

#include "model/refusal.h"
#include "model/text.h"

#include <QJsonArray>

namespace parma {

void refuseAsGarbled() {
    throw Refusal{tr("That does not answer what was asked.")};
}

int numberIn(const QJsonValue& value, int lowest, int highest) {
    const int number = value.toInt(lowest - 1);
    if (number < lowest || number > highest)
        throw Refusal{phrase(tr("That needs a whole number from %1 to %2."), lowest, highest)};
    return number;
}

Ask choiceAmong(CombatantId who, const QString& key, const QString& title,
                const QList<AskedOption>& options, bool urgent) {
    QJsonArray shown;
    for (const AskedOption& option : options)
        shown << QJsonObject{{"label", option.label}, {"detail", option.detail}};
    return {who,
            key,
            {{"kind", "choice"}, {"title", title}, {"options", shown}, {"urgent", urgent}},
            [options](const QJsonObject& answer) {
                return options[numberIn(answer["option"], 0, static_cast<int>(options.size()) - 1)]
                    .move;
            }};
}

} // namespace parma

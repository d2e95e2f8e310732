#pragma once

#include "play/command.h"
#include "play/tables.h"

#include <QJsonObject>
#include <functional>

/// What a player's phone is asked or offered. All that it shows, and every refusal, is worked out
/// from the fight as the party knows it.
namespace parma {

class Referee;
class Session;

/// An answer to one of the referee's questions.
struct Answered {
    Question question;
    std::optional<Reply> reply; ///< with none, Parma rolls
};

/// Something that he wants done. It is made into a command only when its moment comes.
struct Intent {
    enum class Needs { Nothing, HisTurn, HerWord };

    QString title;
    std::function<Command(const Saga&)> command;
    Needs needs = Needs::Nothing; ///< her word is asked only on his turn
};

/// The spells that answer a wish.
struct Found {
    QJsonObject shown;
};

/// A Subject is the roll on which he spends Confidence.
using PlayersMove = std::variant<Answered, Subject, Intent, Found>;

struct Ask {
    CombatantId who = CombatantId::None;
    QString key; ///< stays the same for as long as it is the same question
    QJsonObject shown;
    /// Throws a Refusal.
    std::function<PlayersMove(const QJsonObject& answer)> take;
};

struct AskedOption {
    QString label;
    QString detail;
    PlayersMove move;
};
/// One tap picks among these. An urgent one fills the screen.
Ask choiceAmong(CombatantId who, const QString& key, const QString& title,
                const QList<AskedOption>& options, bool urgent);
/// The whole number that an answer holds there. Throws a Refusal if there is none within the range.
int numberIn(const QJsonValue& value, int lowest, int highest);
[[noreturn]] void refuseAsGarbled();

/// The open questions that may be put to the party's players, as they would be with no secret
/// magic.
QList<Ask> rollAsks(const Session& session, const Referee& referee);
/// Whether a party member is being asked for a die that would tell a secret just by being asked
/// for.
bool asksTellingDie(const Session& session, const Referee& referee);
QList<Ask> confidenceAsks(const Session& session);
/// What he may do with his turn, and the rolls that the rules offer him.
QList<Ask> turnAsks(const Session& session, const Saga& known, CombatantId who);
Ask parmaAsk(const Saga& known, CombatantId magus);

} // namespace parma

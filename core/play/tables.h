#pragma once

#include "model/fight.h"
#include "rules/dice.h"

#include <functional>
#include <map>
#include <random>
#include <variant>

namespace parma {

/// The program's own dice. A seed gives the same faces on every system.
class Dice {
public:
    explicit Dice(quint64 seed = std::random_device()()) : m_engine(seed) {}
    int roll() { return static_cast<int>(m_engine() % dieFaces); }

private:
    std::mt19937_64 m_engine;
};

/// One face of one die.
struct DieQuestion {
    Roll roll;
    int ones = 0;     ///< shown by this stress die so far
    int botchDie = 0; ///< which botch die, from 1; 0 for the stress die itself
};

using Question = std::variant<DieQuestion, ZeroQuestion, MarginQuestion>;
/// What a player has added up, in place of a die.
struct CalledTotal {
    int total = 0;

    bool operator==(const CalledTotal&) const = default;
};
/// The die that gives it. It is outside a die's range if the player has another bonus in mind.
int dieFor(const Roll& roll, CalledTotal called);

/// A face, a choice on a zero, the use of a margin, or a total.
using Reply = std::variant<int, ZeroChoice, MarginUse, CalledTotal>;
bool isReplyTo(const Question& question, const Reply& reply);
/// A face, or a total.
using Throw = std::variant<int, CalledTotal>;

struct Answer {
    Question question;
    Reply reply;
};

enum class Asked { Die, BotchDie, Zero, Margin, Confidence };

/// What a question is about. Answers are kept under it and not by position, so a replay that asks
/// more questions or fewer never turns a casting die into a Concentration die.
struct Subject {
    Asked asked = Asked::Die;
    Purpose purpose = Purpose::Casting;
    CombatantId by = CombatantId::None;
    CombatantId against = CombatantId::None;
    bool envelope = false;

    int copy = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the compiler's own comparison with 0.
    auto operator<=>(const Subject&) const = default;
};

Subject subjectOf(const Question& question);

struct Spending {
    Subject on; ///< in a script, with no `against` it suits the first such roll
    int points = 0;

    bool operator==(const Spending&) const = default;
};

struct KeptAnswer {
    Subject subject;
    Reply reply;
    int gesture = 0; ///< answers given together are taken back together; 0 never is

    bool operator==(const KeptAnswer&) const = default;
};

using Answers = QList<KeptAnswer>;

/// The dice and decisions of one step, as a scenario lists them.
struct Script {
    std::optional<QList<Throw>> dice; ///< rolled, if absent
    ZeroChoice onZero;
    std::optional<ZeroChoice> onEnvelopeZero; ///< as `onZero`, if absent
    MarginUse margin = MarginUse::Carry;
    QList<ZeroChoice> onCopyZeros; ///< for each zero of a multiple casting in turn; then `onZero`
    QList<Spending> spendings;

    bool operator==(const Script&) const = default;
};

/// A table with real dice on it, read face by face. It remembers what it was told.
class FaceTable : public Table {
public:
    int stressDie(const Roll& roll) final;
    int botchZeros(const Roll& roll) final;
    ZeroChoice onZero(const ZeroQuestion& question) final;
    MarginUse onMargin(const MarginQuestion& question) final;
    int confidenceOn(const Roll& roll) final;
    bool wasCalled() const final { return m_called; }
    const QList<Spending>& spendings() const { return m_spendings; }

    const QList<Answer>& answers() const { return m_answers; }
    /// A script that gives the same answers again.
    Script script() const;
    /// All that it was told, and any answers that it holds in reserve.
    virtual Answers kept() const;

protected:
    virtual Reply replyTo(const Question& question) = 0;
    virtual int pointsOn(const Subject& /*subject*/) { return 0; }

private:
    template <class Wanted>
    Wanted ask(const Question& question);

    QList<Answer> m_answers;
    QList<Spending> m_spendings;
    bool m_called = false;
};

/// Thrown when a script lists too few faces.
struct OutOfDice {
    Roll wanted;
};

class ScriptedTable : public FaceTable {
public:
    ScriptedTable(Script script, Dice& dice) : m_script(std::move(script)), m_dice(dice) {}

    int facesUsed() const { return m_used; }
    Reply replyTo(const Question& question) override;
    int pointsOn(const Subject& subject) override;

private:
    Script m_script;
    Dice& m_dice;
    int m_used = 0;
};

/// Gives the answers that are known, each once, and asks `otherwise` for the rest.
class RememberingTable : public FaceTable {
public:
    RememberingTable(const Answers& known, std::function<Reply(const Question&)> otherwise);
    /// With nobody to ask, a question that has no answer throws a Refusal.
    explicit RememberingTable(const Answers& known);

    Answers kept() const override;

protected:
    Reply replyTo(const Question& question) override;
    int pointsOn(const Subject& subject) override;

private:
    std::map<Subject, QList<Reply>> m_unused;
    std::function<Reply(const Question&)> m_otherwise;
};

/// "casting die", "Concentration die".
QString dieName(Purpose purpose);
/// "Radu’s casting die for copy 2", or "The damage die" if nobody on the board rolls it.
QString whoseDie(const Fight& fight, CombatantId roller, const QString& die, int copy = 0);
QString dieTitle(const Fight& fight, const DieQuestion& question);

} // namespace parma

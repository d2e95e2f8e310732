#pragma once

#include "seating/ask.h"
#include "seating/seat.h"

#include <QCache>
#include <QObject>

namespace parma {

/// The players who act from their phones: who plays whom, what each is asked, and what they
/// propose. Each ask has an id that is good for one answer, in this run of the program, so nothing
/// that a phone repeats or sends late can count twice.
class Seating : public QObject {
    Q_OBJECT

public:
    struct Proposal {
        QByteArray seat;
        CombatantId who = CombatantId::None;
        QString askKey; ///< it lapses with that ask
        Intent intent;
        QString obstacle; ///< why the rules would not let it go through by itself
    };

    static constexpr int mostSeats = 24;
    static constexpr int longestName = 40;

    Seating(Session& session, Referee& referee);

    bool isAllowed() const { return m_allowed; }
    void allow(bool allowed);
    const QList<PlayerSeat>& seats() const { return m_seats; }
    void restore(const QList<PlayerSeat>& seats, bool allowed);
    const PlayerSeat* seatOf(CombatantId who) const;
    /// A phone's request is being dealt with, so what changes is not the storyguide's doing.
    bool isServing() const { return m_serving; }

    /// Grants a phone those whom it has claimed, even if another plays them, or refuses it.
    void answerClaim(const QByteArray& seat, bool admit);
    void takeBack(CombatantId who);
    void trust(const QByteArray& seat, bool trusted);

    /// The oldest that waits for her word, and whose turn has come; or null.
    const Proposal* proposal() const;
    enum class Verdict { Accept, Change, Refuse };
    void decide(Verdict verdict);

    /// What each phone is shown, by its key. The empty key is for any other.
    QHash<QByteArray, QJsonObject> phoneStates() const;
    /// Whatever a step stores is stored by the time that this returns.
    QJsonObject serve(const QByteArray& seat, const QJsonObject& request);

signals:
    /// What the phones are shown may have changed.
    void changed();
    /// What the storyguide is shown has.
    void seatsChanged();

private:
    struct OpenAsk {
        Ask ask;
        QString id;
    };

    PlayerSeat* find(const QByteArray& key);
    QList<Ask> asksNow() const;
    void refresh();
    void settle();
    bool isDue(const Proposal& proposal) const;
    bool needsHerWord(const Proposal& proposal) const;
    void playDueProposals();
    void rollTellingDice();

    // seating_requests.cpp. These throw a Refusal.
    QJsonObject claim(const QByteArray& key, const QJsonObject& request);
    QJsonObject answer(const QByteArray& key, const QJsonObject& request);
    QString give(const Answered& answered);

    Session& m_session;
    Referee& m_referee;
    bool m_allowed = false;
    bool m_serving = false;
    QList<PlayerSeat> m_seats;
    QList<OpenAsk> m_open;
    QList<Proposal> m_proposals;
    QString m_run;
    int m_lastAsk = 0;
    /// The latest answers that counted, and what was said to each.
    QCache<QByteArray, std::pair<QJsonObject, QJsonObject>> m_taken{500};
};

} // namespace parma

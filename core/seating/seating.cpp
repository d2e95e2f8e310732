#include "seating/seating.h"

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/secrets.h"
#include "play/dry_run.h"
#include "play/known_fight.h"
#include "referee/referee.h"
#include "referee/session.h"
#include "rules/repertoire.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QTimer>

namespace parma {

namespace {

QJsonArray namesInSight(const Fight& fight, const QList<CombatantId>& people) {
    QJsonArray names;
    for (const CombatantId who : people)
        if (fight.find(who) && figuresArePublic(fight[who]) && !fight.clock.prepared)
            names << fight[who].name();
    return names;
}

} // namespace

Seating::Seating(Session& session, Referee& referee)
    : m_session(session), m_referee(referee),
      m_run(QString::number(QRandomGenerator::system()->generate64(), 36)) {
    connect(&session, &Session::replaced, this, [this] { m_open.clear(); });
    for (const auto signal : {&Referee::changed, &Referee::answeredAhead})
        connect(&referee, signal, this, [this] {
            if (!m_allowed)
                return;
            refresh();
            if (!m_proposals.isEmpty()) // later, since the referee is not done
                QTimer::singleShot(0, this, &Seating::playDueProposals);
        });
}

PlayerSeat* Seating::find(const QByteArray& key) {
    const auto found = std::ranges::find(m_seats, key, &PlayerSeat::key);
    return found == m_seats.end() ? nullptr : &*found;
}

const PlayerSeat* Seating::seatOf(CombatantId who) const {
    const auto found = std::ranges::find_if(
        m_seats, [&](const PlayerSeat& seat) { return seat.people.contains(who); });
    return found == m_seats.end() || !m_allowed ? nullptr : &*found;
}

void Seating::allow(bool allowed) {
    m_allowed = allowed;
    settle();
}

void Seating::restore(const QList<PlayerSeat>& seats, bool allowed) {
    m_seats = seats;
    allow(allowed);
}

void Seating::answerClaim(const QByteArray& key, bool admit) {
    PlayerSeat* seat = find(key);
    if (!seat || seat->claimed.isEmpty())
        return;
    const QList<CombatantId> claimed = std::exchange(seat->claimed, {});
    seat->news = admit ? QString() : tr("The storyguide has said no.");
    if (admit) {
        for (PlayerSeat& other : m_seats)
            other.people.removeIf([&](CombatantId who) { return claimed.contains(who); });
        seat->people = claimed;
    }
    settle();
}

void Seating::takeBack(CombatantId who) {
    for (PlayerSeat& seat : m_seats)
        if (seat.people.removeAll(who) > 0)
            seat.news = tr("The storyguide has taken one of your people back.");
    settle();
}

void Seating::trust(const QByteArray& key, bool trusted) {
    if (PlayerSeat* seat = find(key))
        seat->trusted = trusted;
    settle();
    playDueProposals();
}

void Seating::settle() {
    refresh();
    emit seatsChanged();
}

QList<Ask> Seating::asksNow() const {
    const Fight& fight = m_session.fight();
    const bool correcting = m_referee.correcting() != Referee::Correcting::No;
    if (!m_allowed || fight.clock.prepared || (correcting && !m_referee.overrules()))
        return {};
    QList<Ask> asks = rollAsks(m_session, m_referee);
    if (!correcting) {
        if (!m_referee.waiting())
            asks << confidenceAsks(m_session);
        const Saga known = asThePartyKnows(m_session.saga());
        const Referee::Waiting* waiting = m_referee.waiting();
        const Command* underWay = waiting && waiting->begun ? &waiting->action.command() : nullptr;
        const SpellAction* held = m_referee.spellHeld();
        for (const Combatant& each : fight.combatants) {
            if (!seatOf(each.id) || !figuresArePublic(each))
                continue;
            const bool acts = (underWay && (actorOf(*underWay) == fight.fighterLedBy(each.id) ||
                                            std::holds_alternative<RollInitiative>(*underWay))) ||
                              (held && held->by == each.id) ||
                              std::ranges::count(asks, each.id, [](const Ask& ask) {
                                  return ask.shown["urgent"].toBool() ? ask.who : CombatantId::None;
                              }) > 0;
            if (!acts)
                asks << turnAsks(m_session, known, each.id);
            if (each.isMagus())
                asks << parmaAsk(known, each.id);
        }
    }
    asks.removeIf([&](const Ask& ask) { return !seatOf(ask.who); });
    return asks;
}

void Seating::refresh() {
    const QList<OpenAsk> before = std::exchange(m_open, {});
    for (const Ask& ask : asksNow()) {
        const auto old =
            std::ranges::find(before, ask.key, [](const OpenAsk& each) { return each.ask.key; });
        m_open << OpenAsk{ask, old == before.end() ? phrase("%1-%2", m_run, ++m_lastAsk) : old->id};
    }
    const qsizetype lapsed = m_proposals.removeIf([&](const Proposal& proposal) {
        const PlayerSeat* seat = seatOf(proposal.who);
        if (seat && seat->key == proposal.seat &&
            std::ranges::count(m_open, proposal.askKey,
                               [](const OpenAsk& each) { return each.ask.key; }) > 0)
            return false;
        if (PlayerSeat* own = find(proposal.seat))
            own->news = phrase(tr("The fight has moved on, so this was not played: %1"),
                               proposal.intent.title);
        return true;
    });
    emit changed();
    if (lapsed > 0)
        emit seatsChanged();
}

bool Seating::isDue(const Proposal& proposal) const {
    const Turns& turns = m_session.fight().turns;
    return proposal.intent.needs == Intent::Needs::Nothing || turns.order.isEmpty() ||
           turns.current == proposal.who;
}

bool Seating::needsHerWord(const Proposal& proposal) const {
    const PlayerSeat* seat = seatOf(proposal.who);
    return !proposal.obstacle.isEmpty() ||
           (proposal.intent.needs == Intent::Needs::HerWord && !(seat && seat->trusted));
}

const Seating::Proposal* Seating::proposal() const {
    const auto found = std::ranges::find_if(
        m_proposals, [&](const Proposal& each) { return isDue(each) && needsHerWord(each); });
    return found == m_proposals.end() || m_referee.waiting() ? nullptr : &*found;
}

void Seating::decide(Verdict verdict) {
    if (!proposal())
        return;
    const qsizetype index = proposal() - m_proposals.constData();
    const Proposal taken = m_proposals.takeAt(index);
    try {
        if (verdict == Verdict::Refuse) {
            find(taken.seat)->news =
                phrase(tr("The storyguide has said no to this: %1"), taken.intent.title);
        } else {
            const Command command = taken.intent.command(m_session.saga());
            const auto* spell = std::get_if<SpellAction>(&command);
            const auto* blow = std::get_if<Attack>(&command);
            const bool opens =
                (verdict == Verdict::Change && (spell || blow)) || (spell && needsLevel(*spell));
            if (!(opens ? m_referee.propose(spell ? Deed(*spell) : Deed(*blow))
                        : m_referee.perform(command)))
                m_proposals.insert(std::min(index, m_proposals.size()), taken);
            rollTellingDice();
        }
    } catch (const Refusal& refusal) {
        m_proposals.insert(index, taken)->obstacle = refusal.reason;
    }
    settle();
}

void Seating::playDueProposals() {
    const QScopedValueRollback serving(m_serving, true);
    while (!m_referee.waiting() && m_referee.correcting() == Referee::Correcting::No) {
        const auto next = std::ranges::find_if(
            m_proposals, [&](const Proposal& each) { return isDue(each) && !needsHerWord(each); });
        if (next == m_proposals.end())
            return;
        try {
            const Command command = next->intent.command(m_session.saga());
            if (const auto* spell = std::get_if<SpellAction>(&command); spell && needsLevel(*spell))
                throw Refusal{tr("It needs a level.")};
            if (const QString refusal = dryRun(m_session.saga(), command).refusal;
                !refusal.isEmpty())
                throw Refusal{refusal};
            m_proposals.erase(next);
            m_referee.perform(command);
            rollTellingDice();
        } catch (const Refusal& refusal) {
            next->obstacle = refusal.reason; // for her eyes alone
        }
        settle();
    }
}

void Seating::rollTellingDice() {
    while (asksTellingDie(m_session, m_referee))
        m_referee.answerOpen(Question(m_referee.waiting()->question), std::nullopt);
}

QHash<QByteArray, QJsonObject> Seating::phoneStates() const {
    if (!m_allowed)
        return {};
    QHash<QByteArray, QJsonObject> states{{{}, {{"people", QJsonArray()}}}};
    for (const PlayerSeat& seat : m_seats) {
        QJsonArray asks;
        for (const auto& [ask, id] : m_open) {
            if (!seat.people.contains(ask.who))
                continue;
            const auto sent = std::ranges::find(m_proposals, ask.key, &Proposal::askKey);
            QJsonObject shown = sent == m_proposals.end()
                                    ? ask.shown
                                    : QJsonObject{{"kind", "sent"}, {"title", sent->intent.title}};
            shown.insert("id", id);
            asks << shown;
        }
        states.insert(seat.key,
                      {{"people", namesInSight(m_session.kept().saga().fight(), seat.people)},
                       {"waits", !seat.claimed.isEmpty()},
                       {"news", seat.news},
                       {"asks", asks}});
    }
    return states;
}

} // namespace parma

#include "model/overloaded.h"
#include "model/refusal.h"
#include "model/text.h"
#include "narrate/secrets.h"
#include "referee/referee.h"
#include "referee/session.h"
#include "seating/seating.h"

#include <QJsonArray>
#include <QScopedValueRollback>

namespace parma {

namespace {

QJsonObject saying(const char* outcome, const QString& text) {
    return {{"outcome", outcome}, {"text", text}};
}

} // namespace

QJsonObject Seating::serve(const QByteArray& seat, const QJsonObject& request) {
    const QScopedValueRollback serving(m_serving, true);
    try {
        if (!m_allowed)
            throw Refusal{tr("The storyguide does not let phones act just now.")};
        return request.contains("claim") ? claim(seat, request) : answer(seat, request);
    } catch (const Refusal& refusal) {
        return saying("refused", refusal.reason);
    }
}

QJsonObject Seating::claim(const QByteArray& key, const QJsonObject& request) {
    const Fight& fight = m_session.kept().saga().fight();
    if (fight.clock.prepared)
        throw Refusal{tr("Ask again when the fight has begun.")};
    QList<CombatantId> people;
    for (const auto& name : request["claim"].toArray()) {
        const Combatant* ally = fight.find(name.toString());
        if (!ally || !figuresArePublic(*ally))
            throw Refusal{tr("Nobody of that name is in the party.")};
        if (!people.contains(ally->id))
            people << ally->id;
    }
    if (people.isEmpty())
        refuseAsGarbled();
    if (!find(key)) {
        // Those who play nobody give way, so that a stranger's claims keep no one out.
        const auto idle = std::ranges::find_if(
            m_seats, [](const PlayerSeat& each) { return each.people.isEmpty(); });
        if (m_seats.size() >= mostSeats && idle == m_seats.end())
            throw Refusal{tr("There is no room for another phone.")};
        if (m_seats.size() >= mostSeats)
            m_seats.erase(idle);
        m_seats << PlayerSeat{key};
    }
    PlayerSeat& seat = *find(key);
    const QString name = request["player"].toString().simplified().left(longestName);
    seat.player = name.isEmpty() ? phrase(tr("%1’s player"), fight[people.first()].name()) : name;
    seat.news.clear();
    const bool has = std::ranges::is_permutation(people, seat.people);
    seat.claimed = has ? QList<CombatantId>() : people;
    settle();
    return saying("taken", {});
}

QJsonObject Seating::answer(const QByteArray& key, const QJsonObject& request) {
    const QString id = request["ask"].toString();
    const QByteArray name = key + id.toUtf8();
    if (const auto* taken = m_taken.object(name))
        return taken->first == request
                   ? taken->second
                   : saying("stale",
                            tr("You have already answered that, and the first answer stands."));
    PlayerSeat* seat = find(key);
    const auto open = std::ranges::find(m_open, id, &OpenAsk::id);
    if (!seat || open == m_open.end() || !seat->people.contains(open->ask.who))
        return saying("stale", tr("That has already been answered, or is no longer asked. Nothing "
                                  "was counted twice."));
    const Ask ask = open->ask;
    const auto sent = std::ranges::find(m_proposals, ask.key, &Proposal::askKey);
    if ((sent != m_proposals.end()) != request["withdraw"].toBool())
        refuseAsGarbled();
    std::optional<PlayersMove> move;
    if (sent == m_proposals.end())
        move = ask.take(request);
    else
        m_proposals.erase(sent);
    if (const auto* found = move ? std::get_if<Found>(&*move) : nullptr)
        return found->shown;

    seat->news.clear();
    m_open.erase(open);
    QString text;
    if (move)
        std::visit(Overloaded{[&](const Answered& answered) { text = give(answered); },
                              [&](const Subject& roll) {
                                  m_referee.spendConfidence(roll);
                                  rollTellingDice();
                              },
                              [&](const Intent& intent) {
                                  m_proposals << Proposal{key, ask.who, ask.key, intent};
                              },
                              [](const Found&) {}},
                   *move);
    refresh();
    playDueProposals();
    if (!move || std::holds_alternative<Intent>(*move))
        emit seatsChanged();
    const QJsonObject reply = saying("taken", text);
    m_taken.insert(name, new std::pair(request, reply));
    return reply;
}

QString Seating::give(const Answered& answered) {
    const Subject subject = subjectOf(answered.question);
    const auto* die = std::get_if<DieQuestion>(&answered.question);
    const QString title =
        die ? whoseDie(m_session.fight(), subject.by,
                       die->botchDie > 0 ? tr("botch die") : dieName(subject.purpose))
            : QString();
    QList<int> faces;
    for (std::optional next = answered.question; next;) {
        const Reply reply =
            m_referee.answerOpen(*std::exchange(next, std::nullopt), answered.reply);
        if (const int* face = std::get_if<int>(&reply))
            faces << *face;
        // One tap rolls the whole die, with its doubling and its botch dice.
        for (const Ask& ask : answered.reply ? QList<Ask>() : rollAsks(m_session, m_referee))
            if (ask.who == subject.by && ask.shown["kind"] == "die" && !ask.shown["total"].toBool())
                next = std::get<Answered>(ask.take({{"roll", true}})).question;
    }
    rollTellingDice();
    return faces.isEmpty() ? QString() : phrase("%1: %2", title, numbersText(faces));
}

} // namespace parma

#include "prompt/phone_rows.h"

#include "desk/desk.h"
#include "model/text.h"
#include "theme/theme.h"
#include "widgets/keys.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parma::ui {

QString peopleText(const Fight& fight, const QList<CombatantId>& people) {
    QStringList names;
    for (const CombatantId who : people) {
        const Group* group = fight.groupOf(who);
        if (group && std::ranges::all_of(group->members,
                                         [&](CombatantId each) { return people.contains(each); }))
            names << group->name;
        else if (fight.find(who))
            names << fight[who].name();
    }
    names.removeDuplicates();
    return listText(names);
}

QList<Piece> claimRows(Desk& desk) {
    constexpr int mostShown = 3;
    QList<Piece> rows;
    for (const PlayerSeat& seat : desk.seating.seats()) {
        if (seat.claimed.isEmpty() || !desk.seating.isAllowed() || rows.size() == mostShown)
            continue;
        QStringList text{
            phrase(tr("%1 asks to play %2."), seat.player, peopleText(desk.fight(), seat.claimed))};
        for (const CombatantId who : seat.claimed)
            if (const PlayerSeat* other = desk.seating.seatOf(who);
                other && other->key != seat.key && text.size() == 1)
                text << phrase(tr("That takes from %1."), other->player);
        const auto answer = [&](const QString& label, bool admit) {
            return button(label,
                          [&desk, key = seat.key, admit] { desk.seating.answerClaim(key, admit); });
        };
        rows << column(
            {wrapped(plainLabel(sentences(text))),
             row({primary(answer(tr("Admit"), true)), answer(tr("Turn away"), false), Stretch{}},
                 4)},
            3);
    }
    return rows;
}

QList<Piece> proposalRows(Desk& desk) {
    const Seating::Proposal* proposal = desk.seating.proposal();
    if (!proposal)
        return {};
    const auto verdict = [&](const QString& label, Seating::Verdict given) {
        return button(label, [&desk, given] { desk.seating.decide(given); });
    };
    QList<Piece> rows{
        wrapped(mutedLabel(phrase(tr("%1 proposes"), desk.seating.seatOf(proposal->who)->player))),
        wrapped(strongLabel(proposal->intent.title))};
    if (!proposal->obstacle.isEmpty()) {
        QLabel* obstacle = wrapped(plainLabel(proposal->obstacle));
        setColour(obstacle, theme().warning);
        rows << obstacle;
    }
    using enum Seating::Verdict;
    return rows << primary(verdict(withKeyNames(tr("Accept (Alt+Y)")), Accept))
                << row({Grow{verdict(tr("Change"), Change)}, Grow{verdict(tr("Refuse"), Refuse)}},
                       4);
}

} // namespace parma::ui

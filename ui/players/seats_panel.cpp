#include "players/seats_panel.h"

#include "desk/desk.h"
#include "model/text.h"
#include "prompt/phone_rows.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace parma::ui {

namespace {

QLayout* seatRow(Desk& desk, const PlayerSeat& seat) {
    QList<CombatantId> people = seat.people;
    people.removeIf([&](CombatantId who) { return !desk.fight().find(who); });
    QCheckBox* trusted = checkBox(tr("Proposals go straight through"), seat.trusted);
    QObject::connect(trusted, &QCheckBox::toggled, &desk,
                     [&desk, key = seat.key](bool on) { desk.seating.trust(key, on); });
    QPushButton* back = menuButton(tr("Take back"), [&desk, people](QMenu* menu) {
        for (const CombatantId who : people)
            menu->addAction(literal(desk.fight()[who].name()), &desk,
                            [&desk, who] { desk.seating.takeBack(who); });
    });
    back->setEnabled(!people.isEmpty());
    return column({wrapped(strongLabel(
                       people.isEmpty() ? phrase(tr("%1 plays nobody in this fight."), seat.player)
                                        : phrase(tr("%1 plays %2."), seat.player,
                                                 peopleText(desk.fight(), people)))),
                   row({trusted, Stretch{}, back})},
                  2);
}

} // namespace

QWidget* seatsPanel(Desk& desk) {
    QCheckBox* allowed =
        checkBox(tr("Let the players act from their phones"), desk.seating.isAllowed());
    QObject::connect(allowed, &QCheckBox::toggled, &desk.seating, &Seating::allow);
    QVBoxLayout* slot = column({});
    const auto fill = [&desk, slot] {
        QList<Piece> rows = claimRows(desk);
        for (const PlayerSeat& seat : desk.seating.seats())
            if (desk.seating.isAllowed() && !seat.people.isEmpty())
                rows << seatRow(desk, seat);
        if (rows.isEmpty())
            rows << wrapped(mutedLabel(
                desk.seating.isAllowed()
                    ? tr("Each player picks whom to play, and you admit that phone here.")
                    : tr("The phones only watch.")));
        replaceContents(slot, holding(column(rows, 12)));
    };
    QWidget* panel = holding(column({allowed, slot, Stretch{}}, 12));
    QObject::connect(&desk.seating, &Seating::seatsChanged, panel, fill);
    desk.session.follow(SagaPart::Combatants, panel, fill);
    fill();
    return scrolling(panel);
}

} // namespace parma::ui

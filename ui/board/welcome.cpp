#include "board/welcome.h"

#include "play/roster.h"
#include "play/troupe.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

namespace parma::ui {

Welcome::Welcome(Desk& desk, QWidget* parent) : QWidget(parent) {
    const auto asking = [&desk](const QString& text, Request request) {
        return button(text, [&desk, request] { emit desk.requested(request); });
    };
    QLabel* title = headingLabel(tr("An empty field"), 30);
    QLabel* text = wrapped(plainLabel(withKeyNames(
        tr("Add the magi, their grogs and their foes, or paste a stat block with Ctrl+V.\n"
           "Then click a caster, and drag a spell onto a card."))));
    title->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    QPushButton* add = primary(asking(tr("Add combatants"), Request::AddCombatant));
    QPushButton* bring = asking(tr("Bring the party"), Request::BringParty);
    QPushButton* pick = asking(tr("Pick from the troupe"), Request::PickParty);
    setLayout(
        column({Stretch{}, title, text,
                row({Stretch{}, add, bring, pick, asking(tr("Import a file"), Request::Import),
                     asking(tr("See the example"), Request::Example), Stretch{}}),
                Stretch{}},
               12));
    setFocusProxy(add);
    const auto offerParty = [&desk, bring, pick] {
        pick->setVisible(desk.fight().combatants.isEmpty() && !troupeOf(desk.saga()).isEmpty());
        bring->setVisible(desk.fight().combatants.isEmpty() && partyToBring(desk.saga()));
    };
    connect(&desk.session, &Session::changed, this, offerParty);
    offerParty();
}

} // namespace parma::ui

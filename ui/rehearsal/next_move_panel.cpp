#include "charts/live_panel.h"
#include "desk/desk.h"
#include "model/text.h"
#include "rehearsal/advice_panels.h"
#include "rehearsal/suggestions.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parma::ui {

namespace {

class NextMovePanel : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::NextMovePanel)

public:
    explicit NextMovePanel(Desk& shared) : LivePanel(shared) {
        setAccessibleName(tr("The best actions"));
        setLayout(column({}));
    }

private:
    void play(const Command& command) {
        if (const auto* spell = std::get_if<SpellAction>(&command))
            desk.referee.propose(desk.asThingsStand(*spell));
        else if (const auto* attack = std::get_if<Attack>(&command))
            desk.referee.propose(*attack);
        else
            desk.perform(command);
    }

    void redraw() override {
        const Combatant* chosen = desk.selection.chosen();
        const Encounter encounter = encounterIn(desk.session.history());
        if (m_shown == std::pair(desk.selection.chosenId(), encounter))
            return;
        m_shown = {desk.selection.chosenId(), encounter};
        QList<Piece> rows;
        setFocusProxy(nullptr);
        for (const Suggestion& each :
             chosen ? suggestionsFor(encounter, chosen->id) : QList<Suggestion>()) {
            QPushButton* go = button(tr("Play"), [this, command = each.command] { play(command); });
            go->setAccessibleName(phrase(tr("Play %1"), each.title));
            go->setAccessibleDescription(each.reason);
            if (rows.isEmpty())
                setFocusProxy(primary(go));
            rows << row(
                {go, Grow{column(
                         {wrapped(strongLabel(each.title)), wrapped(mutedLabel(each.reason))}, 0)}},
                10);
        }
        if (rows.isEmpty())
            rows << wrapped(
                mutedLabel(chosen ? phrase(tr("%1 has nothing worth doing."), chosen->name())
                                  : tr("Choose a card.")));
        replaceContents(layout(), holding(column(rows << Stretch{}, 4)));
    }

    std::optional<std::pair<CombatantId, Encounter>> m_shown;
};

} // namespace

QWidget* nextMovePanel(Desk& desk) {
    return new NextMovePanel(desk);
}

} // namespace parma::ui

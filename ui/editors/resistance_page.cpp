#include "editors/resistance_page.h"

#include "desk/lending.h"
#include "narrate/wording.h"
#include "play/projection.h"
#include "rules/book_resistance.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "view/seen_resistance.h"
#include "widgets/controls.h"
#include "widgets/figure_table.h"
#include "widgets/form.h"

#include <QLabel>
#include <QPushButton>

namespace parma::ui {
namespace {

QList<QStringList> resistanceByForm(const Fight& fight, const Combatant& bearer) {
    QList<QStringList> rows;
    for (const Art art : allArts)
        if (const auto resistance = magicResistance(fight, bearer, art);
            resistance && !isTechnique(art))
            rows << QStringList{fullName(art), numberText(resistance->form),
                                numberText(resistance->total())};
    return rows;
}

} // namespace

Form* resistancePage(Desk& desk, CombatantId who) {
    QLabel* figure = wrapped(strongLabel());
    QLabel* sharedWith = wrapped(mutedLabel());
    auto* forms = new FigureTable(tr("Magic Resistance by Form"));
    forms->setMaximumWidth(px(380));
    QPushButton* share = menuButton(
        tr("Share with"), [&desk, who](QMenu* menu) { fillLendingMenu(menu, desk, who); });
    QPushButton* raise =
        primary(button(tr("Raise the Parma"), [&desk, who] { desk.perform(RaiseParma{who}); }));

    auto* page = new Form;
    page->layOutPage(
        phrase(tr("%1’s Magic Resistance"), desk.fight()[who].name()),
        column({figure, sharedWith, row({raise, share, Stretch{}}), Grow{forms, 20}, Stretch{}},
               12));
    page->startAt(share);

    const auto refresh = [=, &desk] {
        const Fight& fight = desk.fight();
        const Combatant* bearer = fight.find(who);
        if (!bearer || !desk.resistance().has(Feature::MagicResistance)) {
            emit page->closed();
            return;
        }
        const auto resistance = seenResistance(fight, desk.saga().settings, *bearer);
        figure->setText(resistance ? phrase("%1 (%2)", resistance->text(), resistance->termsText())
                                   : tr("None. Any spell that arrives takes effect."));
        const QList<CombatantId>& shares = bearer->status.shares;
        sharedWith->setText(shares.isEmpty()
                                ? tr("A Parma may be shared with as many others as "
                                     "its score, which then counts as 3 lower.")
                                : phrase(tr("Shared with %1"), namesText(fight, shares)));
        raise->setVisible(bearer->status.parmaDown);
        share->setVisible(bearer->isMagus());
        forms->setVisible(bearer->isMagus());
        forms->setFigures({tr("Form"), tr("Score"), tr("Resistance")},
                          resistanceByForm(fight, *bearer));
    };
    QObject::connect(&desk.session, &Session::changed, page, refresh);
    refresh();
    return page;
}

} // namespace parma::ui

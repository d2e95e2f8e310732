#include "editors/editors.h"
#include "narrate/harm_words.h"
#include "narrate/wording.h"
#include "play/roster.h"
#include "play/troupe.h"
#include "rules/condition.h"
#include "rules/parma.h"
#include "rules/resistance.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace parma::ui {
namespace {

/// How he was left.
QString standingOf(const Combatant& trouper, const Settings& settings) {
    const Status& status = trouper.status;
    QStringList parts{kindName(trouper.sheet.kind), absenceText(trouper)};
    if (!status.wounds.isEmpty())
        parts << woundsText(status.wounds);
    if (status.body > 0)
        parts << phrase(tr("%1 of Body lost"), levelsText(status.body));
    if (status.fatigue > 0)
        parts << phrase(tr("%1 of Fatigue lost"), levelsText(status.fatigue));
    if (trouper.sheet.confidence > 0)
        parts << phrase(tr("Confidence %1"), confidenceAtHand(trouper));
    for (const Art art : allArts)
        if (status.pawns && (*status.pawns)[art] > 0)
            parts << phrase(tr("%1 of %2"), pawnsText((*status.pawns)[art]), fullName(art));
    if (const QList<int> plan = ownLayout(trouper);
        !plan.isEmpty() && Ruleset(settings).resistance->has(Feature::Shells))
        parts << phrase(tr("shells %1"), numbersText(plan));
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

Form* troupePage(Desk& desk) {
    const Saga& saga = desk.saga();
    // In a fight that has no party yet, the last one is the likeliest.
    const QList<Combatant> expected = saga.fight().hasParty()
                                          ? saga.fight().combatants
                                          : partyToBring(saga).value_or(Join{}).combatants;
    auto* page = new Form;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(px(16));
    QList<std::pair<QCheckBox*, CombatantId>> ticks;
    for (const Combatant& each : troupeOf(saga)) {
        QCheckBox* tick =
            checkBox(each.name(), std::ranges::count(expected, each.id, &Combatant::id) > 0);
        tick->setMaximumWidth(px(280));
        QLabel* standing = wrapped(mutedLabel(standingOf(each, saga.settings)));
        if (penaltyOf(each) < 0 || isOutOfAction(each))
            setColour(standing, theme().harm);
        grid->addWidget(tick, static_cast<int>(ticks.size()), 0);
        grid->addWidget(standing, static_cast<int>(ticks.size()), 1);
        ticks.emplace_back(tick, each.id);
    }
    const QString text =
        ticks.isEmpty()
            ? tr("The troupe is everyone who has been in the party, and the party’s characters in "
                 "the roster. There is nobody yet.")
            : tr("Tick who is in this fight. The rest stay at home, and recover when the party "
                 "does.");
    QPushButton* nobody = button(tr("Untick all"), [ticks] {
        for (const auto& each : ticks)
            each.first->setChecked(false);
    });
    page->layOutPage(tr("Tonight’s party"),
                     column({wrapped(plainLabel(text)), grid, Stretch{}}, 12), tr("Set out"),
                     {nobody});
    page->startAt(ticks.value(0).first);
    page->onAccept([&desk, ticks] {
        QList<CombatantId> party;
        for (const auto& [tick, id] : ticks)
            if (tick->isChecked())
                party << id;
        return desk.perform(musterOf(desk.saga(), party));
    });
    // The ticks are of the troupe as it stood.
    desk.session.follow(SagaPart::Combatants | SagaPart::Library, page,
                        [page, &desk, before = troupeOf(saga).size()] {
                            if (troupeOf(desk.saga()).size() != before)
                                emit page->closed();
                        });
    return page;
}

} // namespace parma::ui

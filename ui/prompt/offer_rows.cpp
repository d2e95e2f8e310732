#include "play/offers.h"
#include "prompt/pages.h"
#include "theme/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace parma::ui {
namespace {

QString rollName(const Fight& fight, const Subject& roll) {
    const QString name = whoseDie(fight, roll.by, dieName(roll.purpose), roll.copy);
    const Combatant* other = roll.copy == 0 ? fight.find(roll.against) : nullptr;
    return other ? phrase(tr("%1 against %2"), name, other->name()) : name;
}

QLayout* confidenceRow(Desk& desk, const QList<Subject>& rolls) {
    const QString text = phrase(tr("Confidence %1"), signedText(bonusForConfidence));
    if (rolls.size() == 1)
        return row(
            {Grow{wrapped(mutedLabel(rollName(desk.fight(), rolls.first())))},
             button(text, [&desk, roll = rolls.first()] { desk.referee.spendConfidence(roll); })});
    return row({Grow{wrapped(mutedLabel(tr("On one of these rolls")))},
                menuButton(text, [&desk, rolls](QMenu* menu) {
                    for (const Subject& roll : rolls)
                        menu->addAction(literal(rollName(desk.fight(), roll)), &desk,
                                        [&desk, roll] { desk.referee.spendConfidence(roll); });
                })});
}

} // namespace

QList<Piece> offerRows(Desk& desk) {
    QList<Piece> rows;
    constexpr int mostShown = 3; // the rest follow as these are made
    for (const Offer& offer : offersNow(desk.session.history()).mid(0, mostShown))
        rows << row({Grow{wrapped(plainLabel(offer.reason))},
                     primary(button(offer.name,
                                    [&desk, command = offer.command] { desk.perform(command); }))});
    if (const QList<Subject> rolls = rollsOpenToConfidence(desk.session.history());
        !rolls.isEmpty())
        rows << confidenceRow(desk, rolls);
    return rows;
}

QList<Piece> speedRows(Desk& desk, const Command& held) {
    const Fight& fight = desk.fight();
    const auto* spell = std::get_if<SpellAction>(&held);
    const auto* attack = std::get_if<Attack>(&held);
    if (!Ruleset(desk.saga().settings).casting.timesFastCasting || (!spell && !attack))
        return {};
    const Combatant* attacker = fight.find(spell ? spell->by : fight.vanguardOf(attack->by));
    auto* ease = new NumberBox(tr("The attacker’s initiative"),
                               attacker ? attacker->status.initiative.value_or(0) : 0);
    QPushButton* roll = button(tr("Roll for speed"), [&desk, ease] {
        if (desk.selection.chosen())
            desk.perform(Check{
                .kind = CheckKind::Speed, .by = desk.selection.chosenId(), .ease = ease->value()});
    });
    return {row({Grow{wrapped(mutedLabel(tr("In time at")))}, ease, roll})};
}

} // namespace parma::ui

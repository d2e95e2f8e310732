#include "prompt/pages.h"

#include "design/prospects.h"
#include "narrate/wording.h"
#include "play/offers.h"
#include "play/past.h"
#include "prompt/phone_rows.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QMenu>
#include <set>

namespace parma::ui {
namespace {

void addOutcomes(QMenu* menu, Desk& desk, const SpellAction& spell, CombatantId target) {
    menu->addAction(
            literal(phrase(tr("%1 at %2 is…"), label(spell.spell), desk.fight()[target].name())))
        ->setEnabled(false);
    menu->addSeparator();
    const auto now = latestOutcomeAt(desk.session.history(), target);
    QList outcomes{Outcome::Stopped, Outcome::Resisted,
                   spell.spell.kind == SpellKind::Breaker ? Outcome::Through : Outcome::Affected};
    if (spell.spell.aimed)
        outcomes << Outcome::Missed;
    for (const Outcome outcome : std::as_const(outcomes)) {
        addCheckItem(menu, outcomeName(outcome), outcome == now, &desk, [=, &desk] {
            if (outcome == now)
                return;
            SpellAction changed = spell;
            changed.overruled.removeIf([&](const Overruling& old) { return old.target == target; });
            changed.overruled << Overruling{target, outcome};
            desk.referee.overrule(changed);
        });
    }
}

} // namespace

static void addRulings(QMenu* menu, Desk& desk, const Attack& blow) {
    const auto offer = [&](const QString& text, std::optional<int> ruling) {
        Attack changed = blow;
        changed.ruling = ruling;
        addCheckItem(menu, text, ruling == blow.ruling, &desk,
                     [&desk, changed] { desk.referee.overrule(changed); });
    };
    offer(tr("As the dice have it"), std::nullopt);
    offer(tr("A miss"), 0);
    for (const Grade grade : allGrades)
        if (const int severity = static_cast<int>(grade) + 1;
            desk.saga().settings.wounds == WoundRule::BySize)
            offer(withCapital(woundName(grade)), severity);
        else
            offer(phrase(tr("%1 of Body"), levelsText(severity)), severity);
}

void fillOutcomeMenu(QMenu* menu, Desk& desk) {
    if (const Attack* blow = latestBlow(desk.session.history()))
        addRulings(menu, desk, *blow);

    const SpellAction* spell = latestSpell(desk.session.history());
    if (!spell)
        return;
    const std::set targets(spell->at.begin(), spell->at.end());
    for (const CombatantId target : targets)
        addOutcomes(targets.size() == 1 ? menu
                                        : menu->addMenu(literal(desk.fight()[target].name())),
                    desk, *spell, target);
}

QWidget* idlePage(Desk& desk) {
    if (const QList<Piece> proposal = proposalRows(desk); !proposal.isEmpty())
        return promptPage(desk.seating.proposal()->intent.title, column(proposal, 5), nullptr);
    QList<Piece> pieces = claimRows(desk) + offerRows(desk);
    const SpellAction* spell = latestSpell(desk.session.history());
    if (!spell) {
        const QString text = tr("Drag a spell or a weapon onto a card.");
        return promptPage(
            text, column(pieces.isEmpty() ? pieces << wrapped(mutedLabel(text)) : pieces), nullptr);
    }
    if (const QList<Raising> raisings = raisingsOf(desk.session.history()); !raisings.isEmpty())
        pieces << row(
            {Grow{wrapped(plainLabel(tr("The total would cast more, in place of penetration.")))},
             menuButton(tr("Raise it"), [&desk, raisings](QMenu* menu) {
                 for (const Raising& each : raisings)
                     menu->addAction(literal(each.text), &desk,
                                     [&desk, each] { desk.referee.overrule(each.action); });
             })});
    QPushButton* outcome =
        menuButton(tr("Outcome"), [&desk](QMenu* menu) { fillOutcomeMenu(menu, desk); });
    outcome->setToolTip(tr("Change what became of the latest spell"));
    QPushButton* retarget =
        button(tr("Retarget"), [&desk, latest = *spell] { desk.aimByKeyboard(latest, true); });
    retarget->setToolTip(tr("Send the latest spell at another card, with the same dice"));
    outcome->setEnabled(!spell->thing);
    QPushButton* note = button(tr("Note"), [&desk] { emit desk.requested(Request::Note); });
    const Script& script = desk.session.history().line().last().script;
    const bool controlled =
        script.onZero.response == Response::Control ||
        (script.onEnvelopeZero && script.onEnvelopeZero->response == Response::Control);
    const QString text = controlled ? tr("Control may alter the effect: note it, or overrule.")
                                    : tr("Overrule the latest spell");
    return promptPage(
        text,
        column(pieces << wrapped(mutedLabel(text)) << row({outcome, retarget, note, Stretch{}}, 4)),
        nullptr);
}

QWidget* aimPage(Desk& desk, bool byMouse) {
    const Selection::Aim& aim = *desk.selection.aim();
    const QString title = phrase(tr("Aim %1"), label(aim.action));
    QList<Piece> pieces{
        wrapped(strongLabel(title)),
        wrapped(mutedLabel(byMouse ? tr("Drop it here to cast it at no one, or at a thing.")
                                   : tr("Click a card, or use the arrows and Enter. "
                                        "Space marks several. Esc gives up.")))};
    if (!byMouse && !aim.retargets && std::holds_alternative<SpellAction>(aim.action))
        pieces << row({onKey(Qt::Key_N, button(tr("At no one, or a thing"),
                                               [&desk] { desk.dropAimOnThing(); })),
                       Stretch{}});
    return promptPage(title, column(pieces), nullptr);
}

QWidget* heldPage(Desk& desk, const PendingAction& action) {
    const QString title = actionTitle(desk.fight(), action.command());
    QPushButton* resume = primary(button(tr("Resume"), [&desk] {
        desk.referee.proceed();
        if (const SpellAction* spell = desk.referee.spellUnderWay())
            desk.selection.choose(spell->by);
    }));
    return promptPage(
        title,
        column(
            QList<Piece>{
                wrapped(strongLabel(title)),
                wrapped(mutedLabel(tr(
                    "It waits, with its answers so far. A spell dropped now is resolved first.")))}
            << speedRows(desk, action.command()) << offerRows(desk)
            << row({Stretch{}, button(tr("Cancel"), [&desk] { desk.referee.cancel(); }), resume})),
        resume);
}

} // namespace parma::ui

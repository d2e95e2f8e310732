#include "certamen/certamen_panel.h"

#include "rules/certamen.h"
#include "theme/words.h"
#include "widgets/form.h"

#include <QApplication>

namespace parma::ui {
namespace {

QWidget* stageWith(QLayout* layout, QWidget* focus) {
    QWidget* stage = holding(layout);
    stage->setFocusProxy(focus);
    return stage;
}

} // namespace

CertamenPanel::CertamenPanel(Desk& desk) : m_desk(desk) {
    setLayout(column({}));
    desk.session.follow(SagaPart::Combatants | SagaPart::Duel | SagaPart::Settings, this,
                        [this] { refresh(); });
}

void CertamenPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CertamenPanel::refresh() {
    if (!isVisible())
        return;
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    const auto& duel = m_desk.fight().duel;
    QWidget* stage = !duel
                         ? challenge()
                         : (duel->victor == CombatantId::None ? exchanges(*duel) : victory(*duel));
    setFocusProxy(nullptr);
    replaceContents(layout(), stage);
    setFocusProxy(stage);
    if (hadFocus)
        stage->setFocus();
}

QWidget* CertamenPanel::challenge() {
    const Fight& fight = m_desk.fight();
    QComboBox* challenger = choiceBox(tr("Challenger"), {});
    QComboBox* defender = choiceBox(tr("Defender"), {});
    listCombatants(challenger, fight, &Combatant::isMagus);
    listCombatants(defender, fight, &Combatant::isMagus);
    selectCombatant(challenger, m_desk.selection.chosenId());
    defender->setCurrentIndex(challenger->currentIndex() == 0 ? defender->count() - 1 : 0);
    if (const Combatant* target = m_desk.selection.target();
        target && target->id != combatantOf(challenger))
        selectCombatant(defender, target->id);
    QComboBox* technique = artBox(tr("Technique"), Art::Cr, Art::Cr, Art::Re);
    QComboBox* form = artBox(tr("Form"), Art::Ig, Art::An, Art::Vi);
    QPushButton* begin = primary(button(tr("Begin Certamen"), [=, this] {
        m_desk.perform(BeginDuel{
            combatantOf(challenger), combatantOf(defender), {artOf(technique), artOf(form)}});
    }));
    const bool possible = challenger->count() >= 2;
    begin->setEnabled(possible);
    QLabel* advice = wrapped(mutedLabel(possible ? tr("The two agree a Technique and a Form.")
                                                 : tr("Certamen takes two magi.")));
    return stageWith(column({captionedGrid({challenger, defender, technique, form}, 4),
                             row({Grow{advice}, begin}), Stretch{}},
                            8),
                     challenger);
}

QWidget* CertamenPanel::exchanges(const Duel& duel) {
    QList<NumberBox*> pawns;
    QList<Piece> sides;
    for (const CombatantId id : {duel.challenger, duel.defender}) {
        const Combatant& duellist = m_desk.fight()[id];
        auto* vis = new NumberBox(phrase(tr("%1’s pawns of vis"), duellist.name()), 0, 0);
        QLabel* standing = wrapped(mutedLabel());
        const auto showStanding = [=](int spent) {
            const DuelTerms terms = duelTerms(duel, duellist, spent);
            QString text = phrase(tr("Die %1 · Fatigue lost %2 of %3"), signedText(terms.sum()),
                                  duellist.status.fatigue, duellist.sheet.fatigueTrack.length());
            standing->setText(terms.carried > 0 ? phrase(tr("%1 · carries %2"), text, terms.carried)
                                                : text);
        };
        connect(vis, &QSpinBox::valueChanged, standing, showStanding);
        showStanding(0);
        pawns << vis;
        sides << Grow{column(
            {headingLabel(duellist.name(), 19), standing,
             row({mutedLabel(tr("Vis")), vis,
                  button(tr("Surrenders"), [this, id] { m_desk.perform(Surrender{id}); }),
                  button(tr("Wins"), [this, id] { m_desk.perform(EndDuel{id}); }), Stretch{}}),
             Stretch{}},
            4)};
    }
    QPushButton* exchange =
        primary(button(phrase(tr("Exchange %1"), duel.exchanges + 1), [this, pawns] {
            m_desk.perform(Exchange{pawns[0]->value(), pawns[1]->value()});
        }));
    QLabel* arts = strongLabel(fullName(*duel.arts.technique) + ' ' + fullName(duel.arts.form));
    arts->setAlignment(Qt::AlignCenter);
    sides.insert(
        1, column({arts, exchange, button(tr("Call it off"), [this] { m_desk.perform(EndDuel{}); }),
                   Stretch{}}));
    return stageWith(row(sides, 28), exchange);
}

QWidget* CertamenPanel::victory(const Duel& duel) {
    const Combatant& victor = m_desk.fight()[duel.victor];
    QPushButton* strike = primary(button(tr("Choose the Final Strike"), [this, duel] {
        m_desk.selection.choose(duel.victor);
        m_desk.selection.setTarget(duel.opponentOf(duel.victor));
        emit m_desk.requested(Request::FindSpell);
    }));
    return stageWith(
        column({headingLabel(phrase(tr("%1 has won"), victor.name())),
                wrapped(mutedLabel(phrase(tr("The Final Strike may be any spell, and goes past the "
                                             "Parma. A spell of %1 also gains Certamen %2."),
                                          abbreviation(duel.arts), victor.sheet.certamen))),
                row({strike, button(tr("Waive it"), [this] { m_desk.perform(EndDuel{}); }),
                     Stretch{}}),
                Stretch{}}),
        strike);
}

} // namespace parma::ui

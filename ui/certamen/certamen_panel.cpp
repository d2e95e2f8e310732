#include "certamen/certamen_panel.h"

#include "certamen/art_choice.h"
#include "rules/abilities.h"
#include "rules/certamen_fifth.h"
#include "rules/certamen_fourth.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QMenu>

namespace parma::ui {
namespace {

NumberBox* pawnsBox(const Combatant& duellist) {
    return new NumberBox(phrase(CertamenPanel::tr("%1’s pawns of vis"), duellist.name()), 0, 0);
}

QLabel* artsLabel(const Duel& duel) {
    QLabel* arts = strongLabel(fullName(duel.arts.technique.value_or(Art::Cr)) + ' ' +
                               fullName(duel.arts.form));
    arts->setAlignment(Qt::AlignCenter);
    return arts;
}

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
    QWidget* stage = nullptr;
    if (!duel)
        stage = challenge();
    else if (duel->victor != CombatantId::None)
        stage = victory(*duel);
    else
        stage = m_desk.session.saga().settings.certamen == CertamenRule::Fifth ? attacks(*duel)
                                                                               : exchanges(*duel);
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

QWidget* CertamenPanel::arena(const Duel& duel, const std::array<QLabel*, 2>& standings,
                              const std::array<NumberBox*, 2>& pawns, QLayout* middle,
                              QWidget* focus) {
    const auto side = [&](CombatantId id, size_t index) {
        QPushButton* wins = button(tr("Wins"), [this, id] { m_desk.perform(EndDuel{id}); });
        wins->setToolTip(tr("Name the victor, as when the other loses concentration"));
        QList<Piece> pieces{
            wrapped(headingLabel(m_desk.fight()[id].name(), 19)), standings[index],
            row({mutedLabel(tr("Vis")), pawns[index], Stretch{}}),
            row({button(tr("Surrenders"), [this, id] { m_desk.perform(Surrender{id}); }), wins,
                 Stretch{}})};
        if (id == duel.challenger)
            pieces << row(
                {button(tr("Call it off"), [this] { m_desk.perform(EndDuel{}); }), Stretch{}});
        return Grow{column(pieces << Stretch{}, 3)};
    };
    return stageWith(row({side(duel.challenger, 0), middle, side(duel.defender, 1)}, 16), focus);
}

QWidget* CertamenPanel::exchanges(const Duel& duel) {
    std::array<QLabel*, 2> standings{};
    std::array<NumberBox*, 2> pawns{};
    for (const size_t side : {0, 1}) {
        const Combatant& duellist = m_desk.fight()[side == 0 ? duel.challenger : duel.defender];
        pawns[side] = pawnsBox(duellist);
        QLabel* standing = standings[side] = wrapped(mutedLabel());
        const auto showStanding = [=](int spent) {
            const DuelTerms terms = duelTerms(duel, duellist, spent);
            QString text = phrase(tr("Die %1 · Fatigue lost %2 of %3"), signedText(terms.sum()),
                                  duellist.status.fatigue, duellist.sheet.fatigueTrack.length());
            standing->setText(terms.carried > 0 ? phrase(tr("%1 · carries %2"), text, terms.carried)
                                                : text);
        };
        connect(pawns[side], &QSpinBox::valueChanged, standing, showStanding);
        showStanding(0);
    }
    QPushButton* exchange =
        primary(button(phrase(tr("Exchange %1"), duel.exchanges + 1), [this, pawns] {
            m_desk.perform(Exchange{pawns[0]->value(), pawns[1]->value()});
        }));
    return arena(duel, standings, pawns, column({artsLabel(duel), exchange, Stretch{}}), exchange);
}

QWidget* CertamenPanel::attacks(const Duel& duel) {
    const Fight& fight = m_desk.fight();
    const std::array duellists{duel.challenger, duel.defender};
    std::array<QLabel*, 2> standings{};
    std::array<NumberBox*, 2> pawns{};
    for (const size_t side : {0, 1}) {
        const Combatant& duellist = fight[duellists[side]];
        pawns[side] = pawnsBox(duellist);
        standings[side] =
            wrapped(mutedLabel(phrase(tr("Fatigue lost %1 of %2"), duellist.status.fatigue,
                                      duellist.sheet.fatigueTrack.length())));
    }

    const CombatantId attacker = nextAttacker(duel);
    if (attacker == CombatantId::None) {
        QPushButton* roll =
            primary(button(tr("Roll who attacks first"), [this] { m_desk.perform(OrderDuel{}); }));
        QPushButton* name = menuButton(tr("Name who does"), [this, duellists](QMenu* menu) {
            for (const CombatantId id : duellists)
                menu->addAction(literal(m_desk.fight()[id].name()), this,
                                [this, id] { m_desk.perform(OrderDuel{id}); });
        });
        return arena(duel, standings, pawns, column({artsLabel(duel), roll, name, Stretch{}}),
                     roll);
    }
    const size_t own = attacker == duel.challenger ? 0 : 1;
    auto* choice = new ArtChoice(m_desk, duel, pawns[own], pawns[1 - own]);
    return arena(duel, standings, pawns, column({choice, Stretch{}}), choice);
}

QWidget* CertamenPanel::victory(const Duel& duel) {
    const Combatant& victor = m_desk.fight()[duel.victor];
    QPushButton* strike =
        button(duel.strikeEarned ? tr("Choose the Final Strike") : tr("Strike all the same"),
               [this, duel] {
                   m_desk.selection.choose(duel.victor);
                   m_desk.selection.setTarget(duel.opponentOf(duel.victor));
                   emit m_desk.requested(Request::FindSpell);
               });
    QPushButton* end = button(duel.strikeEarned ? tr("Waive it") : tr("End the Certamen"),
                              [this] { m_desk.perform(EndDuel{}); });
    const QString terms = duel.strikeEarned
                              ? phrase(tr("The Final Strike may be any spell, and goes past the "
                                          "Parma. A spell of %1 also gains Certamen %2."),
                                       abbreviation(duel.arts), certamenInUse(victor.sheet))
                              : tr("Only an opponent’s unconsciousness earns a Final Strike. To "
                                   "allow one, tick it when the spell is dropped.");
    QPushButton* usual = primary(duel.strikeEarned ? strike : end);
    return stageWith(
        column({headingLabel(phrase(tr("%1 has won"), victor.name())), wrapped(mutedLabel(terms)),
                row({usual, usual == end ? strike : end, Stretch{}}), Stretch{}}),
        usual);
}

} // namespace parma::ui

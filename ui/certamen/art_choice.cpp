#include "certamen/art_choice.h"

#include "model/text.h"
#include "odds/duel_odds.h"
#include "odds/odds.h"
#include "rules/act.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>

namespace parma::ui {

ArtChoice::ArtChoice(Desk& desk, const Duel& duel, QSpinBox* vis, QSpinBox* defenderVis)
    : m_desk(desk), m_vis(vis), m_defenderVis(defenderVis), m_obstacle(wrapped(mutedLabel())) {
    QList<std::pair<QString, QString>> headings{
        {tr("Hits"), tr("The chance of a hit")},
        {tr("Fatigue"), tr("The levels that it costs the defender, on average")},
        {tr("Fells"), tr("The chance that the opponent falls unconscious")}};
    if (!duel.opening)
        headings.emplace_back(
            tr("Answer"),
            tr("The chance that the opponent then hits back, with the Arts that are left"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(px(10));
    grid->setVerticalSpacing(px(2));
    grid->addWidget(wrapped(strongLabel(phrase(duel.opening ? tr("%1 answers") : tr("%1 attacks"),
                                               desk.fight()[nextAttacker(duel)].name()))),
                    0, 0);
    for (const auto& [heading, meaning] : std::as_const(headings)) {
        QLabel* label = mutedLabel(heading);
        label->setToolTip(meaning);
        grid->addWidget(label, 0, grid->columnCount(), Qt::AlignRight);
    }
    for (const DuelAttack& attack : nextAttacks(duel)) {
        const int line = grid->rowCount();
        Choice choice{attack, button(phrase(tr("%1 against %2"), fullName(attack.attackArt),
                                            fullName(attack.defenceArt)),
                                     [this, attack] { m_desk.perform(withVis(attack)); })};
        grid->addWidget(choice.button, line, 0);
        for (int column = 0; column < headings.size(); ++column)
            grid->addWidget(choice.figures.emplace_back(plainLabel()), line, column + 1,
                            Qt::AlignRight);
        m_choices << choice;
    }
    grid->addWidget(m_obstacle, grid->rowCount(), 0, 1, -1);
    if (m_choices.size() == 1)
        primary(m_choices.first().button);
    setFocusProxy(m_choices.first().button);
    for (const QSpinBox* pawns : {vis, defenderVis})
        connect(pawns, &QSpinBox::valueChanged, this, &ArtChoice::showOdds);
    showOdds();
}

DuelAttack ArtChoice::withVis(DuelAttack attack) const {
    attack.vis = m_vis->value();
    attack.defenderVis = m_defenderVis->value();
    return attack;
}

void ArtChoice::showOdds() {
    const Fight& fight = m_desk.fight();
    const Ruleset rules = m_desk.session.saga().settings;
    QString obstacle;
    for (const Choice& choice : std::as_const(m_choices)) {
        const DuelAttack attack = withVis(choice.attack);
        QStringList figures;
        if (const QString reason = whyNot(fight, rules, attack); reason.isEmpty()) {
            const DuelOdds odds = oddsOf(fight, rules, attack);
            figures = {chanceText(odds.hits), QLocale().toString(odds.meanFatigue(), 'f', 1),
                       chanceText(odds.knocksOut())};
            if (choice.figures.size() > figures.size())
                figures << chanceText(chanceOfAnswer(fight, rules, attack));
            const DuelAttackPlan plan = planDuelAttack(fight, rules, attack);
            choice.button->setToolTip(phrase(tr("Die %1 against die %2"),
                                             signedText(plan.attack.sum()),
                                             signedText(plan.defence.sum())));
            choice.button->setAccessibleDescription(phrase(tr("Hits %1"), figures.first()));
        } else {
            obstacle = reason;
        }
        choice.button->setEnabled(!figures.isEmpty());
        for (qsizetype index = 0; index < choice.figures.size(); ++index)
            choice.figures[index]->setText(figures.value(index));
    }
    m_obstacle->setText(obstacle);
    m_obstacle->setHidden(obstacle.isEmpty());
}

} // namespace parma::ui

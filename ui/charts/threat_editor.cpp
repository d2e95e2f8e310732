#include "charts/threat_editor.h"

#include "charts/charts.h"
#include "play/preview.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/row_list.h"

namespace parma::ui {

ThreatEditor::ThreatEditor(Desk& desk)
    : m_desk(desk), m_spell(choiceBox(tr("A foe’s spell or power"), {})),
      m_penetration(new NumberBox(tr("Penetration"), 0, -limits::penetration, limits::penetration)),
      m_list(new RowList(tr("The threat. Enter removes a line"), RowList::Height::Short)) {
    QPushButton* strike = button(tr("Add strike"), [this] {
        SpellAction action = m_actions.value(m_spell->currentIndex());
        m_penetration->interpretText();
        action.penetration = m_penetration->value();
        action.at = {m_magus};
        setThreat(Threat(m_desk.threat) << action);
    });
    setLayout(column(
        {row({Grow{captioned(m_spell)}, captioned(m_penetration)}),
         row({strike,
              button(tr("End round"), [this] { setThreat(Threat(m_desk.threat) << EndRound{}); }),
              button(tr("Fight so far"),
                     [this] { setThreat(threatSoFar(m_desk.session.history(), m_magus)); }),
              button(tr("Clear"), [this] { setThreat({}); })},
             4),
         Grow{m_list}}));
    m_list->setMinimumHeight(px(30));
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(m_spell, &QComboBox::activated, this, &ThreatEditor::suggestPenetration);
    connect(m_list, &RowList::picked, this, [this](int index) {
        setThreat(m_desk.threat.mid(0, index) + m_desk.threat.mid(index + 1));
    });
}

void ThreatEditor::aimAt(CombatantId magus) {
    m_magus = magus;
    const Fight& fight = m_desk.fight();
    m_desk.threat.removeIf([&](const auto& part) {
        const auto* action = std::get_if<SpellAction>(&part);
        return action && action->by != CombatantId::None && !fight.find(action->by);
    });
    for (auto& part : m_desk.threat)
        if (auto* action = std::get_if<SpellAction>(&part))
            action->at = {magus};
    showThreat();

    QList<SpellAction> actions;
    for (const Combatant& other : fight.combatants)
        if (other.sheet.side != fight[magus].sheet.side)
            actions << actionsOf(other);
    actions << SpellAction{.spell = standInSpell()};
    if (std::exchange(m_actions, actions) == actions)
        return;
    m_spell->clear();
    for (const SpellAction& action : std::as_const(actions))
        m_spell->addItem(
            phrase("%1: %2", fight.find(action.by) ? fight[action.by].name() : tr("From outside"),
                   label(action.spell)));
    suggestPenetration();
}

void ThreatEditor::suggestPenetration() {
    SpellAction action = m_actions.value(m_spell->currentIndex());
    action.at = {m_magus};
    if (m_desk.fight().find(m_magus) && m_desk.fight().find(action.by))
        m_penetration->setValue(previewPath(m_desk.saga(), action, m_magus).likely);
}

void ThreatEditor::setThreat(const Threat& threat) {
    m_desk.threat = threat;
    showThreat();
    m_list->scrollToBottom();
    emit changed();
}

void ThreatEditor::showThreat() {
    QList<Row> rows;
    for (const auto& part : std::as_const(m_desk.threat)) {
        if (const auto* action = std::get_if<SpellAction>(&part))
            rows << Row{.title = label(action->spell),
                        .trailing = phrase(tr("penetration %1"), *action->penetration),
                        .accent = theme().spell};
        else
            rows << Row{.title =
                            phrase(tr("End of %1"), roundsText(std::get<EndRound>(part).times)),
                        .dimmed = true};
    }
    m_list->setRows(rows);
}

} // namespace parma::ui

#include "editors/shell_table.h"

#include "play/shell_ref.h"
#include "rings/rings.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {
namespace {

QWidget* inColumn(QWidget* widget) {
    widget->setFixedWidth(px(66));
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
    return widget;
}

} // namespace

ShellTable::ShellTable(Desk& desk, CombatantId who, const QCheckBox* settingUp)
    : m_desk(desk), m_who(who), m_settingUp(settingUp),
      m_empty(wrapped(mutedLabel(tr("No shells. A magus lends one from his own Parma page.")))),
      m_headings(holding(row({Grow{mutedLabel(tr("Outermost first"))},
                              inColumn(mutedLabel(tr("Plan"))), inColumn(mutedLabel(tr("Now"))),
                              inColumn(mutedLabel(tr("Rebuilt"))), inColumn(mutedLabel())}))) {
    setLayout(column({m_empty, m_headings}, 4));
}

void ShellTable::addLine() {
    const qsizetype index = m_lines.size();
    ShellLine line{
        .name = plainLabel(),
        .plan = new NumberBox(phrase(tr("Planned level of shell %1"), index + 1), 1, 1),
        .level = new NumberBox(phrase(tr("Present level of shell %1"), index + 1), 0, 0),
        .turn = new NumberBox(phrase(tr("Place of shell %1 in the order of rebuilding"), index + 1),
                              1, 1)};
    QPushButton* drop = button(tr("Drop"), [this, index] {
        m_desk.perform(DropShell{refTo(m_desk.fight(), m_places[index])});
    });
    drop->setAccessibleName(phrase(tr("Drop shell %1"), index + 1));
    line.name->setMinimumWidth(1);
    line.level->setToolTip(tr("The storyguide’s override"));
    line.holder = holding(row({Grow{line.name}, inColumn(line.plan), inColumn(line.level),
                               inColumn(line.turn), inColumn(drop)}));
    for (NumberBox* box : {line.plan, line.level, line.turn}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this,
                [this, index, box](int value) { commit(index, box, value); });
    }
    connect(line.plan->findChild<QLineEdit*>(), &QLineEdit::textEdited, this,
            [this, index](const QString& text) {
                QList<int> levels = plannedLevels(m_desk.fight(), m_who);
                if (const qsizetype own =
                        planOf(m_desk.fight(), m_who).indexOf(m_places.value(index));
                    own >= 0)
                    levels[own] = parseNumber(text).value_or(0);
                emit planTyped(levels);
            });
    layout()->addWidget(line.holder);
    m_lines << line;
}

void ShellTable::commit(qsizetype index, const NumberBox* box, int value) {
    if (index >= m_places.size())
        return;
    const Fight& fight = m_desk.fight();
    const ShellRef ref = refTo(fight, m_places[index]);
    if (box == m_lines[index].plan) {
        m_desk.perform(ResizeShell{ref, value, m_settingUp->isChecked()});
    } else if (box == m_lines[index].level) {
        m_desk.perform(SetShell{ref, value});
    } else {
        QList<ShellAddress> plan = planOf(fight, m_who);
        plan.move(plan.indexOf(m_places[index]), std::min<qsizetype>(value, plan.size()) - 1);
        OrderRebuilding command{m_who};
        for (const ShellAddress place : std::as_const(plan))
            command.order << refTo(fight, place);
        m_desk.perform(command);
    }
    refresh(); // a refused number goes back to what it was
    emit planTyped(plannedLevels(m_desk.fight(), m_who));
}

QString ShellTable::nameOf(ShellAddress place) const {
    const Fight& fight = m_desk.fight();
    const Shell& shell = shellAt(fight, place);
    if (!shell.isParma())
        return phrase(tr("Rego Vim, spell level %1"), shell.spellLevel);
    if (shell.lender == m_who)
        return phrase(tr("Lent to %1"), fight.combatants[place.bearer].name());
    return shell.isLent() ? phrase(tr("Lent by %1"), fight[shell.lender].name()) : tr("Own shell");
}

void ShellTable::refresh() {
    const Fight& fight = m_desk.fight();
    const QList<ShellAddress> plan = planOf(fight, m_who);
    const qsizetype bearer = fight.indexOf(m_who);
    m_places.clear();
    for (qsizetype index = 0; index < fight[m_who].shells.size(); ++index)
        if (!shellAt(fight, {bearer, index}).isUnnoticedLoss())
            m_places << ShellAddress{bearer, index};
    std::ranges::copy_if(plan, std::back_inserter(m_places),
                         [&](ShellAddress place) { return place.bearer != bearer; });

    while (m_lines.size() < m_places.size())
        addLine();
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const ShellLine& line = m_lines[index];
        if (index >= m_places.size()) {
            const QSignalBlocker plans(line.plan), levels(line.level), turns(line.turn);
            line.holder->hide();
            continue;
        }
        const Shell& shell = shellAt(fight, m_places[index]);
        line.name->setText(nameOf(m_places[index]));
        setColour(line.name, shell.isParma() && !shell.isLent()
                                 ? theme().gold
                                 : ringColour(ringStyle(shell.kind, shell.isLent())));
        line.plan->showValue(shell.plan);
        line.level->showValue(shell.level);
        line.turn->showValue(plan.indexOf(m_places[index]) + 1);
        line.plan->setEnabled(shell.isParma());
        line.turn->setVisible(plan.contains(m_places[index]));
        line.holder->show();
    }
    m_empty->setVisible(m_places.isEmpty() && !fight[m_who].isMagus());
    m_headings->setVisible(!m_places.isEmpty());
}

} // namespace parma::ui

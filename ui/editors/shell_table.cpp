#include "editors/shell_table.h"

#include "desk/lending.h"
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

QString shellTitle(const Fight& fight, CombatantId who, ShellAddress place) {
    const Shell& shell = shellAt(fight, place);
    const Combatant& bearer = fight.combatants[place.bearer];
    if (!shell.isParma())
        return phrase(tr("Rego Vim, spell level %1"), shell.spellLevel);
    if (shell.lender == who)
        return phrase(tr("Lent to %1"), bearer.name());
    if (shell.isLent())
        return phrase(tr("Lent by %1"), fight[shell.lender].name());
    const qsizetype own = ownLayout(bearer).size();
    const qsizetype depth =
        std::ranges::count_if(bearer.shells.first(place.index + 1),
                              [](const Shell& each) { return each.isParma() && !each.isLent(); });
    if (own == 1)
        return tr("Own shell");
    if (depth == 1 || depth == own)
        return depth == 1 ? tr("Outer shell") : tr("Inner shell");
    return own == 3 ? tr("Middle shell") : phrase(tr("Shell %1 of %2"), depth, own);
}

ShellTable::ShellTable(Desk& desk, CombatantId who, const QCheckBox* settingUp)
    : m_desk(desk), m_who(who), m_settingUp(settingUp),
      m_empty(wrapped(mutedLabel(
          tr("No shells. To lend one, drag a magus’s rings onto this card on the board.")))),
      m_headings(
          holding(row({Grow{mutedLabel(tr("Outermost first"))}, inColumn(mutedLabel(tr("Plan"))),
                       inColumn(mutedLabel(tr("Now"))), inColumn(mutedLabel())}))),
      m_run(desk) {
    setLayout(column({m_empty, m_headings}, 4));
}

void ShellTable::addLine() {
    const qsizetype index = m_lines.size();
    ShellLine line{.name = plainLabel(),
                   .plan = new NumberBox(phrase(tr("Planned level of shell %1"), index + 1), 1, 1),
                   .level = new NumberBox(phrase(tr("Present level of shell %1"), index + 1), 0, 0),
                   .callout = new Callout};

    QPushButton* drop = button(tr("Drop"), [this, index] {
        finishTyping();
        if (index < m_places.size())
            m_desk.perform(DropShell{refTo(m_desk.fight(), m_places[index])});
    });
    drop->setAccessibleName(phrase(tr("Drop shell %1"), index + 1));
    line.name->setMinimumWidth(1);
    line.level->setToolTip(tr("The storyguide’s override"));
    line.holder = holding(
        column({row({Grow{line.name}, inColumn(line.plan), inColumn(line.level), inColumn(drop)}),
                line.callout},
               4));
    for (NumberBox* box : {line.plan, line.level}) {
        box->setKeyboardTracking(false);
        box->setCorrectionMode(QAbstractSpinBox::CorrectToPreviousValue);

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
    const std::pair running(box, shellAt(m_desk.fight(), m_places[index]).id);
    if (std::exchange(m_running, running) != running)
        m_run.keep();
    const ShellRef ref = refTo(m_desk.fight(), m_places[index]);
    const Command command = box == m_lines[index].plan
                                ? Command(ResizeShell{ref, value, m_settingUp->isChecked()})
                                : SetShell{ref, value};
    const QString refusal = m_run.perform(command);
    if (!m_desk.fight().find(m_who))
        return;
    refresh(); // a refused number goes back to what it was
    emit planTyped(plannedLevels(m_desk.fight(), m_who));
    if (!refusal.isEmpty())
        refuse(index, refusal, command);
}

void ShellTable::refuse(qsizetype index, const QString& reason, const Command& command) {
    m_refused = true;
    const Fight& fight = m_desk.fight();
    const CombatantId maker =
        fight.combatants[m_places[index].bearer].makerOf(shellAt(fight, m_places[index]));
    const Lending way = withWayOut(m_run.start(), maker, command);
    m_lines[index].callout->tell(Callout::Kind::Refusal, reason,
                                 way.refused ? QString() : way.words,
                                 [this, command = way.command] {
                                     m_run.perform(command);
                                     m_run.keep();
                                 });
}

bool ShellTable::finishTyping() {
    m_refused = false;
    for (QSpinBox* box : findChildren<QSpinBox*>())
        if (box->hasFocus())
            box->interpretText();
    return !m_refused;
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
            const QSignalBlocker plans(line.plan), levels(line.level);
            line.holder->hide();
            continue;
        }
        const Shell& shell = shellAt(fight, m_places[index]);
        line.name->setText(shellTitle(fight, m_who, m_places[index]));
        setColour(line.name, shell.isParma() && !shell.isLent()
                                 ? theme().gold
                                 : ringColour(ringStyle(shell.kind, shell.isLent())));
        line.plan->showValue(shell.plan);
        line.level->showValue(shell.level);
        line.callout->hide();
        line.plan->setEnabled(shell.isParma());

        line.holder->show();
    }
    m_empty->setVisible(m_places.isEmpty() && !fight[m_who].isMagus());
    m_headings->setVisible(!m_places.isEmpty());
}

} // namespace parma::ui

#include "order/order_panel.h"

#include "order/turn_links.h"
#include "rules/condition.h"
#include "rules/turn_order.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/form.h"
#include "widgets/keys.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace parma::ui {
namespace {

/// Asks for one initiative after another, down the list.
class InitiativeSlip : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::InitiativeSlip)

public:
    InitiativeSlip(Desk& desk, const QList<CombatantId>& remaining)
        : m_desk(desk), m_remaining(remaining),
          m_total(textField(tr("Initiative total"), {}, tr("the total, or Enter to roll"))) {
        layOutSlip(phrase(tr("%1’s initiative"),
                          desk.fight().nameOf(desk.fight().fighterLedBy(remaining.first()))),
                   captioned(m_total), tr("Set"));
        startAt(m_total);
        onAccept([this] { return accept(); });
    }

private:
    bool accept() {
        const CombatantId who = m_remaining.first();
        const auto total = parseNumber(m_total->text());
        if (m_total->text().trimmed().isEmpty()) {
            m_desk.referee.performRolled(RollInitiative{{who}});
        } else if (total && std::abs(*total) <= limits::number) {
            m_desk.perform(SetInitiative{who, *total});
        } else {
            emit m_desk.complaint(tr("An initiative is a whole number, such as 11."));
            return false;
        }
        QList<CombatantId> next = m_remaining.mid(1);
        next.removeIf([&](CombatantId id) {
            return !m_desk.fight().find(id) || m_desk.fight()[id].status.initiative;
        });
        if (!next.isEmpty())
            emit m_desk.slipOpened(new InitiativeSlip(m_desk, next));
        return next.isEmpty();
    }

    Desk& m_desk;
    QList<CombatantId> m_remaining;
    QLineEdit* m_total;
};

} // namespace

OrderPanel::OrderPanel(Desk& desk)
    : m_desk(desk), m_list(new RowList(tr("Turn order"), RowList::Height::Short)),
      m_nextTurn(button(tr("Next turn"), [this] { m_desk.perform(NextTurn{}); })) {
    QPushButton* roll = button(tr("Roll"), [this] { m_desk.perform(RollInitiative{}); });
    roll->setAccessibleName(tr("Roll initiative"));
    roll->setToolTip(withKey(tr("Roll initiative, or double-click a name to type it"), "Alt+I"));
    m_nextTurn->setToolTip(withKey(tr("Next turn"), "F8"));
    setLayout(column({row({Grow{headingLabel(tr("Order"))}, roll, m_nextTurn}, 4), Grow{m_list}}));
    m_list->setMinimumHeight(px(50));
    m_list->installEventFilter(this);

    connect(m_list, &RowList::picked, this, &OrderPanel::pick);
    connect(m_list, &RowList::carried, this,
            [this](int, QPoint global) { m_list->setCurrentRow(rowUnder(global)); });
    connect(m_list, &RowList::released, this,
            [this](int row, QPoint global) { moveTo(row, rowUnder(global)); });
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        m_desk.selection.choose(m_order.value(index.row()));
    });
    // The list has its size only once it is shown.
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            &OrderPanel::scrollToActing, Qt::QueuedConnection);
    desk.session.follow(SagaPart::Combatants | SagaPart::Turns, this, [this] { refresh(); });
    refresh();
}

void OrderPanel::refresh() {
    const Fight& fight = m_desk.fight();
    m_order = turnTakers(fight);
    if (fight.turns.order.isEmpty())
        for (const Combatant& combatant : fight.combatants)
            if (const Group* group = fight.groupOf(combatant.id);
                !group || group->members.first() == combatant.id)
                m_order << combatant.id;
    m_order.removeIf(
        [&](CombatantId id) { return fight[id].status.whereabouts != Whereabouts::Present; });
    QList<Row> rows;
    for (const CombatantId id : std::as_const(m_order)) {
        const Combatant& combatant = fight[id];
        const bool current =
            fight.find(fight.turns.current) && turnTakerFor(fight, fight.turns.current).id == id;
        const bool out = isHelpless(combatant);
        const bool delays = combatant.status.delaying && !out;
        const bool acted = fight.turns.acted.contains(id) && !delays;
        const auto& total = combatant.status.initiative;
        Row row{.title = fight.nameOf(fight.fighterLedBy(id)),
                .trailing = total ? numberText(*total) : QString("–"),
                .dimmed = acted || out,
                .marked = current};
        if (acted || current)
            row.title.prepend(acted ? "✓ " : "▸ ");
        if (out)
            row.trailing = tr("out");
        if (delays) {
            row.trailing = tr("delays");
            row.accent = theme().aegis;
        }
        rows << row;
    }
    m_list->setRows(rows);
    scrollToActing();
    m_nextTurn->setEnabled(!rows.isEmpty());
}

void OrderPanel::scrollToActing() {
    m_list->scrollToItem(
        m_list->item(static_cast<int>(m_order.indexOf(m_desk.fight().turns.current))));
}

int OrderPanel::rowUnder(QPoint global) const {
    const int y = m_list->viewport()->mapFromGlobal(global).y();
    const int row = m_list->indexAt({1, y}).row();
    return row >= 0 ? row : (y < 0 ? 0 : m_list->count() - 1);
}

void OrderPanel::moveTo(int from, int to) {
    if (from == to || from < 0 || to < 0 || to >= m_order.size())
        return;
    // The place counts those whom the list leaves out.
    const Fight& fight = m_desk.fight();
    const qsizetype place = fight.turns.order.isEmpty() ? fight.indexOf(m_order[to])
                                                        : fight.turns.order.indexOf(m_order[to]);
    m_desk.perform(Reorder{m_order[from], static_cast<int>(place) + 1});
    m_list->setCurrentRow(to);
}

void OrderPanel::pick(int row) {
    if (m_desk.fight()[m_order[row]].status.delaying)
        m_desk.perform(StepIn{m_order[row]});
    else
        emit m_desk.slipOpened(new InitiativeSlip(m_desk, m_order.mid(row)));
}

bool OrderPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int shift =
        event->type() == QEvent::KeyPress ? rowShift(static_cast<QKeyEvent*>(event)) : 0;
    if (shift != 0)
        moveTo(m_list->currentRow(), m_list->currentRow() + shift);
    return shift != 0;
}

} // namespace parma::ui

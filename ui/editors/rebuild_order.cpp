#include "editors/rebuild_order.h"

#include "editors/shell_table.h"
#include "play/shell_ref.h"
#include "rings/rings.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QKeyEvent>

namespace parma::ui {

RebuildOrder::RebuildOrder(Desk& desk, CombatantId magus)
    : RowList(tr("Order of rebuilding"), Height::Short), m_desk(desk), m_magus(magus) {
    setAccessibleDescription(tr("Move a shell with Shift+Up and Shift+Down."));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::OpenHandCursor);
    connect(this, &RowList::carried, this, [this](int from, QPoint global) {
        const int to = rowAt(global);
        showPlan(moved(from, to), to);
        setCurrentRow(to);
    });
    connect(this, &RowList::released, this,
            [this](int from, QPoint global) { moveShell(from, rowAt(global)); });
    connect(this, &RowList::carryCancelled, this, &RebuildOrder::refresh);
}

void RebuildOrder::refresh() {
    showPlan(planOf(m_desk.fight(), m_magus));
}

bool RebuildOrder::event(QEvent* event) {
    const bool isKey =
        event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int shift = isKey ? rowShift(static_cast<QKeyEvent*>(event)) : 0;
    if (shift == 0)
        return RowList::event(event);
    if (event->type() == QEvent::KeyPress)
        moveShell(currentRow(), currentRow() + shift);
    event->accept();
    return true;
}

QList<ShellAddress> RebuildOrder::moved(int from, int to) const {
    QList<ShellAddress> plan = planOf(m_desk.fight(), m_magus);
    if (std::min(from, to) >= 0 && std::max(from, to) < plan.size())
        plan.move(from, to);
    return plan;
}

int RebuildOrder::rowAt(QPoint global) const {
    const int row = viewport()->mapFromGlobal(global).y() / std::max(1, sizeHintForRow(0));
    return std::max(0, std::min(row, count() - 1));
}

void RebuildOrder::showPlan(const QList<ShellAddress>& plan, int carried) {
    QList<Row> rows;
    for (const ShellAddress place : plan) {
        const Shell& shell = shellAt(m_desk.fight(), place);
        rows << Row{.title = phrase(rows.isEmpty() ? tr("First: %1") : tr("Then: %1"),
                                    shellTitle(m_desk.fight(), m_magus, place)),
                    .trailing = shell.isShort() ? phrase(tr("%1 → %2"), shell.level, shell.plan)
                                                : phrase(tr("whole at %1"), shell.plan),
                    .accent = ringColour(ringStyle(shell.kind, shell.isLent())),
                    .marked = rows.size() == carried};
    }
    setRows(rows);
    setFixedHeight(count() * std::max(0, sizeHintForRow(0)));
}

void RebuildOrder::moveShell(int from, int to) {
    if (const QList<ShellAddress> plan = moved(from, to); plan != planOf(m_desk.fight(), m_magus)) {
        OrderRebuilding command{m_magus};
        for (const ShellAddress place : plan)
            command.order << refTo(m_desk.fight(), place);
        m_desk.perform(command);
        setCurrentRow(to);
    }
    if (m_desk.fight().find(m_magus))
        refresh();
}

} // namespace parma::ui

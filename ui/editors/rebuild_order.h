#pragma once

#include "desk/desk.h"
#include "rules/parma.h"
#include "widgets/row_list.h"

namespace parma::ui {

/// A magus's shells in the order in which he rebuilds them. A row is dragged to its place, or moved
/// with Shift and an arrow.
class RebuildOrder : public RowList {
    Q_OBJECT

public:
    RebuildOrder(Desk& desk, CombatantId magus);

    void refresh();

protected:
    bool event(QEvent* event) override;

private:
    /// His plan, with one shell moved.
    QList<ShellAddress> moved(int from, int to) const;
    int rowAt(QPoint global) const;
    void showPlan(const QList<ShellAddress>& plan, int carried = -1);
    void moveShell(int from, int to);

    Desk& m_desk;
    CombatantId m_magus;
};

} // namespace parma::ui

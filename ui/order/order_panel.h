#pragma once

#include "desk/desk.h"
#include "widgets/row_list.h"

class QPushButton;

namespace parma::ui {

/// The turn order: rolled or typed, and dragged into place.
class OrderPanel : public QWidget {
    Q_OBJECT

public:
    explicit OrderPanel(Desk& desk);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void scrollToActing();
    void moveTo(int from, int to);
    int rowUnder(QPoint global) const;
    /// One who delays steps in; anyone else is asked for his initiative.
    void pick(int row);

    Desk& m_desk;
    RowList* m_list;
    QPushButton* m_nextTurn;
    QList<CombatantId> m_order;
};

} // namespace parma::ui

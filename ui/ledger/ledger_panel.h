#pragma once

#include "desk/desk.h"
#include "widgets/controls.h"

namespace parma::ui {

class FigureTable;

/// The covenant's vis: its stores, every entry, and the means to make one.
class LedgerPanel : public QWidget {
    Q_OBJECT

public:
    explicit LedgerPanel(Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showDues();

    Desk& m_desk;
    QLabel* m_stores;
    QLabel* m_purses;
    FigureTable* m_entries;
    NumberBox* m_aura;
    QLayout* m_dues;
};

} // namespace parma::ui

#pragma once

#include "importing/arrivals.h"

#include <QTableWidget>

class QLineEdit;

namespace parma::ui {

/// A row of ticks for each character of an import.
class ArrivalsTable : public QTableWidget {
    Q_OBJECT

public:
    /// Typing in `search` narrows the rows, and Enter there ticks the one found for the fight.
    ArrivalsTable(Arrivals& arrivals, QLineEdit* search);

    /// How many of each character's lines are flagged.
    void setFlags(const QList<int>& flags);
    void pick(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void narrow();
    void toggle(int row, int column);

    Arrivals& m_arrivals;
    QLineEdit* m_search;
    QList<int> m_flags;
};

} // namespace parma::ui

#pragma once

#include "desk/desk.h"
#include "rules/parma.h"
#include "widgets/controls.h"

namespace parma::ui {

/// A line for each shell on a combatant, outermost first, and then for each that he lends.
class ShellTable : public QWidget {
    Q_OBJECT

public:
    /// While `settingUp` is checked, a raised plan is whole at once.
    ShellTable(Desk& desk, CombatantId who, const QCheckBox* settingUp);

    void refresh();

signals:
    /// His plan as it would be with the number now being typed.
    void planTyped(const QList<int>& levels);

private:
    /// Lines are kept and filled anew, so that a change does not take the keyboard from its field.
    struct ShellLine {
        QWidget* holder;
        QLabel* name;
        NumberBox* plan;
        NumberBox* level;
        NumberBox* turn;
    };

    void addLine();
    void commit(qsizetype index, const NumberBox* box, int value);
    QString nameOf(ShellAddress place) const;

    Desk& m_desk;
    CombatantId m_who;
    const QCheckBox* m_settingUp;
    QLabel* m_empty;
    QWidget* m_headings;
    QList<ShellLine> m_lines;
    QList<ShellAddress> m_places;
};

} // namespace parma::ui

#pragma once

#include "desk/desk.h"
#include "desk/retake.h"
#include "editors/callout.h"
#include "rules/parma.h"
#include "widgets/controls.h"

namespace parma::ui {

/// "Inner shell", "Lent to Hugh": a shell as it is named on the page of `who`.
QString shellTitle(const Fight& fight, CombatantId who, ShellAddress place);

/// A line for each shell on a combatant, outermost first, and then for each that he lends.
class ShellTable : public QWidget {
    Q_OBJECT

public:
    /// While `settingUp` is checked, a raised plan is whole at once.
    ShellTable(Desk& desk, CombatantId who, const QCheckBox* settingUp);

    void refresh();

    /// A number that is still being typed takes effect. False if it is refused.
    bool finishTyping();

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
        Callout* callout;
    };

    void addLine();
    void commit(qsizetype index, const NumberBox* box, int value);
    void refuse(qsizetype index, const QString& reason, const Command& command);

    Desk& m_desk;
    CombatantId m_who;
    const QCheckBox* m_settingUp;
    QLabel* m_empty;
    QWidget* m_headings;
    QList<ShellLine> m_lines;
    QList<ShellAddress> m_places;

    Retake m_run; ///< of changes in one box to one shell
    std::pair<const NumberBox*, ShellId> m_running{};
    bool m_refused = false;
};

} // namespace parma::ui

#pragma once

#include "desk/desk.h"
#include "widgets/form.h"
#include "widgets/row_list.h"

class QAction;

namespace parma::ui {

/// Ctrl+K: finds any command, combatant or spell by a few of its letters.
class Palette : public Form {
    Q_OBJECT
public:
    Palette(Desk& desk, QList<QAction*> commands, QWidget* over);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void search();
    void offer(const Row& row, const std::function<void()>& act);
    void offerSpell(const SpellAction& action, const QString& owner);

    Desk& m_desk;
    QList<QAction*> m_commands;
    QLineEdit* m_query;
    RowList* m_list;
    QList<std::pair<Row, std::function<void()>>> m_found;
};

} // namespace parma::ui

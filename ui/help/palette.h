#pragma once

#include "desk/desk.h"
#include "widgets/form.h"
#include "widgets/row_list.h"

class QAction;
class QLabel;

namespace parma::ui {

/// Ctrl+K: finds any command, combatant or spell by a few of its letters.
class Palette : public Form {
    Q_OBJECT
public:
    Palette(Desk& desk, QList<QAction*> commands, QWidget* over);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Matcher = std::function<bool(const QString&)>;

    void search();
    void offer(const Row& row, const std::function<void()>& act);
    void offerSpell(const SpellAction& action, const QString& owner);
    void offerLending(const QString& verb, const Matcher& matches);

    Desk& m_desk;
    QList<QAction*> m_commands;
    QLineEdit* m_query;
    RowList* m_list;
    QLabel* m_nothing;
    QList<std::pair<Row, std::function<void()>>> m_found;
};

} // namespace parma::ui

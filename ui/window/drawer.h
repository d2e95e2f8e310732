#pragma once

#include "desk/desk.h"

#include <QWidget>

class QTabBar;

namespace parma::ui {

enum class Tab { Rebuilding, Odds, BestSpell, Certamen, Advisor, Vis };
QStringList tabNames();
/// Whether it is out of sight where resistance goes by the book.
constexpr bool isForShells(Tab tab) {
    return tab == Tab::Rebuilding || tab == Tab::Advisor;
}

/// The tabs under the board. Each is built when it is first seen, which keeps start-up quick.
class Drawer : public QWidget {
    Q_OBJECT
public:
    explicit Drawer(Desk& desk);

    Tab tab() const;
    void showTab(Tab tab, bool takeFocus);
    /// The advisor and the ledger need more room than a chart.
    bool wantsRoom() const { return tab() == Tab::Advisor || tab() == Tab::Vis; }

signals:
    void tabChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPanel();
    void followRules();

    Desk& m_desk;
    QTabBar* m_tabs;
    std::map<Tab, QWidget*> m_panels;
};

} // namespace parma::ui

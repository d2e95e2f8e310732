#pragma once

#include "desk/desk.h"

#include <QSet>
#include <QTimer>
#include <QWidget>
#include <array>
#include <optional>

class QPushButton;
class QTabBar;

namespace parma::ui {

enum class Tab {
    Rebuilding,
    Odds,
    BestSpell,
    Certamen,
    Advisor,
    Vis,
    Rehearsal,
    NextMove,
    ToOrder
};
QStringList tabNames();
/// Whether it is out of sight where resistance goes by the book.
constexpr bool isForShells(Tab tab) {
    return tab == Tab::Rebuilding || tab == Tab::Advisor;
}

/// These share one tab, with a row of their own to choose among them.
inline constexpr std::array adviceTabs{Tab::NextMove, Tab::Odds,      Tab::BestSpell,
                                       Tab::Advisor,  Tab::Rehearsal, Tab::ToOrder};

/// The panels under the board. Their tabs are at the bottom, where they stay put however tall the
/// panel is. Only those in use have a tab, and each is built when it is first seen.
class Drawer : public QWidget {
    Q_OBJECT

public:
    explicit Drawer(Desk& desk);

    Tab tab() const;
    bool isFolded() const { return m_folded; }
    void showTab(Tab tab, bool withFocus);
    /// As it was left. The rebuild chart is open if it has something to show.
    void restore(Tab tab, bool folded);
    /// The keyboard goes to the open panel, or else to the tabs.
    void takeFocus();
    /// Whether the panel in sight has the height that the user last dragged the drawer to.
    bool hasUsualHeight() const;
    int wantedHeight(int usual) const;
    int foldedHeight() const;
    /// What the cards leave of the board. The rebuild chart opens by itself only if it fits there.
    void setFreeHeight(std::function<int()> height) { m_freeHeight = std::move(height); }

signals:
    void wantedHeightChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void turnTo(Tab tab, bool folded);
    void showPanel();
    void followRules();
    void followShells();
    void showTabs();

    Desk& m_desk;
    QTabBar* m_tabs;
    QTabBar* m_advice;
    std::optional<Tab> m_latestAdvice;
    std::map<Tab, QWidget*> m_panels;
    bool m_folded = true;
    Tab m_tab = Tab::Rebuilding;
    QSet<Tab> m_used;       ///< since the program started
    QSet<ShellId> m_fallen; ///< when it last looked
    int m_chartHeight = 0;
    QTimer m_afterDrag;
    std::function<int()> m_freeHeight = [] { return 0; };
    bool m_openedItself = false;
    QPushButton* m_more = nullptr;
};

} // namespace parma::ui

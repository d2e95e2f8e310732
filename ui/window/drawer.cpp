#include "window/drawer.h"

#include "certamen/certamen_panel.h"
#include "charts/charts.h"
#include "charts/rebuild_lines.h"
#include "ledger/ledger_panel.h"
#include "rehearsal/advice_panels.h"
#include "rehearsal/rehearsal_panel.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTimer>

namespace parma::ui {
namespace {

constexpr int leastChart = 90;
QSet<ShellId> fallenShells(const Fight& fight) {
    QSet<ShellId> fallen;
    for (const Combatant& bearer : fight.combatants)
        for (const Shell& shell : bearer.shells)
            if (shell.isParma() && (shell.level == 0 || shell.knockedDown))
                fallen << shell.id;
    return fallen;
}

bool isAdvice(Tab tab) {
    return std::ranges::count(adviceTabs, tab) > 0;
}

QWidget* panelFor(Tab tab, Desk& desk) {
    switch (tab) {
    case Tab::Rebuilding: return rebuildChart(desk);
    case Tab::Odds: return oddsChart(desk);
    case Tab::BestSpell: return rankingChart(desk);
    case Tab::Certamen: return new CertamenPanel(desk);
    case Tab::Advisor: return advisorPanel(desk);
    case Tab::Vis: return new LedgerPanel(desk);
    case Tab::Rehearsal: return new RehearsalPanel(desk);
    case Tab::NextMove: return nextMovePanel(desk);
    case Tab::ToOrder: return toOrderPanel(desk);
    }
    return nullptr;
}

} // namespace

QStringList tabNames() {
    return {tr("Rebuilding"), tr("Odds"),           tr("Best spell"),
            tr("Certamen"),   tr("Layout advisor"), tr("Covenant’s vis"),
            tr("Rehearsal"),  tr("Next move"),      tr("To order")};
}

Drawer::Drawer(Desk& desk) : m_desk(desk), m_tabs(new QTabBar), m_advice(new QTabBar) {
    m_tabs->setAccessibleName(tr("Panels"));
    m_advice->setAccessibleName(tr("Kinds of advice"));
    for (QTabBar* bar : {m_tabs, m_advice}) {
        bar->setDrawBase(false);
        bar->setExpanding(false);
        bar->setUsesScrollButtons(false);
        bar->setElideMode(Qt::ElideRight);
        bar->setFocusPolicy(Qt::TabFocus);
    }
    for (const QString& name : tabNames())
        m_tabs->addTab(isAdvice(static_cast<Tab>(m_tabs->count())) ? tr("Advice") : name);
    for (const Tab each : adviceTabs)
        m_advice->addTab(tabNames()[static_cast<int>(each)]);
    connect(m_advice, &QTabBar::currentChanged, this,
            [this](int index) { turnTo(adviceTabs[index], false); });
    m_tabs->setToolTip(tr("Click the open tab to fold it away"));
    m_tabs->installEventFilter(this);
    m_more = menuButton(tr("Advice and more"), [this](QMenu* menu) {
        menu->addAction(tr("Advice"), this,
                        [this] { showTab(m_latestAdvice.value_or(Tab::NextMove), true); });
        for (const Tab each : {Tab::Certamen, Tab::Vis})
            menu->addAction(tabNames()[static_cast<int>(each)], this,
                            [this, each] { showTab(each, true); });
    });
    m_more->setFixedHeight(m_tabs->sizeHint().height());
    QLayout* foot = row({m_tabs, Stretch{}, m_more});
    setLayout(column({m_advice, foot}, 2));
    layout()->setAlignment(foot, Qt::AlignBottom);
    layout()->setContentsMargins(px(12), px(4), px(10), px(4));
    m_afterDrag.setSingleShot(true);
    m_afterDrag.setInterval(50);
    followRules();

    connect(&desk.session, &Session::changed, this, &Drawer::followRules);
    connect(&desk.session, &Session::changed, this, &Drawer::followShells);
    connect(&desk.session, &Session::replaced, this, [this] { m_fallen.clear(); });
    connect(&m_afterDrag, &QTimer::timeout, this, &Drawer::followShells);
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { turnTo(static_cast<Tab>(index), false); });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index == m_tabs->currentIndex())
            turnTo(tab(), !m_folded);
    });
}

Tab Drawer::tab() const {
    return m_tab;
}

void Drawer::followRules() {
    if (isForShells(tab()) && !m_desk.resistance().has(Feature::Shells))
        turnTo(Tab::Odds, true);
    else
        showTabs();
}

void Drawer::showTabs() {
    const QSignalBlocker quiet(m_tabs);
    for (int index = 0; index < m_tabs->count(); ++index) {
        const auto each = static_cast<Tab>(index);
        const bool inUse = each == Tab::Rebuilding ||
                           (isAdvice(each) ? each == m_latestAdvice : m_used.contains(each)) ||
                           (each == Tab::Certamen && m_desk.fight().duel);
        if (const bool shown =
                inUse && (!isForShells(each) || m_desk.resistance().has(Feature::Shells));
            shown != m_tabs->isTabVisible(index)) {
            m_tabs->setTabVisible(index, shown);
            m_tabs->updateGeometry();
        }
    }
    m_tabs->setCurrentIndex(static_cast<int>(m_tab));
    const QSignalBlocker quietToo(m_advice);
    for (int index = 0; index < m_advice->count(); ++index) {
        if (const bool shown =
                !isForShells(adviceTabs[index]) || m_desk.resistance().has(Feature::Shells);
            shown != m_advice->isTabVisible(index))
            m_advice->setTabVisible(index, shown);
        if (adviceTabs[index] == m_tab)
            m_advice->setCurrentIndex(index);
    }
    m_advice->setHidden(m_folded || !isAdvice(m_tab));
}

void Drawer::followShells() {
    // The board must not move under a drag.
    if (m_desk.selection.aim() || QGuiApplication::mouseButtons() != Qt::NoButton) {
        m_afterDrag.start();
        return;
    }
    const Fight& fight = m_desk.fight();
    const QSet<ShellId> before = std::exchange(m_fallen, fallenShells(fight));
    const int height = rebuildChartHeight(fight);
    const bool resized = std::exchange(m_chartHeight, height) != height;
    if (!m_desk.resistance().has(Feature::Shells))
        return;
    if (m_folded) {
        m_openedItself = !before.contains(m_fallen) && !rebuilders(fight).isEmpty() &&
                         m_freeHeight() >= std::min(height, px(leastChart));
        if (m_openedItself)
            turnTo(Tab::Rebuilding, false);
    } else if (tab() == Tab::Rebuilding) {
        if (const bool empty = rebuilders(fight).isEmpty(); empty || resized)
            turnTo(Tab::Rebuilding, empty);
    }
}

void Drawer::restore(Tab tab, bool folded) {
    m_fallen = fallenShells(m_desk.fight());
    m_chartHeight = rebuildChartHeight(m_desk.fight());
    m_openedItself = tab == Tab::Rebuilding && !rebuilders(m_desk.fight()).isEmpty() &&
                     m_freeHeight() >= std::min(m_chartHeight, px(leastChart));
    turnTo(tab, tab == Tab::Rebuilding ? !m_openedItself : folded);
}

void Drawer::turnTo(Tab tab, bool folded) {
    if (isForShells(tab) && !m_desk.resistance().has(Feature::Shells))
        tab = Tab::Odds;
    if (folded && !m_tabs->hasFocus() && isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
        emit m_desk.requested(Request::FocusBoard);
    m_tab = tab;
    m_folded = folded;
    m_openedItself = m_openedItself && tab == Tab::Rebuilding && !folded;
    if (!folded)
        m_used << tab;
    if (!folded && isAdvice(tab))
        m_latestAdvice = tab;
    showTabs();
    if (!m_panels.empty())
        showPanel();
    update();
    setMaximumHeight(m_folded ? foldedHeight() : QWIDGETSIZE_MAX);
    emit wantedHeightChanged();
}

void Drawer::showTab(Tab tab, bool withFocus) {
    turnTo(tab, false);
    if (withFocus)
        takeFocus();
}

void Drawer::takeFocus() {
    showPanel();
    (m_folded && !m_tabs->isTabVisible(m_tabs->currentIndex()) ? static_cast<QWidget*>(m_more)
                                                               : m_tabs)
        ->setFocus(Qt::TabFocusReason);
    if (m_folded)
        return;
    QWidget* panel = static_cast<QScrollArea*>(m_panels[tab()])->widget();
    QWidget* start = panel->focusProxy();
    for (QWidget* each = panel->nextInFocusChain(); !start && each != panel;
         each = each->nextInFocusChain())
        if (panel->isAncestorOf(each) && each->isVisible() && each->isEnabled() &&
            (each->focusPolicy() & Qt::TabFocus))
            start = each;
    if (start)
        start->setFocus(Qt::TabFocusReason);
}

bool Drawer::hasUsualHeight() const {
    return !m_folded && tab() != Tab::Rebuilding && tab() != Tab::Advisor && tab() != Tab::Vis &&
           tab() != Tab::Rehearsal && tab() != Tab::ToOrder;
}

int Drawer::foldedHeight() const {
    const QMargins margins = layout()->contentsMargins();
    return m_more->maximumHeight() + margins.top() + margins.bottom();
}

int Drawer::wantedHeight(int usual) const {
    if (m_folded)
        return foldedHeight();
    if (tab() == Tab::Rebuilding)
        return std::min(foldedHeight() + layout()->spacing() + m_chartHeight,
                        m_openedItself ? foldedHeight() + m_freeHeight()
                                       : std::max(usual, px(210)));
    const int least = hasUsualHeight()                                   ? 0
                      : tab() == Tab::Rehearsal || tab() == Tab::ToOrder ? 310
                                                                         : 350;
    return std::max(usual, px(least)) + (isAdvice(tab()) ? m_advice->sizeHint().height() : 0);
}

void Drawer::showPanel() {
    if (!m_folded && !m_panels.contains(tab())) {
        m_panels[tab()] = scrolling(panelFor(tab(), m_desk));
        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_panels[tab()], 1);
    }
    for (const auto& [each, panel] : m_panels)
        if (m_folded || each != tab())
            panel->hide();
    if (!m_folded)
        m_panels[tab()]->show();
    layout()->activate();
}

bool Drawer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !isEnter(static_cast<QKeyEvent*>(event)))
        return false;
    turnTo(tab(), !m_folded);
    return true;
}

void Drawer::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), 1, theme().border);
    if (m_panels.empty() && !m_folded)
        QTimer::singleShot(0, this, &Drawer::showPanel);
}

} // namespace parma::ui

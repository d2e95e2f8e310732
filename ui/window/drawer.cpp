#include "window/drawer.h"

#include "certamen/certamen_panel.h"
#include "charts/charts.h"
#include "charts/rebuild_lines.h"
#include "ledger/ledger_panel.h"
#include "rehearsal/rehearsal_panel.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QTabBar>
#include <QTimer>

namespace parma::ui {
namespace {

QSet<ShellId> fallenShells(const Fight& fight) {
    QSet<ShellId> fallen;
    for (const Combatant& bearer : fight.combatants)
        for (const Shell& shell : bearer.shells)
            if (shell.isParma() && (shell.level == 0 || shell.knockedDown))
                fallen << shell.id;
    return fallen;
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
    }
    return nullptr;
}

} // namespace

QStringList tabNames() {
    return {tr("Rebuilding"),     tr("Odds"),           tr("Best spell"), tr("Certamen"),
            tr("Layout advisor"), tr("Covenant’s vis"), tr("Rehearsal")};
}

Drawer::Drawer(Desk& desk) : m_desk(desk), m_tabs(new QTabBar) {
    m_tabs->setAccessibleName(tr("Panels"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString& name : tabNames())
        m_tabs->addTab(name);
    m_tabs->setToolTip(tr("Click the open tab to fold it away"));
    m_tabs->installEventFilter(this);
    setLayout(column({m_tabs}, 2));
    layout()->setAlignment(m_tabs, Qt::AlignBottom);
    layout()->setContentsMargins(px(12), px(4), px(10), px(4));
    m_afterDrag.setSingleShot(true);
    m_afterDrag.setInterval(50);
    followRules();

    connect(&desk.session, &Session::changed, this, &Drawer::followRules);
    connect(&desk.session, &Session::changed, this, &Drawer::followShells);
    connect(&desk.session, &Session::replaced, this, [this] { m_fallen.clear(); });
    connect(&m_afterDrag, &QTimer::timeout, this, &Drawer::followShells);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { turnTo(tab(), false); });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index == m_tabs->currentIndex())
            turnTo(tab(), !m_folded);
    });
}

Tab Drawer::tab() const {
    return static_cast<Tab>(m_tabs->currentIndex());
}

void Drawer::followRules() {
    const bool shown = m_desk.resistance().has(Feature::Shells);
    if (m_tabs->isTabVisible(static_cast<int>(Tab::Rebuilding)) == shown)
        return;
    turnTo(tab(), m_folded);
    for (int index = 0; index < m_tabs->count(); ++index)
        if (isForShells(static_cast<Tab>(index)))
            m_tabs->setTabVisible(index, shown);
    m_tabs->updateGeometry();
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
        if (!before.contains(m_fallen) && !rebuilders(fight).isEmpty())
            turnTo(Tab::Rebuilding, false);
    } else if (tab() == Tab::Rebuilding) {
        if (const bool empty = rebuilders(fight).isEmpty(); empty || resized)
            turnTo(Tab::Rebuilding, empty);
    }
}

void Drawer::restore(Tab tab, bool folded) {
    m_fallen = fallenShells(m_desk.fight());
    m_chartHeight = rebuildChartHeight(m_desk.fight());
    turnTo(tab, tab == Tab::Rebuilding ? rebuilders(m_desk.fight()).isEmpty() : folded);
}

void Drawer::turnTo(Tab tab, bool folded) {
    if (isForShells(tab) && !m_desk.resistance().has(Feature::Shells))
        tab = Tab::Odds;
    if (folded && !m_tabs->hasFocus() && isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
        emit m_desk.requested(Request::FocusBoard);
    m_tabs->setCurrentIndex(static_cast<int>(tab));
    m_folded = folded;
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
    m_tabs->setFocus(Qt::TabFocusReason);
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
           tab() != Tab::Rehearsal;
}

int Drawer::foldedHeight() const {
    const QMargins margins = layout()->contentsMargins();
    return m_tabs->sizeHint().height() + margins.top() + margins.bottom();
}

int Drawer::wantedHeight(int usual) const {
    if (m_folded)
        return foldedHeight();
    if (tab() == Tab::Rebuilding)
        return std::min(foldedHeight() + layout()->spacing() + m_chartHeight,
                        std::max(usual, px(210)));
    return hasUsualHeight() ? usual : std::max(usual, px(tab() == Tab::Rehearsal ? 310 : 350));
}

void Drawer::showPanel() {
    if (!m_folded && !m_panels.contains(tab())) {
        m_panels[tab()] = scrolling(panelFor(tab(), m_desk));
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_panels[tab()], 1);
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

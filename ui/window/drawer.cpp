#include "window/drawer.h"

#include "certamen/certamen_panel.h"
#include "charts/charts.h"
#include "desk/sharing.h"
#include "ledger/ledger_panel.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/form.h"

#include <QPainter>
#include <QScrollArea>
#include <QTabBar>
#include <QTimer>

namespace parma::ui {
namespace {

QWidget* panelFor(Tab tab, Desk& desk) {
    switch (tab) {
    case Tab::Rebuilding: return rebuildChart(desk);
    case Tab::Odds: return oddsChart(desk);
    case Tab::BestSpell: return rankingChart(desk);
    case Tab::Certamen: return new CertamenPanel(desk);
    case Tab::Advisor: return advisorPanel(desk);
    case Tab::Vis: return new LedgerPanel(desk);
    }
    return nullptr;
}

} // namespace

QStringList tabNames() {
    return {tr("Rebuilding"), tr("Odds"),           tr("Best spell"),
            tr("Certamen"),   tr("Layout advisor"), tr("Covenant’s vis")};
}

Drawer::Drawer(Desk& desk) : m_desk(desk), m_tabs(new QTabBar) {
    m_tabs->setAccessibleName(tr("Panels"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString& name : tabNames())
        m_tabs->addTab(name);
    setLayout(column({m_tabs}, 4));
    layout()->setAlignment(m_tabs, Qt::AlignTop);
    layout()->setContentsMargins(px(12), px(2), px(10), px(6));
    followRules();
    connect(&desk.session, &Session::changed, this, &Drawer::followRules);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showPanel();
        emit tabChanged();
    });
}

Tab Drawer::tab() const {
    return static_cast<Tab>(m_tabs->currentIndex());
}

void Drawer::followRules() {
    const bool byBook = isByBook(m_desk.saga());
    if (m_tabs->isTabVisible(static_cast<int>(Tab::Rebuilding)) != byBook)
        return;
    showTab(tab(), false);
    for (int index = 0; index < m_tabs->count(); ++index)
        if (isForShells(static_cast<Tab>(index)))
            m_tabs->setTabVisible(index, !byBook);
    m_tabs->updateGeometry();
}

void Drawer::showTab(Tab tab, bool takeFocus) {
    if (isForShells(tab) && isByBook(m_desk.saga()))
        tab = Tab::Odds;
    m_tabs->setCurrentIndex(static_cast<int>(tab));
    if (!takeFocus)
        return;
    showPanel();
    if (QWidget* start = static_cast<QScrollArea*>(m_panels[tab])->widget()->focusProxy()) {
        start->setFocus(Qt::TabFocusReason);
        return;
    }
    m_tabs->setFocus(Qt::TabFocusReason);
    focusNextChild();
}

void Drawer::showPanel() {
    QWidget*& shown = m_panels[tab()];
    if (!shown) {
        shown = scrolling(panelFor(tab(), m_desk));
        static_cast<QBoxLayout*>(layout())->addWidget(shown, 1);
    }
    for (const auto& [each, panel] : m_panels)
        if (panel != shown)
            panel->hide();
    shown->show();
}

void Drawer::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, 0, width(), 1, theme().border);
    if (m_panels.empty())
        QTimer::singleShot(0, this, &Drawer::showPanel);
}

} // namespace parma::ui

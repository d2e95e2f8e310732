#include "window/workspace.h"

#include "board/board.h"
#include "chronicle/chronicle_panel.h"
#include "order/order_panel.h"
#include "order/turn_links.h"
#include "prompt/notice_bar.h"
#include "prompt/pages.h"
#include "prompt/prompt_panel.h"
#include "spellbook/spellbook.h"
#include "theme/theme.h"
#include "widgets/form.h"
#include "widgets/tab_order.h"
#include "window/stage.h"
#include "window/storage_bar.h"
#include "window/top_bar.h"

#include <QApplication>
#include <QSettings>
#include <QShowEvent>
#include <QSplitter>
#include <QTimer>

namespace parma::ui {
namespace {

QSplitter* splitter(Qt::Orientation orientation, const QList<QWidget*>& parts, int growing) {
    auto* result = new QSplitter(orientation);
    result->setChildrenCollapsible(false);
    result->setHandleWidth(px(4));
    for (QWidget* part : parts)
        result->addWidget(part);
    result->setStretchFactor(growing, 1);
    return result;
}

QWidget* tourBar(Desk& desk) {
    auto* bar = new NoticeBar;
    const auto show = [bar, &desk] { bar->tell(desk.tour.prompt(), theme().aegis); };
    QObject::connect(&desk.tour, &Tour::changed, bar, show);
    QObject::connect(bar, &NoticeBar::dismissed, &desk.tour, &Tour::end);
    QTimer::singleShot(0, bar, show); // once it has a parent
    return bar;
}

/// A layout that suits one text size would not suit another.
QString layoutKey(const char* part) {
    return phrase("layout/%1-%2", QString(part), px(100));
}

} // namespace

Workspace::Workspace(Desk& desk, Autosave& autosave)
    : m_desk(desk), m_topBar(new TopBar(desk)), m_spellbook(new Spellbook(desk)),
      m_order(new OrderPanel(desk)), m_board(new Board(desk, [this] { return heightForBoard(); })),
      m_stage(new Stage(desk, m_board)), m_drawer(new Drawer(desk)),
      m_chronicle(chroniclePanel(desk)), m_notice(new NoticeBar), m_prompt(new PromptPanel(desk)),
      m_left(splitter(Qt::Vertical,
                      {holding(column({Grow{m_spellbook}, turnLinks(desk)}, 2)), m_order}, 0)),
      m_middle(splitter(Qt::Vertical, {m_stage, m_drawer}, 0)), m_pageSlot(column({})) {
    QWidget* left = holding(column({m_left}));
    QWidget* right = holding(column({Grow{m_chronicle}, tourBar(desk), m_notice, m_prompt}));
    left->layout()->setContentsMargins(px(10), px(4), px(4), px(8));
    right->layout()->setContentsMargins(px(6), px(4), px(10), px(10));
    right->setMinimumWidth(px(290));
    m_columns =
        splitter(Qt::Horizontal, {left, holding(column({m_middle, m_pageSlot}, 0)), right}, 1);
    setLayout(column({m_topBar, new StorageBar(desk, autosave), tenseBar(desk), correctionBar(desk),
                      Grow{m_columns}},
                     0));

    m_board->showOddsOver(m_chronicle);
    m_drawer->setFreeHeight([this] { return m_board->freeHeight(); });
    connect(&desk, &Desk::pageOpened, this, &Workspace::showPage);
    connect(&desk, &Desk::complaint, this,
            [this](const QString& text) { m_notice->tell(text, theme().warning); });
    connect(&desk, &Desk::notice, this,
            [this](const QString& text) { m_notice->tell(text, theme().aegis); });
    connect(&desk.session, &Session::moved, m_notice, &QWidget::hide);
    connect(&desk.selection, &Selection::aimChanged, this, [this] {
        if (m_desk.selection.aim())
            m_notice->withdraw(theme().warning);
    });
    connect(&desk, &Desk::slipOpened, m_notice, &QWidget::hide);
    connect(&desk.session, &Session::replaced, this, &Workspace::closePage);
    connect(&desk.referee, &Referee::changed, this, [this] {
        if (m_desk.referee.spellUnderWay() &&
            m_desk.referee.waiting()->phase == Referee::Phase::Question)
            m_notice->hide();
    });
    connect(m_drawer, &Drawer::wantedHeightChanged, this, &Workspace::fitDrawer);
}

void Workspace::showEvent(QShowEvent* event) {
    if (event->spontaneous() || m_usualDrawerHeight > 0)
        return;
    const QSettings settings;
    const auto sizeOf = [&](const char* part, int usual) {
        return std::max(1, settings.value(layoutKey(part), usual).toInt());
    };
    const int left = sizeOf("left", px(226));
    const int right = sizeOf("right", px(310));
    const int order = sizeOf("order", std::min(px(236), height() * 2 / 5));
    m_columns->setSizes(
        {left, std::max(1, width() - left - right - 2 * m_columns->handleWidth()), right});
    m_left->setSizes({std::max(1, m_left->height() - order), order});
    m_usualDrawerHeight = sizeOf("drawer", std::min(px(196), height() / 3));
    m_board->arrange();

    connect(m_middle, &QSplitter::splitterMoved, this, [this] {
        if (m_drawer->hasUsualHeight())
            m_usualDrawerHeight = m_drawer->height();
    });
    m_drawer->restore(static_cast<Tab>(std::clamp<int>(settings.value("layout/tab").toInt(), 0,
                                                       static_cast<int>(tabNames().size()) - 1)),
                      settings.value("layout/folded").toBool());
    if (!m_prompt->takeFocus())
        focusBoard();
}

bool Workspace::focusNextPrevChild(bool next) {
    return tabWithin(this, next) || QWidget::focusNextPrevChild(next);
}

void Workspace::saveLayout() const {
    if (m_usualDrawerHeight == 0)
        return; // it was never shown
    QSettings settings;
    settings.setValue(layoutKey("left"), m_columns->widget(0)->width());
    settings.setValue(layoutKey("right"), m_columns->sizes().last());
    settings.setValue(layoutKey("order"), m_order->height());
    settings.setValue(layoutKey("drawer"), m_usualDrawerHeight);
    settings.setValue("layout/tab", static_cast<int>(m_drawer->tab()));
    settings.setValue("layout/folded", m_drawer->isFolded());
}

int Workspace::heightForBoard() const {
    if (m_usualDrawerHeight == 0)
        return 0; // the panels have no sizes yet
    return std::max(1, m_middle->height() - m_middle->handleWidth() - m_drawer->foldedHeight() -
                           m_stage->fieldHeight());
}

void Workspace::fitDrawer() {
    const int wanted = m_drawer->wantedHeight(m_usualDrawerHeight);
    m_middle->setSizes(
        {std::max(1, m_middle->height() - wanted - m_middle->handleWidth()), wanted});
}

void Workspace::showPage(Form* page) {
    m_desk.selection.endAim();
    m_page = page;
    connect(page, &Form::closed, this, [this, page] {
        if (m_page == page)
            closePage();
    });
    m_middle->hide();
    // On a small screen the page needs the spell list's room too.
    m_columns->widget(0)->setVisible(width() >= px(page->isWide() ? 1700 : 1240));
    replaceContents(m_pageSlot, page);
    page->start();
}

Form* Workspace::page() const {
    return m_page;
}

void Workspace::closePage() {
    if (!std::exchange(m_page, nullptr))
        return;
    m_columns->widget(0)->show();
    m_middle->show();
    replaceContents(m_pageSlot, nullptr);
    if (!m_prompt->takeFocus())
        focusBoard();
}

void Workspace::focusBoard() {
    if (m_page)
        m_page->start();
    else
        m_stage->takeFocus();
}

void Workspace::focusSpells() {
    closePage();
    m_spellbook->focusSearch();
}

void Workspace::focusNextPanel() {
    const QWidget* focused = QApplication::focusWidget();
    if (m_spellbook->isAncestorOf(focused))
        m_order->findChild<QAbstractItemView*>()->setFocus(Qt::TabFocusReason);
    else if (m_stage->isAncestorOf(focused))
        m_drawer->takeFocus();
    else if (m_drawer->isAncestorOf(focused) || (m_page && m_page->isAncestorOf(focused)))
        m_chronicle->findChild<QAbstractScrollArea*>(QString(), Qt::FindDirectChildrenOnly)
            ->setFocus(Qt::TabFocusReason);
    else if (m_order->isAncestorOf(focused))
        focusBoard();
    else if (m_prompt->isAncestorOf(focused) || !m_prompt->takeFocus())
        m_spellbook->focusSearch();
}

} // namespace parma::ui

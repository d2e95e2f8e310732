#pragma once

#include "window/drawer.h"

#include <QPointer>

class QSplitter;

namespace parma::ui {

class Autosave;
class Board;
class Stage;
class NoticeBar;
class OrderPanel;
class PromptPanel;
class Spellbook;
class TopBar;

/// Every panel in its place. It is made anew when the theme or the text size changes.
class Workspace : public QWidget {
    Q_OBJECT
public:
    Workspace(Desk& desk, Autosave& autosave);

    Drawer& drawer() const { return *m_drawer; }
    TopBar& topBar() const { return *m_topBar; }
    PromptPanel& prompt() const { return *m_prompt; }
    /// The keyboard goes to the open page, or else to the board.
    void focusBoard();
    Stage& stage() const { return *m_stage; }
    void focusSpells();
    void focusNextPanel();
    /// The one that is open, or null.
    Form* page() const;

    void closePage();
    void saveLayout() const;

protected:
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void showPage(Form* page);
    int heightForBoard() const;
    void fitDrawer();

    Desk& m_desk;
    int m_usualDrawerHeight = 0; ///< which is 0 until it is shown
    TopBar* m_topBar;
    Spellbook* m_spellbook;
    OrderPanel* m_order;
    Board* m_board;
    Stage* m_stage;
    Drawer* m_drawer;
    QWidget* m_chronicle;
    NoticeBar* m_notice;
    PromptPanel* m_prompt;

    QSplitter* m_left;
    QSplitter* m_middle;
    QSplitter* m_columns;
    QLayout* m_pageSlot;
    QPointer<Form> m_page;
};

} // namespace parma::ui

#pragma once

#include "widgets/controls.h"

namespace parma::ui {

/// Something to fill in, inside the window and never blocking it. Enter accepts and Esc closes.
class Form : public QWidget {
    Q_OBJECT

public:
    /// Takes the keyboard, at the control named by startAt().
    void start();

    /// Lays out a page of the window: a title, a scrolling body and the buttons.
    /// With no `acceptText` there is only a Close button.
    void layOutPage(const QString& title, QLayout* body, const QString& acceptText = {},
                    const QList<Piece>& beside = {});
    /// Lays out a small form for the question panel.
    void layOutSlip(const QString& title, QLayout* body, const QString& acceptText);
    void startAt(QWidget* first) { m_first = first; }
    /// `accept` returns whether the form's work is done, so that it closes.
    void onAccept(std::function<bool()> accept) { m_accept = std::move(accept); }
    void submit();
    /// Whether, as a page, it holds what she types until she accepts it.
    bool isDraft() const { return m_isDraft; }

    /// Whether, as a page, it wants the spell list's room on a laptop.
    virtual bool isWide() const { return false; }

signals:
    void closed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buttons(const QString& acceptText, QList<Piece> pieces);

    QWidget* m_first = nullptr;
    bool m_isDraft = false;
    std::function<bool()> m_accept;
};

} // namespace parma::ui

#pragma once

#include "desk/desk.h"

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace parma::ui {

/// Asks what is still unknown, one thing at a time, and never blocks the rest of the window.
class PromptPanel : public QWidget {
    Q_OBJECT

public:
    explicit PromptPanel(Desk& desk);

    /// Gives the keyboard to the open question or form, if there is one.
    bool takeFocus();
    /// The button that this key presses in the question that is open, or null.
    QPushButton* buttonFor(QKeyCombination key) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    bool asks() const;
    void showSlip(Form* slip);
    void show(QWidget* page, bool takesFocus);
    QWidget* pageFor(const Referee::Waiting& waiting);

    Desk& m_desk;
    bool m_offersDrop = false; ///< to the spell that the mouse carries
    QPointer<QWidget> m_page;
    QPointer<Form> m_slip;
};

} // namespace parma::ui

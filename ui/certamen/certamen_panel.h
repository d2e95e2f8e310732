#pragma once

#include "desk/desk.h"

#include <QWidget>

namespace parma::ui {

/// A duel between two magi: the challenge, the exchanges, and the victor's Final Strike.
class CertamenPanel : public QWidget {
    Q_OBJECT

public:
    explicit CertamenPanel(Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QWidget* challenge();
    QWidget* exchanges(const Duel& duel);
    QWidget* victory(const Duel& duel);

    Desk& m_desk;
};

} // namespace parma::ui

#pragma once

#include "desk/desk.h"

#include <QWidget>

class QLabel;

namespace parma::ui {

class NumberBox;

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
    /// The duellists, one on each side of `middle`.
    QWidget* arena(const Duel& duel, const std::array<QLabel*, 2>& standings,
                   const std::array<NumberBox*, 2>& pawns, QLayout* middle, QWidget* focus);
    QWidget* exchanges(const Duel& duel);
    QWidget* attacks(const Duel& duel);
    QWidget* victory(const Duel& duel);

    Desk& m_desk;
};

} // namespace parma::ui

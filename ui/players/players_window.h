#pragma once

#include "view/players_view.h"

#include <QWidget>

namespace parma::ui {

class StrikeLayer;

/// The second screen. It is given only the players' projection, so it cannot show a secret.
class PlayersWindow : public QWidget {
    Q_OBJECT

public:
    PlayersWindow();

    void setView(PlayersView view);
    const PlayersView& view() const { return m_view; }
    void showStrike(const SeenStrike& strike);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    PlayersView m_view;
    PlayersView m_before; ///< the rings that a spell in flight may shatter
    StrikeLayer* m_strikes;
    QPixmap m_picture;
};

} // namespace parma::ui

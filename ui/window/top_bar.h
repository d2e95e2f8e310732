#pragma once

#include "desk/desk.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace parma::ui {

class NumberBox;

/// The round, the sun, the place, and undo.
class TopBar : public QWidget {
    Q_OBJECT
public:
    explicit TopBar(Desk& desk);
    void focusCountdown();
    void showSharing(bool on);

signals:
    void sharingClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitButtons();

    Desk& m_desk;
    QLabel* m_round;
    QPushButton* m_next;
    QLabel* m_prepared;
    QPushButton* m_begin;
    QComboBox* m_sun;
    NumberBox* m_countdown;
    QPushButton* m_sunNow;
    QPushButton* m_place;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QPushButton* m_field;
    QPushButton* m_players;
    QPushButton* m_sharing = nullptr; ///< made when first needed
};

/// A line across the window that says when play in the fight on the table leaves the party as it
/// is.
QWidget* tenseBar(Desk& desk);

/// "Undo: Sunset", or "Undo" if there is nothing to undo. During a correction it gives that up.
QString undoText(Session& session);
QString redoText(const History& history);

} // namespace parma::ui

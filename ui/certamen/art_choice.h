#pragma once

#include "desk/desk.h"
#include "rules/certamen_fifth.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace parma::ui {

/// The attacks that can come next in a fifth-edition duel: a button for each, with its odds.
class ArtChoice : public QWidget {
    Q_OBJECT

public:
    ArtChoice(Desk& desk, const Duel& duel, QSpinBox* vis, QSpinBox* defenderVis);

private:
    struct Choice {
        DuelAttack attack;
        QPushButton* button = nullptr;
        QList<QLabel*> figures;
    };

    DuelAttack withVis(DuelAttack attack) const;
    void showOdds();

    Desk& m_desk;
    QSpinBox* m_vis;
    QSpinBox* m_defenderVis;
    QLabel* m_obstacle;
    QList<Choice> m_choices;
};

} // namespace parma::ui

#pragma once

#include "model/combatant.h"

#include <QWidget>

namespace parma::ui {

/// A bearer's rings, over a gauge for each of the three limits of his plan.
class ParmaGauges : public QWidget {
    Q_OBJECT

public:
    ParmaGauges();

    /// With `preview`, he is as a change would leave him.
    void showCombatant(const Combatant& combatant, bool preview);
    /// The planned levels, which may be past the limits while one is being typed.
    void showPlan(const QList<int>& levels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Gauge {
        QString name;
        int used = 0;
        int limit = 0;
    };

    Combatant m_combatant;

    bool m_preview = false;
    QList<Gauge> m_gauges;
};

} // namespace parma::ui

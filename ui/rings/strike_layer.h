#pragma once

#include "rings/rings.h"

#include <QVariantAnimation>
#include <QWidget>

namespace parma::ui {

/// A ring that a spell meets.
struct Hit {
    Band band;
    QColor colour;
    bool shatters = false;
    std::optional<int> left; ///< the penetration beyond it, if it is to be shown
};

/// One spell's way to one target, in the layer's coordinates.
struct Flight {
    QPointF from;
    QPointF centre;
    double outer = 0; ///< the radius at which it meets the rings
    double stop = 0;  ///< and that at which it ends
    std::optional<int> penetration;
    QList<Hit> hits;
    QColor ending;
    QString word;  ///< "Resisted"
    int place = 0; ///< among those at the same target, which fly one after another
};

/// Sends it past its target.
void sendWide(Flight& flight);

/// Draws spells in flight over a board. It takes no input, and repaints only what moves.
class StrikeLayer : public QWidget {
public:
    static constexpr int duration = 950;
    /// When the spell is among the rings, and a card should show what it did.
    static constexpr int impactAt = 380;
    /// How far one copy of a multiple casting flies behind another.
    static constexpr int lag = 220;

    explicit StrikeLayer(QWidget* parent);

    void play(const QList<Flight>& flights);
    void stop();
    /// Shows the moment `progress`, from 0 to 1.
    void seek(double progress);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRegion movingParts() const;
    /// From 0 to 1 while it is in the air.
    double progressOf(const Flight& flight) const;

    QList<Flight> m_flights;
    QVariantAnimation m_animation;
    double m_progress = 1;
};

} // namespace parma::ui

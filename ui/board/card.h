#pragma once

#include "board/card_parts.h"
#include "play/command.h"
#include "rules/shells.h"

#include <QVariantAnimation>
#include <QWidget>

#include <map>

namespace parma::ui {

class CardBadge;

/// One combatant on the board, as a card or a row. Its face is kept as a pixmap, so that whatever
/// moves over it costs only a copy. The board handles its input.
class Card : public QWidget {
    Q_OBJECT

public:
    struct Highlights {
        bool chosen = false;
        bool marked = false;
        bool targeted = false;
        bool acting = false;

        bool operator==(const Highlights&) const = default;
    };

    Card(CombatantId id, bool readOnly, QWidget* parent);

    CombatantId id() const { return m_id; }
    const CardFace& face() const { return m_face; }
    RingLayout ringLayout() const;

    const CardParts& parts() const { return m_parts; }
    int ringSpan() const { return m_span; }

    /// With nothing on it that play will change.
    int heightFor(int width, int rings) const;
    /// The rings' diameter and span are the whole board's.
    void place(const QRect& box, int rings, int span);

    /// With `fade`, the old face dissolves into the new one.
    void setFace(const CardFace& face, bool fade);
    /// Keeps the old face a little longer, until a spell in flight has arrived.
    void delayFade(int milliseconds);
    void setHighlights(const Highlights& highlights);
    /// Draws the way that a spell would take through the rings.
    void setPath(const std::optional<Passage>& path);

    const std::optional<Passage>& path() const { return m_path; }
    /// With its badge.
    void bringToFront();

    /// What a click here asks for: a pip of Body or Fatigue, or the die.
    std::optional<Adjust> adjustmentAt(const QPointF& point) const;

    bool isOnWounds(const QPointF& point) const;
    bool isOnRings(const QPointF& point) const;
    /// On the words that say that his Parma is down.
    bool isOnRaise(const QPointF& point) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    void moveEvent(QMoveEvent* event) override;

private:
    void paintPath(QPainter& painter) const;
    void paintHighlights(QPainter& painter) const;

    void describe();
    QString tipAt(QPoint point) const;

    CombatantId m_id;
    bool m_readOnly;
    CardFace m_face;

    CardParts m_parts;
    int m_rings = 0;
    int m_span = 0;
    mutable std::map<std::pair<int, int>, int> m_heights; ///< by width and rings
    CardBadge* m_badge;
    Highlights m_highlights;
    std::optional<Passage> m_path;
    QPixmap m_picture;
    QPixmap m_oldPicture;
    QVariantAnimation m_fade; ///< the old picture's opacity
};

} // namespace parma::ui

#pragma once

#include "board/card_face.h"
#include "play/command.h"
#include "rules/shells.h"

#include <QVariantAnimation>
#include <QWidget>

namespace parma::ui {

/// One combatant on the board. Its face is kept as a pixmap, so that whatever moves over it costs
/// only a copy. The board handles its input.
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

    Card(CombatantId id, QWidget* parent);

    CombatantId id() const { return m_id; }
    const CardFace& face() const { return m_face; }
    RingLayout ringLayout() const;

    /// With `fade`, the old face dissolves into the new one.
    void setFace(const CardFace& face, bool fade);
    /// Keeps the old face a little longer, until a spell in flight has arrived.
    void delayFade(int milliseconds);
    void setHighlights(const Highlights& highlights);
    /// Draws the way that a spell would take through the rings.
    void setPath(const std::optional<Passage>& path);

    /// What a click here asks for: a pip of Body or Fatigue, or the die.
    std::optional<Adjust> adjustmentAt(const QPointF& point) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPath(QPainter& painter) const;
    void paintHighlights(QPainter& painter) const;

    CombatantId m_id;
    CardFace m_face;
    Highlights m_highlights;
    std::optional<Passage> m_path;
    QPixmap m_picture;
    QPixmap m_oldPicture;
    QVariantAnimation m_fade; ///< the old picture's opacity
};

} // namespace parma::ui

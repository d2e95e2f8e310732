#include "board/card.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QHelpEvent>
#include <QToolTip>

namespace parma::ui {
namespace {

constexpr int fadeTime = 420;

/// Clicking a pip fills the track up to it; clicking the last one filled clears that one.
int lostAfterClick(const QRectF& track, const Pips& pips, double x) {
    const int clicked =
        std::clamp(static_cast<int>((x - track.left()) / track.width() * pips.length), 0,
                   pips.length - 1) +
        1;
    return clicked == pips.lost ? clicked - 1 : clicked;
}

} // namespace

Card::Card(CombatantId id, QWidget* parent) : QWidget(parent), m_id(id) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    m_fade.setStartValue(1.0);
    m_fade.setEndValue(0.0);
    connect(&m_fade, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fade, &QVariantAnimation::finished, this, [this] { m_oldPicture = {}; });
}

RingLayout Card::ringLayout() const {
    return layOutRings(m_face.rings, partsOf(m_face, size()).rings);
}

void Card::setFace(const CardFace& face, bool fade) {
    if (face == m_face)
        return;
    m_fade.stop();
    m_oldPicture = fade && face.rings != m_face.rings ? m_picture : QPixmap();
    m_picture = {};
    m_face = face;
    setAccessibleName(face.spoken);
    setAccessibleDescription(face.details);
    delayFade(0);
    update();
}

void Card::delayFade(int milliseconds) {
    if (m_oldPicture.isNull())
        return;
    const int length = milliseconds > 0 ? milliseconds + fadeTime / 3 : fadeTime;
    m_fade.stop();
    m_fade.setDuration(length);
    m_fade.setKeyValues({{0.0, 1.0},
                         {std::max(0.01, static_cast<double>(milliseconds) / length), 1.0},
                         {1.0, 0.0}});
    m_fade.start();
}

void Card::setHighlights(const Highlights& highlights) {
    if (std::exchange(m_highlights, highlights) != highlights)
        update();
}

void Card::setPath(const std::optional<Passage>& path) {
    if (std::exchange(m_path, path) || path)
        update();
}

std::optional<Adjust> Card::adjustmentAt(const QPointF& point) const {
    const CardParts parts = partsOf(m_face, size());
    if (parts.body.contains(point))
        return Adjust{.who = m_id, .body = lostAfterClick(parts.body, m_face.body, point.x())};
    if (parts.fatigue.contains(point))
        return Adjust{.who = m_id,
                      .fatigue = lostAfterClick(parts.fatigue, m_face.fatigue, point.x())};
    if (parts.die.contains(point))
        return Adjust{.who = m_id, .rollForMe = !m_face.rollForMe};
    return std::nullopt;
}

bool Card::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text = m_face.name + '\n' + m_face.details;
    if (const auto adjustment = adjustmentAt(help->pos()); adjustment && adjustment->rollForMe)
        text = m_face.rollForMe ? tr("The program rolls these dice. Click to have them typed.")
                                : tr("Rolls own dice. Click to have the program roll them.");
    if (!m_path)
        QToolTip::showText(help->globalPos(), tooltipText(text), this);
    return true;
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = canvasFor(*this);
        QPainter canvas(&m_picture);
        paintFace(canvas, m_face, size());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_oldPicture.size() == m_picture.size()) {
        painter.setOpacity(m_fade.currentValue().toDouble());
        painter.drawPixmap(0, 0, m_oldPicture);
        painter.setOpacity(1);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_path)
        paintPath(painter);
    paintHighlights(painter);
}

/// An arrow from the left: it thins at each ring that it passes, and crosses out those that fall.
void Card::paintPath(QPainter& painter) const {
    const RingLayout layout = ringLayout();
    const auto at = [&](double radius) { return layout.centre - QPointF(radius, 0); };
    const auto stroke = [&](const QList<QLineF>& lines, const QColor& colour, double width) {
        painter.setPen(QPen(theme().field, width + 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
    };
    double end = layout.core - 2;
    QList<QLineF> crosses;
    for (const Crossing& crossing : m_path->crossings) {
        const Band band = layout.bands.value(crossing.shell, {layout.centre.x() - px(12), 0});
        if (!crossing.passed)
            end = band.radius + band.width / 2 + 1;
        if (crossing.fall == Fall::None)
            continue;
        const QPointF spot = layout.centre + QPointF(-0.8, -0.6) * band.radius;
        crosses << QLineF(spot - QPointF(3, 3), spot + QPointF(3, 3))
                << QLineF(spot - QPointF(3, -3), spot + QPointF(3, -3));
    }
    const QPointF tip = at(end);
    QList<QLineF> arrow{{at(layout.centre.x()), tip}};
    if (m_path->stopped())
        arrow << QLineF(tip - QPointF(0, 8), tip + QPointF(0, 8));
    else
        arrow << QLineF(tip, tip + QPointF(-7, -6)) << QLineF(tip, tip + QPointF(-7, 6));
    stroke(arrow, theme().spell, 3);
    stroke(crosses, theme().harm, 2);
}

void Card::paintHighlights(QPainter& painter) const {
    if (m_highlights.targeted || m_highlights.marked)
        paintBox(painter, rect(), cardRadius, Qt::transparent, theme().spell, 2);
    else if (m_highlights.chosen)
        paintBox(painter, rect(), cardRadius, Qt::transparent, theme().gold, 2);
    if (hasFocus()) {
        painter.setPen(QPen(theme().text, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(3.5, 3.5, -3.5, -3.5), cardRadius - 3,
                                cardRadius - 3);
    }
    // Words too, so that neither state rests on its colour.
    const QFont font = bodyFont(10, true);
    const double top = partsOf(m_face, size()).rings.top();
    if (m_highlights.acting)
        paintText(painter, QRectF(px(11), top, width(), px(14)), tr("turn"), font, theme().gold);
    if (m_highlights.marked)
        paintText(painter, QRectF(0, top, width() - px(11), px(14)), tr("target"), font,
                  theme().spell, Qt::AlignRight);
}

} // namespace parma::ui

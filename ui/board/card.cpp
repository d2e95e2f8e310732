#include "board/card.h"

#include "board/card_badge.h"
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

Card::Card(CombatantId id, bool readOnly, QWidget* parent)
    : QWidget(parent), m_id(id), m_readOnly(readOnly), m_badge(new CardBadge(*this)) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    m_fade.setStartValue(1.0);
    m_fade.setEndValue(0.0);
    connect(&m_fade, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fade, &QVariantAnimation::finished, this, [this] { m_oldPicture = {}; });
}

RingLayout Card::ringLayout() const {
    return ringsOn(m_face, m_parts, m_span);
}

int Card::heightFor(int width, int rings) const {
    constexpr size_t mostKept = 200;
    if (m_heights.size() > mostKept)
        m_heights.clear();
    int& height = m_heights[{width, m_face.large ? rings : 0}];
    return height = height > 0 ? height : heightOf(atRest(m_face), width, rings);
}

void Card::place(const QRect& box, int rings, int span) {
    if (box.size() != m_parts.size || (m_face.large && (rings != m_rings || span != m_span))) {
        m_rings = rings;
        m_span = span;
        m_parts = partsOf(m_face, box.size(), rings);
        m_picture = {};
        update();
    }
    setGeometry(box);
    m_badge->follow();
}

void Card::moveEvent(QMoveEvent* /*event*/) {
    m_badge->follow();
}

void Card::bringToFront() {
    raise();
    m_badge->raise();
}

void Card::setFace(const CardFace& face, bool fade) {
    if (face == m_face)
        return;
    m_fade.stop();
    m_oldPicture = fade && face.rings != m_face.rings ? m_picture : QPixmap();
    m_picture = {};
    m_face = face;
    setAccessibleName(face.spoken);
    m_heights.clear();
    m_parts = {}; // until it is placed
    describe();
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
    if (std::exchange(m_highlights, highlights) == highlights)
        return;
    // Words too, so that no state rests on its colour.
    const bool target = highlights.targeted || highlights.marked;
    QStringList words;
    if (highlights.acting)
        words << tr("Acting");
    if (target)
        words << tr("Target");
    if (words.isEmpty() && highlights.chosen)
        words << tr("Chosen");
    m_badge->say(words.join(" · "), target              ? theme().spell
                                    : highlights.acting ? theme().gold
                                                        : theme().muted);
    describe();
    update();
}

void Card::describe() {
    setAccessibleDescription((m_badge->accessibleName() + '\n' + m_face.details).trimmed());
}

void Card::setPath(const std::optional<Passage>& path) {
    if (std::exchange(m_path, path) || path)
        update();
}

bool Card::isOnWounds(const QPointF& point) const {
    return m_parts.wounds.contains(point.toPoint());
}

bool Card::isOnRings(const QPointF& point) const {
    const RingLayout rings = ringLayout();
    return !rings.bands.isEmpty() && QLineF(point, rings.centre).length() <= rings.outer;
}

bool Card::isOnRaise(const QPointF& point) const {
    return m_parts.raise.contains(point.toPoint());
}

std::optional<Adjust> Card::adjustmentAt(const QPointF& point) const {
    if (m_parts.body.contains(point.toPoint()))
        return Adjust{.who = m_id, .body = lostAfterClick(m_parts.body, m_face.body, point.x())};
    if (m_parts.fatigue.contains(point.toPoint()))
        return Adjust{.who = m_id,
                      .fatigue = lostAfterClick(m_parts.fatigue, m_face.fatigue, point.x())};
    if (m_parts.die.contains(point.toPoint()))
        return Adjust{.who = m_id, .rollForMe = !m_face.rollForMe};
    return std::nullopt;
}

QString Card::tipAt(QPoint point) const {
    for (const CardText& words : m_parts.texts)
        if (!words.tip.isEmpty() && words.box.contains(point))
            return words.tip;
    QString text = m_face.name + '\n' + m_face.details;
    if (m_readOnly)
        return text;
    if (const auto adjustment = adjustmentAt(point); adjustment && adjustment->rollForMe)
        text = m_face.rollForMe ? tr("The program rolls these dice. Click to have them typed.")
                                : tr("Rolls own dice. Click to have the program roll them.");
    else if (adjustment)
        text = adjustment->body ? tr("Body levels lost. Click to change them.")
                                : tr("Fatigue levels lost. Click to change them.");
    else if (isOnWounds(point))
        text = tr("Wounds, and the total penalty with Fatigue. Click to add or heal one.");
    else if (isOnRaise(point))
        text = tr("The sun has ended this Parma. Click to raise it, which takes two minutes.");
    else if (m_face.mayShareParma && isOnRings(point))
        text += '\n' + tr("Drag the ring onto someone to share the Parma, and again to stop.");
    return text;
}

bool Card::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (!m_path)
        QToolTip::showText(help->globalPos(), tooltipText(tipAt(help->pos())), this);
    return true;
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = canvasFor(*this);
        QPainter canvas(&m_picture);
        paintFace(canvas, m_face, m_parts, m_span);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_oldPicture.size() == m_picture.size()) {
        painter.setOpacity(m_fade.currentValue().toDouble());
        painter.drawPixmap(0, 0, m_oldPicture);
        painter.setOpacity(1);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_path && !m_parts.rings.isEmpty())
        paintPath(painter);
    paintHighlights(painter);
}

/// An arrow from the left, as far as the spell gets, and a cross on each ring that falls.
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
        const Band band = layout.bands.value(crossing.shell, {layout.outer + 2, 0});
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
    else if (m_highlights.acting)
        paintBox(painter, rect(), cardRadius, Qt::transparent, theme().gold, 2);
    else if (m_highlights.chosen)
        paintBox(painter, rect(), cardRadius, Qt::transparent, theme().muted, 1.5);
    if (hasFocus()) {
        painter.setPen(QPen(theme().text, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), cardRadius - 3,
                                cardRadius - 3);
    }
}

} // namespace parma::ui

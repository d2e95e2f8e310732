#include "rings/strike_layer.h"

#include "model/text.h"
#include "theme/paint.h"
#include "theme/theme.h"

#include <numbers>

namespace parma::ui {
namespace {

// Shares of the animation.
constexpr double arrives = 0.27;
constexpr double ends = 0.58;
constexpr double shardLife = 0.42;

constexpr double trailLength = 56;
constexpr double shardReach = 26;

double phase(double progress, double from, double to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

QPointF outward(const Flight& flight) {
    const QLineF line(flight.centre, flight.from);
    return line.length() < 1 ? QPointF(-1, 0) : (flight.from - flight.centre) / line.length();
}

/// The spell's distance from the target's centre.
double distanceAt(const Flight& flight, double progress) {
    if (progress >= arrives)
        return std::lerp(flight.outer, flight.stop, phase(progress, arrives, ends));
    const double start = std::max(QLineF(flight.centre, flight.from).length(), flight.outer);
    return std::lerp(start, flight.outer, phase(progress, 0, arrives));
}

double momentOf(const Flight& flight, const Hit& hit) {
    const double depth = flight.outer - hit.band.radius - hit.band.width / 2;
    return std::lerp(arrives, ends, phase(depth, 0, std::max(1.0, flight.outer - flight.stop)));
}

void paintShards(QPainter& painter, const QPointF& centre, const Hit& hit, double age) {
    constexpr int shards = 12;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(hit.colour, 1 - age * age));
    for (int shard = 0; shard < shards; ++shard) {
        const double speed = 0.5 + 0.5 * (shard * 7 % 5) / 4;
        const double radius = hit.band.radius + shardReach * speed * std::sqrt(age);
        const double half = hit.band.width / 2 * (1 - 0.6 * age);
        const double spread = std::numbers::pi / shards * (0.9 - 0.6 * age);
        const double angle =
            2 * std::numbers::pi * shard / shards + (shard % 2 == 0 ? age : -age) * 0.12;
        const auto at = [&](double turn, double out) {
            return centre +
                   QPointF(std::cos(angle + turn), std::sin(angle + turn)) * (radius + out);
        };
        const std::array corners{at(-spread, half), at(spread * speed, half), at(spread, -half),
                                 at(-spread * speed, -half)};
        painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
    }
}

void paintHits(QPainter& painter, const Flight& flight, double progress) {
    const QPointF direction = outward(flight);
    const double facing = std::atan2(direction.x(), -direction.y()) / (2 * std::numbers::pi);
    for (const Hit& hit : flight.hits) {
        const double moment = momentOf(flight, hit);
        const double age = phase(progress, moment, moment + shardLife);
        if (age <= 0 || age >= 1)
            continue;
        if (hit.shatters)
            paintShards(painter, flight.centre, hit, age);
        else
            paintArc(painter, flight.centre, hit.band, faded(Qt::white, 0.8 * (1 - age)),
                     0.1 + 0.2 * age, facing - 0.05 - 0.1 * age);
    }
}

void paintTag(QPainter& painter, const QPointF& centre, const QString& text, const QColor& colour) {
    const QFont font = bodyFont(12, true);
    QRectF box(0, 0, textWidth(text, font) + px(14), px(20));
    box.moveCenter(centre);
    paintBox(painter, box, box.height() / 2, theme().field, colour);
    paintText(painter, box, text, font, colour, Qt::AlignHCenter);
}

void paintBolt(QPainter& painter, const Flight& flight, double progress) {
    const QPointF direction = outward(flight);
    const QPointF head = flight.centre + direction * distanceAt(flight, progress);
    std::optional<int> left = flight.penetration;
    double size = 7;
    for (const Hit& hit : flight.hits) {
        if (progress > momentOf(flight, hit) && hit.left) {
            left = hit.left;
            size = std::max(3.0, size - 1.2);
        }
    }
    const QPointF tail =
        head + direction * trailLength * (1 - 0.7 * phase(progress, arrives, ends));
    const QPointF side = QPointF(-direction.y(), direction.x()) * size;
    QLinearGradient trail(head, tail);
    trail.setColorAt(0, theme().spell);
    trail.setColorAt(1, faded(theme().spell, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(trail);
    painter.drawConvexPolygon(QPolygonF({head + side, tail, head - side}));
    painter.setPen(QPen(theme().spell, 2.5));
    painter.setBrush(Qt::white);
    painter.drawEllipse(head, size, size);
    if (left)
        paintTag(painter, head - QPointF(0, px(22)), numberText(*left), theme().spell);
}

/// The words of several copies stand one under another.
QPointF wordSpot(const Flight& flight) {
    return flight.centre + QPointF(0, px(22) * flight.place - px(26));
}

void paintEnding(QPainter& painter, const Flight& flight, double progress) {
    const double age = phase(progress, ends, 1);
    const QPointF spot = flight.centre + outward(flight) * flight.stop;
    paintArc(painter, spot, {6 + 16 * std::sqrt(age), 4 * (1 - age) + 0.5},
             faded(flight.ending, 1 - age));
    paintTag(painter, wordSpot(flight), flight.word, flight.ending);
}

QRect squareAround(const QPointF& centre, double reach) {
    return QRectF(centre - QPointF(reach, reach), QSizeF(reach, reach) * 2).toAlignedRect();
}

} // namespace

void sendWide(Flight& flight) {
    const QPointF back = outward(flight);
    const QPointF aside(-back.y(), back.x());
    flight.centre += (aside.y() < 0 ? -aside : aside) * flight.outer;
    flight.stop = 0;
    flight.hits.clear();
}

StrikeLayer::StrikeLayer(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_animation.setDuration(duration);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& value) { seek(value.toDouble()); });
}

void StrikeLayer::play(const QList<Flight>& flights) {
    stop();
    m_flights = flights;
    int last = 0;
    for (const Flight& flight : flights)
        last = std::max(last, flight.place);
    m_animation.setDuration(duration + lag * last);
    setGeometry(parentWidget()->rect());
    raise();
    m_animation.start();
}

void StrikeLayer::stop() {
    m_animation.stop();
    seek(1);
}

void StrikeLayer::seek(double progress) {
    const QRegion before = movingParts();
    m_progress = progress;
    update(before + movingParts());
}

double StrikeLayer::progressOf(const Flight& flight) const {
    return std::min(1.0, (m_progress * m_animation.duration() - lag * flight.place) / duration);
}

QRegion StrikeLayer::movingParts() const {
    QRegion region;
    if (m_progress >= 1)
        return region;
    for (const Flight& flight : m_flights) {
        const double progress = progressOf(flight);
        if (progress < ends)
            region += squareAround(flight.centre + outward(flight) * distanceAt(flight, progress),
                                   std::max<double>(trailLength, px(46)) + 2);
        if (progress >= arrives) {
            region += squareAround(flight.centre,
                                   std::max<double>(flight.outer + shardReach + 2, px(60)));
            region += squareAround(wordSpot(flight), px(60));
        }
    }
    return region;
}

void StrikeLayer::paintEvent(QPaintEvent* /*event*/) {
    if (m_progress >= 1)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Flight& flight : std::as_const(m_flights)) {
        const double progress = progressOf(flight);
        if (progress < 0)
            continue;
        paintHits(painter, flight, progress);
        if (progress < ends)
            paintBolt(painter, flight, progress);
        else
            paintEnding(painter, flight, progress);
    }
}

} // namespace parma::ui

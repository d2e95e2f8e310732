#include "theme/paint.h"

#include <QCache>
#include <QTextLayout>
#include <QWidget>
#include <algorithm>

namespace parma::ui {

void paintBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
              const QColor& border, double borderWidth) {
    const double inset = borderWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.alpha() == 0 ? QPen(Qt::NoPen) : QPen(border, borderWidth));
    painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, alignment | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1));
}

int textWidth(const QString& text, const QFont& font) {
    // The search for a layout measures the same few words hundreds of times.
    static QCache<std::pair<QString, QFont>, int> widths(4000);
    const std::pair key(text, font);
    if (const int* known = widths[key])
        return *known;
    const QFontMetrics metrics(font);
    // A last letter that leans out, as in "Wolf", counts when a line is wrapped.
    const int overhang = text.isEmpty() ? 0 : std::max(0, -metrics.rightBearing(text.back()));
    const int width = metrics.horizontalAdvance(text) + overhang;
    widths.insert(key, new int(width));
    return width;
}

int lineHeight(const QFont& font) {
    return qRound(font.pixelSize() * 1.34);
}

int paintWrapped(QPainter* painter, const QPoint& corner, int width, const QString& text,
                 const QFont& font, const QColor& colour, int hanging,
                 const QList<QTextLayout::FormatRange>& formats) {
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(formats);

    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        const int indent = height > 0 ? hanging : 0;
        line.setLineWidth(width - indent);
        line.setPosition(QPointF(indent, height));
        height += lineHeight(font);
    }
    layout.endLayout();
    if (painter) {
        painter->setPen(colour);
        layout.draw(painter, corner);
    }
    return height;
}

QPixmap canvasFor(const QWidget& widget, const QColor& ground) {
    QPixmap canvas(widget.size() * widget.devicePixelRatioF());
    canvas.setDevicePixelRatio(widget.devicePixelRatioF());
    canvas.fill(ground);
    return canvas;
}

} // namespace parma::ui

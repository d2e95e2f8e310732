#pragma once

#include <QPainter>
#include <QTextLayout>

/// Small strokes that many widgets share.
namespace parma::ui {

/// A rounded box whose border, if it has one, lies inside `rect`.
void paintBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
              const QColor& border = Qt::transparent, double borderWidth = 1);

/// One line of plain text, cut short with an ellipsis if it does not fit.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

int textWidth(const QString& text, const QFont& font);

/// The distance between wrapped lines.
int lineHeight(const QFont& font);

/// Plain text, wrapped, with later lines indented by `hanging`. Returns its height; with no painter
/// it only measures.
int paintWrapped(QPainter* painter, const QPoint& corner, int width, const QString& text,
                 const QFont& font, const QColor& colour = {}, int hanging = 0,
                 const QList<QTextLayout::FormatRange>& formats = {});

/// A pixmap as large as the widget, and as sharp as its screen.
QPixmap canvasFor(const QWidget& widget, const QColor& ground = Qt::transparent);

} // namespace parma::ui

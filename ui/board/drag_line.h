#pragma once

#include <QWidget>

namespace parma::ui {

/// A ring drawn out from a magus to the pointer, with what dropping it there would do.
class DragLine : public QWidget {
public:
    explicit DragLine(QWidget* surface);

    /// `target` is the card under the pointer, if there is one.
    void stretch(QPointF from, QPointF to, const QRect& target, const QString& words, bool refused);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLineF m_line;
    QRect m_target;
    QString m_words;
    bool m_refused = false;
};

} // namespace parma::ui

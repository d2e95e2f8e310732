#pragma once

#include "desk/desk.h"

#include <QAbstractScrollArea>

namespace parma::ui {

/// The chronicle, newest at the bottom. Only the entries in sight are ever laid out, so its
/// length costs nothing: the view is anchored to the entry at its bottom edge.
class ChronicleView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ChronicleView(Desk& desk);

    /// Shows this fight's chronicle until the saga next changes.
    void showFight(int fight);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Link {
        QRect area;
        Topic topic = Topic::None;
    };

    /// Returns the entry's height, heading included. With no painter it only measures.
    int paintEntry(QPainter* painter, int index, int top);
    int heightOf(int index) { return paintEntry(nullptr, index, 0); }
    /// Positive is toward the past.
    void scrollBy(int pixels);
    void anchorTo(int index);
    void settle();
    void stepTo(int index);
    Topic topicAt(const QPoint& point) const;

    Desk& m_desk;
    QList<Entry> m_entries;
    int m_anchor = -1;
    int m_sunk = 0;     ///< how far the anchor's bottom lies below the view's
    int m_current = -1; ///< the entry that the keyboard is on
    QList<Link> m_links;
};

} // namespace parma::ui

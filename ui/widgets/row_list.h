#pragma once

#include <QListWidget>

namespace parma::ui {

struct Row {
    QString title;
    QString detail;   ///< a second line, in a tall list
    QString trailing; ///< at the right
    QColor accent;    ///< a bar at the left, if valid
    bool dimmed = false;
    bool marked = false;

    QString description; ///< shown on hover
    // In a tall list, these stand in place of the detail.
    QStringList chips; ///< to be clicked
    QStringList notes;
    QString link; ///< one more chip, under the notes

    bool operator==(const Row&) const = default;
};

/// A list whose rows can be carried off with the mouse. It is built on mouse events, not QDrag,
/// so a drag runs no nested event loop.
class RowList : public QListWidget {
    Q_OBJECT

public:
    enum class Height { Short, Tall };

    RowList(const QString& name, Height height);

    /// Keeps the current row and the scroll position where it can.
    void setRows(const QList<Row>& rows);
    /// Lets Up, Down, Page Up and Page Down in a search field move through this list.
    void steerFrom(QWidget* field);
    /// In the viewport, with any link last.
    QList<QRect> chipsOf(int row) const;

signals:
    void carried(int row, QPoint global);
    void released(int row, QPoint global);
    void carryCancelled();
    /// Enter, or a double click.
    void picked(int row);
    void chipClicked(int row, int chip, QPoint global);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Delegate;

    QList<Row> m_rows;
    QWidget* m_steering = nullptr;
    QPoint m_pressedAt;
    int m_pressedRow = -1;
    bool m_carrying = false;
};

} // namespace parma::ui

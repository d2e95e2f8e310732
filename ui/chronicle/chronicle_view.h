#pragma once

#include "chronicle/chronicle_model.h"

#include <QListView>

namespace parma::ui {

/// The chronicle, newest at the bottom: a sentence to read aloud, and its arithmetic under it.
class ChronicleView : public QListView {
    Q_OBJECT

public:
    explicit ChronicleView(ChronicleModel& entries);

    /// Null unless exactly one entry is picked.
    const ChronicleModel::Item* picked() const;
    /// All that are picked, oldest first.
    QList<Entry> pickedEntries() const;

signals:
    void ruleRequested(parma::Topic topic);
    void correctionRequested();
    void copyRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    /// The rule behind the line of arithmetic there, if its entry is picked.
    Topic topicAt(const QPoint& point) const;

    ChronicleModel& m_entries;
};

} // namespace parma::ui

#pragma once

#include "desk/desk.h"

#include <QTimer>
#include <QWidget>

namespace parma::ui {

/// A panel that draws itself afresh after any change: once, and only while it can be seen.
class LivePanel : public QWidget {
    Q_OBJECT
public:
    explicit LivePanel(Desk& shared);

protected:
    virtual void redraw() = 0;
    void redrawSoon();
    void showEvent(QShowEvent* event) override;

    /// A box that chooses the selection's target, and follows it.
    QComboBox* targetBox();
    /// The one aimed at or, failing that, an enemy of the caster.
    const Combatant* likelyTarget() const;

    Desk& desk;

private:
    QTimer m_soon;
};

} // namespace parma::ui

#include "charts/live_panel.h"

#include "widgets/controls.h"

#include <QComboBox>

namespace parma::ui {

LivePanel::LivePanel(Desk& shared) : desk(shared) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &LivePanel::redraw);
    connect(&desk.selection, &Selection::changed, this, &LivePanel::redrawSoon);
}

void LivePanel::redrawSoon() {
    if (isVisible())
        m_soon.start(0);
}

void LivePanel::showEvent(QShowEvent* /*event*/) {
    redraw();
}

QComboBox* LivePanel::targetBox() {
    QComboBox* box = choiceBox(tr("Target"), {});
    connect(box, &QComboBox::activated, this,
            [this, box] { desk.selection.setTarget(combatantOf(box)); });
    const auto follow = [this, box] {
        listCombatants(box, desk.fight(), [](const Combatant&) { return true; });
        if (const Combatant* target = likelyTarget())
            selectCombatant(box, target->id);
    };

    connect(&desk.selection, &Selection::changed, box, follow);
    box->setMinimumContentsLength(12);
    follow();
    return box;
}

const Combatant* LivePanel::likelyTarget() const {
    const Combatant* caster = desk.selection.chosen();
    const Combatant* target = desk.selection.target();
    return target && target != caster ? target : firstEnemyOf(desk.fight(), caster);
}

} // namespace parma::ui

#pragma once

#include "desk/desk.h"
#include "odds/threat.h"

#include <QWidget>

namespace parma::ui {

class NumberBox;
class RowList;

/// Builds a threat against one magus, from his foes' spells or from the fight so far.
class ThreatEditor : public QWidget {
    Q_OBJECT
public:
    explicit ThreatEditor(Desk& desk);

    /// Follows the fight, and turns the threat on this magus.
    void aimAt(CombatantId magus);
    const Threat& threat() const { return m_desk.threat; }

signals:
    void changed();

private:
    void suggestPenetration();
    void setThreat(const Threat& threat);
    void showThreat();

    Desk& m_desk;
    CombatantId m_magus = CombatantId::None;
    QList<SpellAction> m_actions;
    QComboBox* m_spell;
    NumberBox* m_penetration;
    RowList* m_list;
};

} // namespace parma::ui

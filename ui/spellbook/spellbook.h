#pragma once

#include "desk/desk.h"
#include "spellbook/design_menus.h"
#include "spellbook/listing.h"
#include "widgets/row_list.h"

#include <future>

class QLabel;
class QPushButton;

namespace parma::ui {

/// The chosen combatant's weapons and spells, and a field that makes or finds any other.
class Spellbook : public QWidget {
    Q_OBJECT

public:
    explicit Spellbook(Desk& desk);

    void focusSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showTitle();
    void showHint();
    void adjust(int row, const SpellAction& action);
    void fillDesignMenu(QMenu* menu, int row, Chooser chooser);
    void useChip(int row, int chip, QPoint global);
    void keep();
    SpellAction inEnvelope(SpellAction action) const;
    /// With the envelope that is readied, and as a fast casting if it interrupts.
    Deed actionAt(int row) const;
    /// Null for a weapon, or for no row.
    const SpellAction* spellAt(int row) const;
    void pick(int row);
    void playLine(const Listed& line);
    void carry(int row, QPoint global);
    void release(int row, QPoint global);
    void readyEnvelope(int level);
    void openMenu(QPoint position);
    void edit(int row);
    void setKnown(const SpellAction& action, bool known);

    Desk& m_desk;
    QLabel* m_title;
    QLineEdit* m_search;
    RowList* m_list;
    QLabel* m_hint;
    QLabel* m_carried = nullptr;
    bool m_carrying = false;
    QList<Listed> m_listed;
    QPushButton* m_manage = nullptr;
    std::map<int, SpellAction> m_adjusted; ///< by row, until the search changes
    std::future<void> m_indexing;
    CombatantId m_caster = CombatantId::None;
    int m_envelope = 0;
};

} // namespace parma::ui

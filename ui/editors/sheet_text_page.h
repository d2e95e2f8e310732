#pragma once

#include "desk/desk.h"
#include "widgets/form.h"

namespace parma::ui {

class TextArea;

/// A combatant's full text, beside the storyguide's notes on him. The notes are stored whenever
/// she pauses or leaves them, so neither a crash nor any way out of the page loses them.
class SheetTextPage : public Form {
    Q_OBJECT

public:
    SheetTextPage(Desk& desk, const Combatant& combatant);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null once he has left, or another saga is open.
    const Combatant* subject() const;
    void followSheet();
    void storeNotes();

    Desk& m_desk;
    CombatantId m_who;
    QString m_name;
    QString m_stored;
    TextArea* m_notes;
};

} // namespace parma::ui

#pragma once

#include "model/combatant.h"
#include "model/fields.h"
#include "widgets/controls.h"

namespace parma::ui {

class PartsEditor;

/// The controls of a character sheet. Those that mean nothing for his kind are hidden, and those
/// that a fight seldom needs wait behind a button.
class SheetFields : public QWidget {
    Q_OBJECT

public:
    explicit SheetFields(const Sheet& sheet);

    void setSheet(const Sheet& sheet);
    /// Printed casting scores are as they were given. Throws a Refusal if a field cannot be read.
    Sheet sheet() const;
    QLineEdit* nameField() const { return m_name; }

private:
    struct ScoreBox {
        int Sheet::*member;
        NumberBox* box;
    };

    struct FlagBox {
        bool Sheet::*member;
        QCheckBox* box;
    };

    QCheckBox* flagBox(bool Sheet::*member);
    QList<QWidget*> scoreBoxes(const QList<int Sheet::*>& members);
    QList<QWidget*> remainingBoxes(ShownFor whose);
    QList<Piece> remainingFlags(ShownFor whose);
    QWidget* rareFields();
    void showKind();

    Sheet m_sheet;
    QLineEdit* m_name;
    QComboBox* m_kind;
    QComboBox* m_side;
    QComboBox* m_realm;
    QComboBox* m_nature;
    QComboBox* m_wits;
    PartsEditor* m_always;
    QLineEdit* m_deficient;
    QLineEdit* m_bodyTrack;
    QLineEdit* m_fatigueTrack;
    QList<ScoreBox> m_scores;
    QList<FlagBox> m_flags;
    QList<NumberBox*> m_arts;
    QLabel* m_printedNote;
    QWidget* m_magusPart = nullptr;
    QWidget* m_rareMagusPart = nullptr;
    QWidget* m_creaturePart = nullptr;
};

} // namespace parma::ui

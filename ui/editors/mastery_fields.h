#pragma once

#include "model/spell.h"
#include "widgets/controls.h"

#include <QCoreApplication>

namespace parma::ui {

/// How well a magus knows one spell: its printed score, his focus and his mastery.
class MasteryFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::MasteryFields)

public:
    MasteryFields();

    void setSpell(const Spell& spell);
    /// Throws a Refusal if the score cannot be read.
    void applyTo(Spell& spell) const;

private:
    QStringList abilities() const;

    QStringList m_given; ///< as the spell had them
    QStringList m_shown; ///< as the controls first gave them back
    QLineEdit* m_score = textField(tr("Printed score"), {}, tr("from Arts"));
    NumberBox* m_mastery = new NumberBox(tr("Mastery score"), 0, 0);
    QLineEdit* m_others = textField(tr("Other abilities"), {}, tr("quiet, still"));
    /// In the order of Mastery.
    QList<QCheckBox*> m_abilities{checkBox(tr("Fast casting")), checkBox(tr("Multiple casting")),
                                  checkBox(tr("Penetration"))};
    QCheckBox* m_focus = checkBox(tr("Within the Magical Focus"));
};

} // namespace parma::ui

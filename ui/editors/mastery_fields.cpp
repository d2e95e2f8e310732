#include "editors/mastery_fields.h"

#include "editors/field_kinds.h"

namespace parma::ui {

MasteryFields::MasteryFields() {
    QList<Piece> abilities{mutedLabel(tr("Mastered for"))};
    for (QCheckBox* ability : std::as_const(m_abilities))
        abilities << ability;
    setLayout(column({captionedGrid({m_score, m_mastery, m_others}, 3),
                      row(abilities << Stretch{}, 10), m_focus, Stretch{}},
                     10));
}

void MasteryFields::setSpell(const Spell& spell) {
    showNumber(m_score, spell.score);
    m_mastery->setValue(spell.mastery);
    m_focus->setChecked(spell.focus);
    QStringList others = spell.masteries;
    for (int index = 0; index < m_abilities.size(); ++index) {
        m_abilities[index]->setChecked(spell.isMasteredFor(static_cast<Mastery>(index)));
        others.removeIf([&](const QString& word) {
            return Spell{.masteries = {word}}.isMasteredFor(static_cast<Mastery>(index));
        });
    }
    m_others->setText(others.join(", "));
    m_given = spell.masteries;
    m_shown = abilities();
}

QStringList MasteryFields::abilities() const {
    QStringList words;
    for (int index = 0; index < m_abilities.size(); ++index)
        if (m_abilities[index]->isChecked())
            words << masteryWords[index];
    const QStringList ticked = words; // the others may repeat, as Quiet Casting does
    for (const QString& word : m_others->text().split(','))
        if (!word.trimmed().isEmpty() && !ticked.contains(word.trimmed(), Qt::CaseInsensitive))
            words << word.trimmed();
    return words;
}

void MasteryFields::applyTo(Spell& spell) const {
    spell.score = numberIn(m_score);
    spell.mastery = m_mastery->value();
    spell.masteries = abilities() == m_shown ? m_given : abilities();
    spell.focus = m_focus->isChecked();
}

} // namespace parma::ui

#include "editors/editors.h"

#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/wording.h"
#include "rules/harm.h"
#include "rules/ruleset.h"
#include "theme/words.h"

#include <algorithm>

namespace parma::ui {
namespace {

/// A button for each grade of wound, and one to heal each grade that he has.
void addGradeButtons(QVBoxLayout* body, Form* slip, Desk& desk, const Combatant& target) {
    const auto step = [&desk, slip](const QString& text, const Command& command) {
        return button(text, [&desk, slip, command] {
            if (desk.perform(command))
                emit slip->closed();
        });
    };
    const auto take = [&](Grade grade) {
        return Grow{step(gradeName(grade), Wound{.who = target.id, .grade = grade})};
    };
    body->addLayout(row({take(Grade::Light), take(Grade::Medium), take(Grade::Heavy)}, 4));
    body->addLayout(row({take(Grade::Incapacitating), take(Grade::Dead)}, 4));
    for (const Grade grade : allGrades) {
        QList<Injury> wounds = target.status.wounds;
        wounds.removeIf([grade](const Injury& wound) { return wound.grade != grade; });
        if (wounds.isEmpty())
            continue;
        QPushButton* heal = step(tr("Heal"), Heal{target.id, grade});
        heal->setAccessibleName(phrase(tr("Heal %1"), woundName(grade)));
        body->addLayout(
            row({Grow{wrapped(plainLabel(phrase(tr("Has %1"), woundsText(wounds))))}, heal}));
    }
}

} // namespace

Form* woundSlip(Desk& desk, const Combatant& target) {
    const QString title = phrase(tr("A blow to %1"), target.name());
    auto* damage = new NumberBox(phrase(tr("Damage, Soak %1"), soakOf(target).sum()), 0, 0);
    if (Ruleset(desk.saga().settings).harm.bySize) {
        QVBoxLayout* body = column({captioned(damage)}, 4);
        Form* slip = slipOf(title, body, tr("Wound"), damage, [damage, &desk, id = target.id] {
            return desk.perform(Wound{id, damage->value()});
        });
        addGradeButtons(body, slip, desk, target);
        return slip;
    }
    auto* levels = new NumberBox(tr("or Body levels"), 0, 0, limits::trackLength);
    return slipOf(
        title, captionedGrid({damage, levels}, 2), tr("Wound"), damage, [=, &desk, id = target.id] {
            return desk.perform(levels->value() > 0 ? Wound{.who = id, .levels = levels->value()}
                                                    : Wound{id, damage->value()});
        });
}

Form* hazardSlip(Desk& desk, const QList<CombatantId>& victims) {
    auto* damage = new NumberBox(tr("Damage bonus"));
    QComboBox* form = choiceBox(tr("A magus soaks with"), {tr("No Form")});
    for (const Art art : allArts)
        if (!isTechnique(art))
            form->addItem(fullName(art), static_cast<int>(art));
    return slipOf(phrase(tr("A fall or a fire for %1"), namesText(desk.fight(), victims)),
                  captionedGrid({damage, form}, 2), tr("Roll"), damage, [=, &desk] {
                      Hazard hazard{victims, damage->value()};
                      if (form->currentIndex() > 0)
                          hazard.form = static_cast<Art>(form->currentData().toInt());
                      return desk.perform(hazard);
                  });
}

Form* recoverySlip(Desk& desk, const QList<CombatantId>& patients) {
    QComboBox* period = enumBox(
        tr("Time that passes"),
        {tr("A sunrise or sunset"), tr("A week"), tr("A month"), tr("A season")}, Period::Month);
    auto* chirurgy = new NumberBox(tr("Healer’s Chirurgy"));
    auto* aid = new NumberBox(tr("Magical aid"));
    QCheckBox* ask = checkBox(tr("Ask for the players’ dice"));
    const QString title = patients.isEmpty()
                              ? tr("Recovery for the party")
                              : phrase(tr("Recovery for %1"), namesText(desk.fight(), patients));
    return slipOf(title, column({period, captionedGrid({chirurgy, aid}, 2), ask}), tr("Roll"),
                  chirurgy, [=, &desk] {
                      const Convalesce recovery{chosen<Period>(period), patients, chirurgy->value(),
                                                aid->value()};
                      return ask->isChecked() ? desk.perform(recovery)
                                              : desk.referee.performRolled(recovery);
                  });
}

} // namespace parma::ui

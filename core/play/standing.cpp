#include "play/standing.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/launch.h"
#include "rules/resistance.h"

namespace parma {
namespace {

QString passageText(const Passage& passage) {
    QStringList passed;
    int shells = 0;
    int fallen = 0;
    for (const Crossing& crossing : passage.crossings) {
        if (crossing.shell == Crossing::aegis)
            passed << tr("the Aegis");
        else
            ++shells;
        fallen += crossing.shell != Crossing::aegis && crossing.fall != Fall::None ? 1 : 0;
    }
    if (shells > 0)
        passed << shellsText(shells);
    if (passed.isEmpty())
        return phrase(tr("Penetration %1 meets no shell."), passage.penetration);
    const QString text =
        phrase(tr("Penetration %1 passes %2."), passage.penetration, listText(passed));
    return fallen == 0 ? text : sentences({text, phrase(tr("It fells %1."), shellsText(fallen))});
}

} // namespace

std::optional<int> penetrationSoFar(const Saga& saga, const PendingAction& pending, int copy) {
    const auto* action = std::get_if<SpellAction>(&pending.command());
    if (!action)
        return std::nullopt;
    Answers answers = pending.state().answers;
    answers.removeIf([&](const KeptAnswer& each) {
        return each.subject.copy != 0 && each.subject.copy != copy;
    });
    for (KeptAnswer& each : answers)
        each.subject.copy = 0;
    RememberingTable table(answers);
    try {
        const LaunchPlan plan = planLaunch(saga.fight(), saga.settings, *action);
        Launch launch = plan.start;
        for (qsizetype stage = 0; stage < plan.stages.size() && launch.goesOn(); ++stage)
            playStage(plan, stage, launch, table);
        return launch.goesOn() ? std::optional(launch.penetration) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt; // a die is still to come
    }
}

QString standingText(const Saga& saga, const PendingAction& pending, const Roll& asked) {
    const auto* action = std::get_if<SpellAction>(&pending.command());
    const auto penetration = penetrationSoFar(saga, pending, asked.copy);
    if (!action || !penetration)
        return {};
    if (asked.purpose == Purpose::Damage || asked.purpose == Purpose::Soak)
        return tr("It takes effect. Now the damage.");
    if (asked.purpose == Purpose::Aim || asked.purpose == Purpose::Defence)
        return tr("It is cast, and no magic resists it. Now it must hit.");
    const Combatant* target =
        saga.fight().find(asked.purpose == Purpose::TargetResistance ? asked.by : asked.against);
    if (!target || asked.purpose == Purpose::Dispel)
        return {};
    const Defences defences = defencesOf(saga.fight(), saga.settings, *action, *target);
    return sentences({passageText(cross(defences.approach, *penetration, target->shells)),
                      tr("Now the resistance roll.")});
}

} // namespace parma

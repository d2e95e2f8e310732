#include "rehearsal/arsenal.h"

#include "model/text.h"
#include "narrate/wording.h"
#include "rules/condition.h"
#include "rules/repertoire.h"
#include "rules/resistance.h"

#include <map>

namespace parma {
namespace {

enum class Omission { NoFigures, Helps, NoLevel, Ritual, OfShells };

std::optional<Omission> omissionOf(const SpellAction& action, const Ruleset& rules) {
    const Spell& spell = action.spell;
    const bool harms = spell.strips || spell.kind == SpellKind::Breaker ||
                       (std::ranges::any_of(everyPartOf(spell), isHarmful) && !isHelpful(spell));
    if (!rules.resistance->allows(spell.kind))
        return Omission::OfShells;
    if (!harms && spell.kind == SpellKind::Plain && everyPartOf(spell).isEmpty())
        return Omission::NoFigures;
    if (spell.ritual)
        return Omission::Ritual;
    if (needsLevel(action))
        return Omission::NoLevel;
    if (spell.kind == SpellKind::Envelope)
        return Omission::NoFigures;
    return harms && !spell.heals &&
                   (spell.kind == SpellKind::Plain || spell.kind == SpellKind::Breaker)
               ? std::nullopt
               : std::optional(Omission::Helps);
}

QString omissionText(Omission omission, const QStringList& names) {
    const std::array patterns{tr("No effect in figures: %1."),
                              tr("Simple play neither heals nor protects: %1."),
                              tr("No level is given for: %1."), tr("Rituals take too long: %1."),
                              tr("These need resistance by shells: %1.")};
    constexpr qsizetype mostNamed = 4;
    return phrase(patterns[static_cast<size_t>(omission)],
                  names.size() <= mostNamed + 1
                      ? names.join(", ")
                      : phrase(tr("%1 and %2 more"), names.first(mostNamed).join(", "),
                               names.size() - mostNamed));
}

/// Only a magus casts, whatever a sheet lists.
QList<SpellAction> magicOf(const Combatant& combatant) {
    QList<SpellAction> actions = actionsOf(combatant);
    actions.removeIf([&](const SpellAction& each) {
        return each.delivery == Delivery::Cast && !combatant.isMagus();
    });
    return actions;
}

} // namespace

QList<Action> arsenalOf(const Fight& fight, const Ruleset& rules, const Combatant& combatant) {
    QList<Action> arsenal;
    for (const Attack& attack : attacksOf(fight, combatant))

        if (weaponOf(fight, attack).attack) // an earlier line of that name may only defend
            arsenal << attack;
    const auto wantsHorse = [&](const Action& action) {
        return !combatant.status.riding && weaponOf(fight, std::get<Attack>(action)).mounted;
    };
    if (!std::ranges::all_of(arsenal, wantsHorse))
        arsenal.removeIf(wantsHorse);
    for (const SpellAction& action : magicOf(combatant))
        if (!omissionOf(action, rules))
            arsenal << action;
    return arsenal;
}

QList<SpellAction> aidsOf(const Ruleset& rules, const Combatant& combatant) {
    QList<SpellAction> aids = magicOf(combatant);
    aids.removeIf(
        [&](const SpellAction& each) { return omissionOf(each, rules) != Omission::Helps; });
    return aids;
}

QString nameInArsenal(const Action& action) {
    const auto* attack = std::get_if<Attack>(&action);
    return attack ? attack->weapon : label(std::get<SpellAction>(action).spell);
}

bool isFavourite(const Combatant& combatant, const Action& action) {
    return nameInArsenal(action).compare(combatant.status.tactics.favourite, Qt::CaseInsensitive) ==
           0;
}

QStringList leftOutOf(const Fight& fight, const Ruleset& rules, const RehearsalPlan& plan) {
    QStringList notes;
    std::map<Omission, QStringList> omitted;
    QList<CombatantId> away, unarmed;
    for (const Combatant& each : fight.combatants) {
        if (each.status.whereabouts == Whereabouts::Awaited)
            away << each.id;
        if (!isAble(each))
            continue;
        for (const SpellAction& action : magicOf(each))
            if (const auto omission = omissionOf(action, rules);
                omission && (omission != Omission::Helps || !plan.isClever(each)))
                omitted[*omission] << label(action.spell);
        const QList<Action> arsenal = arsenalOf(fight, rules, each);
        if (arsenal.isEmpty() && !(each.isMagus() && plan.isClever(each)))
            unarmed << each.id;
        const QString& favourite = each.status.tactics.favourite;
        if (!favourite.isEmpty() && std::ranges::none_of(arsenal, [&](const Action& action) {
                return isFavourite(each, action);
            }))
            notes << phrase(tr("%1 favours %2, but has no such way to harm."), each.name(),
                            favourite);
    }
    if (!unarmed.isEmpty())
        notes << phrase(tr("With nothing to attack with: %1."), namesText(fight, unarmed));
    if (!away.isEmpty())
        notes << phrase(tr("Those who are awaited never arrive: %1."), namesText(fight, away));
    if (fight.clock.sunIn > 0 && fight.clock.sunIn < plan.rounds &&
        rules.resistance->has(Feature::RaisingByHand))
        notes << tr("After the sun nobody takes two minutes to raise a Parma.");
    if (fight.duel)
        notes << tr("The Certamen is not fought out.");
    for (auto& [omission, names] : omitted) {
        names.removeDuplicates();
        notes << omissionText(omission, names);
    }
    return notes;
}

} // namespace parma

#include "rehearsal/suggestions.h"

#include "model/text.h"
#include "narrate/wording.h"
#include "rehearsal/clever.h"
#include "rules/condition.h"
#include "rules/effects.h"

namespace parma {

namespace {

using Option = CleverTactician::Option;

QString percentText(double share) {
    return phrase(tr("%1%"), std::clamp(qRound(100 * std::abs(share)), 1, 99));
}

/// The spell on his side that has most to gain when that one's shells are down.
QString spellThatWaits(const Fight& fight, CleverTactician& clever, Appraiser& appraiser,
                       const Combatant& self, const Combatant& target) {
    QString name;
    double most = 0;
    for (qsizetype place = 0; place < fight.combatants.size(); ++place) {
        const Combatant& ally = fight.combatants[place];
        if (ally.sheet.side != self.sheet.side || !isAble(ally) || ally.sheet.kind == Kind::Mundane)
            continue;
        for (const SpellAction& spell : clever.yardstick().kitOf(place).mainstays)
            if (const double held = appraiser.harmIfAffected(fight, spell, target) *
                                    (1 - appraiser.prospectOf(fight, spell, target).affects);
                held > most)
                std::tie(most, name) =
                    std::pair(held, phrase(tr("%1’s %2"), ally.name(), label(spell.spell)));
    }
    return name;
}

Suggestion blowOf(const Fight& fight, Attack attack, const Option& option) {
    attack.pastGuard = false;
    const QString title = phrase("%1 → %2", attack.weapon, fight.nameOf(attack.at));
    return {attack,
            attack.charge  ? phrase(tr("%1, charging"), title)
            : attack.exert ? phrase(tr("%1, exerting"), title)
                           : title,
            phrase(tr("Takes about %1 of %2’s strength, on average."), percentText(option.change),
                   fight.combatants[option.target].name())};
}

QString reasonFor(const SpellAction& spell, const Option& option, const QString& name,
                  const QString& waiting) {
    if (option.shells > option.worth / 2)
        return waiting.isEmpty() ? phrase(tr("Wears down %1’s shells."), name)
                                 : phrase(tr("Wears down %1’s shells, so that %2 can get through."),
                                          name, waiting);
    const QString effect =
        option.change > 0
            ? phrase(tr("makes %1 about %2 stronger"), name, percentText(option.change))
        : option.change < -0.95
            ? phrase(tr("puts %1 out of the fight"), name)
            : phrase(tr("takes about %1 of %2’s strength"), percentText(option.change), name);
    return phrase(spell.method == Method::Spontaneous
                      ? tr("Spontaneous, and tiring. About %1 to take effect, and it then %2.")
                      : tr("About %1 to take effect, and it then %2."),
                  percentText(option.lands), effect);
}

} // namespace

QList<Suggestion> suggestionsFor(const Encounter& encounter, CombatantId who, int most) {
    const Fight& fight = encounter.fight;
    const Combatant& self = fight[who];
    QList<Suggestion> suggestions;
    if (const Effect* effect = escapeOpenTo(self))
        suggestions << Suggestion{BreakFree{who}, phrase(tr("Break free of %1"), effect->name),
                                  tr("The roll costs no turn.")};
    if (!isAble(self) || !hindranceOf(self).isEmpty() || self.status.aborting)
        return suggestions;
    Tactician simple(fight, encounter.settings);
    CleverTactician clever(fight, simple);
    for (const Option& option : clever.optionsOf(fight, who).mid(0, most - suggestions.size())) {
        const Action action = clever.actionOf(fight, who, option);
        const Combatant& target = fight.combatants[option.target];
        if (const auto* attack = std::get_if<Attack>(&action)) {
            suggestions << blowOf(fight, *attack, option);
            continue;
        }
        const auto& spell = std::get<SpellAction>(action);
        suggestions << Suggestion{
            spell, phrase("%1 → %2", label(spell.spell), namesText(fight, spell.at)),
            reasonFor(spell, option, target.name(),
                      spellThatWaits(fight, clever, simple.appraiser(), self, target))};
    }
    Dice dice(0);
    if (const auto* go =
            suggestions.isEmpty() ? std::get_if<Go>(simple.choose(fight, who, dice)) : nullptr)
        suggestions << Suggestion{*go,
                                  go->to.point
                                      ? tr("Hurry into range")
                                      : phrase(tr("Hurry toward %1"), fight.nameOf(go->to.toward)),
                                  tr("Nothing reaches a foe from here.")};
    return suggestions;
}

} // namespace parma

#include "rules/shells.h"

#include "model/limits.h"
#include "rules/condition.h"
#include "rules/mastery.h"
#include "rules/resistance.h"
#include "rules/virtues.h"

namespace parma {
namespace {

bool isInTheWay(const Shell& shell, const Approach& approach) {
    if (shell.level == 0)
        return false;
    if (!shell.isParma())
        return approach.meetsRegoVim;
    return approach.meetsParma && (approach.partialShellsWork || shell.level == shell.plan);
}

Exemption exemptionOf(const SpellAction& action, const Combatant& target, bool fromWithin) {
    if (fromWithin)
        return Exemption::OnOneself;
    if (action.spell.indirect || action.spell.aimed)
        return Exemption::Indirect;
    if (isWilling(action, target))
        return Exemption::Willing;
    return action.finalStrike ? Exemption::FinalStrike : Exemption::None;
}

Crossing meetAegis(const Approach& approach, int penetration) {
    const bool broken = approach.boundary && approach.breaker > approach.aegis;
    return {.level = approach.aegis,
            .arriving = penetration,
            .passed = penetration > approach.aegis,
            .fall = broken ? Fall::Broken : Fall::None};
}

/// Fills `crossing` in place: copying it would be the advisor's largest cost.
void meetShell(const Approach& approach, int penetration, const Shell& shell, Crossing& crossing) {
    crossing.level = shell.level;
    crossing.arriving = penetration;
    crossing.total = std::min(shell.struck + std::max(0, penetration), limits::ceiling);
    crossing.passed = penetration > shell.level;
    if (approach.breaker >= shell.level)
        crossing.fall = Fall::Broken;
    else if (crossing.total > fallsAbove(shell.level))
        crossing.fall = Fall::Overwhelmed;
}

} // namespace

Approach approachOf(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                    const Combatant& target, bool fromWithin) {
    const Exemption exemption = exemptionOf(action, target, fromWithin);
    const bool unopposed = exemption == Exemption::OnOneself || exemption == Exemption::Indirect;
    const bool defends = !unopposed && exemption != Exemption::Willing;
    const bool fromInside = action.by != CombatantId::None && fight[action.by].status.inside;
    const auto isLetIn = [&] {
        return action.by != CombatantId::None && rules.resistance->isLetIn(fight, fight[action.by]);
    };
    const bool meetsAegis =
        !unopposed && target.status.inside && !fromInside && fight.place.aegis > 0 && !isLetIn();
    Approach approach{.exemption = exemption,
                      .aegis = meetsAegis ? fight.place.aegis : 0,
                      .meetsParma = defends && !action.finalStrike,
                      .meetsRegoVim = defends,
                      .mayBeResisted = defends,
                      .partialShellsWork = rules.shells.partialShellsWork};
    if (action.spell.kind == SpellKind::Breaker) {
        approach.breaker = levelInPlay(fight, action) +
                           (rules.casting.masteries ? unravellingBonus(action.spell) : 0);
        approach.boundary = action.spell.boundary;
    }
    return approach;
}

bool isWilling(const SpellAction& action, const Combatant& target) {
    return action.willing && !isHelpless(target) &&
           (action.by == target.id || !hasKnack(target.sheet, Knack::Stockade));
}

int levelInPlay(const Fight& fight, const SpellAction& action) {
    if (action.delivery == Delivery::Power && action.spell.level == 0)
        return fight[action.by].sheet.might;
    return action.spell.level;
}

Passage cross(const Approach& approach, int penetration, const Shells& shells) {
    Passage passage;
    passage.penetration = penetration;
    if (approach.aegis > 0) {
        passage.crossings.append(meetAegis(approach, penetration));
        penetration = passage.crossings.last().left();
    }
    for (int index = 0; index < shells.size() && !passage.stopped(); ++index) {
        if (!isInTheWay(shells[index], approach))
            continue;
        Crossing& crossing = passage.crossings.emplace_back();
        crossing.shell = index;
        meetShell(approach, penetration, shells[index], crossing);
        penetration = crossing.left();
    }
    return passage;
}

void strikeShells(Shells& shells, const Passage& passage, ShellsFall when) {
    for (const Crossing& crossing : passage.crossings) {
        if (crossing.shell == Crossing::aegis)
            continue;
        Shell& shell = shells[crossing.shell];
        shell.struck = crossing.total;
        if (crossing.fall == Fall::None)
            continue;
        shell.knockedDown = true;
        if (when == ShellsFall::AtOnce)
            shell.level = 0;
    }
}

void breakAegis(Place& place, ShellsFall when) {
    if (when == ShellsFall::AtOnce)
        place.aegis = 0;
    else
        place.aegisBroken = true;
}

} // namespace parma

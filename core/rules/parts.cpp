#include "rules/parts.h"

#include "model/text.h"
#include "rules/arithmetic.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/groups.h"
#include "rules/parma.h"
#include "rules/resistance.h"
#include "rules/wards.h"

namespace parma {
namespace {

class Player {
public:
    Player(Fight& fight, const Ruleset& rules, const Cause& cause, CombatantId target, Table& table)
        : m_fight(fight), m_rules(rules), m_cause(cause), m_target(target), m_table(table) {}

    Consequences done;

    /// Whether the latest roll went as the part needs.
    bool isDue(const Part& part) const {
        using enum part::If;
        if (part.given == Always || done.rolls.isEmpty())
            return part.given == Always || part.given == Failed;
        const TraitRoll& roll = done.rolls.last();
        return part.given == Botched ? roll.rolled.botch > 0
                                     : roll.passed() == (part.given == Passed);
    }

    void play(const Part& part) {
        m_who = part.on == part::On::Caster ? m_cause.by : m_target;
        if (!isDue(part) || !std::as_const(m_fight).find(m_who))
            return;
        if (part.isLasting())
            keep(part, true);
        else
            std::visit([this](const auto& deed) { (*this)(deed); }, part.deed);
    }

    /// Puts it in the effect that has its bearer and its length.
    void keep(Part part, bool now) {
        const CombatantId bearer =
            std::exchange(part.on, part::On::Target) == part::On::Caster ? m_cause.by : m_target;
        Effect effect = m_cause.effect;
        effect.does.clear();
        const auto* impose = part.as<part::Impose>();
        if (now && impose && impose->condition == Condition::Prone) {
            effect = effectOf(Condition::Prone);
            effect.does.clear();
        } else if (now && (part.rounds > 0 || part.lasts || m_apart)) {
            effect.duration =
                part.rounds > 0 ? Duration::Rounds : part.lasts.value_or(effect.duration);
            effect.rounds = part.rounds > 0 || part.lasts ? part.rounds : effect.rounds;
            effect.outlasts = part.rounds > 0 || part.lasts ? 0 : effect.outlasts;
            effect.caster =
                effect.duration == Duration::Concentration ? m_cause.by : CombatantId::None;
            effect.name = phrase("%1 (%2)", effect.name, summary(Part{part.deed}));
        }
        if (now)
            part = {part.deed};
        const bool joinsEscape = part.when == part::When::Struggle;
        auto found = std::ranges::find_if(m_kept, [&](const Kept& each) {
            return each.bearer == bearer &&
                   (joinsEscape ? each.effect.find<part::Escape>() != nullptr
                                : isSame(each.effect, effect));
        });
        if (found == m_kept.end())
            found = m_kept.insert(found, {bearer, effect});
        found->effect.does << part;
    }

    void keepBlank(const Effect& effect) { m_kept.prepend({m_target, effect}); }
    /// What lasts must not take the place of the effect that is being played again.
    void keepApart() { m_apart = true; }

    void startEffects() {
        for (auto& [bearer, effect] : m_kept) {
            if (!std::as_const(m_fight).find(bearer))
                continue;
            effect.fresh = effect.repeats();
            if (const auto* escape = effect.find<part::Escape>(); escape && escape->eachMinute)
                effect.waits = roundsInMinute;
            const Weapon* weapon = wieldedBy(std::as_const(m_fight)[bearer]);
            if (weapon && m_cause.onWeapon && std::ranges::any_of(effect.does, isForWeapon))
                effect.weapon = weapon->name;
            done.effects << startEffect(m_fight, bearer, effect);
        }
    }

    void operator()(const part::Damage& damage) {
        const bool dodges =
            damage.dodged > 0 && !done.rolls.isEmpty() && done.rolls.last().passed();
        const int steps =
            dodges ? 1 + (done.rolls.last().rolled.total() - done.rolls.last().ease.value_or(0)) / 3
                   : 0;
        const int bonus = damage.bonus - damage.fades * m_cause.effect.age - damage.dodged * steps;
        const std::optional<Arts>& arts = m_cause.effect.arts;
        const auto form = damage.form || !arts ? damage.form : arts->form;
        const bool cold = !damage.form && arts && !formOfHarm(*arts);
        if ((bonus < 0 && damage.fades > 0) || (bonus <= 0 && dodges))
            return;
        if (const auto ward =
                spendWard(who(), {.form = cold ? std::nullopt : form, .damage = bonus})) {
            done.wards << *ward;
            return;
        }
        done.damage << dealDamage(who(), m_rules.harm, m_cause.by, bonus,
                                  {form, cold, m_cause.effect.armour}, m_table);
        hurts() << done.damage.last().hurt;
    }
    void operator()(const part::Wound& wound) {
        hurts() << takeWound(who(), m_rules.harm, wound.grade);
    }
    void operator()(const part::Tire& tiring) {
        if (tiring.levels < 0) {
            done.healed << Hurt{.victim = m_who, .fatigue = -loseFatigue(who(), tiring.levels)};
            return;
        }
        hurts() << tire(who(), tiring.levels);
        who().status.longFatigue += tiring.longTerm ? hurts().last().fatigue : 0;
    }
    void operator()(const part::Heal& healing) {
        do
            done.healed << heal(who(), m_rules.harm, healing.grade);
        while (healing.all && done.healed.last().any());
    }
    void operator()(const part::Drain& drain) {
        Combatant& creature = who();
        const int before = mightPoints(creature);
        creature.status.mightSpent =
            std::clamp(creature.status.mightSpent + drain.points, 0, creature.sheet.might);
        done.drained += before - mightPoints(creature);
    }
    void operator()(const part::SwapFatigue& /*swap*/) {
        const Combatant* caster = std::as_const(m_fight).find(m_cause.by);
        const int gap = caster ? who().status.fatigue - m_fight[m_cause.by].status.fatigue : 0;
        if (gap <= 0)
            return;
        done.healed << Hurt{.victim = m_who, .fatigue = -loseFatigue(who(), -gap)};
        done.toCaster << tire(m_fight.edit(m_cause.by), gap);
    }
    void operator()(const part::End& end) {
        Combatant seen = who();
        seen.status.effects.removeIf([](const Effect& effect) { return effect.secret; });
        if (endCondition(seen, end.condition))
            done.endedOpenly << end.condition;
        if (endCondition(who(), end.condition))
            done.ended << end.condition;
    }
    void operator()(const part::Dispel& dispel) {
        int level = m_cause.effect.level + dispel.plus;
        if (dispel.die) {
            done.dispelDie = rollStress({.purpose = Purpose::Dispel,
                                         .by = m_cause.by,
                                         .bonus = level,
                                         .botchDice = 0,
                                         .against = m_who},
                                        m_table);
            level = done.dispelDie->total();
        }
        level = divideDown(level, std::max(1, dispel.divisor));
        done.dispelledUpTo = level;
        const auto canEnd = [&](const Effect& effect) {
            return effect.arts && effect.level <= level &&
                   (!dispel.arts || (dispel.arts->form == effect.arts->form &&
                                     (!dispel.arts->technique || dispel.arts == effect.arts)));
        };
        QList<Effect>& effects = who().status.effects;
        for (qsizetype index = effects.size() - 1; index >= 0; --index)
            if (canEnd(effects[index]) &&
                (dispel.reach == part::Dispel::Reach::All || done.dispelled.isEmpty()))
                done.dispelled << effects.takeAt(index).name;
        if (Combatant& magus = who();
            dispel.parma && m_rules.resistance->has(Feature::RaisingByHand) && magus.isMagus() &&
            !magus.status.parmaDown && 5 * parmaScore(magus) <= level) {
            magus.status.parmaDown = done.parmaDispelled = true;
            magus.status.shares.clear();
        }
    }
    void operator()(const part::Roll& roll) {
        done.rolls << rollTraits(who(), roll.traits, roll.ease, roll.simple, m_table);
    }
    void operator()(const auto& /*lasting*/) {}

private:
    struct Kept {
        CombatantId bearer;
        Effect effect;
    };

    /// Those with a length of their own share an effect, which is named after the first of them.
    bool isSame(const Effect& kept, const Effect& wanted) const {
        const auto isOwn = [&](const Effect& effect) {
            return effect.arts && effect.name != m_cause.effect.name;
        };
        return kept.name == wanted.name ||
               (isOwn(kept) && isOwn(wanted) && kept.duration == wanted.duration &&
                kept.rounds == wanted.rounds);
    }
    static bool isForWeapon(const Part& part) {
        const auto* modify = part.as<part::Modify>();
        return part.as<part::Enchant>() || (modify && modify->total == Total::Damage);
    }
    Combatant& who() { return m_fight.edit(m_who); }
    QList<Hurt>& hurts() { return m_who == m_target ? done.hurts : done.toCaster; }

    Fight& m_fight;
    const Ruleset& m_rules;
    const Cause& m_cause;
    CombatantId m_target;
    Table& m_table;
    CombatantId m_who = CombatantId::None;
    QList<Kept> m_kept;
    bool m_apart = false;
};

} // namespace

Consequences land(Fight& fight, const Ruleset& rules, const Cause& cause, const Parts& parts,
                  CombatantId target, Table& table) {
    using enum part::When;
    Player player(fight, rules, cause, target, table);
    const bool meantToLast = std::ranges::any_of(
        parts, [](const Part& each) { return each.isLasting() || each.when != Now; });
    if (!cause.effect.does.isEmpty() || (cause.reminds && !meantToLast))
        player.keepBlank(cause.effect);
    part::When latestRoll = Now;
    for (Part part : parts) {
        // What hangs on a roll that is made only now is settled now.
        const bool settled = part.when != Now && latestRoll == Now;
        if (part.as<part::Roll>())
            latestRoll = part.when;
        if (settled && !player.isDue(part))
            continue;
        if (settled)
            part.given = part::If::Always;
        if (part.when != Now)
            player.keep(part, false);
        if (part.when == Now || part.when == EachRound)
            player.play(part);
    }
    player.startEffects();
    return player.done;
}

Consequences playAgain(Fight& fight, const Ruleset& rules, CombatantId bearer, const Effect& effect,
                       bool struggle, Table& table) {
    const Cause cause{.by = bearer, .effect = effect};
    Player player(fight, rules, cause, bearer, table);
    player.keepApart();
    for (const Part& part : effect.does)
        if (struggle ? part.when == part::When::Struggle : part.repeats())
            player.play(part);
    player.startEffects();
    return player.done;
}

Parts venomOf(const Combatant& wielder, const QString& weapon, bool wounds, bool passesArmour) {
    Parts parts;
    for (Part part : wielder.sheet.always) {
        const bool needsNoWound = part.when == part::When::PastArmour;
        if (needsNoWound)
            part.when = part::When::Now;
        if (!weapon.isEmpty() && std::exchange(part.with, {}) == weapon &&
            (needsNoWound ? passesArmour : wounds))
            parts << part;
    }
    return parts;
}

} // namespace parma

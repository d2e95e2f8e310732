#include "rules/harm.h"

#include "model/text.h"
#include "rules/arithmetic.h"
#include "rules/condition.h"
#include "rules/virtues.h"

namespace parma {
namespace {

Hurt ending(const Combatant& victim, Hurt hurt) {
    hurt.victim = victim.id;
    hurt.down = isOutOfAction(victim);
    return hurt;
}

Hurt shaken(Combatant& victim, const Hurt& hurt) {
    if (hurt.wound || hurt.body > 0) {
        distract(victim, easeWhenDamaged);
        disturb(victim, part::Break::Cause::Harmed);
    }
    return ending(victim, hurt);
}

int bodyLevelsFor(Grade grade, const Combatant& victim) {
    return grade < Grade::Incapacitating ? static_cast<int>(grade) + 1
                                         : victim.sheet.bodyTrack.length();
}

/// `excess` is damage less Soak.
std::optional<Grade> gradeOf(int excess, int size) {
    if (excess <= 0)
        return std::nullopt;
    return static_cast<Grade>(
        std::min<int>(divideUp(excess, std::max(1, 5 + size)), allGrades.size()) - 1);
}

} // namespace

int severityOf(const Combatant& victim, const HarmRules& rules, int excess) {
    if (isBeyondHarm(victim))
        return 0;
    if (!rules.bySize)
        return std::min<int>(levelsLost(excess, 0), allGrades.size());
    const auto grade = gradeOf(excess, sizeOf(victim));
    return grade ? static_cast<int>(*grade) + 1 : 0;
}

int severityOf(const Hurt& hurt) {
    return (hurt.wound ? static_cast<int>(*hurt.wound) + 1 : 0) + hurt.body + hurt.fatigue;
}

Hurt takeWound(Combatant& victim, const HarmRules& rules, Grade grade) {
    if (isBeyondHarm(victim))
        return ending(victim, {});
    if (!rules.bySize)
        return takeLevels(victim, rules, bodyLevelsFor(grade, victim));
    victim.status.wounds << Injury{grade};
    return shaken(victim, {.wound = grade});
}

Hurt takeLevels(Combatant& victim, const HarmRules& rules, int levels) {
    if (isBeyondHarm(victim))
        return ending(victim, {});
    if (rules.bySize && levels > 0)
        return takeWound(victim, rules,
                         static_cast<Grade>(std::min<int>(levels, allGrades.size()) - 1));
    return shaken(victim, {.body = loseBody(victim, levels)});
}

Hurt takeBlow(Combatant& victim, const HarmRules& rules, int excess) {
    if (!rules.bySize)
        return takeLevels(victim, rules, levelsLost(excess, 0));
    const auto grade = gradeOf(excess, sizeOf(victim));
    return grade ? takeWound(victim, rules, *grade) : ending(victim, {});
}

Hurt takeScuffleBlow(Combatant& victim, const HarmRules& rules, int excess) {
    constexpr std::array fatigue{1, 2, 2, 3, 5};
    const auto grade = gradeOf(excess, sizeOf(victim));
    if (!rules.bySize || !grade)
        return tire(victim, levelsLost(excess, 0));
    Hurt hurt = grade < Grade::Heavy
                    ? Hurt{}
                    : takeWound(victim, rules, grade == Grade::Dead ? Grade::Medium : Grade::Light);
    hurt.fatigue = tire(victim, fatigue[static_cast<size_t>(*grade)]).fatigue;
    return ending(victim, hurt);
}

Hurt tire(Combatant& victim, int levels) {
    return ending(victim, {.fatigue = isBeyondHarm(victim) ? 0 : loseFatigue(victim, levels)});
}

Hurt heal(Combatant& patient, const HarmRules& rules, Grade grade) {
    if (!rules.bySize)
        return ending(patient, {.body = -loseBody(patient, -bodyLevelsFor(grade, patient))});
    QList<Injury>& wounds = patient.status.wounds;
    const auto worst = std::ranges::max_element(wounds, {}, [&](const Injury& wound) {
        return wound.grade <= grade ? std::optional(wound.grade) : std::nullopt;
    });
    if (worst == wounds.end() || worst->grade > grade)
        return ending(patient, {});
    const Grade healed = worst->grade;
    wounds.erase(worst);
    return ending(patient, {.wound = healed});
}

SoakTerms soakOf(const Combatant& victim, const Sting& sting) {
    const auto* shape =
        partOn<part::Shape>(victim, [](const part::Shape& each) { return each.soak.has_value(); });
    const std::optional<Art> form = sting.form;
    SoakTerms terms{
        .soak = shape ? *shape->soak : victim.sheet.soak,
        .form = form,
        .formBonus = form && victim.isMagus() ? divideUp(artsInUse(victim.sheet)[*form], 5) : 0,
        .effects =
            modifiersOf(victim, {.total = Total::Soak, .form = sting.cold ? std::nullopt : form})};
    if (const int worn = shape ? 0 : victim.sheet.armour; worn > 0 && sting.armour != Armour::Whole)
        terms.effects.list << Modifier{tr("armour that is no help"),
                                       sting.armour == Armour::Half ? worn / 2 - worn : -worn};
    return terms;
}

Damage rollDamage(const Combatant& victim, const HarmRules& rules, CombatantId by, int damage,
                  const Sting& sting, Table& table) {
    Damage dealt{.rolled = rollStress({.purpose = Purpose::Damage,
                                       .by = by,
                                       .bonus = damage,
                                       .botchDice = rules.bySize ? 1 : 0,
                                       .against = victim.id},
                                      table),
                 .soak = soakOf(victim, sting)};
    if (rules.bySize)
        dealt.soakDie = rollStress({.purpose = Purpose::Soak,
                                    .by = victim.id,
                                    .bonus = dealt.soak.sum(),
                                    .botchDice = 0},
                                   table)
                            .total() -
                        dealt.soak.sum();
    else
        dealt.soak.formBonus = 0;
    return dealt;
}

Damage dealDamage(Combatant& victim, const HarmRules& rules, CombatantId by, int damage,
                  const Sting& sting, Table& table) {
    Damage dealt = rollDamage(victim, rules, by, damage, sting, table);
    dealt.hurt = takeBlow(victim, rules, dealt.excess());
    return dealt;
}

void convertHarm(Combatant& combatant, const HarmRules& rules) {
    constexpr int worstLevel = 4;
    Status& status = combatant.status;
    const Track& track = combatant.sheet.bodyTrack;
    if (rules.bySize ? status.body == 0 : status.wounds.isEmpty())
        return;
    if (rules.bySize && status.body >= track.length()) {
        status.wounds << Injury{Grade::Incapacitating};
    } else if (rules.bySize) {
        int left = -track.penalties[status.body - 1];
        for (const Grade grade : {Grade::Heavy, Grade::Medium, Grade::Light})
            for (; left >= -penaltyOf(grade); left += penaltyOf(grade))
                status.wounds << Injury{grade};
    } else {
        // Not as it is felt: Virtues and spells go on changing the penalty of the Body levels.
        const int penalty = penaltyOf(status.wounds);
        const auto first =
            std::ranges::find_if(track.penalties, [&](int each) { return each <= penalty; });
        status.body = isIncapacitated(combatant)
                          ? track.length()
                          : std::min({static_cast<int>(first - track.penalties.begin()) + 1,
                                      worstLevel, track.length() - 1});
        status.wounds.clear();
    }
    if (rules.bySize)
        status.body = 0;
}

} // namespace parma

#include "rules/recovery.h"

#include "rules/condition.h"

namespace parma {
namespace {

struct Course {
    int weeks;
    int stays;
    int improves;
};

constexpr std::array<Course, 3> courses{{{1, 4, 10}, {4, 6, 12}, {12, 9, 15}}};
constexpr Course crisis{0, 1, 9};

RecoveryRoll rollFor(const Combatant& patient, const Injury& wound, const Course& course, int care,
                     Table& table) {
    const int stamina = patient.sheet.stamina;
    const Modifiers effects = modifiersOf(patient, {Total::Recovery});
    RecoveryRoll roll{wound, stamina,
                      rollStress({.purpose = Purpose::Recovery,
                                  .by = patient.id,
                                  .bonus = stamina + care + wound.bonus + effects.sum(),
                                  .ease = course.improves},
                                 table)};
    roll.effects = effects;
    if (!roll.rolled.meets(course.stays))
        roll.result = Mending::Worsens;
    else if (roll.rolled.meets(course.improves))
        roll.result = Mending::Improves;
    return roll;
}

Injury shifted(const Injury& wound, Mending result) {
    return {
        static_cast<Grade>(static_cast<int>(wound.grade) + (result == Mending::Worsens ? 1 : -1))};
}

RecoveryRoll passCrisis(Combatant& patient, int care, Table& table) {
    QList<Injury>& wounds = patient.status.wounds;
    const auto first = std::ranges::find(wounds, Grade::Incapacitating, &Injury::grade);
    const RecoveryRoll roll = rollFor(patient, *first, crisis, care, table);
    for (Injury& wound : wounds) {
        if (wound.grade != Grade::Incapacitating)
            continue;
        if (roll.result == Mending::Stays)
            --wound.bonus;
        else
            wound = shifted(wound, roll.result);
    }
    return roll;
}

void passWeek(Combatant& patient, int care, Table& table, QList<RecoveryRoll>& rolls) {
    constexpr int bonusForStaying = 3;
    for (Injury wound : std::exchange(patient.status.wounds, {})) {
        const Course& course = courses[static_cast<size_t>(wound.grade)];
        if (++wound.weeks >= course.weeks) {
            const Mending result =
                rolls.emplace_back(rollFor(patient, wound, course, care, table)).result;
            if (result == Mending::Improves && wound.grade == Grade::Light)
                continue;
            wound = result == Mending::Stays ? Injury{wound.grade, wound.bonus + bonusForStaying}
                                             : shifted(wound, result);
        }
        patient.status.wounds << wound;
    }
}

} // namespace

bool needsRollAtSun(const Combatant& combatant) {
    return !isDead(combatant) &&
           std::ranges::count(combatant.status.wounds, Grade::Incapacitating, &Injury::grade) > 0;
}

QList<RecoveryRoll> recoverFromWounds(Combatant& patient, Period period, int care, Table& table) {
    QList<RecoveryRoll> rolls;
    // The crisis comes first. It is over in days, since each roll is harder than the last.
    for (int suns = period == Period::Sun ? 1 : 2 * 7; suns > 0 && needsRollAtSun(patient); --suns)
        rolls << passCrisis(patient, care, table);
    const int weeks = period == Period::Sun ? 0 : courses[static_cast<size_t>(period) - 1].weeks;
    for (int week = 0; week < weeks && !isIncapacitated(patient); ++week)
        passWeek(patient, care, table, rolls);
    return rolls;
}

} // namespace parma

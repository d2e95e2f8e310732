#pragma once

#include <QString>

#include <array>

namespace parma {

enum class Grade { Light, Medium, Heavy, Incapacitating, Dead };

inline constexpr std::array allGrades{Grade::Light, Grade::Medium, Grade::Heavy,
                                      Grade::Incapacitating, Grade::Dead};

/// As files write them.
inline constexpr std::array gradeWords{"light", "medium", "heavy", "incapacitating", "dead"};

/// One wound by Size.
struct Injury {
    Grade grade = Grade::Light;
    int bonus = 0; ///< to its recovery rolls
    int weeks = 0; ///< since it was taken, or last rolled for

    bool operator==(const Injury&) const = default;
};

/// "Light".
QString gradeName(Grade grade);
/// "a light wound".
QString woundName(Grade grade);

} // namespace parma

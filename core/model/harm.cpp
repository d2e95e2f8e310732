#include "model/harm.h"

#include "model/text.h"

namespace parma {

QString gradeName(Grade grade) {
    const std::array names{tr("Light", "wound"), tr("Medium"), tr("Heavy"), tr("Incapacitating"),
                           tr("Dead")};
    return names[static_cast<size_t>(grade)];
}

QString woundName(Grade grade) {
    const std::array names{tr("a light wound"), tr("a medium wound"), tr("a heavy wound"),
                           tr("an incapacitating wound"), tr("a fatal wound")};
    return names[static_cast<size_t>(grade)];
}

} // namespace parma

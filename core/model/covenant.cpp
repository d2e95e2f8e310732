#include "model/covenant.h"

#include "model/text.h"

namespace parma {

QString seasonName(Season season) {
    const std::array names{tr("Spring"), tr("Summer"), tr("Autumn"), tr("Winter")};
    return names[static_cast<size_t>(season)];
}

QString summary(const Date& date) {
    return phrase(tr("%1 %2"), seasonName(date.season), date.year);
}

QString visUseName(VisUse use) {
    const std::array names{tr("Other"),      tr("Extraction"), tr("Aegis"),   tr("Dues"),
                           tr("Enchanting"), tr("Research"),   tr("Casting"), tr("Change")};
    return names[static_cast<size_t>(use)];
}

} // namespace parma

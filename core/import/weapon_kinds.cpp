#include "import/weapon_kinds.h"

#include "import/matching.h"

#include <QList>

#include <algorithm>

namespace parma {

const WeaponKind* kindOfWeapon(const QString& name) {
    const auto words = [](const QString& pattern) {
        return caseless("\\b(?:" + pattern + ")(?:e?s)?\\b");
    };
    static const QList<WeaponKind> kinds{
        {words("crossbow|arbalest"), "crossbow|bow", Art::Te, true},
        {words("(?:long|short)?bow"), "bow", Art::Te, true},
        {words("thrown|throwing|javelin|sling|dart|^stone$|^rock$"), "thrown", Art::Te, true},
        {words("dodge|dodging|evasion"), "brawl", std::nullopt},
        {words("bite|claw|teeth|tooth|fang|tusk|horn|antler|hoof|hoove|talon|beak|tail|sting|gore|"
               "paw"),
         "brawl", Art::An},
        {words("dagger|knife|gauntlet"), "brawl", Art::Te},
        {words("bludgeon|brawl\\w* \\(club"), "brawl", Art::He},
        {words("fist|kick|punch|grapple|grappling|unarmed"), "brawl", Art::Co},
        {words("(?:quarter)?staff|cudgel"), "great|longshaft", Art::He},
        {words("club"), "single|shield", Art::He},
        {words("shield|buckler|heater"), "shield|single", Art::Te},
        {words("great ?(?:sword|axe)|pole ?(?:axe|arm)|halberd|war ?hammer|maul|long "
               "spear|scythe|pike|two-handed"),
         "great|longshaft", Art::Te},
        {words("(?:long|short|broad)?sword|axe|hatchet|mace|flail|lance|spear|scimitar|hammer"),
         "single|shield|great|longshaft", Art::Te}};
    const auto found = std::ranges::find_if(
        kinds, [&](const WeaponKind& kind) { return name.contains(kind.names); });
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace parma

#include "import/weapon_kinds.h"

#include "import/matching.h"
#include "model/limits.h"

#include <QList>

#include <algorithm>

namespace parma {
namespace {

QRegularExpression weaponWords(const QString& pattern) {
    return caseless("\\b(?:" + pattern + ")(?:e?s)?\\b");
}

} // namespace

const WeaponKind* kindOfWeapon(const QString& name) {
    const auto words = weaponWords;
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

bool namesAShield(const QString& name) {
    static const QRegularExpression shield = caseless("shield|buckler|heater");
    return name.contains(shield);
}

int parryOf(const QString& name) {
    static const QList<std::pair<QRegularExpression, int>> parries{
        {weaponWords("thrown|throwing|dodge|dodging"), 0},
        {weaponWords("(?:quarter)?staff|claw|talon"), 3},
        {weaponWords(
             "great ?sword|sword,? \\(?great|two-handed sword|tusk|antler|large horn|hoof|hoove"),
         2},
        {weaponWords(
             "(?:long|short|broad)?sword|scimitar|club|cudgel|gauntlet|flail|scythe|farm implement|"
             "pole ?arm|halberd|pike|long ?spear|spear,? \\(?long|lance,? \\(?dismounted|"
             "bite|teeth|tooth|fang|beak"),
         1},
        {weaponWords("kick|horn"), -1}};
    for (const auto& [names, parry] : parries)
        if (name.contains(names))
            return parry;
    return 0;
}

std::optional<int> likelyMissileDefence(const Weapon& line, int quickness) {
    int parry = parryOf(line.name);
    const bool shielded = namesAShield(line.name);
    // A total that plainly does not count the table's bonus has none to lose.
    if (const int above = line.defence - quickness - line.ability; !shielded)
        parry = parry > 0 ? std::clamp(above, 0, parry) : (above <= 0 ? parry : 0);
    if (parry == 0 && !shielded)
        return std::nullopt;
    return std::clamp(line.defence - parry, -limits::number, limits::number);
}

} // namespace parma

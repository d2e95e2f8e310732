#include "import/foundry_combat.h"

#include "import/matching.h"
#include "import/weapon_kinds.h"
#include "model/text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace parma {
namespace {

using Gear = QList<QJsonObject>;

bool isFoundryShield(const QJsonObject& item) {
    const QJsonObject system = systemOf(item);
    return item["type"] == "weapon" && !flagIn(system["naturalWeapon"]) &&
           numberIn(system["atk"]) == 0 && numberIn(system["dam"]) == 0 &&
           numberIn(system["dfn"]) > 0;
}

QJsonObject shieldAmong(const Gear& gear) {
    const auto shield = std::ranges::find_if(gear, isFoundryShield);
    return shield == gear.end() ? QJsonObject() : *shield;
}

bool nameHas(const QString& name, const QString& words) {
    return name.contains(caseless(words));
}

/// The Ability that the book gives a weapon of this name, if that is not Brawl.
QString usualAbility(const QString& name) {
    for (const auto& [key, words] :
         {std::pair{"bows", R"(bow\b)"},
          {"thrownWeapon", "sling|javelin|throw"},
          {"greatWeapon",
           R"(great ?sword|pole ?(arm|axe)|long spear|spear, long|warhammer|staff|cudgel|flail)"},
          {"singleWeapon", R"(sword|\baxe|mace|spear|lance|club|hatchet|shield)"}})
        if (nameHas(name, words))
            return key;
    return {};
}

std::optional<Art> likelyMaterial(const QString& name, const QString& ability, bool ofBeast) {
    if (const WeaponKind* kind = kindOfWeapon(name))
        return kind->material(ofBeast);
    return ability == "brawl" ? std::nullopt : std::optional(Art::Te);
}

class CombatReader {
    Q_DECLARE_TR_FUNCTIONS(parma::CombatReader)

public:
    CombatReader(FoundryActor& actor, Sheet& sheet) : m_actor(actor), m_sheet(sheet) {}
    void read();

private:
    /// The sets of gear that he keeps ready, the one in use first.
    QList<Gear> preparations(const Gear& owned) const;
    void readBurden(const Gear& worn);
    FoundryAbility abilityFor(const QJsonObject& weapon, bool withShield);
    void addLine(const QJsonObject& weapon, QJsonObject shield);
    void addDodge();

    FoundryActor& m_actor;
    Sheet& m_sheet;
    Gear m_onALine;
};

QList<Gear> CombatReader::preparations(const Gear& owned) const {
    const auto gearOf = [&](const QJsonValue& preparation) {
        const QJsonArray ids = preparation["ids"].toArray();
        Gear gear = owned;
        gear.removeIf([&](const QJsonObject& item) { return !ids.contains(item["_id"]); });
        return gear;
    };
    const QJsonValue preparations = m_actor.system["combatPreps"];
    QList<Gear> sets{gearOf(preparations["list"][preparations["current"].toString()])};
    // Older files, and those converted from them, tick each item.
    if (sets[0].isEmpty())
        for (const QJsonObject& item : owned)
            if (const QJsonObject system = systemOf(item);
                flagIn(system["equipped"]) || flagIn(system["equiped"]))
                sets[0] << item;
    const QJsonObject list = preparations["list"].toObject();
    for (const QJsonValue preparation : list)
        sets << gearOf(preparation);
    return sets;
}

void CombatReader::readBurden(const Gear& worn) {
    double soak = m_sheet.stamina + m_actor.effects.applied("bonuses.traits.soak");
    if (m_sheet.kind == Kind::Magus)
        soak += numberIn(m_actor.system["familiar"]["cordFam"]["bronze"]);
    double load = 0;
    double armour = 0;
    for (const QJsonObject& item : worn) {
        const QJsonObject system = systemOf(item);
        soak += numberIn(system["prot"]);
        armour += numberIn(system["prot"]);
        load +=
            numberIn(system["load"]) > 0 ? numberIn(system["load"]) : numberIn(system["weight"]);
    }
    m_sheet.armour = m_actor.figure(armour, tr("Armour"), 0);
    for (const QJsonObject& piece : m_actor.itemsOf({"armor"}))
        if (numberIn(systemOf(piece)["prot"]) > 0 && !worn.contains(piece))
            m_actor.guesses << phrase(tr("%1 is not worn, and adds no Soak."),
                                      quoted(piece["name"].toString()));
    m_sheet.soak = m_actor.figure(soak, tr("Soak"));
    m_sheet.encumbrance = m_actor.figure(
        std::max(0.0, scoreFor(load, 1) - std::max(0, m_sheet.strength)), tr("Encumbrance"), 0);
}

FoundryAbility CombatReader::abilityFor(const QJsonObject& weapon, bool withShield) {
    const QJsonObject system = systemOf(weapon);
    const QJsonValue link = system["ability"];
    const QString name = weapon["name"].toString();
    const QString stated = link.isString() ? link.toString() : link["key"].toString();
    const FoundryAbility ability =
        m_actor.ability(!stated.isEmpty() ? stated : link["id"].toString());

    // Brawl is what Foundry puts there until someone chooses.
    const QString usual = flagIn(system["naturalWeapon"]) ? QString() : usualAbility(name);
    const bool unchosen =
        ability.score == 0 && !ability.key.endsWith("Weapon") && ability.key != "bows";
    const bool misfit = ability.key == "brawl" || (ability.key == "greatWeapon" && withShield);
    if (usual.isEmpty() || usual == ability.key || !(unchosen || misfit))
        return ability.key.isEmpty() ? m_actor.ability("brawl") : ability;
    const QString guess = phrase(
        tr("The file gives %1 no Ability that fits it, so the usual one is taken."), quoted(name));
    if (!m_actor.guesses.contains(guess))
        m_actor.guesses << guess;
    return m_actor.ability(usual);
}

void CombatReader::addLine(const QJsonObject& weapon, QJsonObject shield) {
    const QJsonObject system = systemOf(weapon);
    const FoundryAbility ability = abilityFor(weapon, !shield.isEmpty());
    const bool missile =
        numberIn(system["range"]) > 0 || ability.key == "bows" || ability.key == "thrownWeapon";
    if (weapon == shield || ability.key == "bows" || ability.key == "greatWeapon")
        shield = {};
    m_onALine << weapon << shield;
    const auto figure = [&](const char* key, double base) {
        return m_actor.figure(base + numberIn(system[key]) + numberIn(systemOf(shield).value(key)),
                              tr("A weapon’s total"));
    };

    QString name = weapon["name"].toString(tr("Weapon"));
    if (!shield.isEmpty())
        name = phrase(tr("%1 and %2"), name, shield.value("name").toString());
    const bool mounted = flagIn(system["horse"]);
    if (mounted)
        name = phrase(tr("%1 (mounted)"), name);
    name = m_actor.imported.shortened(name.simplified(), 0);
    const bool expert =
        flagIn(system["weaponExpert"]) || flagIn(systemOf(shield).value("weaponExpert")) ||
        (!ability.speciality.isEmpty() &&
         std::ranges::all_of(ability.speciality.split(' '), [&](const QString& word) {
             return name.contains(word, Qt::CaseInsensitive);
         }));
    const double skill = ability.score + (expert ? 1 : 0) +
                         (mounted ? std::min(3.0, m_actor.ability("ride").score) : 0);

    Weapon line{.name = name.isEmpty() ? tr("Weapon") : name,
                .initiative = figure("init", m_sheet.quickness - m_sheet.encumbrance),
                .defence = figure("dfn", m_sheet.quickness + skill),
                .ability = m_actor.figure(ability.score, tr("A combat Ability"), 0),
                .missile = missile,
                .mounted = mounted};
    if (!isFoundryShield(weapon)) {
        line.attack = figure("atk", m_sheet.dexterity + skill);
        line.damage = figure("dam", m_sheet.strength);
        line.form =
            likelyMaterial(weapon["name"].toString(), ability.key,
                           m_sheet.kind == Kind::Creature || m_actor.document["type"] == "beast");
        // One item may stand for a weapon and its shield together.
        const QString own = weapon["name"].toString();
        if (const double parry = namesAShield(own) ? parryOf(own) : numberIn(system["dfn"]);
            parry != 0)
            line.missileDefence = m_actor.figure(line.defence - parry, tr("A weapon’s total"));
    }
    if (std::ranges::count(m_sheet.weapons, line.name, &Weapon::name) == 0)
        m_sheet.weapons << line;
    else if (!m_sheet.weapons.contains(line))
        m_actor.warn(phrase(tr("A second weapon called %1 is left out."), quoted(line.name)));
}

void CombatReader::addDodge() {
    const FoundryAbility brawl = m_actor.ability("brawl");
    if (brawl.score > 0)
        m_sheet.weapons << Weapon{
            .name = tr("Dodge"),
            .initiative = m_sheet.initiative,
            .defence = m_actor.figure(m_sheet.quickness + brawl.score +
                                          (nameHas(brawl.speciality, "dodg") ? 1 : 0),
                                      tr("A weapon’s total")),
            .ability = m_actor.figure(brawl.score, tr("A combat Ability"), 0)};
}

void CombatReader::read() {
    constexpr int mostGear = 100;
    Gear owned = m_actor.itemsOf({"weapon", "armor"});
    Imported::requireRoom(m_sheet, tr("weapons"), owned.size());
    if (owned.size() > mostGear) {
        m_actor.warn(
            phrase(tr("Only the first %1 weapons and pieces of armour are read."), mostGear));
        owned.resize(mostGear);
    }
    const QList<Gear> sets = preparations(owned).mid(0, mostGear);
    readBurden(sets[0]);
    m_sheet.initiative = m_actor.figure(m_sheet.quickness - m_sheet.encumbrance, tr("Initiative"));

    const auto strikes = [](const QJsonObject& item) {
        return item["type"] == "weapon" && !isFoundryShield(item);
    };
    for (const Gear& gear : sets)
        for (const QJsonObject& item : gear)
            if (strikes(item))
                addLine(item, shieldAmong(gear));
    for (const QJsonObject& item : std::as_const(owned))
        if (strikes(item) && !m_onALine.contains(item))
            addLine(item, abilityFor(item, false).key == "singleWeapon" ? shieldAmong(sets[0])
                                                                        : QJsonObject());
    for (const QJsonObject& item : std::as_const(owned))
        if (isFoundryShield(item) && !m_onALine.contains(item))
            addLine(item, {});
    if (m_sheet.weapons.isEmpty())
        addDodge();
    else
        m_sheet.initiative = m_sheet.weapons[0].initiative;

    QStringList materials;
    for (const Weapon& weapon : std::as_const(m_sheet.weapons))
        if (weapon.form)
            materials << phrase(tr("%1 (%2)"), weapon.name, fullName(*weapon.form));
    if (!materials.isEmpty())
        m_actor.guesses << phrase(tr("What a weapon is made of is guessed: %1."),
                                  listText(materials));
}

} // namespace

void readFoundryCombat(FoundryActor& actor, Sheet& sheet) {
    CombatReader(actor, sheet).read();
}

} // namespace parma

#include "import/foundry_spells.h"

#include "import/described.h"
#include "import/foundry_text.h"
#include "import/matching.h"
#include "model/design.h"
#include "model/text.h"
#include "scenario/built_in.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <cmath>

namespace parma {
namespace {

using Magnitudes = QHash<QString, int>;

/// What each range, duration and target adds to a spell's base level.
const QList<std::pair<QString, Magnitudes>>& spellParameters() {
    static const QList<std::pair<QString, Magnitudes>> parameters{{"range",
                                                                   {{"personal", 0},
                                                                    {"touch", 1},
                                                                    {"eye", 1},
                                                                    {"prop", 1},
                                                                    {"voice", 2},
                                                                    {"road", 2},
                                                                    {"presence", 2},
                                                                    {"cross", 2},
                                                                    {"sight", 3},
                                                                    {"ww", 3},
                                                                    {"line", 3},
                                                                    {"veil", 3},
                                                                    {"arc", 4},
                                                                    {"symbol", 4},
                                                                    {"communion", 4},
                                                                    {"network", 4},
                                                                    {"ground", 4},
                                                                    {"unlimited", 6}}},
                                                                  {"duration",
                                                                   {{"moment", 0},
                                                                    {"event", 0},
                                                                    {"conc", 1},
                                                                    {"diam", 1},
                                                                    {"sun", 2},
                                                                    {"ring", 2},
                                                                    {"hours", 2},
                                                                    {"moon", 3},
                                                                    {"days", 3},
                                                                    {"rune", 3},
                                                                    {"arcr", 3},
                                                                    {"year", 4},
                                                                    {"sign", 4},
                                                                    {"19year", 5}}},
                                                                  {"target",
                                                                   {{"ind", 0},
                                                                    {"circle", 0},
                                                                    {"taste", 0},
                                                                    {"flavor", 0},
                                                                    {"part", 1},
                                                                    {"touch", 1},
                                                                    {"texture", 1},
                                                                    {"group", 2},
                                                                    {"room", 2},
                                                                    {"smell", 2},
                                                                    {"scent", 2},
                                                                    {"struct", 3},
                                                                    {"hearing", 3},
                                                                    {"sound", 3},
                                                                    {"bloodline", 3},
                                                                    {"bound", 4},
                                                                    {"sight", 4},
                                                                    {"spectacle", 4},
                                                                    {"symbol", 4}}}};
    return parameters;
}

/// Up to level 5 a magnitude is one level, and from there on it is five.
double withMagnitudes(double level, double magnitudes) {
    const double steps = (level <= 5 ? level : 4 + level / 5) + magnitudes;
    return std::round(steps <= 5 ? steps : 5 * (steps - 4));
}

int levelOfSpell(const QJsonObject& system, const QString& name, Imported& imported) {
    double magnitudes = numberIn(system["complexity"]) + numberIn(system["targetSize"]) +
                        numberIn(system["enhancingRequisite"]);
    bool derivable = system.contains("baseLevel");
    bool ritual = flagIn(system["ritual"]);
    for (const auto& [key, table] : spellParameters()) {
        const QString word = wordIn(system[key]);
        derivable = derivable && table.contains(word);
        magnitudes += table.value(word);
        ritual = ritual || word == "bound" || (key == "duration" && table.value(word) > 3);
    }
    double level = std::max<double>(withMagnitudes(numberIn(system["baseLevel"]), magnitudes),
                                    ritual ? lowestRitual : 1);
    if (flagIn(system["general"]))
        level += numberIn(system["levelOffset"]);
    if (!derivable)
        level = std::max(level, numberIn(system["level"]));

    const int result =
        imported.bounded(level, 0, limits::number, 0, phrase(tr("The level of %1"), quoted(name)));
    const Spell* known = builtInSpell(name);
    if (!derivable)
        imported.warn(0, phrase(tr("The level of %1 cannot be worked out from its range, duration "
                                   "and target. Check that it is %2."),
                                quoted(name), result));
    else if (known && known->level == 0)
        imported.warn(0, phrase(tr("%1 is a General spell, and the file gives level %2. Check that "
                                   "this is the level known."),
                                quoted(name), result));
    else if (known && known->level != result)
        imported.warn(0, phrase(tr("%1 works out at level %2, where the built-in list has %3."),
                                quoted(name), result, known->level));
    return result;
}

/// `words` are Foundry's, in the order of the enum.
template <class Enum>
std::optional<Enum> foundryParameter(const QJsonValue& value, const QStringList& words) {
    const qsizetype index = words.indexOf(wordIn(value));
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

std::optional<Spell> spellOfItem(const QJsonObject& item, Imported& imported) {
    const QJsonObject system = systemOf(item);
    const QString name = imported.shortened(item["name"].toString().simplified(), 0);
    const auto arts = parseArts(wordIn(system["technique"]) + ' ' + wordIn(system["form"]));
    if (!arts || !arts->technique) {
        imported.warn(0,
                      phrase(tr("%1 has no Technique and Form, and is left out."), quoted(name)));
        return std::nullopt;
    }
    Spell spell{.name = name, .arts = *arts, .level = levelOfSpell(system, name, imported)};
    for (const Art art : allArts)
        if (flagIn(system[isTechnique(art) ? "technique-req" : "form-req"]
                         [abbreviation(art).toLower()]))
            spell.requisites << art;
    spell.range = foundryParameter<SpellRange>(
        system["range"], {"personal", "touch", "eye", "voice", "sight", "arc"});
    spell.duration = foundryParameter<SpellDuration>(
        system["duration"], {"moment", "conc", "diam", "sun", "ring", "moon", "year"});
    spell.target = foundryParameter<SpellTarget>(
        system["target"], {"ind", "circle", "part", "group", "room", "struct", "bound", "taste",
                           "touch", "smell", "hearing", "sight"});
    // Foundry works this out too, and does not always store it.
    spell.ritual = flagIn(system["ritual"]) || (item["type"] == "spell" && mustBeRitual(spell));
    return spell;
}

/// They are typed freely, as in "Fast casting, Penetration".
QStringList masteriesTyped(const QString& text, Imported& imported) {
    static const QRegularExpression gaps(R"([,;\n]| and )");
    QStringList abilities;
    for (const QString& typed : text.toLower().split(gaps)) {
        const auto known = std::ranges::find_if(
            masteryWords, [&](const char* word) { return typed.trimmed().startsWith(word); });
        abilities << (known == masteryWords.end() ? imported.shortened(typed.trimmed(), 0)
                                                  : QString(*known));
    }
    abilities.removeAll(QString());
    return abilities;
}

/// Takes the damage from a description that gives just one figure for it.
void takeDescribedDamage(Spell& spell, const QString& text, FoundryActor& actor) {
    const DescribedDamage damage = damageIn(text);
    if (damage.plain) {
        spell.damage = damage.plain;
        actor.guesses << phrase(tr("%1 does %2 damage, by its description."), label(spell),
                                signedText(*damage.plain));
    } else if (damage.mentioned) {
        actor.warn(
            phrase(tr("The damage of %1 is not plain from its description, and is left out."),
                   quoted(spell.name)));
    }
}

void readKnownSpell(const QJsonObject& item, FoundryActor& actor, Sheet& sheet) {
    auto spell = spellOfItem(item, actor.imported);
    if (!spell)
        return;
    const QJsonObject system = systemOf(item);
    const double experience =
        (numberIn(system["xp"]) + actor.effects.applied("bonuses.arts.masteryXpMod")) *
        actor.effects.applied("bonuses.arts.masteryXpCoeff", 1);
    spell->mastery =
        actor.figure(experience > 0 ? scoreFor(experience, 5) : numberIn(system["mastery"]),
                     tr("A mastery score"), 0);
    spell->masteries = masteriesTyped(plainFoundryText(system["masteryAbilities"]), actor.imported);
    spell->focus = flagIn(system["applyFocus"]) || flagIn(system["focus"]);
    if (!knownAs(*spell)) {
        const QString description = plainFoundryText(system["description"]);
        takeDescribedDamage(*spell, description, actor);
        actor.guesses << takeDescribed(*spell, description);
    }
    if (const int bonus = actor.figure(numberIn(system["bonus"]), tr("A spell’s bonus"));
        bonus != 0)
        actor.warn(phrase(tr("%1 has a casting bonus of %2. Add it as a modifier when casting."),
                          quoted(spell->name), signedText(bonus)));
    actor.imported.addSpell(sheet.spells, *spell);
}

void readFoundryPower(const QJsonObject& item, FoundryActor& actor, Sheet& sheet) {
    static const QRegularExpression varies =
        caseless(R"(\b(\d+ or more|\d+ ?(\p{Pd}|to) ?\d+|variable) (might )?(points|cost))");
    const QJsonObject system = systemOf(item);
    const QString word = wordIn(system["form"]);
    const auto arts = parseArts(word == "inherit" ? wordIn(actor.system["might"]["form"]) : word);
    Spell power{.name = actor.nameOf(item),
                .arts = arts.value_or(Arts{}),
                .cost = actor.figure(numberIn(system["cost"]), tr("A power’s cost"), 0),
                .description = plainFoundryText(system["description"])};
    if (!arts)
        actor.warn(phrase(tr("%1 has no Form, and is taken as Vim."), quoted(power.name)));
    // The book's heading, where one was pasted in, comes first.
    power.costVaries = power.description.left(40).contains(varies);
    if (power.costVaries)
        actor.guesses << phrase(tr("The cost of %1 varies."), label(power));
    if (numberIn(system["penetration"]) != 0)
        actor.warn(phrase(tr("The penetration given for %1 is left out. It comes from Might."),
                          quoted(power.name)));
    takeDescribedDamage(power, power.description, actor);
    actor.imported.addSpell(sheet.powers, power);
}

void readEnchantment(const QJsonObject& effect, const QString& device, FoundryActor& actor,
                     Sheet& sheet) {
    auto spell = spellOfItem(effect, actor.imported);
    if (!spell)
        return;
    const QJsonObject system = systemOf(effect);
    spell->penetration = actor.figure(numberIn(system["penetration"]), tr("An item’s penetration"));
    spell->description = plainFoundryText(
        QString(device.toHtmlEscaped() + "<br>" + system["description"].toString()));
    takeBuiltInFigures(*spell);
    if (!knownAs(*spell))
        takeDescribedDamage(*spell, spell->description, actor);
    actor.imported.addSpell(sheet.items, *spell);
}

} // namespace

void readLoneFoundrySpell(const QJsonObject& item, Imported& imported) {
    if (auto spell = spellOfItem(item, imported)) {
        takeBuiltInFigures(*spell); // a character's are filled in with him
        imported.addSpell(imported.spells, *spell);
    }
}

void readFoundryMagic(FoundryActor& actor, Sheet& sheet) {
    for (const QJsonObject& item : actor.itemsOf({})) {
        const QString type = item["type"].toString();
        const QString name = item["name"].toString();
        const QJsonObject system = systemOf(item);
        if (type == "spell")
            readKnownSpell(item, actor, sheet);
        else if (type == "power" || type == "might")
            readFoundryPower(item, actor, sheet);
        else if (type == "magicItem" || type == "enchantment")
            readEnchantment(item, name, actor, sheet);
        for (const QJsonValue effect : system["enchantments"]["effects"].toArray())
            readEnchantment(effect.toObject(), name, actor, sheet);
        for (const QJsonValue aspect : system["enchantments"]["aspects"].toArray())
            if (flagIn(aspect["attuned"]))
                actor.warn(phrase(
                    tr("%1 is attuned, for %2 to some spells. Add that as a modifier when "
                       "casting."),
                    quoted(name),
                    signedText(actor.figure(numberIn(aspect["bonus"]), tr("An attunement")))));
    }
    // The Virtue is often entered without its active effect.
    if (!actor.virtuesCalled("Flawless Magic").isEmpty() &&
        std::ranges::count(sheet.spells, 0, &Spell::mastery) > 0) {
        for (Spell& spell : sheet.spells)
            spell.mastery = std::max(1, spell.mastery);
        actor.guesses << tr("Flawless Magic gives each spell a mastery of at least 1.");
    }
}

} // namespace parma

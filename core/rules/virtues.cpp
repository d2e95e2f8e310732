#include "rules/virtues.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace parma {
namespace {

/// What follows the name, as in "Deft Form (Ignem)" or "Cautious with Finesse".
enum class Speciality { None, Any, Art, Ability, Penetration, Fire };

struct VirtueRow {
    QString name;
    std::vector<part::Deed> deeds = {};
    Knack knack = Knack::None;
    Speciality in = Speciality::None; ///< an Ability becomes the `trait` of its parts
    Counted counted = Counted::Nowhere;
};

/// Those that only change a score on the sheet, as Tough does Soak, have no row.
const std::vector<VirtueRow>& virtueRows() {
    using enum Total;
    using M = part::Modify;
    using In = Speciality;
    const auto knack = [](const char* name, Knack which, In in = In::None) {
        return VirtueRow{name, {}, which, in};
    };
    const auto on = [](const char* trait, int by) {
        return M{.total = Roll, .by = by, .trait = trait};
    };
    const auto botches = [](Total total, int dice) { return M{.total = total, .botchDice = dice}; };
    const auto when = [](const char* name, std::vector<part::Deed> deeds) {
        return VirtueRow{name, std::move(deeds), Knack::None, In::Any, Counted::InEffect};
    };
    const M halved{.total = Casting, .halves = true};
    static const std::vector<VirtueRow> rows{
        // Casting
        {"Afflicted Tongue", {M{.total = Casting, .by = -2, .botchDice = 1, .spoken = true}}},
        {"Careless Sorcerer", {botches(Casting, 2)}},
        {"Cautious Sorcerer", {botches(Casting, -3)}},
        {"Deaf", {M{.total = Casting, .botchDice = 2, .spoken = true}}},
        {"Fast Caster", {M{.total = Initiative, .by = 3, .way = Way::Formulaic}, M{Speed, 3}}},
        {"Poor Formulaic Magic", {M{.total = Casting, .by = -5, .way = Way::Formulaic}}},
        {"Weak Magic", {M{.total = Penetration, .halves = true}}},
        {"Weird Magic", {botches(Casting, 1)}},
        knack("Deficient", Knack::Deficient, In::Art),
        knack("Deft", Knack::Deft, In::Art),
        knack("Diedne Magic", Knack::Diedne),
        knack("Difficult Spontaneous Magic", Knack::AlwaysExerts),
        knack("Enfeebled", Knack::Enfeebled),
        knack("Method Caster", Knack::Methodical),
        knack("Mute", Knack::Mute),
        knack("No Hands", Knack::Handless),
        knack("Quiet Magic", Knack::Quiet),
        knack("Rigid Magic", Knack::Rigid),
        knack("Subtle Magic", Knack::Subtle),
        knack("Twilight Prone", Knack::TwilightProne),
        knack("Unpredictable Magic", Knack::Unpredictable),
        knack("Weak Spontaneous Magic", Knack::NeverExerts),
        knack("Ceremonial Spontaneous Magic", Knack::OnlyCeremonial),
        knack("Disorientating Magic", Knack::Disorientating),
        knack("Elemental Magic", Knack::Elemental),
        knack("Flawless Magic", Knack::Flawless),
        knack("Incompatible Arts", Knack::Incompatible, In::Any),
        knack("Leper Magus", Knack::LifeBoost),
        knack("Life Boost", Knack::LifeBoost),
        knack("Life-Linked Spontaneous Magic", Knack::LifeLinked),
        knack("Mercurian Magic", Knack::Mercurian),
        knack("Mythic Blood", Knack::Mythic),
        knack("Painful Magic", Knack::Painful),
        knack("Short-Lived Magic", Knack::ShortLived),
        knack("Short-Ranged Magic", Knack::ShortRanged),
        knack("Slow Caster", Knack::Slow),
        knack("Susceptibility to Divine Power", Knack::FearsDivine),
        knack("Vulnerable Casting", Knack::Vulnerable),
        knack("Waster of Vis", Knack::Wasteful),
        knack("Withstand Casting", Knack::Withstands),
        // Resistance
        knack("Flawed Parma Magica", Knack::FlawedParma, In::Art),
        knack("Limited Magic Resistance", Knack::LimitedResistance, In::Art),
        knack("Magic Sensitivity", Knack::Sensitive),
        knack("Stockade Parma Magica", Knack::Stockade),
        knack("Susceptibility to Faerie Power", Knack::FearsFaerie),
        knack("Susceptibility to Infernal Power", Knack::FearsInfernal),
        {"Greater Immunity", {part::Ward{.form = Art::Ig}}, Knack::None, In::Fire},
        // Arts and Abilities
        {"Puissant", {}, Knack::Puissant, In::Art, Counted::InScores},
        {"Puissant", {M{Penetration, 2}}, Knack::None, In::Penetration, Counted::InScores},
        {"Puissant", {M{Roll, 2}}, Knack::None, In::Ability, Counted::InScores},
        {"Cautious with", {botches(Roll, -2)}, Knack::None, In::Ability},
        {"Clumsy Magic", {on("Finesse", -3)}},
        {"Inconstant Magic", {on("Finesse", -3)}},
        {"Poor Concentration", {on("Concentration", -3)}},
        {"Short of Breath", {M{.total = Concentration, .by = -3, .trait = "sta"}}},
        {"Uninspirational", {on("Leadership", -3)}},
        // The body
        {"Blind", {part::Impose{Condition::Blind}}},
        {"Clumsy", {botches(Dexterity, 1)}},
        {"Hobbled", {M{Attack, -6, 1}, M{Defence, -6, 1}}},
        {"Lame", {M{Attack, -1}, M{Defence, -1}}},
        {"Lingering Injury", {M{Physical, -1}}},
        {"Missing Eye",
         {M{.total = Attack, .by = -1, .missile = false},
          M{.total = Attack, .by = -3, .missile = true}, M{Aim, -3}}},
        {"Palsied Hands", {M{Attack, -2}, M{Defence, -2}, botches(Casting, 1)}},
        {"Poor Eyesight", {M{Attack, -3}, M{Defence, -3}, M{Aim, -3}}},
        {"Slow Reflexes", {M{Initiative, -3}}},
        {"Uncontrollable Strength", {M{.total = Roll, .botchDice = 1, .trait = "str"}}},
        // Wounds and Fatigue
        {"Enduring Constitution", {M{WoundPenalty, 1}}},
        {"Enduring Constitution",
         {M{FatiguePenalty, 1}},
         Knack::None,
         In::None,
         Counted::InFatigueTrack},
        {"Low Tolerance", {M{WoundPenalty, -1}}},
        {"Low Tolerance", {M{FatiguePenalty, -1}}, Knack::None, In::None, Counted::InFatigueTrack},
        {"Fragile Constitution", {M{Recovery, -3}}},
        {"Rapid Convalescence", {M{Recovery, 3}}},
        // Circumstances
        when("Anchored to the", {M{All, -3}}),
        when("Arthritis", {M{Physical, -6}}),
        when("Berserk", {M{Attack, 2}, M{Soak, 2}, M{Defence, -2}, part::Escape{"per - Angry", 6}}),
        when("Craving for Travel", {M{All, -1}}),
        when("Cyclic Magic (negative", {M{Casting, -3}}),
        when("Cyclic Magic (positive", {M{Casting, 3}}),
        when("Deleterious Circumstances", {halved}),
        when("Environmental Magic Condition", {halved}),
        when("Fish Out of Water", {M{All, -1, 1}}),
        when("Fury", {M{Damage, 3}, M{All, -1}, M{Soak, -1}}),
        when("Guardian Angel", {M{Soak, 5}}),
        when("Lightning Reflexes", {M{Initiative, 9}}),
        when("Major Potent Magic", {M{Casting, 6}}),
        when("Minor Potent Magic", {M{Casting, 3}}),
        when("Missing Hand", {M{Attack, -3}, M{Defence, -3}}),
        when("Nocturnal", {M{All, -1}}),
        when("Reserves of Strength", {M{Strength, 3}}),
        when("Special Circumstances", {M{Casting, 3}, M{Resistance, 3}}),
        when("Warped Senses", {M{All, -2}}),
        when("Ways of the", {M{All, 3, -1}}),
    };
    return rows;
}

/// "Ignem", of " Art (Ignem) (free Virtue)".
QString specialityIn(const QString& rest) {
    static const QRegularExpression words(
        R"(^[\s(:,]++(?:(?:art|form|technique|ability|in|to|against)\b[\s(:,]*+)*+([\p{L} ]+))",
        QRegularExpression::CaseInsensitiveOption);
    return words.match(rest).captured(1).trimmed();
}

/// `rest` is what the sheet has after the row's name.
bool fitsRow(const VirtueRow& row, const QString& rest) {
    static const QRegularExpression remark(R"(^\s*+(?:$|[(\[*\\]|[x×] ?\d))");
    const QString speciality = specialityIn(rest);
    switch (row.in) {
    case Speciality::None: return rest.contains(remark);
    case Speciality::Any: return rest.isEmpty() || !rest.front().isLetter();
    case Speciality::Art: return parseArt(speciality).has_value();
    case Speciality::Ability: return !speciality.isEmpty() && !parseArt(speciality);
    case Speciality::Penetration:
        return speciality.compare(u"Penetration", Qt::CaseInsensitive) == 0;
    case Speciality::Fire: return speciality.startsWith(u"fire", Qt::CaseInsensitive);
    }
    return false;
}

QList<Boon> boonsOfRow(const VirtueRow& row, const QString& name) {
    static const QRegularExpression twice(R"([x×] ?2|\btwice\b)");
    const QString speciality = specialityIn(name.mid(row.name.size()));
    QList<Boon> boons;
    if (row.knack != Knack::None)
        boons.fill({name,
                    row.knack,
                    row.in == Speciality::Art ? parseArt(speciality) : std::nullopt,
                    {},
                    row.counted},
                   name.contains(twice) ? 2 : 1);
    for (part::Deed deed : row.deeds) {
        if (row.in == Speciality::Ability)
            std::get<part::Modify>(deed).trait = speciality;
        boons << Boon{name, Knack::None, {}, Part{deed}, row.counted};
    }
    return boons;
}

QList<Boon> readBoons(const QStringList& virtues) {
    QList<Boon> boons;
    QStringList seen;
    for (const QString& written : virtues) {
        const QString name = written.simplified();
        // Only a knack can be taken twice.
        const bool again = seen.contains(name, Qt::CaseInsensitive);
        seen << name;
        for (const VirtueRow& row : virtueRows())
            if (name.startsWith(row.name, Qt::CaseInsensitive) &&
                (!again || row.knack != Knack::None) && fitsRow(row, name.mid(row.name.size())))
                boons << boonsOfRow(row, name);
    }
    return boons;
}

} // namespace

QList<Boon> boonsOf(const QStringList& virtues) {
    // Copies of a sheet share their list. While this keeps a copy too, an edit moves the list, so
    // its address stands for its names.
    struct Known {
        QStringList names;
        QList<Boon> boons;
    };
    constexpr size_t mostKept = 1024;
    thread_local std::unordered_map<const QString*, Known> known;
    if (const auto found = known.find(virtues.constData()); found != known.end())
        return found->second.boons;
    if (known.size() >= mostKept)
        known.clear();
    return known.emplace(virtues.constData(), Known{virtues, readBoons(virtues)})
        .first->second.boons;
}

bool isCountedAlready(const Sheet& sheet, Counted counted) {
    static const Track usual;
    return counted == Counted::InEffect ||
           (counted == Counted::InScores && sheet.puissantIncluded) ||
           (counted == Counted::InFatigueTrack && sheet.fatigueTrack != usual);
}

int timesTaken(const Sheet& sheet, Knack knack, std::optional<Art> art) {
    int times = 0;
    forEachBoon(sheet,
                [&](const Boon& boon) { times += boon.knack == knack && boon.art == art ? 1 : 0; });
    return times;
}

QString sourceOf(const Sheet& sheet, Knack knack) {
    QString source;
    forEachBoon(sheet, [&](const Boon& boon) {
        if (boon.knack == knack)
            source = boon.source;
    });
    return source;
}

QList<Effect> circumstancesOf(const Sheet& sheet) {
    QList<Effect> effects;
    for (const Boon& boon : boonsOf(sheet.virtues)) {
        if (boon.counted != Counted::InEffect)
            continue;
        if (effects.isEmpty() || effects.last().name != boon.source)
            effects << Effect{boon.source};
        effects.last().does << boon.part;
    }
    return effects;
}

ByArt artsInUse(const Sheet& sheet) {
    constexpr int bonusForPuissant = 3;
    ByArt scores = sheet.arts;
    forEachBoon(sheet, [&](const Boon& boon) {
        if (boon.knack == Knack::Puissant && boon.art)
            scores[*boon.art] = sheet.arts[*boon.art] + bonusForPuissant;
    });
    return scores;
}

int resistingForm(const Sheet& sheet, Art form) {
    return hasKnack(sheet, Knack::LimitedResistance, form) ? 0 : artsInUse(sheet)[form];
}

bool isDeficientIn(const Sheet& sheet, Art art) {
    return sheet.deficient.contains(art) || hasKnack(sheet, Knack::Deficient, art);
}

} // namespace parma

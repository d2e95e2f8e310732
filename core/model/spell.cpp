#include "model/spell.h"

#include "model/design.h"
#include "model/limits.h"
#include "model/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace parma {
namespace {

/// Applies one of the words that may follow a quick spell's level.
bool applyQuickWord(Spell& spell, const QString& word) {
    const auto is = [&](const char* keyword) { return QString(keyword).startsWith(word); };
    const bool mayBreak = spell.kind == SpellKind::Breaker || spell.arts == Arts{Art::Pe, Art::Vi};
    const auto number = parseNumber(word);
    if (number && std::abs(*number) > limits::number)
        return false;
    if (number && spell.kind == SpellKind::Shell && *number > 0)
        spell.shell = *number;
    else if (number)
        spell.damage = number;
    else if (is("breaker") || (is("boundary") && mayBreak)) {
        spell.kind = SpellKind::Breaker;
        spell.boundary = spell.boundary || !is("breaker");
    } else if (is("shell")) {
        spell.kind = SpellKind::Shell;
        spell.shell = std::max(1, std::min(10, spell.level));
    } else if (is("ward"))
        spell.kind = SpellKind::Ward;
    else if (is("envelope"))
        spell.kind = SpellKind::Envelope;
    else if (is("indirect") && !(spell.range && word == u"ind"))
        spell.indirect = true;
    else if (is("inside"))
        spell.place = Placement::Inside;
    else if (is("aimed"))
        spell.aimed = true;
    else if (is("strips") && !(spell.range && word == u"str"))
        spell.strips = Stripping{};
    else if (is("focus"))
        spell.focus = true;
    else if (is("concentration"))
        spell.duration = SpellDuration::Concentration;
    else if (is("diameter"))
        spell.duration = SpellDuration::Diameter;
    else if (Parameters parameters; parameters.read(word))
        parameters.applyTo(spell);
    else
        return false;
    return true;
}

} // namespace

int Spell::timesMasteredFor(Mastery ability) const {
    constexpr std::array stems{"fast",      "multi",  "penetrat", "adapt", "ceremon", "impert",
                               "magic res", "precis", "quick",    "quiet", "still",   "unravel"};
    int times = 0;
    for (const QString& word : masteries) {
        if (!QStringView(word).trimmed().startsWith(
                QLatin1String(stems[static_cast<size_t>(ability)]), Qt::CaseInsensitive))
            continue;
        // Stat blocks write "Quiet Casting x2" or "Quiet Casting twice".
        const auto digit = std::ranges::find_if(word, [](QChar each) { return each.isDigit(); });
        times += digit != word.end()                                          ? digit->digitValue()
                 : word.contains(QLatin1String("twice"), Qt::CaseInsensitive) ? 2
                                                                              : 1;
    }
    return times;
}

Parts partsOf(const Spell& spell) {
    Parts parts;
    if (spell.damage)
        parts << Part{part::Damage{*spell.damage}};
    if (spell.wound)
        parts << Part{part::Wound{*spell.wound}};
    if (spell.tires > 0)
        parts << Part{part::Tire{spell.tires}};
    if (spell.heals)
        parts << Part{part::Heal{*spell.heals}};
    return parts << spell.does;
}

Effect effectBegunBy(const Spell& spell) {
    Effect effect = spell.effect.value_or(Effect{label(spell)});
    if (effect.duration == Duration::UntilRemoved && spell.duration)
        switch (*spell.duration) {
        case SpellDuration::Concentration: effect.duration = Duration::Concentration; break;
        case SpellDuration::Diameter: effect.duration = Duration::Diameter; break;
        case SpellDuration::Sun: effect.duration = Duration::Sun; break;
        case SpellDuration::Moon: lastForDays(effect, daysInMoon); break;
        case SpellDuration::Year: lastForDays(effect, daysInYear); break;
        default: break;
        }
    effect.gist = spell.gist;
    effect.arts = spell.arts;
    effect.level = spell.level;
    effect.armour = spell.armour;
    return effect;
}

bool leavesReminder(const Spell& spell) {
    // Shells and wards show for themselves.
    return spell.effect ||
           (spell.duration.value_or(SpellDuration::Momentary) != SpellDuration::Momentary &&
            spell.kind == SpellKind::Plain);
}

QString artsAndLevel(const Spell& spell) {
    QString text = abbreviation(spell.arts);
    QStringList requisites;
    for (const Art art : spell.requisites)
        requisites << abbreviation(art);
    if (!requisites.isEmpty())
        text += '(' + requisites.join(", ") + ')';
    return spell.level > 0 ? text + ' ' + numberText(spell.level) : text;
}

QString label(const Spell& spell) {
    return spell.name.isEmpty() ? artsAndLevel(spell) : spell.name;
}

QString summary(const Spell& spell) {
    QStringList parts{artsAndLevel(spell)};
    switch (spell.kind) {
    case SpellKind::Plain: break;
    case SpellKind::Breaker: parts << (spell.boundary ? tr("Aegis breaker") : tr("breaker")); break;
    case SpellKind::Shell: parts << phrase(tr("shell %1"), spell.shell); break;
    case SpellKind::Ward: parts << tr("ward"); break;
    case SpellKind::Envelope: parts << tr("envelope"); break;
    }
    if (spell.damage)
        parts << phrase(tr("damage %1"), *spell.damage);
    if (spell.wound)
        parts << woundName(*spell.wound);
    if (spell.heals)
        parts << phrase(tr("heals %1"), woundName(*spell.heals));
    if (spell.tires > 0)
        parts << phrase(tr("Fatigue %1"), spell.tires);
    if (spell.strips)
        parts << tr("strips Might");
    if (spell.aimed || spell.indirect)
        parts << (spell.aimed ? tr("aimed") : tr("indirect"));
    if (spell.effect && spell.effect->name != spell.name)
        parts << spell.effect->name;
    for (const Part& part : spell.does + (spell.effect ? spell.effect->does : Parts()))
        if (const auto* modify = part.as<part::Modify>(); modify && modify->total == Total::Soak)
            parts << phrase(tr("Soak %1"), signedText(modify->by));
        else if (const auto* impose = part.as<part::Impose>();
                 impose && part.given != part::If::Botched)
            parts << conditionName(impose->condition).toLower();
    if (spell.mastery > 0)
        parts << phrase(tr("mastery %1"), spell.mastery);
    if (spell.ritual)
        parts << tr("ritual");
    return parts.join(" · ");
}

std::optional<Spell> parseQuickSpell(const QString& text) {
    static const QRegularExpression pattern(
        R"(^([a-z ]+?) ?(?:\(([a-z, ]*)\) ?)?([0-9]{1,5})(?![0-9])(.*)$)");
    const auto match = pattern.match(text.simplified().toLower());
    const auto arts = parseArts(match.captured(1));
    const int level = match.captured(3).toInt();
    if (!arts || !arts->technique || level > limits::number)
        return std::nullopt;
    Spell spell{.arts = *arts, .level = level};
    for (const QString& word : match.captured(2).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const auto requisite = parseArt(word);
        if (!requisite)
            return std::nullopt;
        spell.requisites << *requisite;
    }
    const QString rest = match.captured(4).replace("+ ", "+");
    for (const QString& word : rest.split(' ', Qt::SkipEmptyParts))
        if (!applyQuickWord(spell, word))
            return std::nullopt;
    return spell;
}

} // namespace parma

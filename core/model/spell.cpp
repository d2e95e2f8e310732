#include "model/spell.h"

#include "model/limits.h"
#include "model/text.h"

#include <QRegularExpression>

namespace parma {
namespace {

/// Applies one of the words that may follow a quick spell's level.
bool applyQuickWord(Spell& spell, const QString& word) {
    const auto is = [&](const char* keyword) { return QString(keyword).startsWith(word); };
    const auto number = parseNumber(word);
    if (number && std::abs(*number) > limits::number)
        return false;
    if (number && spell.kind == SpellKind::Shell && *number > 0)
        spell.shell = *number;
    else if (number)
        spell.damage = number;
    else if (is("breaker") || is("boundary")) {
        spell.kind = SpellKind::Breaker;
        spell.boundary = spell.boundary || !is("breaker");
    } else if (is("shell")) {
        spell.kind = SpellKind::Shell;
        spell.shell = std::max(1, std::min(10, spell.level));
    } else if (is("ward"))
        spell.kind = SpellKind::Ward;
    else if (is("envelope"))
        spell.kind = SpellKind::Envelope;
    else if (is("indirect"))
        spell.indirect = true;
    else if (is("inside"))
        spell.place = Placement::Inside;
    else
        return false;
    return true;
}

} // namespace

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
    if (spell.indirect)
        parts << tr("indirect");
    if (spell.effect)
        parts << spell.effect->name;
    return parts.join(" · ");
}

QString summary(const Effect& effect) {
    if (effect.duration == Duration::UntilRemoved)
        return effect.name;
    if (effect.duration == Duration::Sun)
        return phrase(tr("%1, until the sun"), effect.name);
    return phrase(tr("%1, %2"), effect.name, roundsText(effect.rounds));
}

std::optional<Spell> parseQuickSpell(const QString& text) {
    static const QRegularExpression pattern(R"(^([a-z ]+?) ?([0-9]{1,5})(?![0-9])(.*)$)");
    const auto match = pattern.match(text.simplified().toLower());
    const auto arts = parseArts(match.captured(1));
    const int level = match.captured(2).toInt();
    if (!arts || !arts->technique || level > limits::number)
        return std::nullopt;
    Spell spell{.arts = *arts, .level = level};
    const QString rest = match.captured(3).replace("+ ", "+");
    for (const QString& word : rest.split(' ', Qt::SkipEmptyParts))
        if (!applyQuickWord(spell, word))
            return std::nullopt;
    return spell;
}

} // namespace parma

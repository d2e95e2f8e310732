#include "import/spell_notation.h"

#include "import/matching.h"

#include <QRegularExpression>

namespace parma {
namespace {

QString anyArtFrom(Art first, Art last, bool fullNames) {
    QStringList names;
    for (const Art art : allArts) {
        if (art < first || art > last)
            continue;
        if (fullNames)
            names << fullName(art);
        names << abbreviation(art);
    }
    return "(?:" + names.join('|') + ')';
}

} // namespace

QString artsPattern() {
    const QString any = anyArtFrom(Art::Cr, Art::Vi, true);
    const QString requisites =
        QString(R"((?:\s?[(\[]\s?%1(?:[,/&\s]{0,3}%1){0,5}\s?[)\]]|%2{1,3})?)")
            .arg(any, anyArtFrom(Art::Cr, Art::Vi, false));
    return anyArtFrom(Art::Cr, Art::Re, true) + requisites + R"([\s/]?)" +
           anyArtFrom(Art::An, Art::Vi, true) + requisites;
}

std::optional<QList<Art>> parseRequisites(const QString& text) {
    static const QRegularExpression separators(R"([\s,;/&()\[\]]+)");
    constexpr int longest = 120;
    if (text.size() > longest)
        return std::nullopt;
    QList<Art> arts;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        const qsizetype stride = parseArt(word) ? word.size() : 2;
        for (qsizetype at = 0; at < word.size(); at += stride) {
            const auto art = parseArt(word.mid(at, stride));
            if (!art)
                return std::nullopt;
            arts << *art;
        }
    }
    return arts;
}

std::optional<Spell> parseArtsNotation(const QString& text) {
    static const QRegularExpression bracketed(R"([(\[][^)\]]*[)\]])");
    const QList<Art> main =
        parseRequisites(QString(text).replace(bracketed, " ")).value_or(QList<Art>());
    const auto form = std::ranges::find_if_not(main, isTechnique);
    if (form == main.end() || !isTechnique(main.first()))
        return std::nullopt;
    Spell spell{.arts = {main.first(), *form},
                .requisites = parseRequisites(text).value_or(QList<Art>())};
    spell.requisites.removeAll(main.first());
    spell.requisites.removeAll(*form);
    return spell;
}

std::optional<Spell> parseArtsCell(const QString& text) {
    static const QRegularExpression cell =
        caseless("^(" + artsPattern() + R"()\s?(\d{1,9}|gen(?:eral)?)?$)");
    const auto match = cell.match(text.left(120).simplified());
    auto spell = match.hasMatch() ? parseArtsNotation(match.captured(1)) : std::nullopt;
    if (spell)
        spell->level = match.captured(2).toInt();
    return spell;
}

std::optional<Art> formNamedIn(const QString& text) {
    for (const Art art : allArts)
        if (!isTechnique(art) && text.contains(fullName(art), Qt::CaseInsensitive))
            return art;
    return std::nullopt;
}

bool isGeneralWord(const QString& text) {
    return QStringList{"g", "gen", "gen.", "general"}.contains(text, Qt::CaseInsensitive);
}

} // namespace parma

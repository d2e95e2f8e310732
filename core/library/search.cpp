#include "library/search.h"

#include "library/built_in.h"

#include <QRegularExpression>

namespace parma {
namespace {

QString foldedForSearch(const QString& text) {
    return text.toCaseFolded().replace(u'’', u'\'');
}

/// "crig20" is two words.
QStringList queryWords(const QString& query) {
    static const QRegularExpression gaps(R"(\s+|(?<=\p{L})(?=\d))");
    return foldedForSearch(query).split(gaps, Qt::SkipEmptyParts);
}

bool matchesWord(const Spell& spell, const QString& word) {
    bool isNumber = false;
    if (const int level = word.toInt(&isNumber);
        isNumber && (spell.level == level || spell.level == 0))
        return true;
    if (const auto arts = word.size() == 4 ? parseArts(word) : std::nullopt; arts == spell.arts)
        return true;
    const auto names = [&](Art art) { return fullName(art).startsWith(word, Qt::CaseInsensitive); };
    return names(spell.arts.form) || (spell.arts.technique && names(*spell.arts.technique)) ||
           foldedForSearch(spell.name).contains(word);
}

bool matchesWords(const Spell& spell, const QStringList& words) {
    return std::ranges::all_of(words,
                               [&](const QString& word) { return matchesWord(spell, word); });
}

} // namespace

bool matchesQuery(const Spell& spell, const QString& query) {
    return matchesWords(spell, queryWords(query));
}

QList<Spell> searchSpells(const QString& query, const QList<Spell>& ownSpells, int most) {
    const QStringList words = queryWords(query);
    QList<Spell> found;
    for (const QList<Spell>* source : {&ownSpells, &builtInSpells()})
        for (const Spell& spell : *source)
            if (matchesWords(spell, words))
                found << spell;
    const QString opening = words.value(0);
    std::ranges::stable_sort(found, {}, [&](const Spell& spell) {
        const QString name = foldedForSearch(spell.name);
        return std::pair(!name.startsWith(opening),
                         !name.contains(' ' + opening) && !opening.isEmpty());
    });
    return found.mid(0, most);
}

} // namespace parma

#include "library/search.h"

#include "scenario/built_in.h"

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

/// A word of the query, with all that it could mean worked out once and not for each spell.
class SearchWord {
public:
    explicit SearchWord(const QString& word)
        : m_text(word), m_arts(word.size() == 4 ? parseArts(word) : std::nullopt) {
        bool isNumber = false;
        if (const int level = word.toInt(&isNumber); isNumber)
            m_level = level;
        for (const Art art : allArts)
            m_begins[art] = fullName(art).startsWith(word, Qt::CaseInsensitive);
    }

    bool matches(const Spell& spell, const QString& foldedName) const {
        return (m_level && (spell.level == m_level || spell.level == 0)) || m_arts == spell.arts ||
               m_begins[spell.arts.form] ||
               (spell.arts.technique && m_begins[*spell.arts.technique]) ||
               foldedName.contains(m_text);
    }

private:
    QString m_text;
    std::optional<Arts> m_arts;
    std::optional<int> m_level;
    ByArt m_begins; ///< whether each Art's name begins with it
};

std::vector<SearchWord> searchWords(const QStringList& words) {
    return std::vector<SearchWord>(words.begin(), words.end());
}

bool matchesWords(const Spell& spell, const QString& foldedName,
                  const std::vector<SearchWord>& words) {
    return std::ranges::all_of(
        words, [&](const SearchWord& word) { return word.matches(spell, foldedName); });
}

} // namespace

bool matchesQuery(const Spell& spell, const QString& query) {
    return matchesWords(spell, foldedForSearch(spell.name), searchWords(queryWords(query)));
}

QList<Spell> searchSpells(const QString& query, const QList<Spell>& ownSpells, int most) {
    const QStringList typed = queryWords(query);
    const std::vector<SearchWord> words = searchWords(typed);
    const QString opening = typed.value(0);
    const QString laterOpening = ' ' + opening;

    // Only the first few of each rank can be shown, so the rest are neither copied nor sorted.
    std::array<QList<Spell>, 3> ranks;
    for (const QList<Spell>* source : {&ownSpells, &builtInSpells()})
        for (const Spell& spell : *source) {
            if (ranks[0].size() >= most)
                return ranks[0];
            const QString name = foldedForSearch(spell.name);
            if (!matchesWords(spell, name, words))
                continue;
            QList<Spell>& rank = ranks[name.startsWith(opening)      ? 0
                                       : name.contains(laterOpening) ? 1
                                                                     : 2];
            if (rank.size() < most)
                rank << spell;
        }
    return (ranks[0] + ranks[1] + ranks[2]).mid(0, most);
}

} // namespace parma

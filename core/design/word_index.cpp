#include "design/word_index.h"

#include "model/text.h"

#include <QHash>
#include <QSet>

#include <cmath>
#include <libstemmer.h>
#include <memory>

namespace parma {
namespace {

/// Empty for a word that says nothing.
QString stemOf(const QString& word) {
    static const QStringList idle = wordsIn(
        "a an the of to and s is it its that this these those be so with for at i can some please");
    static const QHash<QString, QString> pronouns = [] {
        QHash<QString, QString> same;
        for (const char* group :
             {"him he his she her they them their", "me my myself", "us our we ourselves"})
            for (const QString& each : wordsIn(group))
                same.insert(each, wordsIn(group).first());
        return same;
    }();
    if (idle.contains(word))
        return {};
    thread_local const std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer(
        sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete);
    const QByteArray bytes = pronouns.value(word, word).toUtf8();
    const sb_symbol* stem =
        sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(bytes.constData()),
                        static_cast<int>(bytes.size()));
    return QString::fromUtf8(reinterpret_cast<const char*>(stem), sb_stemmer_length(stemmer.get()));
}

/// Scores as BM25 does: a rare word counts for more, and a repeated one for little more.
class WordIndex {
public:
    WordIndex() {
        QSet<QString> effects;
        for (const Guideline& guideline : guidelines()) {
            const QString effect =
                abbreviation(guideline.usual.arts) +
                (guideline.series.isEmpty() ? guideline.usual.name : guideline.series);
            effects << effect;
            add(guideline, effect);
        }
        for (const auto& [form, words] : formWords())
            for (const QString& stem : stemsIn(words))
                m_terms[stem].forms << form;
        for (Term& term : m_terms)
            term.rarity =
                std::log(1 + static_cast<double>(effects.size()) / std::max(1, term.effects));
    }

    QList<Match> match(const QList<WishWord>& words) const {
        constexpr double forForm = 0.45;
        constexpr double rarestThing = 4;
        std::vector<std::pair<const Term*, double>> terms;
        for (const WishWord& word : words)
            if (const Term* term = termFor(word.text, &word == &words.last());
                term && std::ranges::count(terms, term, &decltype(terms)::value_type::first) == 0)
                terms.emplace_back(term, word.weight);
        QList<Match> matches;
        for (const Guideline& guideline : guidelines()) {
            Match found{&guideline};
            double forThings = 0;
            for (const auto& [term, weight] : terms) {
                const double count = term->counts.value(&guideline);
                found.score += weight * term->rarity * count / (count + 1);
                found.namesBody = found.namesBody || term->forms.contains(Art::An) ||
                                  term->forms.contains(Art::Co);
                if (!term->forms.contains(guideline.usual.arts.form))
                    continue;
                forThings += weight * forForm * std::min(term->rarity, rarestThing) /
                             std::sqrt(term->forms.size()) * (count > 0 ? 0.4 : 1);
            }
            if (found.score > 0) {
                found.score = (found.score + forThings) * (guideline.common ? 1.06 : 1);
                matches << found;
            }
        }
        return matches;
    }

private:
    struct Term {
        QHash<const Guideline*, double> counts;
        QList<Art> forms;
        int effects = 0; ///< that have it, a series being one
        QString latestEffect;
        double rarity = 0;
    };
    struct Spelling {
        QString stem;
        int times = 0;
    };

    /// Each once, in order.
    QStringList stemsIn(const QString& text) {
        QStringList stems;
        for (const QString& word : wordsIn(text)) {
            Spelling& spelling = m_spellings[word];
            if (spelling.times++ == 0)
                spelling.stem = stemOf(word);
            if (!spelling.stem.isEmpty() && !stems.contains(spelling.stem))
                stems << spelling.stem;
        }
        return stems;
    }

    void add(const Guideline& guideline, const QString& effect) {
        const auto count = [&](const QString& text, double weight, double fall) {
            int place = 0;
            for (const QString& stem : stemsIn(text)) {
                Term& term = m_terms[stem];
                term.counts[&guideline] += weight / (1 + fall * place++);
                term.effects += std::exchange(term.latestEffect, effect) != effect ? 1 : 0;
            }
        };
        count(guideline.usual.name, 1.5, 0);
        count(guideline.words, 1.5, 0.04);
        for (const QString& wish : guideline.said.split(';'))
            count(wish, 0.7, 0);
    }

    const Term* termFor(const QString& word, bool isLast) const {
        constexpr int shortestGuessed = 3;
        const QString stem = stemOf(word);
        if (const auto found = m_terms.find(stem); found != m_terms.end())
            return &*found;
        if (stem.isEmpty() || word.size() < shortestGuessed)
            return nullptr;
        // The commonest spelling that it could be, and among equals always the same one.
        std::tuple<bool, int, QString> best;
        for (auto each = m_spellings.begin(); each != m_spellings.end(); ++each)
            if (const bool begun = isLast && each.key().startsWith(word);
                begun || (word.size() > shortestGuessed && isSlipFor(word, each.key())))
                best = std::max(best, {begun, each->times, each->stem});
        const auto found = m_terms.find(std::get<QString>(best));
        return found == m_terms.end() ? nullptr : &*found;
    }

    QHash<QString, Term> m_terms;
    QHash<QString, Spelling> m_spellings;
};

const WordIndex& wordIndex() {
    static const WordIndex index;
    return index;
}

} // namespace

QStringList wordsIn(const QString& text) {
    QStringList words;
    QString word;
    for (const QChar each : text + ' ') {
        if (each.isLetter() ? !word.startsWith('+') : each.isDigit() && word.startsWith('+')) {
            word += each.toLower();
            continue;
        }
        if (!word.isEmpty() && word != '+')
            words << word;
        word = each == '+' || each.isLetter() ? QString(each.toLower()) : QString();
    }
    return words;
}

QList<Match> matchWords(const QList<WishWord>& words) {
    return wordIndex().match(words);
}

void prepareWordIndex() {
    wordIndex();
}

} // namespace parma

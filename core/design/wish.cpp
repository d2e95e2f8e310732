#include "design/wish.h"

#include "model/limits.h"
#include "rules/repertoire.h"

#include <QRegularExpression>

namespace parma {
namespace {

/// Takes the Arts, and any requisites, from the front of `text`.
void takeShorthand(QString& text, Wish& wish) {
    static const QRegularExpression head(
        R"(^((?:creo|intellego|muto|perdo|rego) \p{L}+|\p{L}{4})(?!\p{L}) ?(?:\(([^)]*)\)?)?)");
    static const QRegularExpression digit(R"(\d)");
    const auto match = head.match(text);
    const auto arts = parseArts(match.captured(1));
    // The one pair of Arts that is also an everyday word.
    if (!arts || !arts->technique || (match.captured(1) == u"mute" && !text.contains(digit)))
        return;
    wish.arts = arts;
    for (const QString& word : wordsIn(match.captured(2)))
        if (const auto art = parseArt(word))
            wish.requisites << *art;
    text.remove(0, match.capturedLength());
}

Spell spellFor(const Guideline& guideline, const Wish& wish) {
    Parameters parameters = wish.parameters;
    const Spell& usual = guideline.usual;
    const bool single = usual.target == SpellTarget::Individual && !parameters.target;
    if (wish.forMany && single && !usual.worksOn.isEmpty())
        parameters.target = SpellTarget::Group;
    else if (wish.forSelf && single && !parameters.range && isHelpful(usual))
        parameters.range = SpellRange::Personal;
    if (isLikelyBase(wish))
        parameters.base = wish.number;
    Spell spell = designFrom(guideline, parameters);
    for (const Art art : wish.requisites)
        if (!spell.requisites.contains(art))
            spell.requisites << art;
    return spell;
}

/// With Arts alone, all of their guidelines, the common ones first.
QList<Match> matchesOf(const Wish& wish) {
    QList<Match> matches = wish.words.isEmpty() ? QList<Match>() : matchWords(wish.words);
    if (wish.arts && wish.words.isEmpty())
        for (const Guideline& guideline : guidelines())
            matches << Match{&guideline, guideline.common ? 1.1 : 1};
    matches.removeIf(
        [&](const Match& match) { return wish.arts && match.guideline->usual.arts != wish.arts; });
    return matches;
}

/// Keeps the strength that the wish's number asks for. False if there is none.
bool fitNumber(Answering& answer, const Wish& wish) {
    const bool byBase = isLikelyBase(wish);
    const auto figureOf = [&](const Spell& spell) { return byBase ? *spell.base : spell.level; };
    answer.strengths.removeIf([&](const Spell& spell) {
        return wish.arts ? figureOf(spell) != wish.number : figureOf(spell) > wish.number;
    });
    if (!answer.strengths.isEmpty())
        answer.best = answer.strengths.last();
    answer.strengths = {answer.best};
    return !wish.arts || figureOf(answer.best) == wish.number;
}

} // namespace

Wish readWish(const QString& typed) {
    static const QRegularExpression number(R"((?<![+\d])(?<!\+ )\d{1,4}(?!\d))");
    static const QRegularExpression ending(R"(\b(?:the|that) \p{L}+$)");
    static const QStringList beforeNoun =
        wordsIn("the a an this that his her their my our its of in with by to");
    static const QStringList many = wordsIn("everyone everybody them guards bandits soldiers men "
                                            "archers knights wolves horses dogs grogs");
    constexpr double asParameter = 0.4; // "second sight" may not be a Range after all
    QString text = typed.left(limits::nameLength).simplified().toLower();
    Wish wish{.thing = ending.match(text).captured()};
    takeShorthand(text, wish);
    if (const int level = number.match(text).captured().toInt(); level > 0)
        wish.number = level;
    const QStringList words = wordsIn(text.replace("+ ", "+"));
    qsizetype plain = words.size();
    while (plain > (wish.arts ? 0 : 1) && !beforeNoun.contains(words.value(plain - 2)) &&
           wish.parameters.read(words[plain - 1]))
        --plain;
    for (qsizetype index = 0; index < (wish.arts ? plain : words.size()); ++index) {
        wish.words << WishWord{words[index], index < plain ? 1 : asParameter};
        wish.forSelf = wish.forSelf || words[index] == u"me" || words[index] == u"myself";
        wish.forMany = wish.forMany || many.contains(words[index]);
    }
    return wish;
}

std::optional<Spell> shorthandAsBase(const Wish& wish) {
    if (!wish.arts || !wish.number || !wish.words.isEmpty())
        return std::nullopt;
    Spell spell{.arts = *wish.arts,
                .requisites = wish.requisites,
                .range = SpellRange::Personal,
                .duration = SpellDuration::Momentary,
                .target = SpellTarget::Individual,
                .base = wish.number};
    wish.parameters.applyTo(spell);
    return magnitudesOf(spell) > 0 ? std::optional(designed(spell)) : std::nullopt;
}

bool isLikelyBase(const Wish& wish) {
    constexpr int lowestUsualLevel = 5;
    return wish.number < lowestUsualLevel && shorthandAsBase(wish);
}

QList<Answering> answersTo(const Wish& wish, int most,
                           const std::function<bool(const Spell&)>& isOfNoUse) {
    constexpr double whenOfNoUse = 0.6;
    constexpr double asGood = 0.75; // within a series
    constexpr double worthShowing = 0.4;
    QList<Match> matches = matchesOf(wish);
    for (Match& match : matches)
        if (isOfNoUse && !match.namesBody && isOfNoUse(match.guideline->usual))
            match.score *= whenOfNoUse;
    std::ranges::stable_sort(matches, std::greater(), &Match::score);

    QList<Answering> answers;
    QList<const Guideline*> shown;
    for (const Match& match : std::as_const(matches)) {
        const Guideline& guideline = *match.guideline;
        const auto isFellow = [&](const Guideline* other) {
            return other == &guideline ||
                   (!guideline.series.isEmpty() && other->series == guideline.series &&
                    other->usual.arts == guideline.usual.arts);
        };
        if (answers.size() == most || match.score < worthShowing * matches.first().score)
            break;
        if (std::ranges::any_of(shown, isFellow))
            continue;
        shown << &guideline;
        Answering answer{spellFor(guideline, wish)};
        if (guideline.general)
            answer.strengths = strengthsOf(answer.best);
        for (const Match& other : std::as_const(matches))
            if (!guideline.general && isFellow(other.guideline) &&
                other.score >= asGood * match.score)
                answer.strengths << spellFor(*other.guideline, wish);
        std::ranges::stable_sort(answer.strengths, {}, &Spell::level);
        if (!wish.number || fitNumber(answer, wish))
            answers << answer;
    }
    return answers;
}

} // namespace parma

#include "import/stat_shapes.h"

#include "import/spell_notation.h"
#include "model/limits.h"

namespace parma {
namespace {

QString anyArtPattern() {
    QStringList names{"corporem", "imagonem"};
    for (const Art art : allArts)
        names << fullName(art) << abbreviation(art);
    return "(?:" + names.join('|') + ')';
}

/// Several names with their scores, one name with its score and no more, or a row of names.
QString scoresPattern(const QString& name, int several) {
    const QString score =
        R"([ :=|]*+(?:\([^()]{0,30}\)[ :|]*+)?[+-]? ?\d{1,3}(?:\+\d)?(?: ?\([^()]{0,30}\))?)";
    return QString(
               R"(^(?:(?:%1%2[ ,;|\d]*+){%3}|(?:%1%2[ ,;|\d]*+)+$|(?:\w+ \| )?(?:%1\b[ |]*+){5,}$))")
        .arg(name, score, QString::number(several));
}

} // namespace

QString characteristicPattern() {
    return "(?:int(?:elligence)?|cun(?:ning)?|per(?:ception)?|pre(?:sence)?|prs|com(?:munication)?|"
           "str(?:ength)?|sta(?:mina)?|stm|dex(?:terity)?|qik|qui(?:ckness)?)";
}

QString abilityPattern() {
    return "(?:parma(?: magica)?|penetration|concentration|finesse|certamen|magic "
           "theory|leadership|"
           "brawl(?:ing)?|(?:single|great|thrown|longshaft) weapons?|shield (?:and|&) "
           "weapon|(?:cross)?bows?)";
}

QString formPattern() {
    return "(?:animal|aquam|auram|corpus|corporem|herbam|ignem|imag[io]nem|mentem|terram|vim)";
}

Label shapeOf(const QString& line) {
    static const QList<std::pair<Label, QRegularExpression>> shapes{
        {Label::Characteristics, caseless(scoresPattern(characteristicPattern(), 4))},
        {Label::Arts, caseless(scoresPattern(anyArtPattern(), 3))},
        {Label::Combat,
         caseless(
             R"(^[^.]{0,60}\binit\w*[ :.|]*+(?:[+-]? ?\d+[ ,;|]*+)?(?:at(?:k|t|tack)|de?fn?|defen[cs]e)\b)")},
        {Label::Powers,
         caseless(
             R"(^[^.:]{2,60}[,:(|] ?(?:\d[^.,:]{0,12}|variable )(?:points?|pts?)[,;:| ]++(?:init|constant|)" +
             formPattern() + R"()\b)")},
        {Label::Spells,
         caseless(
             R"(^\p{L}[^.:;\d]{1,60}?[ (,;:]\b)" + artsPattern() +
             R"(,? ?(?:level )?(?:\d{1,3}|gen)\b(?! ?\(base)(?: ?[/)(+,&-][^.]{0,100})?\.?$)")},
        {Label::Abilities,
         caseless(
             R"(^(?:[^.:,;]{1,50}[\d)\]][,;] ){0,30})" + abilityPattern() +
             R"((?: ?[(\[][^()\[\]]{0,40}[)\]])?(?: \| [\p{L} ]{1,30})?[ :|]++\d{1,2}(?: ?[(\[,;+|]|$))")}};
    const QString text = withoutAccents(excerpt(line, 0, 2 * limits::nameLength));
    const QString unwalled = QString(text).replace(" | ", " ");
    for (const auto& [label, pattern] : shapes)
        if ((label == Label::Spells ? unwalled : text).contains(pattern))
            return label;
    return Label::None;
}

} // namespace parma

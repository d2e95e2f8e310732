#include "import/described.h"

#include "import/imported.h"
#include "import/matching.h"
#include "model/text.h"

#include <QRegularExpression>

namespace parma {
namespace {

const QRegularExpression& parameters() {
    static const QRegularExpression line(
        R"(\bR(?:ange)?: ?(\w{3,})[^:]{0,20}\bD(?:uration)?: ?(\w{3,})[^:]{0,20}\bT(?:arget)?: ?(\w{3,})(, Ritual)?)");
    return line;
}

/// The sentence denies it, or tells of something that befalls the one who has the power.
const QRegularExpression& unsure() {
    static const QRegularExpression words = caseless(
        R"(\b(?:not|never|no|immun\w+|ignor\w+|if|when|whenever|unless|until|instead|botch\w*|each|every)\b)");
    return words;
}

/// The books shorten these words.
template <class Enum>
void takeParameter(std::optional<Enum>& parameter, const QString& written, const auto& words) {
    for (size_t index = 0; index < words.size() && !parameter; ++index)
        if (QLatin1String(words[index]).startsWith(written.left(3), Qt::CaseInsensitive))
            parameter = static_cast<Enum>(index);
}

} // namespace

DescribedDamage damageIn(const QString& description) {
    constexpr int reach = 60;
    constexpr int mostGrades = 4;
    static const QRegularExpression figure =
        caseless(R"(\+ ?(\d{1,3}) (?:\w+ )?damage|damage(?: total)?(?: of| is|:)? \+ ?(\d{1,3}))");
    static const QRegularExpression hedged = caseless(
        R"(\b(?:bonus|additional|extra|adds?|increas\w+|immun\w+|protect\w*|ward\w*|ignor\w+|resists?|unharmed|unaffected|absorbs?|or less|or lower|up to|less than|more than|weapons?|continu\w+|per (?:might|point)|for (?:each|every))\b)");
    QList<int> figures;
    bool plain = true;
    for (const QRegularExpressionMatch& match : figure.globalMatch(description)) {
        const int damage = (match.captured(1) + match.captured(2)).toInt();
        if (figures.size() <= mostGrades && !figures.contains(damage))
            figures << damage;
        plain = plain &&
                !description.mid(std::max<qsizetype>(0, match.capturedStart() - reach), 2 * reach)
                     .contains(hedged);
    }
    return {!figures.isEmpty(),
            figures.size() == 1 && plain ? std::optional(figures.first()) : std::nullopt,
            figures.size() > 1 && figures.size() <= mostGrades && plain ? figures : QList<int>()};
}

QStringList takeDescribed(Spell& spell, const QString& description, bool withDamage) {
    static const QRegularExpression wound = caseless(
        R"(\b(?:(?<heals>heal|cure|mend)|suffer|inflict|cause|causing|deal|take|receive|sustain|give)\w{0,3} (?:\w+ ){0,2}?(?:an?|one) (?<grade>light|medium|heavy|incapacitating) wound)");
    static const QRegularExpression tires = caseless(
        R"(\b(?:target|victim|foe|opponent|anyone|all)\w*\b[^.]{0,80}?\b(?:lose|loses|suffers?) (?<count>an?|one|two|three|\d) (?:\S+term )?fatigue levels?)");
    static const QRegularExpression roll = caseless(
        R"(\b(?<trait>sta(?:mina)?|str(?:ength)?|dex(?:terity)?|quickness|qik|int(?:elligence)?|per(?:ception)?|pre(?:sence)?)(?: (?<die>stress|simple))? roll,? (?:of |against |at |vs\.? )(?:an )?(?:ease factor (?:of )?|ef )?(?<ease>\d{1,2})\b)");
    const QString text = excerpt(description, 0, 2000).simplified();
    const auto once = [&](const QRegularExpression& pattern) {
        const auto match = pattern.match(text);
        QString sentence = text.left(match.capturedStart()).section(". ", -1) + match.captured();
        if (sentence.contains(roll) || sentence.contains("fails", Qt::CaseInsensitive))
            sentence.clear(); // its "if" is the roll
        return match.hasMatch() && !pattern.match(text, match.capturedEnd()).hasMatch() &&
                       !sentence.contains(unsure())
                   ? match
                   : QRegularExpressionMatch();
    };
    Parts parts;
    if (const auto match = once(wound); match.hasMatch()) {
        std::optional<Grade> grade;
        takeParameter(grade, match.captured("grade"), gradeWords);
        parts << (match.capturedLength("heals") > 0
                      ? Part{part::Heal{grade.value_or(Grade::Light)}}
                      : Part{part::Wound{grade.value_or(Grade::Light)}});
    }
    if (const auto match = once(tires); match.hasMatch())
        parts << Part{part::Tire{
            parseNumber(match.captured("count"))
                .value_or(static_cast<int>(
                    QStringList{"two", "three"}.indexOf(match.captured("count").toLower()) + 2))}};
    const Parts taken = [&] {
        const auto match = roll.match(text);
        if (!match.hasMatch())
            return parts;
        const QString trait = match.captured("trait").left(3).toLower();
        Parts rolled{{part::Roll{trait == "qui" ? "qik" : trait, match.captured("ease").toInt(),
                                 match.captured("die") == "simple"}}};
        for (const Part& each : std::as_const(parts))
            rolled << Part{each.deed, each.as<part::Heal>() ? part::If::Always : part::If::Failed};
        return rolled;
    }();
    for (const Part& each : taken) {
        const bool plain = each.given == part::If::Always;
        if (const auto* dealt = each.as<part::Wound>(); dealt && plain)
            spell.wound = dealt->grade;
        else if (const auto* healed = each.as<part::Heal>())
            spell.heals = healed->grade;
        else if (const auto* tiring = each.as<part::Tire>(); tiring && plain)
            spell.tires = tiring->levels;
        else
            spell.does << each;
    }
    QStringList said;
    if (const auto damage = withDamage ? damageIn(text).plain : std::nullopt) {
        spell.damage = damage;
        said << phrase(tr("%1 is taken to do %2 damage, from its description."), quoted(spell.name),
                       signedText(*damage));
    }
    if (!taken.isEmpty())
        said << phrase(tr("From its description, %1 is taken to mean: %2."), quoted(spell.name),
                       summary(taken));
    return said;
}

void takeParameters(Spell& spell, const QString& description) {
    const auto match = parameters().match(description);
    if (!match.hasMatch())
        return;
    takeParameter(spell.range, match.captured(1), rangeWords);
    takeParameter(spell.duration, match.captured(2), durationWords);
    takeParameter(spell.target, match.captured(3), targetWords);
    spell.ritual = spell.ritual || (spell.level > 0 && match.capturedLength(4) > 0);
}

bool givesParameters(const QString& line) {
    const auto match = parameters().match(line);
    return match.hasMatch() && match.capturedStart() == 0 && match.capturedEnd() + 2 >= line.size();
}

QString passageOf(const Flow& flow, qsizetype from, qsizetype to) {
    constexpr qsizetype longest = 2000;
    QString text;
    for (const auto& [part, line] : flow.between(from, std::min(to, from + longest))) {
        if (line->apart && text.endsWith('.') && text.size() > 1 &&
            !givesParameters(text.trimmed()))
            break;
        text += part.isEmpty() ? part : ' ' + part;
    }
    return text;
}

} // namespace parma

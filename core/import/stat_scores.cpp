#include "import/spell_notation.h"
#include "import/stat_fields.h"
#include "import/stat_shapes.h"
#include "model/text.h"

namespace parma {
namespace {

/// A table's row without its empty cells and its experience. A header gives nothing.
QString abilityRow(const QString& row, QStringList& header) {
    static const QRegularExpression wall(R"( ?(?:\| ?)+)");
    static const QRegularExpression experience = caseless("e?xp\\.?|experience");
    QStringList cells = row.split(wall);
    if (!hasDigit(row) && cells.size() > 1) {
        header = cells;
        return {};
    }
    // A speciality may be blank, so the columns are counted from the right.
    if (const qsizetype column = header.indexOf(experience) + cells.size() - header.size();
        header.indexOf(experience) >= 0 && column > 0 &&
        cells.filter(QRegularExpression("^\\d")).size() > 1)
        cells.removeAt(column);
    return cells.join(" | ");
}

/// The lines of a list, without accents or the prose that may follow it.
QString listIn(const Section& section, BlockReading& reading) {
    static const QRegularExpression listLike(R"(\d ?(?:[(\[,;+|]|$)|^\d)");
    QString text;
    QStringList header;
    bool begun = false;
    bool inList = true;
    for (const TextLine& line : section.lines) {
        if (line.apart)
            inList = !begun || line.row || line.bullet || shapeOf(line.text) == section.label ||
                     (line.text.contains(listLike) && (inList || line.text.size() < 40));
        if (!inList)
            continue;
        begun = begun || hasDigit(line.text);
        text += (line.row && section.label == Label::Abilities ? abilityRow(line.text, header)
                                                               : line.text) +
                ' ';
        reading.use(line.number);
    }
    return withoutAccents(text).simplified();
}

struct NamedScore {
    QString name;
    double score = 0;
};

/// "Cr 10, Pe 18+3", "+3 Int", or a row of names over a row of numbers.
QList<NamedScore> namedScores(QString text, bool sums) {
    static const QRegularExpression asides = caseless(
        R"(\([^()]{0,200}\)|\[[^\[\]]{0,200}\]|\b\d{1,4} ?(?:xp|exp)\b|\b(?:scores?|values?|arts?|xp|exp|vis|techniques?|forms?|characteristics?)\b)");
    static const QString pattern = R"((\p{L}+)|([+-] ?\d{1,9})|(\d{1,9}))";
    static const QRegularExpression plain(pattern);
    static const QRegularExpression summed(pattern + R"((?: ?\+ ?(\d{1,9}))?)");
    QList<NamedScore> scores;
    QStringList names;
    QList<double> numbers;
    const auto pairUp = [&] {
        if (!names.isEmpty() && numbers.size() != names.size() &&
            (names.size() < 3 || numbers.size() % names.size() != 0))
            names = {names.last()};
        for (qsizetype index = 0; index < std::min(names.size(), numbers.size()); ++index)
            scores << NamedScore{names[index], numbers[index]};
        names.clear();
        numbers.clear();
    };
    std::optional<bool> scoreFirst;
    for (const QRegularExpressionMatch& match :
         (sums ? summed : plain).globalMatch(text.remove(asides))) {
        const bool isName = match.capturedLength(1) > 0;
        scoreFirst = scoreFirst.value_or(!isName);
        if (isName != *scoreFirst && !names.isEmpty() && !numbers.isEmpty())
            pairUp();
        if (!isName)
            numbers << parseNumber(match.captured(2)).value_or(0) + match.captured(3).toDouble() +
                           match.captured(4).toDouble();
        else if (!*scoreFirst || names.size() < numbers.size())
            names << match.captured(1);
    }
    pairUp();
    return scores;
}

/// Every Ability that has a score, as printed and without its speciality.
void keepAbilities(const QString& text, bool reversed, int line, BlockReading& reading) {
    static const QRegularExpression asides(R"([(\[][^()\[\]]{0,200}[)\]])");
    static const QString name = R"((?<name>\p{L}[\p{L} :'’&/-]{0,60}+))";
    static const QString score = R"((?<score>\d{1,9})(?: ?\+ ?(?<bonus>\d{1,9}))?)";
    static const QRegularExpression nameFirst(name + R"((?:\|[\p{L} ]{1,30}(?=\|))?[ :=|+]*+)" +
                                              score);
    static const QRegularExpression scoreFirst(score + "[ |]*+" + name);
    static const QRegularExpression tail("[ :-]+$");
    for (const QRegularExpressionMatch& match :
         (reversed ? scoreFirst : nameFirst).globalMatch(QString(text).remove(asides))) {
        reading.imported.keepAbility(
            reading.sheet, match.captured("name").remove(tail).simplified(),
            match.captured("score").toDouble() + match.captured("bonus").toDouble(), line);
    }
}

std::optional<Art> artNamed(const QString& name) {
    static const QHash<QString, QString> older{{"corporem", "Co"}, {"imagonem", "Im"}};
    return parseArt(older.value(name.toLower(), name));
}

} // namespace

void readCharacteristics(const Section& section, BlockReading& reading) {
    struct Characteristic {
        QString name;
        QStringList words;
        int Sheet::*member;
    };
    const QList<Characteristic> all{
        {tr("Intelligence"),
         {"int", "lnt", "intelligence", "cun", "cunning"},
         &Sheet::intelligence},
        {tr("Stamina"), {"sta", "stm", "stamina"}, &Sheet::stamina},
        {tr("Quickness"), {"qik", "oik", "qui", "quik", "qck", "quickness"}, &Sheet::quickness},
        {tr("Perception"), {"per", "perception"}, &Sheet::perception},
        {tr("Presence"), {"pre", "prs", "presence"}, &Sheet::presence},
        {tr("Communication"), {"com", "comm", "communication"}, &Sheet::communication},
        {tr("Strength"), {"str", "strength"}, &Sheet::strength},
        {tr("Dexterity"), {"dex", "dexterity"}, &Sheet::dexterity}};
    const QString text = listIn(section, reading);
    const QList<NamedScore> scores = namedScores(text, false);
    QStringList absent;
    bool twice = false;
    for (const Characteristic& each : all) {
        const auto found = std::ranges::find_if(scores, [&](const NamedScore& score) {
            return each.words.contains(score.name, Qt::CaseInsensitive);
        });
        if (found != scores.end()) {
            reading.sheet.*each.member = reading.figure(found->score, section.line(), each.name);
            reading.beast = reading.beast || found->name.startsWith("cun", Qt::CaseInsensitive);
            twice = twice || std::any_of(found, scores.end(), [&](const NamedScore& other) {
                        return other.name == found->name && other.score != found->score;
                    });
            if (each.member == &Sheet::intelligence)
                reading.sheet.nature = reading.beast ? Nature::Animal : Nature::Human;
            continue;
        }
        const auto mention =
            caseless("\\b(?:" + each.words.join('|') + R"()\b:? ?(n/?a\b|none|-+(?! ?\w))?)")
                .match(text);
        const bool needed = each.member == &Sheet::intelligence || each.member == &Sheet::stamina;
        if (mention.capturedLength(1) == 0 &&
            (needed || mention.hasMatch() ||
             (scores.size() + 1 >= all.size() && each.member != &Sheet::communication)))
            reading.warn(section.line(),
                         phrase(tr("%1 is missing, and is taken as 0."), each.name));
        else
            absent << each.name;
    }
    if (twice)
        reading.warn(section.line(),
                     tr("The Characteristics come twice, and only the first are read."));
    if (reading.beast) {
        reading.guess(tr("Cunning stands in for Intelligence."));
        reading.sheet.side = Side::Foe;
    }
    if (!absent.isEmpty())
        reading.guess(phrase(tr("Not given, and taken as 0: %1."), listText(absent)));
}

void readAbilities(const Section& section, BlockReading& reading) {
    static const QList<std::pair<QString, int Sheet::*>> members{
        {"parma", &Sheet::parma},
        {"penetration", &Sheet::penetration},
        {"concentration", &Sheet::concentration},
        {"finesse", &Sheet::finesse},
        {"certamen", &Sheet::certamen},
        {"magic theory", &Sheet::magicTheory},
        {"leadership", &Sheet::leadership}};
    static const QString aside = R"([(\[][^()\[\]]{0,200}[)\]])";
    static const QString name = R"(\b(?<name>)" + abilityPattern() + ")(?![a-z])";
    static const QString score = R"((?<score>\d{1,9})(?: ?\+ ?(?<bonus>\d{1,9}))?)";
    // An aside is matched too, so that a name within one is passed over.
    static const QRegularExpression nameFirst = caseless(
        aside + '|' + name + "(?<early> ?" + aside +
        R"(| \| [\p{L} ]{1,30}(?=\|)|(?::| -) ?\p{L}[\p{L} ]{0,30}(?= \d)| )" + formPattern() +
        R"((?= \d))?[ :=|-]*+(?:\+? ?)" + score + R"((?: ?\(\d+\))?(?<late> ?)" + aside + ")?)?");
    static const QRegularExpression scoreFirst =
        caseless(aside + '|' + score + "[ |]*+" + name + "(?<early>)(?<late> ?" + aside + ")?");
    static const QRegularExpression experience = caseless(R"(\b\d{1,4} ?e?xp\b)");
    const QString text = listIn(section, reading).remove(experience).simplified();
    const bool reversed = !text.isEmpty() && text[0].isDigit();
    keepAbilities(text, reversed, section.line(), reading);
    QStringList unscored;
    const auto isRead = [&](const QString& word) {
        return std::ranges::find(reading.abilities, word, &AbilityScore::name) !=
               reading.abilities.end();
    };
    for (const QRegularExpressionMatch& match :
         (reversed ? scoreFirst : nameFirst).globalMatch(text)) {
        const QString written = match.captured("name");
        const QString word = written.toLower().remove(" magica");
        if (word.isEmpty() || isRead(word))
            continue;
        const auto member =
            std::ranges::find(members, word, [](const auto& each) { return each.first; });
        if (match.capturedLength("score") == 0) {
            if (member != members.end() && !unscored.contains(written))
                unscored << written;
            continue;
        }
        const int value = reading.figure(
            match.captured("score").toDouble() + match.captured("bonus").toDouble(), section.line(),
            written, 0, word == "parma" ? limits::parma : limits::number);
        reading.abilities << AbilityScore{word, value,
                                          match.captured("early") + match.captured("late")};
        if (member != members.end())
            reading.sheet.*member->second = value;
        if (word == "parma")
            reading.sheet.parmaSpeciality = formNamedIn(reading.abilities.last().speciality);
    }
    for (const QString& written : std::as_const(unscored))
        if (!isRead(written.toLower().remove(" magica")))
            reading.warn(section.line(),
                         phrase(tr("%1 has no number, and is taken as 0."), written));
}

void readArts(const Section& section, BlockReading& reading) {
    const QList<NamedScore> scores = namedScores(listIn(section, reading), true);
    const int line = section.line();
    ByArt& arts = reading.sheet.arts;
    QList<Art> missing(allArts.begin(), allArts.end());
    for (const NamedScore& each : scores)
        if (const auto art = artNamed(each.name); art && missing.removeOne(*art))
            arts[*art] = reading.figure(std::abs(each.score), line,
                                        fullName(*art)); // a dash is only a separator here
    // A mistyped Art is known by its place in the customary order.
    for (qsizetype index = 0; index < std::min<qsizetype>(scores.size(), allArts.size()); ++index) {
        const NamedScore& each = scores[index];
        const Art due = allArts[index];
        if (const auto art = artNamed(each.name);
            art && (art == due || scores.size() != allArts.size() || !missing.contains(due) ||
                    arts[*art] == each.score))
            continue;
        if (scores.size() >= qsizetype(allArts.size()) && missing.removeOne(due)) {
            arts[due] = reading.figure(std::abs(each.score), line, fullName(due));
            reading.warn(line, phrase(tr("%1 is taken as %2, whose place it has."),
                                      quoted(each.name), fullName(due)));
        } else {
            reading.warn(line, phrase(tr("%1 is not an Art, and is left out."), quoted(each.name)));
        }
    }
    QStringList names;
    for (const Art art : std::as_const(missing))
        names << fullName(art);
    if (!names.isEmpty())
        reading.warn(line, phrase(tr("Missing, and taken as 0: %1."), listText(names)));
}

} // namespace parma

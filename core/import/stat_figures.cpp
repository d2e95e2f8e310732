#include "import/stat_fields.h"
#include "model/text.h"

namespace parma {
namespace {

QString valueIn(const Section& section) {
    return excerpt(section.paragraph(), 0, 2 * limits::nameLength);
}

void useValue(const Section& section, BlockReading& reading) {
    bool begun = false;
    for (const TextLine& line : section.lines) {
        // Only a value that plainly goes on takes up another line.
        if (begun && (line.apart || line.text.contains(':')))
            break;
        reading.use(line.number);
        begun = begun || !line.text.isEmpty();
    }
}

bool saysNone(const QString& text) {
    static const QRegularExpression none =
        caseless(R"(^(?:n/?a\b|none\b|not applicable|-+(?! ?\d)))");
    return text.contains(none);
}

std::optional<Realm> realmIn(const QString& text) {
    static const QRegularExpression realms =
        caseless(R"(\b(?:(magic)|(faerie|fairy)|(infernal)|(divine)))");
    const auto match = realms.match(text);
    return match.hasMatch() ? std::optional(static_cast<Realm>(match.lastCapturedIndex() - 1))
                            : std::nullopt;
}

/// How many levels down a word such as "Weary" is.
std::optional<int> levelsLostBy(const QString& text, const Track& track) {
    static const QRegularExpression words = caseless(
        R"(^(?:(fresh|ok|none)|(winded)|(weary)|(tired)|(dazed)|(unconscious))\b(?![ ,(\d)-]*+(?:winded|weary|unc)))");
    const auto match = words.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const int step = match.lastCapturedIndex() - 1;
    const QList<int> usual = Track{}.penalties;
    if (step == 0 || step > usual.size())
        return step == 0 ? 0 : track.length();
    return 1 + static_cast<int>(std::ranges::count_if(
                   track.penalties, [&](int each) { return each > usual[step - 1]; }));
}

} // namespace

int readFigure(const Section& section, const QString& what, int lowest, BlockReading& reading) {
    static const QRegularExpression pattern = caseless(
        R"(^(?<words>(?:[^\d()+-]|\([^()]*\)|-(?=\p{L})){0,40}?)(?<number>[+-]? ?\d{1,9})(?<sum>(?: ?\+ ?\d{1,9}){0,4})(?:[^=()]{0,60}= ?(?<total>[+-]? ?\d{1,9}))?(?<range> ?(?:to\b|or\b|/|-) ?[+-]? ?(?:\d|size))?)");
    const QString text = valueIn(section);
    const auto match = pattern.match(text);
    useValue(section, reading);
    if (saysNone(text)) {
        reading.guess(phrase(tr("%1 does not apply, and is taken as 0."), what));
        return 0;
    }
    if (!match.hasMatch()) {
        reading.warn(section.line(), phrase(tr("%1 has no number, and is taken as 0."), what));
        return 0;
    }
    double number = parseNumber(match.captured("number")).value_or(0);
    for (const QString& part : match.captured("sum").split('+'))
        number += part.toDouble();
    if (const auto total = parseNumber(match.captured("total")))
        number = *total;
    // One who grows and shrinks has his other figures printed for Size 0.
    if (section.label == Label::Size && number < 0 && match.captured("range").contains('+'))
        number = 0;
    const int value = reading.figure(number, section.line(), what, lowest);
    static const QRegularExpression another(R"(^[^(]*\d)");
    const bool worded = !match.captured("words").trimmed().isEmpty();
    if (match.capturedLength("range") > 0 ||
        (worded && text.mid(match.capturedEnd()).contains(another)))
        reading.warn(section.line(),
                     phrase(tr("%1 has more than one value, and is taken as %2."), what, value));
    else if (match.capturedLength("sum") > 0 || worded)
        reading.guess(phrase(tr("%1 is taken as %2, from %3."), what, value, quoted(text)));
    return value;
}

void readMight(const Section& section, BlockReading& reading) {
    reading.sheet.might = readFigure(section, tr("Might"), 0, reading);
    if (const auto realm = realmIn(section.head + ' ' + excerpt(valueIn(section), 0, 30)))
        reading.sheet.realm = realm;
}

void readRealm(const Section& section, BlockReading& reading) {
    if (const auto realm = realmIn(valueIn(section)); realm && !reading.sheet.realm) {
        reading.sheet.realm = realm;
        useValue(section, reading);
    }
}

void readConfidence(const Section& section, BlockReading& reading) {
    static const QRegularExpression both =
        caseless(R"(^\+?(\d{1,9}) ?[(/,|] ?(?:points:? )?(\d{1,9}))");
    Sheet& sheet = reading.sheet;
    if (const auto match = both.match(valueIn(section)); match.hasMatch()) {
        useValue(section, reading);
        sheet.confidenceScore =
            reading.figure(match.captured(1).toInt(), section.line(), tr("Confidence"), 0);
        sheet.confidence =
            reading.figure(match.captured(2).toInt(), section.line(), tr("Confidence"), 0);
        return;
    }
    const int number = readFigure(section, tr("Confidence"), 0, reading);
    const bool isScore = section.head.contains("score", Qt::CaseInsensitive);
    if (isScore)
        sheet.confidenceScore = number;
    if (!isScore || sheet.confidence == 0)
        sheet.confidence = number;
}

void readWarping(const Section& section, BlockReading& reading) {
    static const QRegularExpression points =
        caseless(R"(^\+?\d{1,9} ?[(/,|] ?(?:points:? )?(\d{1,9}))");
    reading.sheet.warpingScore = readFigure(section, tr("Warping Score"), 0, reading);
    reading.warping = reading.figure(points.match(valueIn(section)).captured(1).toInt(),
                                     section.line(), tr("Warping"), 0);
}

void readResistance(const Section& section, BlockReading& reading) {
    static const QRegularExpression holy = caseless("relic|faith");
    Sheet& sheet = reading.sheet;
    const int resistance = readFigure(section, tr("Magic Resistance"), 0, reading);
    if (resistance == 0 || sheet.kind == Kind::Magus || resistance == sheet.might)
        return;
    if (sheet.might > 0)
        return reading.warn(section.line(),
                            phrase(tr("Magic Resistance %1 is left out. It comes from Might %2."),
                                   resistance, sheet.might));
    sheet.might = resistance;
    sheet.kind = Kind::Creature;
    if (valueIn(section).contains(holy))
        sheet.realm = Realm::Divine;
    reading.warn(section.line(), phrase(tr("Magic Resistance %1 is taken as Might %1, which "
                                           "resists alike but can be stripped."),
                                        resistance));
}

void readArmour(const QString& text, BlockReading& reading) {
    constexpr int bestArmour = 9;
    static const QRegularExpression worn = caseless(
        R"((?<!no |without |natural )\barmou?r\b|\b(?:chain ?mail|mail|hauberk|gambeson|quilted|(?:heavy|reinforced) leather|(?:metal|leather) scale)\b)");
    static const QRegularExpression stated = caseless(R"(\bprot(?:ection)?\.?:? ?\+?(\d{1,2})\b)");
    Sheet& sheet = reading.sheet;
    if (reading.beast || !text.contains(worn))
        return;
    static const QRegularExpression tough = caseless(R"(tough\s*(\(.*)?)");
    const int bare = sheet.stamina + (sheet.virtues.indexOf(tough) >= 0 ? bonusForTough : 0);
    const auto protection = parseNumber(stated.match(text).captured(1));
    sheet.armour = protection.value_or(std::clamp(sheet.soak - bare, 0, bestArmour));
    if (!protection && sheet.armour > 0)
        reading.guess(phrase(tr("Armour is taken to give %1 of the Soak."), sheet.armour));
}

std::optional<int> sizeByWounds(const Section& section) {
    constexpr int stepAtSizeZero = 5;
    static const QRegularExpression light(R"(^\D{0,12}1 ?\( ?1 ?- ?(\d{1,3}) ?\))");
    const auto step = parseNumber(light.match(valueIn(section)).captured(1));
    return step ? std::optional(*step - stepAtSizeZero) : std::nullopt;
}

void readSizeFromWounds(const Section& section, BlockReading& reading) {
    if (const auto size = sizeByWounds(section)) {
        useValue(section, reading);
        reading.sheet.size = *size;
        if (*size != 0)
            reading.guess(
                phrase(tr("Size is taken as %1, from the Wound Penalties."), signedText(*size)));
    }
}

void readTrack(const Section& section, BlockReading& reading) {
    static const QRegularExpression levels = caseless(
        R"(^(?:ok|fresh|unhurt)\b(?: ?\(0\))?((?:[\s\d,;/|()+-]|ok\b|winded|weary|tired|dazed|hurt|light|medium|heavy|wounds)++)(?:unc|inc|ko\b|dead|destr|ban|disp|\.|$))");
    static const QRegularExpression digits(R"(\d{1,4})");
    static const QRegularExpression tireless =
        caseless(R"(tireless|(?:not|never|n't) (?:tire|suffer|get|lose|become)|immune|no fatigue)");
    static const QRegularExpression rollTotal(R"(^[+-]? ?\d+$)");
    const bool fatigue = section.label == Label::Fatigue;
    Track& track = fatigue ? reading.sheet.fatigueTrack : reading.sheet.bodyTrack;
    const QString text = valueIn(section);
    Track found{.penalties = {}};
    for (const QRegularExpressionMatch& match : digits.globalMatch(levels.match(text).captured(1)))
        found.penalties << -match.captured().toInt();
    if (!found.penalties.isEmpty() && found.length() <= limits::trackLength) {
        track = found;
    } else if (fatigue && (saysNone(text) || text.contains(tireless))) {
        reading.sheet.tireless = true;
    } else if (const auto lost = levelsLostBy(text, track);
               fatigue && lost && found.penalties.isEmpty()) {
        reading.fatigue = *lost;
    } else {
        // The fourth edition also has a Fatigue total, which is no level.
        if (!text.contains(rollTotal) || section.head.contains("level", Qt::CaseInsensitive))
            reading.warn(section.line(),
                         tr("These levels were not read, so the usual ones are used."));
        return;
    }
    useValue(section, reading);
}

void readPresentFatigue(const Section& section, BlockReading& reading) {
    const Track& track = reading.sheet.fatigueTrack;
    const auto named = levelsLostBy(valueIn(section), track);
    useValue(section, reading);
    reading.fatigue =
        named ? *named : std::min(readFigure(section, tr("Fatigue"), 0, reading), track.length());
}

void readWounds(const Section& section, BlockReading& reading) {
    constexpr int mostOfAGrade = 50;
    static const QRegularExpression ranges(R"(\d ?- ?\d+ ?[),|]|^OK\b)");
    static const QRegularExpression wound = caseless(
        R"((?:(?<![-\d])(\d{1,4}|one|two|three|four|five) ?x? ?)?\b(light|medium|heavy|incapacitating)\b(?: wounds?)?(?: ?[x×:(|] ?x?(\d{1,4})| (\d{1,4})(?= ?(?:[,;.]|$)))?)");
    static const QStringList counts{"one", "two", "three", "four", "five"};
    const QString text = valueIn(section);
    if (text.contains(ranges))
        return;
    bool read = text.isEmpty() || saysNone(text) || text == "0";
    for (const QRegularExpressionMatch& match : wound.globalMatch(text)) {
        const QString written = match.capturedLength(1) > 0 ? match.captured(1).toLower()
                                                            : match.captured(3) + match.captured(4);
        const int count =
            written.isEmpty() ? 1 : parseNumber(written).value_or(counts.indexOf(written) + 1);
        for (const Grade grade : allGrades)
            if (match.captured(2).toLower() == gradeWords[static_cast<size_t>(grade)])
                reading.wounds << QList<Injury>(reading.figure(count, section.line(),
                                                               tr("The number of wounds"), 0,
                                                               mostOfAGrade),
                                                {grade});
        read = true;
    }
    if (read)
        useValue(section, reading);
    else
        reading.warn(section.line(),
                     tr("These wounds were not read. Write them as in “2 light, 1 medium”."));
}

/// The names, as printed. Prose may follow the list, after a blank line.
static void keepVirtues(const Section& section, BlockReading& reading) {
    static const QRegularExpression entry(R"((?:\([^()]{0,200}\)|[^,;|\n])++)");
    // The fourth edition prints a cost beside each.
    static const QRegularExpression edges(R"(^\s*+(?:[+-]\d )?|(?: \(?[+-]\d\)?)?[ .*]{0,9}$)");
    static const QRegularExpression nothing = caseless(R"(^(?:none\b|n/a\b|\P{L}*$))");
    QString text;
    for (const TextLine& line : section.lines) {
        if (line.apart && !line.bullet && !line.row && !text.trimmed().isEmpty())
            break;
        text += (line.bullet || line.row ? '\n' : ' ') + line.text;
    }
    QStringList& virtues = reading.sheet.virtues;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        const QString name = match.captured().remove(edges).simplified();
        // What is longer than any name is a remark.
        if (name.contains(nothing) || name.size() > limits::nameLength || virtues.contains(name))
            continue;
        Imported::requireRoom(reading.sheet, tr("Virtues and Flaws"), virtues.size() + 1);
        virtues << name;
        reading.use(section.line());
    }
}

void readVirtues(const Section& section, BlockReading& reading) {
    keepVirtues(section, reading);
    static const QRegularExpression virtue = caseless(
        R"(\bdeficien(?:t|cy)(?:\s(?:technique|form|art|in|with)\b)?[\s(:,\[-]*+(?<art>\w*)|\bmagical\sfocus[\s(:,\[-]*+(?:(?:in|with|m(?:aj|in)or)[\s,):(]++)?(?<focus>\w*))");
    QList<TextLine> lines = section.lines;
    for (TextLine& line : lines)
        line.text = withoutAccents(line.text);
    const Flow flow(lines);
    for (const QRegularExpressionMatch& match : virtue.globalMatch(flow.text())) {
        const int line = flow.lineAt(match.capturedStart()).number;
        reading.use(line);
        if (match.captured("focus").compare("certamen", Qt::CaseInsensitive) == 0)
            reading.sheet.tremere = true;
        else if (match.capturedStart("focus") >= 0)
            reading.hasFocus = true;
        else if (const auto art = parseArt(match.captured("art")); !art)
            reading.warn(line,
                         phrase(tr("%1 names no Art, and is left out."), quoted(match.captured())));
        else if (!reading.sheet.deficient.contains(*art))
            reading.sheet.deficient << *art;
    }
}

} // namespace parma

#include "import/stat_fields.h"

#include "import/matching.h"
#include "import/spell_notation.h"
#include "model/text.h"

namespace parma {
namespace {

using Match = QRegularExpressionMatch;

/// A shape that figures have and prose has not, and how to see that the sheet holds them.
struct Tell {
    QRegularExpression pattern;
    bool (*isHeld)(const Match& match, const BlockReading& reading);
};

bool holdsSpell(const Match& match, const BlockReading& reading) {
    const Sheet& sheet = reading.sheet;
    const auto arts = parseArtsNotation(match.captured(1));
    return std::ranges::any_of(sheet.spells + sheet.items + sheet.powers, [&](const Spell& each) {
        return each.level == match.captured(2).toInt() && (!arts || arts->arts == each.arts);
    });
}

bool holdsWeapon(const Match& match, const BlockReading& reading) {
    return std::ranges::any_of(reading.sheet.weapons, [&](const Weapon& each) {
        return each.attack == parseNumber(match.captured(1)) &&
               each.defence == parseNumber(match.captured(2));
    });
}

bool holdsPower(const Match& match, const BlockReading& reading) {
    return !reading.powerHeads.filter(match.captured().simplified()).isEmpty();
}

bool holdsAbility(const Match& match, const BlockReading& reading) {
    return std::ranges::count(reading.abilities, match.captured(1).toLower(), &AbilityScore::name) >
           0;
}

const QList<Tell>& tells() {
    static const QList<Tell> all{
        {QRegularExpression(R"(\(\s?()" + artsPattern() +
                            R"(|\w{4})\s?(\d{1,3})\s?(?:/|\))\s?[+-]\s?\d+\)?)"),
         holdsSpell},
        {caseless(
             R"(\b(?:attack|atk):?\s([+-]?\d{1,3}),\s(?:defen[cs]e|dfn):?\s([+-]?\d{1,3}),\sdam\w*)"),
         holdsWeapon},
        {caseless(R"(\b(\p{L}{2,30}+)[,:]?\s\d{1,2}\s?points?,\s?init\b)"), holdsPower},
        {QRegularExpression(
             R"(\b(Parma|Penetration|Concentration|Finesse)(?:\sMagica)?\s\d{1,2}\s\(\p{L}[^()]{0,40}\),)"),
         holdsAbility},
        {caseless(R"(\bmight:\s?(\d{1,3}))"), [](const Match& match, const BlockReading& reading) {
             return reading.sheet.might == match.captured(1).toInt();
         }}};
    return all;
}

/// In these, nothing but figures is expected.
bool isOfFigures(Label label) {
    return label >= Label::Characteristics && label <= Label::Resistance &&
           label != Label::Powers && label != Label::Spells && label != Label::Combat;
}

class Leftovers {
public:
    explicit Leftovers(BlockReading& reading) : m_reading(reading) {
        for (const Warning& warning : std::as_const(reading.imported.warnings))
            m_warned << warning.line;
    }

    void seekTells(const Section& section) {
        constexpr int lead = 24;
        const Flow flow(section.lines);
        for (const Tell& tell : tells())
            for (const Match& match : tell.pattern.globalMatch(flow.text()))
                if (const qsizetype at = match.capturedStart();
                    !m_warned.contains(flow.lineAt(at).number) && !tell.isHeld(match, m_reading)) {
                    const qsizetype from = std::max(
                        flow.startOfLine(at),
                        flow.text().lastIndexOf(' ', std::max<qsizetype>(0, at - lead)) + 1);
                    report(excerpt(flow.text(), from, match.capturedEnd() - from),
                           flow.lineAt(at).number);
                }
    }

    void seekUnusedLines(const Section& section) {
        static const QRegularExpression figures(
            R"(^\p{Lu}[\p{L} ]{1,30}: ?[+-]?\d{1,3}(?: ?\([^()]*\))?$|^(?:[\p{L} :']{0,30}[+-]?\d{1,3}(?: ?\([^()]*\))?[,;] ?){2}|^[+-]\d{1,3}[,;])");
        for (const TextLine& line : section.lines)
            if (!m_reading.imported.usedLines.contains(line.number) &&
                excerpt(line.text, 0, 300).contains(figures))
                report(line.text, line.number);
    }

private:
    void report(const QString& text, int line) {
        if (m_warned.contains(line))
            return;
        m_warned << line;
        m_reading.warn(line,
                       phrase(tr("%1 looks like figures, and is not on the sheet."), quoted(text)));
    }

    BlockReading& m_reading;
    QSet<int> m_warned;
};

} // namespace

void reportLeftovers(const QList<Section>& sections, BlockReading& reading) {
    Leftovers leftovers(reading);
    for (const Section& section : sections) {
        // Natural weapons and new spells are described there, and listed elsewhere.
        if (section.label != Label::Reference ||
            (reading.sheet.weapons.isEmpty() && reading.sheet.spells.isEmpty()))
            leftovers.seekTells(section);
        if (isOfFigures(section.label))
            leftovers.seekUnusedLines(section);
    }
}

} // namespace parma

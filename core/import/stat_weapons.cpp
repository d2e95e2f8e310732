#include "import/stat_fields.h"
#include "import/weapon_kinds.h"
#include "model/fight.h"
#include "model/text.h"

namespace parma {
namespace {

enum class CombatTotal { Initiative, Attack, Defence, Damage, Other };
/// As written, by CombatTotal.
using CombatTotals = std::map<CombatTotal, QString>;

const QString combatWords =
    R"(\b(?:(init(?:iative)?)|(attack|atk|att)|(defen[cs]e|dfn|def)|(damage|dam|dmg)|(fat|load|range))(?![a-z]))";
const QString combatValue = R"((?:[+-]?\s?\d{1,9}|n/?a\b|none\b|-+))";

CombatTotal totalIn(const QRegularExpressionMatch& match) {
    int group = 1;
    while (match.capturedLength(group) == 0)
        ++group;
    return static_cast<CombatTotal>(group - 1);
}

int abilityWith(const QString& name, const WeaponKind* kind, const QList<AbilityScore>& abilities) {
    static const QRegularExpression combat("brawl|weapon|bow");
    for (const AbilityScore& each : abilities)
        if (each.name.contains(combat) &&
            (name.startsWith(each.name + " (", Qt::CaseInsensitive) ||
             each.speciality.contains('(' + name + ')', Qt::CaseInsensitive)))
            return each.score;

    for (const QString& start : (kind ? kind->ability : "brawl").split('|'))
        for (const AbilityScore& each : abilities)
            if (each.name.startsWith(start))
                return each.score;
    return 0;
}

class WeaponReader {
    Q_DECLARE_TR_FUNCTIONS(parma::WeaponReader)

public:
    explicit WeaponReader(BlockReading& reading) : m_reading(reading) {}
    void read(const Section& section);

private:
    bool readHeader(const TextLine& line);
    bool readRow(const TextLine& line);
    void readEntries(const Flow& flow);
    void take(QString name, const CombatTotals& totals, int line);
    void guessTheRest(Weapon& weapon);
    void flag(const QString& text, int line);

    BlockReading& m_reading;
    QList<CombatTotal> m_columns;
    QSet<int> m_seen;
    QStringList m_forms;
};

void WeaponReader::flag(const QString& text, int line) {
    m_reading.warn(line, phrase(tr("%1 was not read. Write a weapon as in “Axe: Init +1, Attack "
                                   "+9, Defense +8, Damage +7”."),
                                quoted(text)));
}

bool WeaponReader::readHeader(const TextLine& line) {
    static const QRegularExpression word = caseless(combatWords);
    if (hasDigit(line.text))
        return false;
    QList<CombatTotal> columns;
    for (const QRegularExpressionMatch& match : word.globalMatch(line.text)) {
        // "Weapon/Attack" heads the names.
        if (totalIn(match) == CombatTotal::Initiative && columns.size() == 1)
            columns.clear();
        columns << totalIn(match);
    }
    if (columns.size() < 3 || line.text.endsWith('.') || line.text.contains(','))
        return false;
    m_columns = columns;
    m_reading.use(line.number);
    return true;
}

bool WeaponReader::readRow(const TextLine& line) {
    static const QRegularExpression value =
        caseless(R"((?<= )(?:)" + combatValue + R"((?= |$)|(?<=\| )(?=\|)))");
    QStringList values;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : value.globalMatch(line.text)) {
        if (values.isEmpty())
            start = match.capturedStart();
        values << (match.capturedLength() > 0 ? match.captured() : "-");
    }
    if (m_columns.isEmpty() || values.size() < 3 || line.text.contains("init", Qt::CaseInsensitive))
        return false;
    CombatTotals totals;
    for (qsizetype index = 0; index < m_columns.size(); ++index)
        totals[m_columns[index]] = values.value(index, "-");
    take(line.text.left(start), totals, line.number);
    return true;
}

void WeaponReader::readEntries(const Flow& flow) {
    constexpr int widestGap = 40;
    static const QRegularExpression total =
        caseless(combatWords + R"([:.=]?[\s|]*+(?<value>)" + combatValue +
                 R"((?: ?[+-] ?[(a-z][^,;\n]{0,20})?|(?=,|\+ ?\(|var|spec|\n|$)))");
    static const QRegularExpression lastEnd(R"(^.*(?:[;.] |^\([^()]*\),? |^, ))");
    const QString& text = flow.text();
    CombatTotals totals;
    QString name;
    int line = 0;
    qsizetype end = 0;
    const auto finish = [&] {
        if (totals.size() >= 3 || (totals.size() == 2 && totals.contains(CombatTotal::Initiative)))
            take(name, totals, line);
        else if (totals.contains(CombatTotal::Initiative) && name.isEmpty())
            m_reading.sheet.initiative = m_reading.figure(
                parseNumber(totals[CombatTotal::Initiative]).value_or(0), line, tr("Initiative"));
        else
            m_seen.remove(line);
        totals.clear();
    };
    for (const QRegularExpressionMatch& match : total.globalMatch(text)) {
        const qsizetype at = match.capturedStart();
        const qsizetype start = flow.startOfLine(at);
        const bool newLine = start > end && (at > start || flow.lineAt(at).bullet);
        if (totals.contains(totalIn(match)) || at - end > widestGap ||
            (newLine && flow.lineAt(at).apart))
            finish();
        if (totals.empty()) {
            const qsizetype from = at == start && start > end ? flow.startOfLine(start - 1) : start;
            name = text.mid(std::max(from, end), at - std::max(from, end))

                       .simplified()
                       .remove(lastEnd);
            line = flow.lineAt(at).number;
        }
        totals[totalIn(match)] = match.captured("value");
        m_seen << flow.lineAt(at).number;
        if (totals.size() > 2)
            m_reading.use(flow.lineAt(at).number);
        end = match.capturedEnd();
    }
    finish();
}

void WeaponReader::take(QString name, const CombatTotals& totals, int line) {
    static const QRegularExpression edges(R"(^[\s,;|]+|[\s,;:|(-]+$)");
    static const QRegularExpression sentence = caseless(R"( (?:are|is|has|have|of)$)");
    static const QRegularExpression plain = caseless('^' + combatValue + '$');
    static const QRegularExpression leading(R"(^[+-]?\s?\d+)");
    Imported::requireRoom(m_reading.sheet, tr("weapons"), m_reading.sheet.weapons.size() + 1);
    name = excerpt(name, 0, 2 * limits::nameLength).remove(edges).replace(": (", " (");
    if (name.contains(sentence))
        return flag(name, line);
    Weapon weapon{.name = name.isEmpty() ? tr("Weapon") : m_reading.imported.shortened(name, line)};
    bool doubtful = !totals.contains(CombatTotal::Initiative) ||
                    (totals.contains(CombatTotal::Attack) && !totals.contains(CombatTotal::Damage));
    const auto numberOf = [&](CombatTotal which) -> std::optional<int> {
        const auto found = totals.find(which);
        if (found == totals.end())
            return std::nullopt;
        doubtful = doubtful || !found->second.contains(plain);
        const auto number = parseNumber(leading.match(found->second).captured().simplified());
        return number ? std::optional(m_reading.figure(*number, line, quoted(name))) : std::nullopt;
    };
    weapon.initiative = numberOf(CombatTotal::Initiative).value_or(0);
    weapon.attack = numberOf(CombatTotal::Attack);
    weapon.damage = numberOf(CombatTotal::Damage).value_or(0);
    const auto defence = numberOf(CombatTotal::Defence);
    weapon.defence = defence.value_or(m_reading.sheet.quickness);
    if (doubtful)
        m_reading.warn(line,
                       phrase(tr("A total of %1 is not a plain number. Check it on the sheet."),
                              quoted(weapon.name)));
    if (!defence)
        m_reading.guess(
            phrase(tr("%1 has no Defence, so Quickness is taken."), quoted(weapon.name)));
    guessTheRest(weapon);
    if (m_reading.sheet.weapons.isEmpty())
        m_reading.sheet.initiative = weapon.initiative;
    QStringList taken;
    for (const Weapon& other : std::as_const(m_reading.sheet.weapons))
        taken << other.name;
    weapon.name = distinctName(weapon.name, taken); // an attack picks its weapon by name
    m_reading.sheet.weapons << weapon;
    m_reading.weaponLines << line;
}

void WeaponReader::guessTheRest(Weapon& weapon) {
    static const QRegularExpression mounted = caseless(R"((?<!not |un-)\b(?:mounted|horseback)\b)");
    const WeaponKind* kind = kindOfWeapon(weapon.name);
    weapon.ability = abilityWith(weapon.name, kind, m_reading.abilities);
    weapon.missile = kind && kind->missile;
    weapon.mounted = weapon.name.contains(mounted);
    if (kind && weapon.attack)
        weapon.form = kind->material(m_reading.beast);
    if (weapon.form)
        m_forms << phrase("%1 (%2)", weapon.name, fullName(*weapon.form));
    weapon.missileDefence = likelyMissileDefence(weapon, m_reading.sheet.quickness);
    if (weapon.missileDefence) {
        m_reading.guess(phrase(tr("With %1, Defence against missiles is taken as %2."),
                               quoted(weapon.name), signedText(*weapon.missileDefence)));
    }
}

void WeaponReader::read(const Section& section) {
    static const QRegularExpression weaponLike =
        caseless(R"(\binit\b|\b(?:atk|dfn)\b|^[^.]{1,40}[:|][^.]*[+-]\d+[,/ |]+\D{0,10}[+-]\d)");
    QList<TextLine> rest;
    for (const TextLine& line : section.lines)
        if (!readHeader(line) && !readRow(line))
            rest << line;
    if (!rest.isEmpty())
        readEntries(Flow(rest));
    for (const TextLine& line : std::as_const(rest))
        if (!m_seen.contains(line.number) && !m_reading.imported.usedLines.contains(line.number) &&
            hasDigit(line.text) && (line.row || line.text.contains(weaponLike)))
            flag(line.text, line.number);
    if (m_reading.sheet.weapons.isEmpty() && !section.paragraph().isEmpty() &&
        !hasDigit(section.paragraph()))
        m_reading.guess(phrase(tr("There is no weapon in %1."), quoted(section.paragraph())));
    if (!m_reading.sheet.weapons.isEmpty())
        m_reading.use(section.line());
    if (!m_forms.isEmpty())
        m_reading.guess(phrase(tr("What a weapon is made of is guessed from its name: %1."),
                               listText(m_forms)));
}

} // namespace

void readWeapons(const Section& section, BlockReading& reading) {
    WeaponReader(reading).read(section);
}

} // namespace parma

#include "import/stat_block.h"

#include "import/stat_fields.h"
#include "import/stat_mending.h"
#include "import/stat_owners.h"
#include "import/stat_shapes.h"
#include "model/text.h"
#include "scenario/input_error.h"

namespace parma {
namespace {

QString openingOf(const Section& section) {
    return quoted((section.head + ' ' + section.paragraph().left(limits::nameLength)).simplified());
}

class BlockReader {
    Q_DECLARE_TR_FUNCTIONS(parma::BlockReader)

public:
    BlockReader(Block block, Imported& imported) : m_block(std::move(block)), m_reading{imported} {
        for (Section& section : m_block.sections) {
            if ((section.label >= Label::Combat && section.label <= Label::Powers) ||
                section.label == Label::Virtues)
                for (TextLine& line : section.lines)
                    line.text = unjoined(line.text);
            m_fields[section.label] << section;
        }
    }
    void read(const QStringList& raw);

private:
    bool has(Label label) const { return m_fields.contains(label); }
    QList<Section> every(Label label);
    std::optional<Section> only(Label label);
    void readName();
    void readScores();
    void readCondition();
    void readLists();
    void reportGaps();
    void keepSource(const QStringList& raw);

    Block m_block;
    BlockReading m_reading;
    Sheet& m_sheet = m_reading.sheet;
    std::map<Label, QList<Section>> m_fields;
};

/// What has no label counts only where nothing has one.
QList<Section> BlockReader::every(Label label) {
    const QList<Section> all = has(label) ? m_fields[label] : QList<Section>();
    const bool labelled = std::ranges::any_of(
        all, [](const Section& each) { return !each.isUnlabelled() && holdsFigures(each); });
    QList<Section> taken;
    for (const Section& section : all)
        if (labelled && section.isUnlabelled() && label != Label::Powers)
            m_reading.warn(
                section.line(),
                phrase(tr("%1 stands apart from its label, and is left out."), openingOf(section)));
        else
            taken << section;
    return taken;
}

/// A field that he has once. A list may come in parts, such as Techniques and Forms.
std::optional<Section> BlockReader::only(Label label) {
    const bool list = label == Label::Abilities || label == Label::Arts;
    std::optional<Section> whole;
    QSet<QString> heads;
    for (const Section& section : every(label)) {
        const bool goesOn =
            label == Label::Characteristics && whole && shapeOf(section.paragraph()) == label &&
            !whole->text().contains(section.paragraph().left(3), Qt::CaseInsensitive);
        const bool part = section.isUnlabelled() || goesOn ||
                          (list && !heads.contains(section.head) && !section.head.contains('('));
        if (!whole)
            whole = section;
        else if (part)
            whole->lines << section.lines;
        else if (hasDigit(section.paragraph()))
            m_reading.warn(section.line(),
                           tr("This label comes a second time, and only the first is read."));
        heads << section.head;
    }
    return whole;
}

void BlockReader::readName() {
    static const QRegularExpression example = caseless("^(?:example|familiar): ?");
    TextLine name = m_block.title;
    if (has(Label::Name)) {
        const Section& section = m_fields[Label::Name].first();
        const TextLine given = section.lines.value(section.lines.first().text.isEmpty() ? 1 : 0);
        name = given.text.isEmpty() ? name : given;
    }
    m_sheet.name = m_reading.imported.shortened(
        name.text.remove(example).section(" |", 0, 0).trimmed(), name.number);
    if (name.mayBeHeader)
        m_reading.warn(name.number,
                       phrase(tr("%1 is taken as the name, but may be the header of a page."),
                              quoted(m_sheet.name)));
    if (!m_sheet.name.isEmpty())
        return m_reading.use(name.number);
    m_sheet.name = tr("Unnamed");
    m_reading.warn(m_block.firstLine,
                   tr("No name was found. Put it on a line of its own, above the block."));
}

void BlockReader::readScores() {
    static const QRegularExpression tremere =
        caseless(R"((?:^|\b(?:of|house|ex) |[(,] ?)tremere\b)");
    for (const auto& [label, reader] : {std::pair{Label::Characteristics, &readCharacteristics},
                                        {Label::Abilities, &readAbilities},
                                        {Label::Might, &readMight},
                                        {Label::Warping, &readWarping},
                                        {Label::Realm, &readRealm}})
        if (const auto section = only(label))
            reader(*section, m_reading);
    if (const auto section = only(Label::Arts); section && holdsFigures(*section))
        readArts(*section, m_reading);
    else
        m_fields.erase(Label::Arts);
    for (const Section& section : every(Label::Confidence))
        readConfidence(section, m_reading);
    for (const Section& section : every(Label::Virtues))
        readVirtues(section, m_reading);

    m_sheet.initiative = m_sheet.quickness;
    for (const auto& [label, member, what] :
         {std::tuple{Label::Soak, &Sheet::soak, tr("Soak")},
          {Label::Size, &Sheet::size, tr("Size")},
          {Label::Initiative, &Sheet::initiative, tr("Initiative")},
          {Label::Encumbrance, &Sheet::encumbrance, tr("Encumbrance")}})
        if (const auto section = only(label))
            m_sheet.*member = readFigure(*section, what, -limits::number, m_reading);
    m_sheet.encumbrance = std::abs(m_sheet.encumbrance); // some print it as the penalty
    QString gear;
    for (const Section& section : std::as_const(m_block.sections))
        if (section.label == Label::Equipment || section.label == Label::Soak)
            gear += section.paragraph() + ' ';
    readArmour(gear, m_reading);

    const bool magus = has(Label::Arts) || m_sheet.parma > 0;
    m_sheet.kind = magus ? Kind::Magus : (has(Label::Might) ? Kind::Creature : Kind::Mundane);
    if (const auto section = only(Label::Resistance))
        readResistance(*section, m_reading);
    if (const auto house = only(Label::House); house && house->paragraph().contains(tremere)) {
        m_sheet.tremere = true;
        m_reading.use(house->line());
    }
    // The House may also stand under his name, with no colon.
    if (has(Label::None))
        for (const TextLine& line : std::as_const(m_fields[Label::None].first().lines))
            m_sheet.tremere =
                m_sheet.tremere || line.text.compare("house tremere", Qt::CaseInsensitive) == 0;
    m_sheet.tremere = magus && (m_sheet.tremere || m_sheet.name.contains(tremere));
    if (m_sheet.kind != Kind::Creature)
        m_sheet.realm.reset();
}

void BlockReader::readCondition() {
    if (const auto section = only(Label::WoundPenalties); section && !has(Label::Size))
        readSizeFromWounds(*section, m_reading);
    for (const Section& section : every(Label::Fatigue))
        readTrack(section, m_reading);
    if (m_sheet.kind == Kind::Creature && has(Label::WoundPenalties) && !has(Label::Fatigue)) {
        m_sheet.tireless = true;
        m_reading.guess(
            tr("With wound penalties but no Fatigue levels, this character is taken not to tire."));
    }
    for (const auto& [label, reader] : {std::pair{Label::Body, &readTrack},
                                        {Label::Wounds, &readWounds},
                                        {Label::PresentFatigue, &readPresentFatigue}})
        if (const auto section = only(label))
            reader(*section, m_reading);
}

void BlockReader::readLists() {
    if (m_sheet.kind == Kind::Mundane && has(Label::Spells))
        m_fields[Label::Spells].removeIf([&](const Section& section) {
            if (section.isUnlabelled())
                m_reading.warn(section.line(), phrase(tr("%1 is left out, for %2 has no Arts."),
                                                      openingOf(section), m_sheet.name));
            return section.isUnlabelled();
        });
    for (const auto& [label, reader] : {std::pair{Label::Combat, &readWeapons},
                                        {Label::Spells, &readSpells},
                                        {Label::Powers, &readPowers},
                                        {Label::Equipment, &readItems},
                                        {Label::Items, &readItems}})
        for (const Section& section : every(label))
            reader(section, m_reading);
    if (m_reading.hasFocus) {
        QStringList names;
        for (const Spell& spell : std::as_const(m_sheet.spells))
            if (spell.focus)
                names << spell.name;
        m_reading.guess(
            names.isEmpty()
                ? tr("No casting score shows the Magical Focus. Mark its spells on the sheet.")
                : phrase(tr("Taken to be within the Magical Focus: %1."), listText(names)));
    }
}

void BlockReader::reportGaps() {
    const bool magus = m_sheet.kind == Kind::Magus;
    for (const auto& [label, name] : {std::pair{Label::Characteristics, "Characteristics"},
                                      {Label::Soak, "Soak"},
                                      {Label::Arts, "Arts"}})
        if (!has(label) && (magus || label != Label::Arts))
            m_reading.warn(m_block.firstLine, phrase(tr("%1 has no “%2:” line, so 0 is taken."),
                                                     m_sheet.name, QString(name)));
    if (magus && m_sheet.parma == 0)
        m_reading.warn(has(Label::Abilities) ? m_fields[Label::Abilities].first().line()
                                             : m_block.firstLine,
                       phrase(tr("%1 has no Parma Magica score, and so no shells."), m_sheet.name));
    if (m_sheet.kind == Kind::Mundane && !m_sheet.powers.isEmpty())
        m_reading.warn(m_block.firstLine,
                       phrase(tr("%1 has powers, but no “Might:” line."), m_sheet.name));
    if (!m_block.doubtful.isEmpty())
        m_reading.warn(
            m_block.doubtful.first(),
            phrase(tr("This stands under another heading, and is taken to belong to %1."),
                   m_sheet.name));
}

void BlockReader::keepSource(const QStringList& raw) {
    m_reading.origin.firstLine = m_block.firstLine;
    m_reading.origin.lastLine = m_block.lastLine;
    for (int line = m_block.firstLine;
         line <= m_block.lastLine && m_sheet.source.size() <= limits::sourceLength + 1; ++line)
        m_sheet.source += raw[line - 1] + '\n';
    if (m_sheet.source.size() <= limits::sourceLength + 1)
        m_sheet.source.chop(1);
    if (m_sheet.source.size() <= limits::sourceLength)
        return;
    m_sheet.source = excerpt(m_sheet.source, 0, limits::sourceLength);
    m_reading.guess(
        phrase(tr("The first %1 characters of the text are kept."), limits::sourceLength));
}

void BlockReader::read(const QStringList& raw) {
    Imported& imported = m_reading.imported;
    m_reading.fourthEdition = has(Label::Body) || has(Label::FourthEdition);
    readName();
    readScores();
    readCondition();
    readLists();
    reportGaps();
    checkAgainstItself(m_block.sections, m_reading);
    reportLeftovers(m_block.sections, m_reading);
    keepSource(raw);
    if (m_reading.fourthEdition)
        imported.edition = Edition::Fourth;
    else if (has(Label::FifthEdition) || has(Label::Warping) || has(Label::WoundPenalties))
        imported.edition = Edition::Fifth;
    Imported::requireRoom(m_sheet, tr("wounds"), m_reading.wounds.size());
    imported.addCharacter(m_sheet, m_reading.origin);
    imported.characters.last().wounds = m_reading.wounds;
    imported.characters.last().fatigue = m_reading.fatigue;
    imported.characters.last().warping = m_reading.warping;
}

/// A list of settings or of seasons' advancement may name Arts and Abilities too.
void refuseDataFile(const QStringList& raw, const Owners& owners) {
    static const QRegularExpression key(
        R"(^\s*+(?:- )?["']?\p{Ll}[\w -]*+["']?:(?:\s|$)|^\s++-\s|^-\s[\w -]++:|^\s++[\w -]++:\s*$)");
    static const QRegularExpression characteristic =
        caseless("\\b" + characteristicPattern() + R"(\b\W{0,4}\d)");
    const auto isWhole = [](const Block& block) {
        return std::ranges::any_of(block.sections, [](const Section& each) {
            return (each.label == Label::Characteristics &&
                    each.text().count(characteristic) > 3) ||
                   ((each.label == Label::Might || each.label == Label::Soak) &&
                    holdsFigures(each));
        });
    };
    const auto hasNoCharacteristics = [](const Block& block) {
        return std::ranges::count(block.sections, Label::Characteristics, &Section::label) == 0;
    };
    if (std::ranges::any_of(owners.blocks, isWhole))
        return;
    const auto filled =
        std::ranges::count_if(raw, [](const QString& line) { return !line.trimmed().isEmpty(); });
    const bool keyed =
        filled > 5 && 2 * raw.filter(key).size() > filled &&
        std::ranges::any_of(raw, [](const QString& line) { return line.startsWith(' '); });
    if (keyed ||
        (owners.blocks.size() > 2 && std::ranges::all_of(owners.blocks, hasNoCharacteristics)))
        throw InputError{{},
                         keyed ? tr("this is a data file, such as YAML, and no character sheet: "
                                    "nobody in it has a line of Characteristics")
                               : tr("this is no character sheet: it lists Arts or Abilities, but "
                                    "nobody in it has Characteristics")};
}

/// A text with nobody in it may still be a list of spells.
void readBareSpells(const QList<Section>& sections, Imported& imported) {
    const bool labelled = std::ranges::any_of(sections, [](const Section& each) {
        return each.label == Label::Spells && !each.isUnlabelled();
    });
    QList<Section> lists;
    for (const Section& section : sections) {
        if (labelled && section.label != Label::Spells)
            continue;
        if (lists.isEmpty() || !section.isUnlabelled() || section.label == Label::None)
            lists << section;
        else
            lists.last().lines << section.lines;
    }
    Imported list;
    BlockReading reading{list};
    for (const Section& section : std::as_const(lists))
        readSpells(section, reading);
    list.spells = reading.sheet.spells;
    if (labelled || !list.spells.isEmpty())
        imported = list;
}

} // namespace

void readStatBlocks(const QString& text, Imported& imported) {
    const QStringList raw = rawLines(text);
    const QList<Section> sections = sectionsOf(plainLines(raw));
    const Owners owners = ownersOf(sections);

    if (owners.blocks.isEmpty())
        return readBareSpells(sections, imported);
    refuseDataFile(raw, owners);
    for (const Block& block : owners.blocks)
        BlockReader(block, imported).read(raw);
    for (const Section& section : owners.strays)
        if (holdsFigures(section))
            imported.warn(section.line(), phrase(tr("%1 belongs to no character, and is left out."),
                                                 openingOf(section)));
}

} // namespace parma

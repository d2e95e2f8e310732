#include "import/stat_owners.h"

#include "import/stat_shapes.h"

#include <set>

namespace parma {
namespace {

using Labels = std::set<Label>;

bool isAnchor(const Section& section) {
    static const QRegularExpression characteristic =
        caseless("\\b" + characteristicPattern() + "(?![a-z])");
    switch (section.label) {
    case Label::Name: return !section.paragraph().isEmpty();
    case Label::Characteristics:
        return holdsFigures(section) && excerpt(section.text(), 0, 300).contains(characteristic);
    case Label::Might: return holdsFigures(section);
    case Label::Arts:
    case Label::Abilities: return holdsFigures(section) && !section.isUnlabelled();
    default: return false;
    }
}

/// A date, a sidebar or a line such as "House Tytalus" names nobody.
bool namesNobody(const QString& text) {
    static const QRegularExpression pattern = caseless(
        R"(^(?:(?:spring|summer|autumn|fall|winter),? (?:of )?\d+|\d+(?: ad)?$|story seed|house \w+$|(?:mag(?:us|a)|follower|fili(?:us|a)) of |page \d))");
    return text.contains(pattern);
}

/// The last heading above a block or, in plain text, the last line that looks like one.
TextLine titleIn(const QList<TextLine>& lines, const TextLine& opener) {
    constexpr int mostWords = 9;
    static const QRegularExpression notATitle(
        R"([.,;:!?]$|\. \p{L}+ \p{L}+ |[(/] ?\w+ ?\d|\d\)|^\W*$|^-|[|]|: |[+-]\d+$|\. \(|\d (?:levels|points|pawns))");
    TextLine title;
    int best = 0;
    bool opensSentence = true;
    bool proseSince = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const TextLine& line = lines[index];
        const TextLine next = lines.value(index + 1, {.apart = true});
        const bool capitalised =
            closingTitle(line.text.section(',', 0, 0)) == line.text.section(',', 0, 0);
        const bool continued = !next.apart && next.text.left(1).isLower() && !line.text.isLower();
        const bool likely = (opensSentence || line.apart) && !line.bullet && !continued &&
                            line.text.count(' ') < mostWords && !line.text.contains(notATitle);
        int rank = likely ? 1 + capitalised : 0;
        // A name right above the block is nearer than a heading with prose under it.
        if (line.heading > 0 || (rank == 2 && proseSince && index + 1 == lines.size()))
            rank = line.inset && !opener.inset ? 1 : 3;
        proseSince = line.heading == 0 && (proseSince || line.text.endsWith('.'));
        if (rank > 0 && rank >= best && !namesNobody(line.text)) {
            title = line;
            best = rank;
        }
        opensSentence = likely || line.text.endsWith('.') || line.text.endsWith(')');
    }
    return title;
}

/// Cuts the sections wherever a new character begins.
class Cutter {
public:
    explicit Cutter(const QList<Section>& sections) : m_sections(sections) {
        for (m_at = 0; m_at < sections.size(); ++m_at)
            take(sections[m_at]);
    }

    QList<Block> blocks{Block{}}; ///< the first holds what comes before anybody

private:
    void take(const Section& section);
    bool opens(const Section& section, const TextLine& title) const;
    void open(const Section& section, const TextLine& title);
    bool characteristicsFollow() const;

    const QList<Section>& m_sections;
    qsizetype m_at = 0;
    QList<TextLine> m_above; ///< what may be a title, since the last figures
    Labels m_has;
    bool m_familiar = false; ///< his familiar has been announced
};

bool Cutter::characteristicsFollow() const {
    constexpr int reach = 6;
    for (const Section& next : m_sections.mid(m_at + 1, reach))
        if (next.label == Label::None || holdsFigures(next))
            return next.label == Label::Characteristics;
    return false;
}

bool Cutter::opens(const Section& section, const TextLine& title) const {
    if (blocks.size() == 1)
        return true;
    const bool onlyNamed = m_has == Labels{Label::Name};
    const bool titled = !title.text.isEmpty();
    const bool headed = !onlyNamed && (title.heading > 0 || m_familiar);
    const bool again = m_has.contains(section.label);
    switch (section.label) {
    case Label::Name:
        return again ? !onlyNamed
                     : headed || m_has.contains(Label::Soak) || characteristicsFollow();
    case Label::Characteristics:
        // A second set is of another shape or age, unless it has a name of its own.
        if (again && (section.isUnlabelled() || section.head.contains('(')))
            return (titled && shapeOf(section.lines.first().text) != Label::None &&
                    section.lines.first().text.count(' ') > 4) ||
                   (m_familiar && !section.isUnlabelled()) ||
                   (title.heading > 0 && !section.isUnlabelled());
        if (again && !titled && !m_familiar && !m_has.contains(Label::Soak) &&
            !m_has.contains(Label::Abilities))
            return false;
        return again || headed || (titled && m_has.contains(Label::Soak));
    case Label::Might:
        return again || headed || m_has.contains(Label::Arts) ||
               (m_has.contains(Label::Characteristics) &&
                (characteristicsFollow() || (titled && m_has.contains(Label::Soak))));
    default: return false;
    }
}

void Cutter::open(const Section& section, const TextLine& title) {
    const bool titled =
        !title.text.isEmpty() && (section.label != Label::Name || title.heading > 0);
    Block block{.title = titled ? title : TextLine{},
                .firstLine = titled ? title.number : section.line()};
    QList<Section>& before = blocks.last().sections;
    // With no title, the first character has all that stands above him.
    if (!titled && blocks.size() == 1 && !before.isEmpty())
        block.firstLine = before.first().line();
    qsizetype kept = before.size();
    while ((titled || blocks.size() == 1) && kept > 0 && before[kept - 1].line() >= block.firstLine)
        --kept;
    block.sections = before.mid(kept);
    before.resize(kept);
    while (titled && kept > 0 && before.last().lines.last().number >= block.firstLine)
        before.last().lines.removeLast();
    blocks << block;
    m_has.clear();
    m_familiar = false;
}

void Cutter::take(const Section& section) {
    const bool anchor = isAnchor(section);
    if (anchor) {
        const TextLine title = titleIn(m_above, section.lines.first());
        if (opens(section, title))
            open(section, title);
    }
    blocks.last().sections << section;
    if (anchor || (blocks.size() > 1 && holdsFigures(section) && !section.isUnlabelled())) {
        m_has.insert(section.label);
        m_above.clear();
        m_familiar = false;
    }
    if (section.label == Label::Familiar && (m_has.contains(Label::Characteristics) || m_at == 0)) {
        m_familiar = m_at > 0;
        TextLine name = section.lines.first();
        name.text = name.text.section(',', 0, 0).section('.', 0, 0);
        name.apart = true;
        m_above << name;
    }
    const bool bare =
        section.label == Label::None || (section.label == Label::Other && section.isUnlabelled());
    // A label alone on its line has its value on the next.
    m_above << section.lines.mid(bare ? 0
                                      : 1 + (section.lines.first().text.isEmpty() &&
                                             section.label != Label::Familiar &&
                                             !section.head.contains("stat", Qt::CaseInsensitive)));
}

/// Takes from a block what stands under a later heading and cannot be his.
void trimBlock(Block& block, QList<Section>& strays) {
    const QList<Section> all = std::exchange(block.sections, {});
    Labels has;
    bool closed = false;
    for (qsizetype from = 0, to = 0; from < all.size(); from = to) {
        for (to = from + 1; to < all.size() && all[to].label != Label::None;)
            ++to;
        const QList<Section> run = all.mid(from, to - from);
        const TextLine& head = run.first().lines.first();
        const bool begun = has.contains(Label::Characteristics) || has.contains(Label::Might);
        const bool away = begun && head.heading > 0;
        const bool sidebar = head.inset && !block.title.inset;
        const bool foreign = away && head.text.contains("familiar", Qt::CaseInsensitive);
        closed = closed || (away && !sidebar && head.heading <= block.title.heading) ||
                 (away && block.title.heading == 0 && has.contains(Label::Appearance));
        const auto labelled = [](const Section& each) {
            return holdsFigures(each) && !each.isUnlabelled();
        };
        const bool repeats = std::ranges::any_of(
            run, [&](const Section& each) { return labelled(each) && has.contains(each.label); });
        const bool his =
            !away ||
            (!repeats && !foreign &&
             (!closed || (!has.contains(Label::Appearance) && std::ranges::any_of(run, labelled))));
        for (const Section& section : run) {
            const bool masters = foreign &&
                                 (section.label == Label::Spells || section.label == Label::Arts) &&
                                 !has.contains(section.label);
            (his || masters ? block.sections : strays) << section;
            if (his && closed && labelled(section))
                block.doubtful << section.line();
            // An Appearance above his figures does not end his block.
            const bool early =
                section.label == Label::Appearance && !has.contains(Label::Soak) && !begun;
            if (his && !early &&
                (!section.isUnlabelled() || section.label == Label::Characteristics))
                has.insert(section.label);
            if (his || masters)
                block.lastLine = section.lines.last().number;
        }
    }
}

/// A familiar's block may stand in the middle of its master's, whose Arts and spells then follow.
void returnToMaster(Block& master, Block& familiar) {
    const auto holds = [](const Block& block, Label label) {
        return std::ranges::find(block.sections, label, &Section::label) != block.sections.end();
    };
    if (!holds(master, Label::Familiar) && !holds(familiar, Label::Familiar) &&
        !familiar.title.text.contains("familiar", Qt::CaseInsensitive))
        return;
    const auto rest = std::ranges::find_if(familiar.sections, [](const Section& each) {
        return !each.isUnlabelled() && (each.label == Label::Arts || each.label == Label::Spells);
    });
    if (rest == familiar.sections.end() || holds(master, rest->label) ||
        (rest->label == Label::Arts && !holds(familiar, Label::Might)))
        return;
    const qsizetype kept = rest - familiar.sections.begin();
    master.sections << familiar.sections.mid(kept);
    familiar.sections.resize(kept);
}

} // namespace

bool holdsFigures(const Section& section) {
    if (section.label < Label::Characteristics || section.label > Label::Powers)
        return false;
    const bool single = section.label == Label::Might || section.label == Label::Soak;
    return hasDigit(single ? section.paragraph() : section.text());
}

Owners ownersOf(const QList<Section>& sections) {
    Owners owners{.blocks = Cutter(sections).blocks};
    owners.strays = owners.blocks.takeFirst().sections;
    for (qsizetype index = 1; index < owners.blocks.size(); ++index)
        returnToMaster(owners.blocks[index - 1], owners.blocks[index]);
    for (Block& block : owners.blocks)
        trimBlock(block, owners.strays);
    // Among others, Abilities alone are a passage of rules.
    const bool alone = owners.blocks.size() == 1;
    for (const Block& block : std::exchange(owners.blocks, {})) {
        const bool somebody = std::ranges::any_of(block.sections, [&](const Section& each) {
            return isAnchor(each) && each.label != Label::Name &&
                   (alone || each.label != Label::Abilities);
        });
        if (somebody)
            owners.blocks << block;
        else
            owners.strays << block.sections;
    }
    return owners;
}

} // namespace parma

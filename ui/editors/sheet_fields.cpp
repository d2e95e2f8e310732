#include "editors/sheet_fields.h"

#include "editors/field_kinds.h"
#include "editors/parts_editor.h"
#include "model/refusal.h"
#include "narrate/wording.h"
#include "theme/words.h"

#include <QRegularExpression>

namespace parma::ui {
namespace {

constexpr int fieldsInRow = 5;
constexpr int rareFieldsInRow = 7; // so that the whole sheet fits a laptop's screen

Track parseTrack(const QLineEdit* field) {
    static const QRegularExpression separators(R"([,;/]|(?<=\d)\s+)");
    Track track{.penalties = {}};
    for (const QString& word : field->text().split(separators, Qt::SkipEmptyParts)) {
        const auto penalty = parseNumber(word);
        if (!word.trimmed().isEmpty() && (!penalty || std::abs(*penalty) > limits::number))
            throw Refusal{
                phrase(tr("%1: list the penalty for each level lost, as in 0, −1, −3, −5."),
                       field->accessibleName())};
        if (penalty)
            track.penalties << -std::abs(*penalty);
    }
    if (track.length() > limits::trackLength)
        throw Refusal{phrase(tr("%1: a track may list at most %2 penalties."),
                             field->accessibleName(), limits::trackLength - 1)};
    return track;
}

} // namespace

SheetFields::SheetFields(const Sheet& sheet)
    : m_name(textField(tr("Name"))),
      m_kind(choiceBox(tr("Kind"),
                       {tr("Grog or mundane"), kindName(Kind::Magus), kindName(Kind::Creature)})),
      m_side(choiceBox(tr("Side"), {tr("Party"), tr("Foe")})),
      m_realm(optionalBox(tr("Realm"), tr("Not stated"), realmNames())),
      m_nature(optionalBox(tr("Nature"), tr("Not stated"), natureNames())),
      m_wits(optionalBox(tr("Mind"), tr("As its nature"),
                         {tr("Intelligent"), tr("Cunning"), tr("None")})),
      m_always(new PartsEditor(PartsEditor::Of::Effect, 4)),
      m_deficient(textField(tr("Deficient Arts"), {}, tr("none"))),
      m_bodyTrack(textField(tr("Body penalties"))),
      m_fatigueTrack(textField(tr("Fatigue penalties"))),
      m_printedNote(wrapped(mutedLabel(tr(
          "Printed casting scores move with the Arts and Stamina, and keep their difference.")))) {
    QList<QWidget*> arts;
    for (const Art art : allArts) {
        m_arts << new NumberBox(fullName(art));
        arts << m_arts.last();
    }
    QLayout* common = captionedGrid(scoreBoxes({&Sheet::soak, &Sheet::initiative, &Sheet::size,
                                                &Sheet::stamina, &Sheet::penetration}),
                                    fieldsInRow);
    QLayout* hermetic =
        captionedGrid(scoreBoxes({&Sheet::parma, &Sheet::concentration, &Sheet::finesse,
                                  &Sheet::certamen, &Sheet::intelligence}),
                      fieldsInRow);
    m_magusPart = holding(column(
        {hermetic, strongLabel(tr("Arts")), captionedGrid(arts, fieldsInRow), m_printedNote}));
    m_creaturePart =
        holding(captionedGrid(remainingBoxes(ShownFor::Creature) << m_realm, fieldsInRow));
    QCheckBox* foreign = flagBox(&Sheet::foreign);
    QCheckBox* tireless = flagBox(&Sheet::tireless);
    QWidget* rare = rareFields();
    QPushButton* more = moreButton(tr("More"), rare);
    more->setToolTip(tr("Characteristics, Confidence, Virtues and Flaws, and the tracks"));
    QPushButton* always = moreButton(tr("Immunities"), m_always);
    always->setToolTip(tr("What is always in force, such as an immunity or a venom"));
    m_kind->setMinimumContentsLength(12);
    flagBox(&Sheet::tremere)->setToolTip(tr("Doubles the lower of the two Arts in Certamen"));
    setLayout(column(
        {row({Grow{captioned(m_name)}, captioned(m_kind), captioned(m_nature), captioned(m_side)},
             8),
         m_creaturePart, common, m_magusPart, row({more, always, foreign, tireless, Stretch{}}, 12),
         m_always, rare, Stretch{}},
        8));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &SheetFields::showKind);
    setSheet(sheet);
}

QWidget* SheetFields::rareFields() {
    QList<QWidget*> scores = scoreBoxes({&Sheet::strength, &Sheet::dexterity, &Sheet::quickness,
                                         &Sheet::perception, &Sheet::presence});
    // A magus seldom has Might, so a creature's box has a twin among the rare fields.
    NumberBox* might = std::ranges::find(m_scores, &Sheet::might, &ScoreBox::member)->box;
    auto* twin = new NumberBox(tr("The Might of a magus"), 0, 0);
    connect(might, &QSpinBox::valueChanged, twin, &QSpinBox::setValue);
    connect(twin, &QSpinBox::valueChanged, might, &QSpinBox::setValue);
    const QList<QWidget*> hermetic = remainingBoxes(ShownFor::Magus) << twin << m_deficient;
    m_rareMagusPart = holding(row(QList<Piece>{captionedGrid(hermetic, rareFieldsInRow - 1)} +
                                      remainingFlags(ShownFor::Magus),
                                  8));
    for (QCheckBox* flag : m_rareMagusPart->findChildren<QCheckBox*>())
        m_rareMagusPart->layout()->setAlignment(flag, Qt::AlignBottom);
    QList<Piece> pieces{captionedGrid(scores << remainingBoxes(ShownFor::Anyone), rareFieldsInRow),
                        captionedGrid({m_bodyTrack, m_fatigueTrack, m_wits}, 3)};
    return holding(
        column(pieces + remainingFlags(ShownFor::Anyone) + remainingFlags(ShownFor::Creature)
               << m_rareMagusPart));
}

/// Made when it is first asked for.
QCheckBox* SheetFields::flagBox(bool Sheet::*member) {
    if (std::ranges::count(m_flags, member, &FlagBox::member) == 0)
        m_flags << FlagBox{
            member, checkBox(std::ranges::find(sheetFlags(), member, &Flag::member)->name())};
    return std::ranges::find(m_flags, member, &FlagBox::member)->box;
}

QList<Piece> SheetFields::remainingFlags(ShownFor whose) {
    QList<Piece> boxes;
    for (const Flag& flag : sheetFlags())
        if (flag.shownFor == whose &&
            std::ranges::count(m_flags, flag.member, &FlagBox::member) == 0)
            boxes << flagBox(flag.member);
    return boxes;
}

QList<QWidget*> SheetFields::scoreBoxes(const QList<int Sheet::*>& members) {
    QList<QWidget*> boxes;
    for (const auto member : members) {
        const Score& score = *std::ranges::find(sheetScores(), member, &Score::member);
        m_scores << ScoreBox{member, new NumberBox(score.name(), 0, score.lowest, score.highest)};
        boxes << m_scores.last().box;
    }
    return boxes;
}

/// For the scores that have no box yet, so that none is ever left out.
QList<QWidget*> SheetFields::remainingBoxes(ShownFor whose) {
    QList<int Sheet::*> members;
    for (const Score& score : sheetScores())
        if (score.shownFor == whose &&
            std::ranges::count(m_scores, score.member, &ScoreBox::member) == 0)
            members << score.member;
    return scoreBoxes(members);
}

void SheetFields::showKind() {
    m_magusPart->setVisible(chosen<Kind>(m_kind) == Kind::Magus);
    m_rareMagusPart->setVisible(chosen<Kind>(m_kind) == Kind::Magus);
    for (const Flag& flag : sheetFlags())
        if (flag.shownFor == ShownFor::Creature)
            flagBox(flag.member)->setVisible(chosen<Kind>(m_kind) == Kind::Creature);
    flagBox(&Sheet::foreign)->setVisible(chosen<Kind>(m_kind) != Kind::Mundane);
    m_creaturePart->setVisible(chosen<Kind>(m_kind) == Kind::Creature);
}

void SheetFields::setSheet(const Sheet& sheet) {
    m_sheet = sheet;
    m_name->setMaxLength(std::max(limits::nameLength, static_cast<int>(sheet.name.size())));
    m_name->setText(sheet.name);
    m_kind->setCurrentIndex(static_cast<int>(sheet.kind));
    m_side->setCurrentIndex(static_cast<int>(sheet.side));
    showOptional(m_realm, sheet.realm);
    showOptional(m_nature, sheet.nature);
    showOptional(m_wits, sheet.wits);
    m_always->setParts(sheet.always);
    showArts(m_deficient, sheet.deficient);
    for (const FlagBox& flag : std::as_const(m_flags))
        flag.box->setChecked(sheet.*flag.member);
    m_printedNote->setVisible(std::ranges::any_of(
        sheet.spells, [](const Spell& spell) { return spell.score.has_value(); }));
    m_bodyTrack->setText(numbersText(sheet.bodyTrack.penalties));
    m_fatigueTrack->setText(numbersText(sheet.fatigueTrack.penalties));
    for (const ScoreBox& score : std::as_const(m_scores))
        score.box->setValue(sheet.*score.member);
    for (const Art art : allArts)
        m_arts[static_cast<int>(art)]->setValue(sheet.arts[art]);
    showKind();
}

Sheet SheetFields::sheet() const {
    Sheet sheet = m_sheet;
    sheet.name = m_name->text().trimmed();
    sheet.kind = chosen<Kind>(m_kind);
    sheet.side = chosen<Side>(m_side);
    sheet.realm = optionalIn<Realm>(m_realm);
    sheet.nature = optionalIn<Nature>(m_nature);
    sheet.wits = optionalIn<Wits>(m_wits);
    sheet.always = m_always->parts();
    sheet.deficient = artsIn(m_deficient);
    for (const FlagBox& flag : m_flags)
        sheet.*flag.member = flag.box->isChecked();
    sheet.bodyTrack = parseTrack(m_bodyTrack);
    sheet.fatigueTrack = parseTrack(m_fatigueTrack);
    for (const ScoreBox& score : m_scores)
        sheet.*score.member = score.box->value();
    for (const Art art : allArts)
        sheet.arts[art] = m_arts[static_cast<int>(art)]->value();
    return sheet;
}

} // namespace parma::ui

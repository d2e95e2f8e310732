#include "editors/sheet_fields.h"

#include "model/refusal.h"
#include "narrate/wording.h"
#include "theme/words.h"

#include <QRegularExpression>

namespace parma::ui {
namespace {

constexpr int fieldsInRow = 5;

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
      m_realm(choiceBox(tr("Realm"), {tr("Not stated"), tr("Magic"), tr("Faerie"), tr("Infernal"),
                                      tr("Divine")})),
      m_foreign(checkBox(tr("Foreign to the Aegis"))), m_bodyTrack(textField(tr("Body penalties"))),
      m_fatigueTrack(textField(tr("Fatigue penalties"))) {

    QList<QWidget*> arts;
    for (const Art art : allArts) {
        m_arts << new NumberBox(fullName(art));
        arts << m_arts.last();
    }
    m_magusPart = holding(
        column({scoreGrid(ScoreOf::Magus), captionedGrid(arts, fieldsInRow), m_foreign}, 10));
    m_realm->setMinimumContentsLength(9);
    m_creaturePart = holding(row({captioned(m_realm), Grow{scoreGrid(ScoreOf::Creature)}}, 8));
    QWidget* common = scoreGrid(ScoreOf::Anyone);
    m_kind->setMinimumContentsLength(12);
    setLayout(column({row({Grow{captioned(m_name)}, captioned(m_kind), captioned(m_side)}, 8),
                      m_creaturePart, m_magusPart, common,
                      captionedGrid({m_bodyTrack, m_fatigueTrack}, 2), Stretch{}},
                     8));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &SheetFields::showKind);
    setSheet(sheet);
}

QWidget* SheetFields::scoreGrid(ScoreOf whose) {
    QList<QWidget*> boxes;
    for (const Score& score : sheetScores()) {
        if (score.shownFor != whose)
            continue;
        m_scores << ScoreBox{score.member,
                             new NumberBox(score.name(), 0, score.lowest, score.highest)};
        boxes << m_scores.last().box;
    }
    return holding(captionedGrid(boxes, fieldsInRow));
}

void SheetFields::showKind() {
    m_magusPart->setVisible(chosen<Kind>(m_kind) == Kind::Magus);
    m_creaturePart->setVisible(chosen<Kind>(m_kind) == Kind::Creature);
}

void SheetFields::setSheet(const Sheet& sheet) {
    m_sheet = sheet;
    m_name->setMaxLength(std::max<int>(limits::nameLength, sheet.name.size()));
    m_name->setText(sheet.name);
    m_kind->setCurrentIndex(static_cast<int>(sheet.kind));
    m_side->setCurrentIndex(static_cast<int>(sheet.side));
    m_realm->setCurrentIndex(sheet.realm ? static_cast<int>(*sheet.realm) + 1 : 0);
    m_foreign->setChecked(sheet.foreign);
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
    sheet.realm = m_realm->currentIndex() > 0
                      ? std::optional(static_cast<Realm>(m_realm->currentIndex() - 1))
                      : std::nullopt;
    sheet.foreign = m_foreign->isChecked();
    sheet.bodyTrack = parseTrack(m_bodyTrack);
    sheet.fatigueTrack = parseTrack(m_fatigueTrack);
    for (const ScoreBox& score : m_scores)
        sheet.*score.member = score.box->value();
    for (const Art art : allArts)
        sheet.arts[art] = m_arts[static_cast<int>(art)]->value();
    return sheet;
}

} // namespace parma::ui

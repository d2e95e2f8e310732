#include "ledger/entry_form.h"

#include "model/refusal.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QKeyEvent>

namespace parma::ui {

EntryForm::EntryForm(Desk& desk)
    : m_desk(desk),
      m_deal(choiceBox(tr("Entry"),
                       {tr("Extraction"), tr("Vis found or given"), tr("Handed to a magus"),
                        tr("Handed back"), tr("The year’s Aegis"), tr("Pay the dues"),
                        tr("A new yearly due"), tr("Enchanting"), tr("Research"),
                        tr("Other spending"), tr("Change its nature")})),
      m_year(new NumberBox(tr("Year"), desk.saga().covenant.today.year)),
      m_season(enumBox(tr("Season"),
                       {seasonName(Season::Spring), seasonName(Season::Summer),
                        seasonName(Season::Autumn), seasonName(Season::Winter)},
                       desk.saga().covenant.today.season)),
      m_magus(choiceBox(tr("Magus"), {})),
      m_level(new NumberBox(tr("Level"), desk.fight().place.aegis, 0)),
      m_pawns(new NumberBox(tr("Pawns"), 1, 1)), m_art(artBox(tr("Art"), Art::Vi)),
      m_into(artBox(tr("Into"), Art::Cr)), m_reason(textField(tr("Reason"))),
      m_outlook(wrapped(plainLabel())),
      m_record(primary(button(tr("Record"), [this] { m_desk.perform(command()); }))) {
    m_deal->setMinimumContentsLength(13);
    m_magus->setMinimumContentsLength(11);
    m_year->setMinimumWidth(px(68));
    QList<Piece> fields;
    for (QWidget* control :
         QList<QWidget*>{m_deal, m_year, m_season, m_magus, m_level, m_pawns, m_art, m_into})
        fields << holding(captioned(control));
    m_outlook->setMinimumHeight(px(56));
    m_outlook->setAlignment(Qt::AlignTop);
    setLayout(column({row(fields << Grow{holding(captioned(m_reason)), 100} << Stretch{}),
                      row({Grow{m_outlook}, column({m_record, Stretch{}})}, 12)},
                     8));
    setFocusProxy(m_deal);
    for (QComboBox* box : {m_deal, m_season, m_magus, m_art, m_into})
        connect(box, &QComboBox::currentIndexChanged, this, &EntryForm::refresh);
    for (NumberBox* box : {m_year, m_level, m_pawns})
        connect(box, &QSpinBox::valueChanged, this, &EntryForm::refresh);
    connect(&desk.session, &Session::changed, this, &EntryForm::refresh);
    refresh();
}

QList<QWidget*> EntryForm::controlsFor(Deal deal) const {
    switch (deal) {
    case Deal::Extraction: return {m_year, m_season, m_magus};
    case Deal::HandOut:
    case Deal::HandIn: return {m_year, m_season, m_magus, m_pawns, m_art};
    case Deal::Aegis: return {m_year, m_season, m_level, m_art};
    case Deal::PayDues: return {m_year, m_season};
    case Deal::NewDue: return {m_pawns, m_art, m_reason};
    case Deal::Change: return {m_year, m_season, m_pawns, m_art, m_into};
    default: return {m_year, m_season, m_pawns, m_art, m_reason};
    }
}

Command EntryForm::command() const {
    const Date date{m_year->value(), chosen<Season>(m_season)};
    const Art art = artOf(m_art);
    const int pawns = m_pawns->value();
    const CombatantId magus = combatantOf(m_magus);
    const Covenant& covenant = m_desk.saga().covenant;
    const auto entry = [&](VisUse use, int change) {
        return RecordVis{{date, use, art, change, m_reason->text()}};
    };
    switch (chosen<Deal>(m_deal)) {
    case Deal::Extraction: return Extract{magus, date};
    case Deal::Found: return entry(VisUse::Other, pawns);
    case Deal::HandOut: return RecordVis{{date, VisUse::Casting, art, -pawns}, magus};
    case Deal::HandIn: return RecordVis{{date, VisUse::Other, art, pawns}, magus};
    case Deal::Aegis: return PayAegis{date, m_level->value(), art};
    case Deal::PayDues: return PayDues{date};
    case Deal::NewDue:
        return SetCovenant{covenant.aura,
                           covenant.dues + QList<Due>{{m_reason->text(), art, pawns}}};
    case Deal::Enchanting: return entry(VisUse::Enchanting, -pawns);
    case Deal::Research: return entry(VisUse::Research, -pawns);
    case Deal::Spent: return entry(VisUse::Other, -pawns);
    case Deal::Change: return ChangeVis{art, artOf(m_into), pawns, date};
    }
    return PayDues{date};
}

void EntryForm::refresh() {
    if (isHidden() && parentWidget())
        return;
    listCombatants(m_magus, m_desk.fight(), [](const Combatant& each) {
        return each.isMagus() && each.sheet.side == Side::Party;
    });
    const QList<QWidget*> wanted = controlsFor(chosen<Deal>(m_deal));
    for (QWidget* control :
         QList<QWidget*>{m_year, m_season, m_magus, m_level, m_pawns, m_art, m_into, m_reason})
        control->parentWidget()->setVisible(wanted.contains(control));

    QStringList lines;
    bool possible = true;
    try {
        if (wanted.contains(m_magus) && m_magus->count() == 0)
            throw Refusal{tr("There is no magus in the party. Add one to the board first.")};
        Dice unused;
        ScriptedTable table({}, unused);
        for (const Entry& entry : resolve(m_desk.saga(), command(), table).step.entries) {
            lines << entry.headline;
            for (const Line& line : entry.lines)
                lines << line.text;
        }
    } catch (const Refusal& refusal) {
        lines = {refusal.reason};
        possible = false;
    }
    m_outlook->setText(lines.join('\n'));
    setColour(m_outlook, possible ? theme().text : theme().warning);
}

bool EntryForm::event(QEvent* event) {
    return claimsPlainKey(event) || QWidget::event(event);
}

void EntryForm::keyPressEvent(QKeyEvent* event) {
    if (isEnter(event))
        m_record->click();
    else
        event->ignore();
}

} // namespace parma::ui

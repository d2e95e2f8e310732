#include "ledger/ledger_panel.h"

#include "ledger/entry_form.h"
#include "play/roster.h"
#include "theme/words.h"
#include "widgets/figure_table.h"

namespace parma::ui {
namespace {

QString holdingsText(const ByArt& pawns) {
    QStringList parts;
    for (const Art art : allArts)
        if (pawns[art] > 0)
            parts << phrase("%1 %2", fullName(art), pawns[art]);
    return parts.isEmpty() ? tr("no vis") : parts.join(" · ");
}

} // namespace

LedgerPanel::LedgerPanel(Desk& desk)
    : m_desk(desk), m_stores(wrapped(strongLabel())), m_purses(wrapped(mutedLabel())),
      m_entries(new FigureTable(tr("Ledger"))),
      m_aura(new NumberBox(tr("The covenant’s Magic aura"), 0, 0)), m_dues(column({})) {
    auto* form = new EntryForm(desk);
    m_aura->setKeyboardTracking(false);
    m_entries->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setLayout(column({row({Grow{m_stores}, mutedLabel(m_aura->accessibleName()), m_aura}), m_purses,
                      m_dues, Grow{m_entries}, form},
                     8));
    setFocusProxy(form);
    connect(m_aura, &QSpinBox::valueChanged, this, [this](int level) {
        m_desk.perform(SetCovenant{{Realm::Magic, level}, m_desk.saga().covenant.dues});
    });
    desk.session.follow(SagaPart::Combatants | SagaPart::Vis, this, [this] { refresh(); });
}

void LedgerPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LedgerPanel::refresh() {
    if (!isVisible())
        return;
    const Saga& saga = m_desk.saga();
    m_stores->setText(phrase(tr("Stores: %1"), holdingsText(saga.covenant.stores)));
    m_aura->showValue(saga.covenant.aura.realm == Realm::Magic ? saga.covenant.aura.level : 0);
    QStringList purses;
    for (const Combatant& combatant : saga.fight().combatants)
        if (combatant.status.pawns)
            purses << phrase(tr("%1 carries %2."), combatant.name(),
                             holdingsText(*combatant.status.pawns));
    for (const Combatant& absentee : absenteesToOffer(saga))
        if (absentee.status.pawns.value_or(ByArt{}) != ByArt{})
            purses << phrase(tr("%1 has left, and still carries %2."), absentee.name(),
                             holdingsText(*absentee.status.pawns));
    m_purses->setText(purses.join(' '));
    m_purses->setVisible(!purses.isEmpty());
    showDues();

    QList<QStringList> rows;
    for (const VisEntry& entry : saga.ledger)
        rows << QStringList{numberText(entry.date.year), seasonName(entry.date.season),
                            visUseName(entry.use),       fullName(entry.art),
                            signedText(entry.pawns),     entry.reason};
    m_entries->setFigures(
        {tr("Year"), tr("Season"), tr("Use"), tr("Art"), tr("Pawns"), tr("Reason")}, rows, 5);
    m_entries->scrollToBottom();
}

void LedgerPanel::showDues() {
    const Covenant& covenant = m_desk.saga().covenant;
    QList<Piece> lines;
    for (qsizetype index = 0; index < covenant.dues.size(); ++index) {
        const Due& due = covenant.dues[index];
        QPushButton* end = button(tr("End this due"), [this, index] {
            Covenant changed = m_desk.saga().covenant;
            changed.dues.removeAt(index);
            m_desk.perform(SetCovenant{changed.aura, changed.dues});
        });
        lines << row(
            {Grow{wrapped(mutedLabel(phrase(tr("Due each year: %1 of %2. %3"), pawnsText(due.pawns),
                                            fullName(due.art), due.reason)))},
             end});
    }
    replaceContents(m_dues, lines.isEmpty() ? nullptr : holding(column(lines, 2)));
}

} // namespace parma::ui

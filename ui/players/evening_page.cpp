#include "players/evening_page.h"

#include "exports/evening.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/form.h"

#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace parma::ui {
namespace {

QLayout* reckoningCell(const Reckoning& reckoning) {
    QVBoxLayout* cell =
        column({reckoning.now.isEmpty() ? mutedLabel("–") : wrapped(plainLabel(reckoning.now))}, 0);
    if (!reckoning.change.isEmpty()) {
        QLabel* change = wrapped(plainLabel(reckoning.change));
        setColour(change, theme().gold);
        cell->addWidget(change);
    }
    cell->addStretch();
    return cell;
}

QWidget* eveningTable(const Evening& evening) {
    if (evening.party.isEmpty())
        return wrapped(mutedLabel(tr("Nobody has been in the party in that time.")));
    const QStringList headings = QStringList{QString()} + eveningHeadings();
    const int columns = static_cast<int>(headings.size());
    const QList shares{6, 10, 5, 4, 3};
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(px(14));
    grid->setVerticalSpacing(px(5));
    for (int place = 0; place < columns; ++place) {
        grid->addWidget(mutedLabel(headings[place]), 0, place);
        grid->setColumnStretch(place, shares.value(place));
    }
    for (const EveningRow& row : evening.party) {
        auto* rule = new QWidget;
        rule->setFixedHeight(1);
        setBackground(rule, theme().border);
        grid->addWidget(rule, grid->rowCount(), 0, 1, columns);
        const int line = grid->rowCount();
        const QString name = row.hidden ? phrase(tr("%1 (hidden)"), row.name) : row.name;
        grid->addLayout(column({wrapped(strongLabel(name)), Stretch{}}, 0), line, 0);
        int place = 0;
        for (const Reckoning& item : row.items)
            grid->addLayout(reckoningCell(item), line, ++place);
    }
    return holding(column({grid, wrapped(plainLabel(evening.stores))}, 12));
}

class EveningPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::EveningPage)

public:
    explicit EveningPage(Desk& desk);

private:
    Evening evening() const {
        return eveningFrom(m_desk.session.kept(), m_from->currentData().toInt());
    }
    void listStarts();
    void showEvening() { replaceContents(m_table, eveningTable(evening())); }
    void copy();

    Desk& m_desk;
    QComboBox* m_from = choiceBox(tr("The evening counts"), {});
    QVBoxLayout* m_table = column({});
};

EveningPage::EveningPage(Desk& desk) : m_desk(desk) {
    layOutPage(tr("Summary of the evening"),
               column({row({plainLabel(m_from->accessibleName()), Grow{m_from}, Stretch{}}, 10),
                       wrapped(mutedLabel(tr("Under each figure, in gold, is what has changed."))),
                       m_table, Stretch{}},
                      10),
               {}, {primary(button(tr("Copy as text"), [this] { copy(); }))});
    startAt(m_from);
    connect(m_from, &QComboBox::activated, this, &EveningPage::showEvening);
    connect(&desk.session, &Session::changed, this, &EveningPage::listStarts);
    listStarts();
}

void EveningPage::listStarts() {
    const QString before = m_from->currentText();
    m_from->clear();
    for (const EveningStart& start :
         eveningStarts(m_desk.session.kept(), m_desk.session.openedAt()))
        m_from->addItem(start.name, start.position);
    m_from->setCurrentIndex(std::max(0, m_from->findText(before)));
    showEvening();
}

void EveningPage::copy() {
    const Evening shown = evening();
    QGuiApplication::clipboard()->setText(shown.text);
    if (m_desk.fight().clock.prepared)
        emit m_desk.notice(tr("Copied the summary, without this fight, which has not begun."));
    else if (std::ranges::any_of(shown.party, &EveningRow::hidden))
        emit m_desk.notice(tr("Copied the summary, without those hidden from the players."));
    else
        emit m_desk.notice(tr("Copied the summary."));
}

} // namespace

Form* eveningPage(Desk& desk) {
    return new EveningPage(desk);
}

} // namespace parma::ui

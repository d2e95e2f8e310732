#include "editors/editors.h"

#include "desk/sharing.h"
#include "editors/parma_gauges.h"
#include "editors/resistance_page.h"
#include "editors/shell_table.h"
#include "play/past.h"
#include "rules/parma.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QMenu>

namespace parma::ui {
namespace {

/// Every change here is a step at once, so the page never holds anything unsaved.
class ParmaPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::ParmaPage)

public:
    ParmaPage(Desk& desk, const Combatant& bearer);

private:
    QLayout* magusControls();
    QLayout* layouts();

    void adopt(const QList<int>& levels);
    void refresh();

    Desk& m_desk;
    CombatantId m_who;
    QCheckBox* m_free;
    ParmaGauges* m_gauges;
    ShellTable* m_table;
    QWidget* m_magusPart = nullptr;
    QComboBox* m_bearer = choiceBox(tr("On"), {});
    QCheckBox* m_paused = checkBox(tr("Rebuilding is paused"));
};

ParmaPage::ParmaPage(Desk& desk, const Combatant& bearer)
    : m_desk(desk), m_who(bearer.id), m_free(checkBox(tr("Setting up: changes are whole at once"),
                                                      !fightHasBegun(desk.session.history()))),
      m_gauges(new ParmaGauges), m_table(new ShellTable(desk, bearer.id, m_free)) {
    m_magusPart = holding(magusControls());
    m_free->setToolTip(
        tr("Before a fight, or as the storyguide’s override. Otherwise new shells start at 0."));
    layOutPage(
        phrase(bearer.isMagus() ? tr("%1’s Parma") : tr("Shells on %1"), bearer.name()),
        row({column({m_gauges, Stretch{}}), Grow{column({m_magusPart, m_table, Stretch{}}, 14)}},
            20),
        {}, {m_free});
    connect(m_table, &ShellTable::planTyped, m_gauges, &ParmaGauges::showPlan);
    connect(&desk.session, &Session::changed, this, &ParmaPage::refresh);
    refresh();
    selectCombatant(m_bearer, m_who);
}

void ParmaPage::adopt(const QList<int>& levels) {
    m_desk.perform(AdoptLayout{m_who, levels, m_free->isChecked()});
}

QLayout* ParmaPage::layouts() {
    const auto quick = [this](const QString& text, QList<int> (*layout)(const PlanSize&)) {
        return button(text,
                      [this, layout] { adopt(layout(roomForOwnShells(m_desk.fight(), m_who))); });
    };
    QLineEdit* typed = textField(tr("Layout"), {}, tr("or type one: 20 10 10"));
    connect(typed, &QLineEdit::returnPressed, this, [this, typed] {
        QList<int> levels;
        for (const QString& word : typed->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts))
            levels << std::min(parseNumber(word).value_or(0), limits::number);
        if (!levels.isEmpty())
            adopt(levels);
    });
    startAt(typed);
    return row({quick(tr("Few thick"), fewThickLayout), quick(tr("Many thin"), manyThinLayout),
                Grow{typed}, button(tr("Advise"), [this] {
                    m_desk.selection.watch(m_who);
                    emit m_desk.requested(Request::Advise);
                })});
}

QLayout* ParmaPage::magusControls() {
    auto* level = new NumberBox(tr("New shell’s level"), 5, 1);
    QPushButton* add = button(tr("Add shell"), [this, level] {
        m_desk.perform(AddShell{m_who, combatantOf(m_bearer), level->value(), m_free->isChecked()});
    });
    connect(m_paused, &QCheckBox::clicked, this, [this](bool paused) {
        m_desk.perform(SetRebuilding{m_who, !paused});
    });
    return column(
        {layouts(),
         row({plainLabel(tr("A shell of")), level, plainLabel(tr("on")), Grow{m_bearer}, add,
              menuButton(tr("Touching"),
                         [this](QMenu* menu) { fillTouchMenu(menu, m_desk, m_who); })}),
         row({m_paused, Stretch{},
              button(tr("Default order"), [this] { m_desk.perform(OrderRebuilding{m_who}); }),
              button(tr("Raise it whole"), [this] { m_desk.perform(RaiseParma{m_who}); })})},
        8);
}

void ParmaPage::refresh() {
    const Combatant* bearer = m_desk.fight().find(m_who);
    if (!bearer || isByBook(m_desk.saga())) {
        emit closed();
        return;
    }
    m_magusPart->setVisible(bearer->isMagus());
    listCombatants(m_bearer, m_desk.fight(), [](const Combatant&) { return true; });
    m_paused->setChecked(bearer->status.paused);
    m_gauges->showCombatant(*bearer);
    m_gauges->showPlan(plannedLevels(m_desk.fight(), m_who));
    m_table->refresh();
}

} // namespace

void fillTouchMenu(QMenu* menu, Desk& desk, CombatantId magus) {

    const Combatant* toucher = desk.fight().find(magus);
    for (const Combatant& other : desk.fight().combatants) {
        if (!toucher || other.id == magus)
            continue;
        QList<CombatantId> toggled = toucher->status.touching;
        const bool touching = toggled.removeOne(other.id);
        if (!touching)
            toggled << other.id;
        QAction* action = menu->addAction(literal(other.name()), &desk, [&desk, magus, toggled] {
            desk.perform(Touch{magus, toggled});
        });
        action->setCheckable(true);
        action->setChecked(touching);
    }
}

Form* parmaPage(Desk& desk, const Combatant& bearer) {
    return isByBook(desk.saga()) ? resistancePage(desk, bearer.id) : new ParmaPage(desk, bearer);
}

} // namespace parma::ui

#include "editors/editors.h"

#include "desk/lending.h"
#include "editors/callout.h"
#include "editors/parma_gauges.h"
#include "editors/rebuild_order.h"
#include "editors/resistance_page.h"
#include "editors/shell_table.h"
#include "play/dry_run.h"
#include "play/past.h"
#include "rules/parma.h"
#include "theme/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace parma::ui {
namespace {

/// What taking up a layout does to the shells that he has now.
QString layoutChanges(const Combatant& now, const Combatant& then) {
    const auto missingFrom = [](const Combatant& owner, const Combatant& other) {
        Shells shells = owner.shells;
        shells.removeIf([&](const Shell& shell) {
            return std::ranges::find(other.shells, shell.id, &Shell::id) != other.shells.end();
        });
        return shells;
    };
    const auto plans = [](const Shells& shells) {
        QList<int> levels;
        for (const Shell& shell : shells)
            levels << shell.plan;
        return numbersText(levels);
    };
    const Shells dropped = missingFrom(now, then);
    const Shells added = missingFrom(then, now);
    const QList<int> kept = ownLayout(then).mid(added.size());
    QStringList parts;
    if (!kept.isEmpty())
        parts << phrase(tr("Keeps %1."), numbersText(kept));
    if (!dropped.isEmpty())
        parts << phrase(tr("Drops %1."), plans(dropped));
    if (!added.isEmpty())
        parts << phrase(planSize(levelsOf(added)).levels > 0 ? tr("Raises %1 at once.")
                                                             : tr("Builds %1 from nothing."),
                        plans(added));
    const int standing = planSize(levelsOf(now.shells)).levels;
    if (const int left = planSize(levelsOf(then.shells)).levels; left < standing)
        parts << phrase(tr("That leaves %1 standing, of the %2 that stand now."), levelsText(left),
                        standing);
    return sentences(parts);
}

/// Every change here is a step at once, but for a layout, which is previewed until it is adopted.
class ParmaPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::ParmaPage)

public:
    ParmaPage(Desk& desk, const Combatant& bearer);

private:
    QLayout* layouts();
    QLayout* adding();
    QLayout* rebuilding();

    /// The layout in its field, if that holds nothing but levels.
    std::optional<AdoptLayout> typedLayout() const;
    /// Shows what the layout would do, and returns the saga as it would leave it. Nothing, if it is
    /// refused.
    std::optional<Saga> preview();
    void adopt();
    void addShell();
    void refresh();

    Desk& m_desk;
    CombatantId m_who;
    QCheckBox* m_settingUp;
    ParmaGauges* m_gauges;
    ShellTable* m_table;
    RebuildOrder* m_order;
    QList<QWidget*> m_magusParts;
    QLineEdit* m_layout = textField(tr("Layout"), {}, tr("or type one: 20 10 10"));
    Callout* m_layoutCallout = new Callout;
    NumberBox* m_level = new NumberBox(tr("New shell’s level"), 5, 1);
    QComboBox* m_bearer = choiceBox(tr("On"), {});
    Callout* m_addCallout = new Callout;
    QCheckBox* m_paused = checkBox(tr("Paused"));
};

ParmaPage::ParmaPage(Desk& desk, const Combatant& bearer)
    : m_desk(desk), m_who(bearer.id),
      m_settingUp(checkBox(tr("Setting up: changes are whole at once"),
                           !fightIsUnderWay(desk.session.history()))),
      m_gauges(new ParmaGauges), m_table(new ShellTable(desk, bearer.id, m_settingUp)),
      m_order(new RebuildOrder(desk, bearer.id)) {
    m_magusParts = {holding(layouts()), holding(adding()), holding(rebuilding())};
    m_settingUp->setToolTip(
        tr("Before a fight, or as the storyguide’s override. Otherwise new shells start at 0."));
    // A click must not leave the keyboard where the space between two words would tick a box.
    for (QCheckBox* box : {m_settingUp, m_paused})
        box->setFocusPolicy(Qt::TabFocus);
    layOutPage(
        phrase(bearer.isMagus() ? tr("%1’s Parma") : tr("Shells on %1"), bearer.name()),
        row({column({m_gauges, Stretch{}}),
             Grow{column({m_magusParts[0], m_table, m_magusParts[1], m_magusParts[2], Stretch{}},
                         14)}},
            20),
        {}, {m_settingUp});
    connect(m_table, &ShellTable::planTyped, m_gauges, &ParmaGauges::showPlan);
    connect(m_settingUp, &QCheckBox::toggled, this, &ParmaPage::refresh);
    connect(&desk.session, &Session::changed, this, &ParmaPage::refresh);
    refresh();
    selectCombatant(m_bearer, m_who);
}

QLayout* ParmaPage::layouts() {
    const auto quick = [this](const QString& text, QList<int> (*layout)(const PlanSize&)) {
        return button(text, [this, layout] {
            m_layout->setFocus();
            m_layout->setText(numbersText(layout(roomForOwnShells(m_desk.fight(), m_who))));
            m_layout->selectAll();
        });
    };
    connect(m_layout, &QLineEdit::textChanged, this, &ParmaPage::preview);
    connect(m_layout, &QLineEdit::returnPressed, this, &ParmaPage::adopt);
    m_layout->setClearButtonEnabled(true);
    if (auto* clear = m_layout->findChild<QAbstractButton*>())
        clear->setAccessibleName(tr("Keep the present layout"));
    startAt(m_layout);
    return column({row({quick(tr("Few thick"), fewThickLayout),
                        quick(tr("Many thin"), manyThinLayout), Grow{m_layout},
                        button(tr("Advise"),
                               [this] {
                                   m_desk.selection.watch(m_who);
                                   emit m_desk.requested(Request::Advise);
                               })}),
                   m_layoutCallout});
}

QLayout* ParmaPage::adding() {
    connect(m_layout, &QLineEdit::textChanged, m_addCallout, &QWidget::hide);
    connect(m_level, &QSpinBox::valueChanged, m_addCallout, &QWidget::hide);
    connect(m_bearer, &QComboBox::currentIndexChanged, m_addCallout, &QWidget::hide);
    return column({row({plainLabel(tr("A shell of")), m_level, plainLabel(tr("on")), Grow{m_bearer},
                        button(tr("Add shell"), [this] { addShell(); }),
                        menuButton(tr("Touching"),
                                   [this](QMenu* menu) { fillTouchMenu(menu, m_desk, m_who); })}),
                   m_addCallout});
}

QLayout* ParmaPage::rebuilding() {
    connect(m_paused, &QCheckBox::clicked, this, [this](bool paused) {
        m_desk.perform(SetRebuilding{m_who, !paused});
    });
    return column(
        {row({strongLabel(tr("Rebuilding")),
              Grow{wrapped(
                  mutedLabel(tr("Drag the rows into order, or press Shift+↑ and Shift+↓.")))}},
             10),
         m_order,
         row({m_paused, Stretch{},
              button(tr("Default order"), [this] { m_desk.perform(OrderRebuilding{m_who}); }),
              button(tr("Raise it whole"), [this] {
                  if (m_table->finishTyping())
                      m_desk.perform(RaiseParma{m_who});
              })})});
}

std::optional<AdoptLayout> ParmaPage::typedLayout() const {
    AdoptLayout layout{m_who, {}, m_settingUp->isChecked()};
    for (const QString& word : m_layout->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const auto level = parseNumber(word);
        if (!level)
            return std::nullopt;
        layout.levels << std::min(*level, limits::number);
    }
    return layout.levels.isEmpty() ? std::nullopt : std::optional(layout);
}

std::optional<Saga> ParmaPage::preview() {
    const Combatant* now = m_desk.fight().find(m_who);
    if (!now)
        return std::nullopt;
    const auto layout = typedLayout();
    DryRun tried = layout ? dryRun(m_desk.saga(), *layout) : DryRun{m_desk.saga(), {}};
    if (!layout && !m_layout->text().trimmed().isEmpty())
        tried.refusal = tr("A layout is the level of each shell, outermost first: 20 10 10.");
    const Combatant& then = tried.saga.fight()[m_who];
    QList<int> levels = plannedLevels(tried.saga.fight(), m_who);
    if (layout && !tried.refusal.isEmpty()) { // the gauges show which limit it breaks
        for (const int own : ownLayout(then))
            levels.removeOne(own);
        levels << layout->levels;
    }
    m_gauges->showCombatant(then, layout && tried.refusal.isEmpty());
    m_gauges->showPlan(levels);
    if (!tried.refusal.isEmpty()) {
        m_layoutCallout->tell(Callout::Kind::Refusal, tried.refusal);
        return std::nullopt;
    }
    m_layoutCallout->tell(Callout::Kind::Preview, layout ? layoutChanges(*now, then) : QString(),
                          tr("Adopt this layout"), [this] { adopt(); });
    return tried.saga;
}

void ParmaPage::adopt() {
    if (const auto layout = typedLayout(); layout && preview()) {
        m_layout->clear();
        m_desk.perform(*layout);
    }
}

void ParmaPage::addShell() {
    const auto planned = m_table->finishTyping() ? preview() : std::nullopt;
    if (!planned)
        return;
    const auto add = [this](const Command& command) {
        adopt();
        m_desk.perform(command);
    };
    const AddShell command{m_who, combatantOf(m_bearer), m_level->value(),
                           m_settingUp->isChecked()};
    const QString refusal = dryRun(*planned, command).refusal;
    if (refusal.isEmpty()) {
        add(command);
        return;
    }
    const Lending way = withWayOut(*planned, m_who, command);
    m_addCallout->tell(Callout::Kind::Refusal, way.refused ? way.words : refusal,
                       way.refused ? QString() : way.words, [add, way] { add(way.command); });
}

void ParmaPage::refresh() {
    const Combatant* bearer = m_desk.fight().find(m_who);
    if (!bearer || !m_desk.resistance().has(Feature::Shells)) {
        emit closed();
        return;
    }
    for (QWidget* part : std::as_const(m_magusParts))
        part->setVisible(bearer->isMagus());
    listCombatants(m_bearer, m_desk.fight(), [](const Combatant&) { return true; });
    m_paused->setChecked(bearer->status.paused);
    m_addCallout->hide();
    m_table->refresh();
    m_order->refresh();
    preview();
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
        addCheckItem(menu, other.name(), touching, &desk, [&desk, magus, toggled] {
            desk.perform(Touch{magus, toggled});
        });
    }
}

Form* parmaPage(Desk& desk, const Combatant& bearer) {
    return desk.resistance().has(Feature::Shells) ? new ParmaPage(desk, bearer)
                                                  : resistancePage(desk, bearer.id);
}

} // namespace parma::ui

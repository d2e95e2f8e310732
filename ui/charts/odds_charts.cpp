#include "charts/chart_pane.h"
#include "charts/charts.h"
#include "charts/live_panel.h"
#include "model/refusal.h"
#include "narrate/wording.h"
#include "odds/comparisons.h"
#include "rules/arithmetic.h"
#include "rules/repertoire.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/figure_table.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCheckBox>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QValueAxis>

namespace parma::ui {
namespace {

constexpr std::array bestFirst{Outcome::Affected, Outcome::Through, Outcome::Missed,
                               Outcome::Resisted, Outcome::Immune,  Outcome::Stopped};

QString oddsAreOff() {
    return tr("Odds are turned off. View › Show odds brings them back.");
}

/// The outcomes stacked, as steps: the odds change only where a shell is passed.
QList<QAbstractSeries*> outcomeAreas(const QList<OddsBand>& bands, int widest) {
    QList<QAbstractSeries*> areas;
    QList<double> below(bands.size());
    for (const Outcome outcome : bestFirst) {
        if (std::ranges::all_of(bands,
                                [&](const OddsBand& band) { return band.odds[outcome] == 0; }))
            continue;
        auto* area = new QAreaSeries;
        auto* lower = new QLineSeries(area);
        auto* upper = new QLineSeries(area);
        for (qsizetype index = 0; index < bands.size(); ++index) {
            const double top = below[index] + 100 * bands[index].odds[outcome];
            for (const int penetration :
                 {bands[index].from, index + 1 < bands.size() ? bands[index + 1].from : widest}) {
                lower->append(penetration, below[index]);
                upper->append(penetration, top);
            }
            below[index] = top;
        }
        area->setLowerSeries(lower);
        area->setUpperSeries(upper);
        area->setName(outcomeName(outcome));
        area->setBrush(faded(outcomeColour(outcome), 0.85));
        area->setPen(QPen(theme().panel, 1));
        areas << area;
    }
    return areas;
}

/// The chance to affect, as steps.
QLineSeries* affectedCurve(const QList<OddsBand>& bands, int widest, const QString& name,
                           const QPen& pen) {
    auto* curve = new QLineSeries;
    for (qsizetype index = 0; index < bands.size(); ++index)
        for (const int penetration :
             {bands[index].from, index + 1 < bands.size() ? bands[index + 1].from : widest})
            curve->append(penetration, 100 * bands[index].odds[Outcome::Affected]);
    curve->setName(name);
    curve->setPen(pen);
    return curve;
}

/// Leaves out a band that changes only what falls.
QList<QStringList> affectedFigures(const QList<OddsBand>& bands) {
    QList<QStringList> figures;
    for (const OddsBand& band : bands)
        if (const QString chance = chanceText(band.odds, Outcome::Affected);
            figures.isEmpty() || figures.last().last() != chance)
            figures << QStringList{numberText(band.from), chance};
    return figures;
}

/// An axis of penetration that runs a little beyond the last change.
struct PenetrationScale {
    explicit PenetrationScale(int lastChange)
        : interval(10 * divideUp(lastChange + 10, 100)),
          widest(interval * (divideUp(lastChange, interval) + 1)) {}

    int interval;
    int widest;
};

class OddsChart : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::OddsChart)

public:
    explicit OddsChart(Desk& shared) : LivePanel(shared) {
        m_spell->setMinimumContentsLength(20);
        setLayout(column({row({m_spell, plainLabel(tr("at")), targetBox(),
                               mutedLabel(tr("by penetration")), Stretch{}, m_compare}),
                          Grow{m_pane}, Grow{m_both}},
                         2));
        connect(m_compare, &QCheckBox::toggled, this, &OddsChart::redrawSoon);
        connect(m_spell, &QComboBox::activated, this, &OddsChart::redrawSoon);
    }

private:
    void listSpells();
    void redraw() override;
    void draw(const QList<OddsBand>& bands);
    void draw(const ResistanceCurves& curves);

    QComboBox* m_spell = choiceBox(tr("Spell"), {});
    ChartPane* m_pane = new ChartPane(tr("Outcome by penetration"), 330);
    QCheckBox* m_compare = checkBox(tr("Shells against the book"));
    ChartPane* m_both = new ChartPane(tr("Chance to affect, with shells"), 165);
    FigureTable* m_bookTable = m_both->addTable(tr("Chance to affect, by the book"));
    QList<SpellAction> m_actions;
};

void OddsChart::listSpells() {
    const Combatant* caster = desk.selection.chosen();
    QList<SpellAction> actions = caster ? actionsOf(*caster) : QList<SpellAction>();
    actions.removeIf(
        [this](const SpellAction& action) { return !desk.resistance().allows(action.spell.kind); });
    if (actions.isEmpty())
        actions << SpellAction{.by = desk.selection.chosenId(),
                               .spell = {.arts = {Art::Cr, Art::Ig}, .level = 20}};
    if (std::exchange(m_actions, actions) == actions)
        return;
    m_spell->clear();
    for (const SpellAction& action : std::as_const(actions))
        m_spell->addItem(label(action.spell));
}

void OddsChart::redraw() {
    listSpells();
    const bool compares = m_compare->isChecked();
    ChartPane* pane = compares ? m_both : m_pane;
    (compares ? m_pane : m_both)->hide();
    pane->show();
    const Combatant* target = likelyTarget();
    if (!target || !desk.preferences.showOdds) {
        pane->say(target ? oddsAreOff() : tr("There is nobody to aim at."));
        return;
    }
    try {
        const SpellAction& action = m_actions[m_spell->currentIndex()];
        if (compares)
            draw(compareResistance(desk.saga(), action, target->id));
        else
            draw(oddsByPenetration(desk.saga(), action, target->id));
    } catch (const Refusal& refusal) {
        pane->say(refusal.reason);
    }
}

void OddsChart::draw(const ResistanceCurves& curves) {
    const auto [interval, widest] =
        PenetrationScale(std::max(curves.shells.last().from, curves.book.last().from));
    const QString shells = curves.levels.isEmpty()
                               ? tr("No shells")
                               : phrase(tr("Shells %1"), numbersText(curves.levels));
    QValueAxis* across = numberAxis(widest, interval);
    QValueAxis* up = numberAxis(100, 50, "%d%%");
    m_both->plot({affectedCurve(curves.shells, widest, shells, QPen(theme().gold, 3)),
                  affectedCurve(curves.book, widest, tr("By the book"),
                                QPen(theme().aegis, 2, Qt::DashLine))},
                 across, up, true);
    across->setRange(0, widest);
    up->setRange(-3, 103); // so that a line along either edge is not cut in half
    m_both->table()->setFigures({tr("From"), tr("With shells")}, affectedFigures(curves.shells));
    m_bookTable->setFigures({tr("From"), tr("By the book")}, affectedFigures(curves.book));
}

void OddsChart::draw(const QList<OddsBand>& bands) {
    const auto [interval, widest] = PenetrationScale(bands.last().from);
    QValueAxis* across = numberAxis(widest, interval);
    QValueAxis* up = numberAxis(100, 50, "%d%%");
    m_pane->plot(outcomeAreas(bands, widest), across, up, true);
    across->setRange(0, widest);
    up->setRange(0, 100);

    const bool breaker = bands.last().odds[Outcome::Through] > 0;
    const Outcome best = breaker ? Outcome::Through : Outcome::Affected;
    const Outcome foiled =
        bands.last().odds[Outcome::Missed] > 0 ? Outcome::Missed : Outcome::Resisted;
    const bool canFall = desk.resistance().has(Feature::Shells);
    QStringList headings{tr("From"), outcomeName(Outcome::Stopped), outcomeName(foiled),
                         outcomeName(best)};
    if (canFall)
        headings << tr("Fall");
    QList<QStringList> figures;
    for (const OddsBand& band : bands) {
        figures << QStringList{numberText(band.from), chanceText(band.odds, Outcome::Stopped),
                               chanceText(band.odds, foiled), chanceText(band.odds, best)};
        if (canFall)
            figures.last() << numberText(
                std::ranges::count_if(band.odds.falls, [](double fall) { return fall > 0; }));
    }
    m_pane->table()->setFigures(headings, figures);
}

class RankingChart : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::RankingChart)

public:
    explicit RankingChart(Desk& shared) : LivePanel(shared) {
        m_caption->setMaximumWidth(px(400));
        setLayout(column({row({m_caption, targetBox(), Stretch{}}), Grow{m_pane}}, 2));
    }

private:
    void redraw() override;
    void draw(const QList<RankedSpell>& ranked);

    QLabel* m_caption = plainLabel();
    ChartPane* m_pane = new ChartPane(tr("Spells, the likeliest to take effect first"), 330);
};

void RankingChart::redraw() {
    const Combatant* caster = desk.selection.chosen();
    const Combatant* target = likelyTarget();
    m_caption->setText(caster ? phrase(tr("%1’s spells against"), caster->name())
                              : tr("Spells against"));
    if (!desk.preferences.showOdds)
        m_pane->say(oddsAreOff());
    else if (const auto ranked = caster && target ? rankSpells(desk.saga(), *caster, target->id)
                                                  : QList<RankedSpell>();
             ranked.isEmpty())
        m_pane->say(tr("Click a caster who has spells or powers, and can act."));
    else
        draw(ranked);
}

void RankingChart::draw(const QList<RankedSpell>& ranked) {
    const qsizetype shown =
        std::min<qsizetype>(ranked.size(), std::max(2, (height() - px(60)) / px(19)));
    auto* names = new QBarCategoryAxis;
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(0.7);
    for (qsizetype rank = shown - 1; rank >= 0; --rank)
        names->append(phrase("%1. %2", rank + 1,
                             fontMetrics().elidedText(label(ranked[rank].action.spell),
                                                      Qt::ElideRight, px(150)))
                          .toHtmlEscaped());
    for (const Outcome outcome : bestFirst) {
        auto* set = new QBarSet(outcomeName(outcome), series);
        for (qsizetype rank = shown - 1; rank >= 0; --rank)
            set->append(100 * ranked[rank].odds[outcome]);
        set->setBrush(outcomeColour(outcome));
        set->setPen(QPen(theme().panel, 1));
        if (set->sum() > 0)
            series->append(set);
    }
    QValueAxis* across = numberAxis(100, 50, "%d%%");
    m_pane->plot({series}, across, names, true);
    across->setRange(0, 100);

    const bool canFall = desk.resistance().has(Feature::Shells);
    QList<QStringList> figures;
    for (const RankedSpell& each : ranked)
        figures << QStringList{label(each.action.spell), chanceText(each.odds, Outcome::Affected),
                               canFall ? chanceText(std::ranges::max(each.odds.falls + QList{0.0}))
                                       : chanceText(each.odds, Outcome::Resisted)};
    m_pane->table()->setFigures({tr("Spell"), outcomeName(Outcome::Affected),
                                 canFall ? tr("Fells a shell") : outcomeName(Outcome::Resisted)},
                                figures);
}

} // namespace

QWidget* oddsChart(Desk& desk) {
    return new OddsChart(desk);
}

QWidget* rankingChart(Desk& desk) {
    return new RankingChart(desk);
}

} // namespace parma::ui

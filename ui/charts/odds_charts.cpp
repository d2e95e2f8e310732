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

#include <QCheckBox>

namespace parma::ui {
namespace {

constexpr std::array bestFirst{Outcome::Affected, Outcome::Through, Outcome::Missed,
                               Outcome::Resisted, Outcome::Immune,  Outcome::Stopped};

QString oddsAreOff() {
    return tr("Odds are turned off. View › Show odds brings them back.");
}

/// A value for each band, as steps: the odds change only where a shell is passed.
QList<QPointF> stepsOf(const QList<OddsBand>& bands, const QList<double>& values, double widest) {
    QList<QPointF> points;
    for (qsizetype index = 0; index < bands.size(); ++index)
        points << QPointF(bands[index].from, values[index])
               << QPointF(index + 1 < bands.size() ? bands[index + 1].from : widest, values[index]);
    return points;
}

/// The outcomes stacked.
QList<Plot::Line> outcomeAreas(const QList<OddsBand>& bands, double widest) {
    QList<Plot::Line> areas;
    QList<double> top(bands.size());
    for (const Outcome outcome : bestFirst) {
        const QList<double> below = top;
        for (qsizetype index = 0; index < bands.size(); ++index)
            top[index] += 100 * bands[index].odds[outcome];
        if (top != below)
            areas << Plot::Line{outcomeName(outcome), QPen(theme().panel, 1),
                                stepsOf(bands, top, widest), stepsOf(bands, below, widest),
                                faded(outcomeFill(outcome), 0.85)};
    }
    return areas;
}

QList<QPointF> affectedCurve(const QList<OddsBand>& bands, double widest) {
    QList<double> chances;
    for (const OddsBand& band : bands)
        chances << 100 * band.odds[Outcome::Affected];
    return stepsOf(bands, chances, widest);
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
Plot::Axis penetrationAxis(int lastChange) {
    const int interval = 10 * divideUp(lastChange + 10, 100);
    return {0, interval * (divideUp(lastChange, interval) + 1.0), interval};
}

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
        actions << SpellAction{.by = desk.selection.chosenId(), .spell = standInSpell()};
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
    const Plot::Axis across =
        penetrationAxis(std::max(curves.shells.last().from, curves.book.last().from));
    const QString shells = curves.levels.isEmpty()
                               ? tr("No shells")
                               : phrase(tr("Shells %1"), numbersText(curves.levels));
    // A line along either edge must not be cut in half.
    m_both->plot({across,
                  {-3, 103, 50, true},
                  {{shells, QPen(theme().gold, 3), affectedCurve(curves.shells, across.highest)},
                   {tr("By the book"), QPen(theme().aegis, 2, Qt::DashLine),
                    affectedCurve(curves.book, across.highest)}}});
    m_both->table()->setFigures({tr("From"), tr("With shells")}, affectedFigures(curves.shells));
    m_bookTable->setFigures({tr("From"), tr("By the book")}, affectedFigures(curves.book));
}

void OddsChart::draw(const QList<OddsBand>& bands) {
    const Plot::Axis across = penetrationAxis(bands.last().from);
    m_pane->plot({across, {0, 100, 50, true}, outcomeAreas(bands, across.highest)});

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
    Plot plot{.across = {0, 100, 50, true}};
    for (qsizetype rank = shown - 1; rank >= 0; --rank)
        plot.up.names << phrase("%1. %2", rank + 1, label(ranked[rank].action.spell));
    QList<Plot::Layer>& stack = plot.stacks.emplace_back();
    for (const Outcome outcome : bestFirst) {
        Plot::Layer layer{outcomeName(outcome), outcomeFill(outcome)};
        for (qsizetype rank = shown - 1; rank >= 0; --rank)
            layer.values << 100 * ranked[rank].odds[outcome];
        if (layer.values.count(0.0) < shown)
            stack << layer;
    }
    m_pane->plot(plot);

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

#include "charts/chart_pane.h"
#include "charts/charts.h"
#include "model/refusal.h"
#include "narrate/wording.h"
#include "odds/comparisons.h"
#include "play/preview.h"
#include "rules/arithmetic.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/figure_table.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QValueAxis>

namespace parma::ui {
namespace {

constexpr std::array bestFirst{Outcome::Affected, Outcome::Through, Outcome::Resisted,
                               Outcome::Stopped};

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

class OddsChart : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::OddsChart)

public:
    explicit OddsChart(Desk& shared) : LivePanel(shared) {
        m_spell->setMinimumContentsLength(20);
        setLayout(column({row({m_spell, plainLabel(tr("at")), targetBox(),
                               mutedLabel(tr("by penetration")), Stretch{}}),
                          Grow{m_pane}},
                         2));
        connect(m_spell, &QComboBox::activated, this, &OddsChart::redrawSoon);
    }

private:
    void listSpells();
    void redraw() override;
    void draw(const QList<OddsBand>& bands);

    QComboBox* m_spell = choiceBox(tr("Spell"), {});
    ChartPane* m_pane = new ChartPane(tr("Outcome by penetration"), 330);
    QList<SpellAction> m_actions;
};

void OddsChart::listSpells() {
    const Combatant* caster = desk.selection.chosen();
    QList<SpellAction> actions = caster ? actionsOf(*caster) : QList<SpellAction>();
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
    const Combatant* target = likelyTarget();
    if (!target || !desk.preferences.showOdds) {
        m_pane->say(target ? oddsAreOff() : tr("There is nobody to aim at."));
        return;
    }
    try {
        draw(oddsByPenetration(desk.saga(), m_actions[m_spell->currentIndex()], target->id));
    } catch (const Refusal& refusal) {
        m_pane->say(refusal.reason);
    }
}

void OddsChart::draw(const QList<OddsBand>& bands) {
    const int interval = 10 * divideUp(bands.last().from + 10, 100);
    const int widest = interval * (divideUp(bands.last().from, interval) + 1);
    QValueAxis* across = numberAxis(widest, interval);
    QValueAxis* up = numberAxis(100, 50, "%d%%");
    m_pane->plot(outcomeAreas(bands, widest), across, up, true);
    across->setRange(0, widest);
    up->setRange(0, 100);

    const bool breaker = bands.last().odds[Outcome::Through] > 0;
    const Outcome best = breaker ? Outcome::Through : Outcome::Affected;
    QList<QStringList> figures;
    for (const OddsBand& band : bands)
        figures << QStringList{numberText(band.from), chanceText(band.odds, Outcome::Stopped),
                               chanceText(band.odds, Outcome::Resisted),
                               chanceText(band.odds, best),
                               numberText(std::ranges::count_if(
                                   band.odds.falls, [](double fall) { return fall > 0; }))};
    m_pane->table()->setFigures({tr("From"), outcomeName(Outcome::Stopped),
                                 outcomeName(Outcome::Resisted), outcomeName(best), tr("Fall")},
                                figures);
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

    QList<QStringList> figures;
    for (const RankedSpell& each : ranked)
        figures << QStringList{label(each.action.spell), chanceText(each.odds, Outcome::Affected),
                               chanceText(std::ranges::max(each.odds.falls + QList{0.0}))};
    m_pane->table()->setFigures({tr("Spell"), outcomeName(Outcome::Affected), tr("Fells a shell")},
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

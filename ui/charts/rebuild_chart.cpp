#include "charts/chart_pane.h"
#include "charts/charts.h"
#include "play/past.h"
#include "rings/rings.h"
#include "rules/arithmetic.h"
#include "rules/rounds.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/figure_table.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace parma::ui {
namespace {

constexpr int roundsBack = 5;
constexpr int roundsAhead = 12;
constexpr int tableWidth = 170;
constexpr int axisWidth = 50;

/// A bar for the end of each round and one for now, with a block for each shell from the inside
/// out. The forecast's are outlines.
QStackedBarSeries* shellBars(const QList<RoundShells>& rounds, qsizetype present) {
    std::map<std::tuple<qsizetype, RingStyle, bool>, QList<qreal>> blocks;
    for (qsizetype bar = 0; bar < rounds.size(); ++bar) {
        const Shells shells = listed(rounds[bar].shells);
        for (qsizetype depth = 0; depth < shells.size(); ++depth) {
            const Shell& shell = shells[shells.size() - 1 - depth];
            QList<qreal>& levels =
                blocks[{depth, ringStyle(shell.kind, shell.isLent()), bar > present}];
            levels.resize(rounds.size());
            levels[bar] = shell.level;
        }
    }
    auto* series = new QStackedBarSeries;
    series->setBarWidth(0.62);
    for (const auto& [key, levels] : blocks) {
        const auto [depth, style, ahead] = key;
        auto* set = new QBarSet({});
        set->append(levels);
        const QColor colour = ringColour(style);
        set->setBrush(ahead ? faded(colour, 0.1)
                            : blend(colour, theme().panel, depth % 2 == 0 ? 0 : 0.2));
        set->setPen(ahead ? QPen(colour, 1.2, Qt::DashLine) : QPen(theme().panel, 1.5));
        series->append(set);
    }
    return series;
}

QString outlookOf(const Combatant& bearer, const Forecast& forecast, const Clock& clock) {
    if (isWhole(bearer.shells) && clock.sunIn > 0)
        return phrase(tr("whole until the sun, after round %1"), clock.round + clock.sunIn - 1);
    if (isWhole(bearer.shells))
        return tr("whole");
    if (!forecast.wholeAfter(bearer.id))
        return tr("forecast: not whole, as things stand");
    const int sunAfter = clock.round + clock.sunIn - 1;
    if (clock.sunIn > 0 && sunAfter <= *forecast.wholeAfter(bearer.id))
        return phrase(tr("forecast: the sun after round %1, then whole after round %2"), sunAfter,
                      *forecast.wholeAfter(bearer.id));
    return phrase(tr("forecast: whole after round %1"), *forecast.wholeAfter(bearer.id));
}

class RebuildChart : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::RebuildChart)

public:
    explicit RebuildChart(Desk& shared) : LivePanel(shared) {
        setLayout(column({m_caption, Grow{m_pane}}, 0));
    }

private:
    void redraw() override;
    void resizeEvent(QResizeEvent* /*event*/) override { redrawSoon(); }
    /// Every how many bars a label has room.
    int labelStride(const QList<RoundShells>& rounds) const;

    QLabel* m_caption = wrapped(plainLabel());
    ChartPane* m_pane = new ChartPane(tr("Shells, round by round"), tableWidth);
    QList<RoundShells> m_drawn;
    int m_stride = 1;
};

int RebuildChart::labelStride(const QList<RoundShells>& rounds) const {
    const QFontMetrics metrics(bodyFont(11));
    const int label = std::max(metrics.horizontalAdvance(tr("now")),
                               metrics.horizontalAdvance(numberText(rounds.last().round)));
    const int room = std::max(width() - px(tableWidth + axisWidth), label);
    return divideUp(label * static_cast<int>(rounds.size()), room);
}

void RebuildChart::redraw() {
    const Combatant* bearer = desk.selection.watched();
    if (!bearer || listed(bearer->shells).isEmpty()) {
        m_caption->clear();
        m_drawn.clear();
        m_pane->say(tr("Click someone with shells to see them round by round."));
        return;
    }
    const Clock& clock = desk.fight().clock;
    QList<RoundShells> rounds = pastShells(desk.session.history(), bearer->id, roundsBack);
    const qsizetype present = rounds.size();
    rounds << RoundShells{clock.round, bearer->shells};
    const Forecast forecast(desk.fight(), desk.saga().settings, roundsAhead - 2);
    int round = clock.round;
    for (const Shells& shells : forecast.shellsOf(bearer->id).mid(0, roundsAhead))
        rounds << RoundShells{round++, shells};
    m_caption->setText(
        phrase(tr("%1’s shells · %2"), bearer->name(), outlookOf(*bearer, forecast, clock)));
    const int stride = labelStride(rounds);
    if (rounds == m_drawn && stride == m_stride)
        return;
    m_drawn = rounds;
    m_stride = stride;

    auto* across = new QCategoryAxis;
    across->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    across->setStartValue(-0.5);
    QList<QStringList> figures;
    int highest = 10;
    for (const RoundShells& each : std::as_const(rounds)) {
        const QString name = figures.size() == present ? tr("now") : numberText(each.round);
        if ((figures.size() - present) % stride == 0)
            across->append(name, static_cast<qreal>(figures.size()));
        figures << QStringList{name, numbersText(levelsOf(each.shells))};
        int planned = 0;
        for (const Shell& shell : each.shells)
            planned += shell.plan;
        highest = std::max(highest, planned);
    }
    const int interval = 5 * divideUp(highest, 10);
    QValueAxis* up = numberAxis(2 * interval, interval);
    m_pane->plot({shellBars(rounds, present)}, across, up);
    across->setRange(-0.5, static_cast<qreal>(rounds.size()) - 0.5);
    up->setRange(0, 2 * interval);
    m_pane->table()->setFigures({tr("After"), tr("Shells")}, figures, 1);
    m_pane->table()->selectRow(static_cast<int>(present));
}

} // namespace

QWidget* rebuildChart(Desk& desk) {
    return new RebuildChart(desk);
}

} // namespace parma::ui

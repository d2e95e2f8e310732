#include "editors/parma_gauges.h"

#include "rings/rings.h"
#include "rules/parma.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {

ParmaGauges::ParmaGauges() {
    setFixedSize(px(220), px(370));
}

void ParmaGauges::showCombatant(const Combatant& combatant, bool preview) {
    m_preview = preview;
    m_combatant = combatant;
    update();
}

void ParmaGauges::showPlan(const QList<int>& levels) {
    const PlanSize size = planSize(levels);
    const PlanSize most = planLimits(parmaScore(m_combatant));
    m_gauges.clear();
    if (m_combatant.isMagus())
        m_gauges = {{tr("Shells"), size.shells, most.shells},
                    {tr("Thickest"), size.thickest, most.thickest},
                    {tr("Levels in all"), size.levels, most.levels}};
    QStringList spoken;
    for (const Gauge& gauge : std::as_const(m_gauges))
        spoken << phrase(tr("%1: %2 of %3"), gauge.name, gauge.used, gauge.limit);
    setAccessibleName(spoken.isEmpty() ? tr("Rings") : spoken.join(", "));
    update();
}

void ParmaGauges::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF square(0, 0, width(), width());
    paintBox(painter, square, 10, theme().card, m_preview ? theme().gold : theme().border);
    const QList<Ring> rings = ringsOf(m_combatant.shells);
    paintRings(painter, rings, layOutRings(rings, square.adjusted(10, 10, -10, -10), 1.15),
               initialOf(m_combatant.name()), m_combatant.status.ward > 0);
    if (m_preview)
        paintText(painter, QRectF(px(8), px(4), width(), px(18)), tr("Preview"), bodyFont(12, true),
                  theme().gold);

    double top = square.bottom() + px(12);
    for (const Gauge& gauge : std::as_const(m_gauges)) {
        const bool over = gauge.used > gauge.limit;
        const QRectF line(0, top, width(), px(22));
        paintText(painter, line, gauge.name, bodyFont(), theme().text);
        paintText(painter, line,
                  phrase(over ? tr("%1, over %2") : tr("%1 of %2"), gauge.used, gauge.limit),
                  bodyFont(13, true), over ? theme().warning : theme().text, Qt::AlignRight);
        QRectF bar(0, line.bottom() + 2, width(), px(8));
        paintBox(painter, bar, 4, theme().border);
        bar.setWidth(width() *
                     std::min(1.0, static_cast<double>(gauge.used) / std::max(1, gauge.limit)));
        if (gauge.used > 0)
            paintBox(painter, bar, 4, over ? theme().warning : theme().parma);
        top += px(44);
    }
}

} // namespace parma::ui

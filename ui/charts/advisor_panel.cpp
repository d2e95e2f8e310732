#include "charts/chart_pane.h"
#include "charts/charts.h"
#include "charts/live_panel.h"
#include "charts/threat_editor.h"
#include "model/refusal.h"
#include "odds/advisor.h"
#include "play/past.h"
#include "rules/arithmetic.h"
#include "rules/parma.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/figure_table.h"

#include <QProgressBar>

#include <future>

namespace parma::ui {
namespace {

/// One search, on its own thread. Destroying it cancels it.
class Search {
public:
    Search(const Saga& saga, CombatantId magus, const Threat& threat)
        : m_result(std::async(std::launch::async,
                              [=, this] { return advise(saga, magus, threat, m_control); })) {}
    ~Search() { m_control.cancelled = true; }

    int percent() const { return m_control.percent; }
    bool finished() const {
        return m_result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    /// Throws a Refusal.
    Advice take() { return m_result.get(); }

private:
    SearchControl m_control;
    std::future<Advice> m_result; ///< last, so that it waits for the thread before the control goes
};

class AdvisorPanel : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::AdvisorPanel)

public:
    explicit AdvisorPanel(Desk& shared);

private:
    void redraw() override;
    void resizeEvent(QResizeEvent* event) override;
    void stop(const QString& message);
    void poll();
    void draw(const Advice& advice);

    QComboBox* m_magus = choiceBox(tr("Whose Parma"), {});
    ThreatEditor* m_editor = new ThreatEditor(desk);
    QLabel* m_verdict = wrapped(strongLabel());
    ChartPane* m_pane = new ChartPane(tr("The advised and the present layout"), 72, Qt::Vertical);
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_cancel =
        button(tr("Cancel the search"), [this] { stop(tr("The search was cancelled.")); });
    QCheckBox* m_whole = checkBox(tr("Whole at once"));
    QPushButton* m_apply = primary(button(tr("Apply this layout"), [this] {
        desk.perform(AdoptLayout{combatantOf(m_magus), m_advised, m_whole->isChecked()});
    }));
    QTimer m_poll;
    std::optional<Search> m_search;
    QList<int> m_advised;
};

AdvisorPanel::AdvisorPanel(Desk& shared) : LivePanel(shared) {
    m_progress->setAccessibleName(tr("The search’s progress"));
    m_progress->setTextVisible(false);
    m_whole->setToolTip(tr("Setting up before a fight. Otherwise the new shells start at 0."));
    m_magus->setMinimumContentsLength(14);
    setLayout(row(
        {Grow{column({row({plainLabel(tr("A threat against")), Grow{m_magus}}), Grow{m_editor}}),
              4},
         Grow{column({m_verdict, Grow{m_pane},
                      row({Grow{m_progress}, m_cancel, Stretch{}, m_whole, m_apply})}),
              5}},
        18));
    m_poll.setInterval(20);
    connect(&m_poll, &QTimer::timeout, this, &AdvisorPanel::poll);
    connect(m_editor, &ThreatEditor::changed, this, &AdvisorPanel::redraw);
    connect(m_magus, &QComboBox::activated, this,
            [this] { desk.selection.watch(combatantOf(m_magus)); });
}

void AdvisorPanel::resizeEvent(QResizeEvent* /*event*/) {
    static_cast<QBoxLayout*>(layout())->setDirection(width() < px(660) ? QBoxLayout::TopToBottom
                                                                       : QBoxLayout::LeftToRight);
}

void AdvisorPanel::stop(const QString& message) {
    m_poll.stop();
    m_search.reset();
    m_verdict->clear();
    m_pane->say(message);
    for (QWidget* widget : QList<QWidget*>{m_progress, m_cancel, m_whole, m_apply})
        widget->hide();
}

void AdvisorPanel::redraw() {
    listCombatants(m_magus, desk.fight(),
                   [](const Combatant& each) { return parmaScore(each) > 0; });
    if (const Combatant* watched = desk.selection.watched())
        selectCombatant(m_magus, watched->id);
    m_editor->setEnabled(m_magus->count() > 0);
    if (m_magus->count() == 0) {
        stop(tr("Nobody here has a Parma."));
        return;
    }
    m_editor->aimAt(combatantOf(m_magus));
    if (m_editor->threat().isEmpty()) {
        stop(tr("Add the strikes to expect, and the ends of rounds between them. The "
                "layout with the fewest expected hits appears here."));
        return;
    }
    stop(tr("Searching…"));
    m_search.emplace(desk.saga(), combatantOf(m_magus), m_editor->threat());
    m_progress->setValue(0);
    m_progress->show();
    m_cancel->show();
    m_poll.start();
}

void AdvisorPanel::poll() {
    m_progress->setValue(m_search->percent());
    if (!m_search->finished())
        return;
    try {
        const Advice advice = m_search->take();
        stop({});
        draw(advice);
    } catch (const Refusal& refusal) {
        stop(refusal.reason);
    }
}

void AdvisorPanel::draw(const Advice& advice) {
    m_advised = advice.best.layout;
    const bool changes = !advice.present || advice.present->layout != m_advised;
    QString verdict = changes ? phrase(tr("Best: %1"), numbersText(m_advised))
                              : tr("No layout does better than the present one");
    if (!advice.optimal)
        verdict = phrase(tr("Best found: %1. Above Parma 5 a better one may exist"),
                         numbersText(m_advised));
    m_verdict->setText(verdict);
    announce(m_verdict, verdict);
    m_whole->setChecked(!fightIsUnderWay(desk.session.history()));
    m_whole->setVisible(changes);
    m_apply->setVisible(changes);

    QList<std::pair<QString, Judged>> bars{{tr("Advised"), advice.best}};
    if (advice.present)
        bars.prepend({tr("Present"), *advice.present});
    Plot plot{.numbered = true};
    QList<QStringList> figures;
    PlanSize largest;
    for (const auto& [name, judged] : std::as_const(bars)) {
        plot.up.names << name;
        figures.prepend({name, numbersText(judged.layout), hitsText(judged.expectedHits)});
        largest.shells = std::max(largest.shells, planSize(judged.layout).shells);
        largest.levels = std::max(largest.levels, planSize(judged.layout).levels);
    }
    QList<Plot::Layer>& stack = plot.stacks.emplace_back();
    for (int depth = 0; depth < largest.shells; ++depth) {
        stack << Plot::Layer{.colour = theme().parma};
        for (const auto& [name, judged] : std::as_const(bars))
            stack.last().values << judged.layout.value(depth);
    }
    plot.across = {0, 1.0 * largest.levels, 10 * std::max(1, divideUp(largest.levels, 100))};
    m_pane->plot(plot);
    m_pane->table()->setFigures({tr("Layout"), tr("Shells, outermost first"), tr("Expected hits")},
                                figures, 1);
}

} // namespace

QWidget* advisorPanel(Desk& desk) {
    return new AdvisorPanel(desk);
}

} // namespace parma::ui

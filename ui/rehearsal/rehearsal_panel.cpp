#include "rehearsal/rehearsal_panel.h"

#include "editors/editors.h"
#include "rehearsal/findings.h"
#include "rehearsal/run_viewer.h"
#include "rehearsal/studies.h"
#include "rehearsal/views.h"
#include "theme/theme.h"
#include "widgets/figure_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLocale>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

#include <utility>

namespace parma::ui {
namespace {

constexpr int msToFirstFigures = 50;
constexpr int msBetweenFigures = 250;

/// Only two Parmas are named: the rest are in the table of shells.
QString findingsText(const Rehearsed& result) {
    const Findings findings = findingsOf(result.encounter, result.tally);
    return sentences(QStringList{findings.outcome, findings.cost} + findings.parmas.mid(0, 2));
}

} // namespace

RehearsalPanel::RehearsalPanel(Desk& desk)
    : m_desk(desk), m_view(choiceBox(tr("Chart"), rehearsalViewNames())),
      m_layouts(choiceBox(tr("The party’s layouts"),
                          {tr("Present layouts"), tr("Few thick shells"), tr("Many thin shells")})),
      m_resistance(choiceBox(tr("Resistance to try"), {tr("With shells"), tr("By the book")})),
      m_play(choiceBox(tr("How the sides play"), {tr("Both clever"), tr("Foes simple"),
                                                  tr("Party simple"), tr("Both simple")})),
      m_open(menuButton(tr("Open a fight"), [this](QMenu* menu) { fillRunMenu(menu); })),
      m_tactics(button(tr("Tactics…"), [this] { emit m_desk.requested(Request::EditTactics); })),
      m_findings(wrapped(plainLabel())), m_earlierFindings(wrapped(mutedLabel())),
      m_chart(new FigureChart(tr("Rehearsal chart"))), m_leftOut(new QPlainTextEdit),
      m_status(wrapped(mutedLabel())),
      m_toLeftOut(
          button(tr("Left out…"),
                 [this] { m_view->setCurrentIndex(static_cast<int>(RehearsalView::LeftOut)); })),
      m_pin(checkBox(tr("Pin to compare"))) {
    layOut();
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &RehearsalPanel::followBoard);
    connect(&m_poll, &QTimer::timeout, this, &RehearsalPanel::poll);
    const auto followSoon = [this] {
        if (m_inSight)
            m_soon.start(0);
    };
    connect(&desk.session, &Session::changed, this, followSoon);
    connect(&desk.session, &Session::replaced, this, [this] { m_fight = -1; });
    for (const QComboBox* whatIf : {m_layouts, m_resistance, m_play})
        connect(whatIf, &QComboBox::activated, this, followSoon);
    connect(m_view, &QComboBox::currentIndexChanged, this, [this] {
        m_chart->table()->scrollToTop();
        redraw();
    });
    connect(m_pin, &QCheckBox::clicked, this, [this](bool pinned) {
        m_comparison.setPinned(pinned);
        redraw();
    });
}

void RehearsalPanel::layOut() {
    setAccessibleName(tr("Rehearsal of this fight"));
    for (QComboBox* box : {m_view, m_layouts, m_resistance, m_play}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(px(60));
    }
    for (QComboBox* whatIf : {m_layouts, m_resistance})
        whatIf->setToolTip(tr("Tried in the rehearsal alone. The saga stays as it is."));
    m_pin->setToolTip(tr("Keeps these figures, to set beside all later ones"));
    for (QLabel* label : {m_findings, m_earlierFindings})
        label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_leftOut->setAccessibleName(tr("What a rehearsal leaves out"));
    m_leftOut->setReadOnly(true);
    m_leftOut->setTabChangesFocus(true);
    m_leftOut->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({row({m_view, Stretch{}, m_layouts, m_resistance, m_play, Stretch{}, m_open}),
                      row({Grow{m_findings}, Grow{m_earlierFindings}}, 16), Grow{m_chart},
                      Grow{m_leftOut}, row({Grow{m_status}, m_pin, m_tactics, m_toLeftOut})},
                     4));
}

void RehearsalPanel::showEvent(QShowEvent* /*event*/) {
    m_inSight = true;
    followBoard();
    redraw();
}

void RehearsalPanel::hideEvent(QHideEvent* /*event*/) {
    m_inSight = false;
    m_soon.stop();
    m_errand.cancel();
    stop();
}

Supposition RehearsalPanel::supposition() {
    const ResistanceRule sagaRule = m_desk.saga().settings.resistance;
    if (std::exchange(m_sagaRule, sagaRule) != sagaRule)
        m_resistance->setCurrentIndex(static_cast<int>(sagaRule));
    const auto rule = chosen<ResistanceRule>(m_resistance);
    const bool laysOut = resistanceUnder(rule).has(Feature::Shells);
    m_layouts->setEnabled(laysOut);
    m_plan.party = m_desk.partyPlays = static_cast<Play>(m_play->currentIndex() / 2);
    m_plan.foes = m_desk.foesPlay = static_cast<Play>(m_play->currentIndex() % 2);
    return {laysOut ? chosen<LayoutTried>(m_layouts) : LayoutTried::AsItStands, rule, m_plan.party,
            m_plan.foes};
}

void RehearsalPanel::followBoard() {
    if (const int fight = m_desk.saga().current.fight; std::exchange(m_fight, fight) != fight) {
        stop();
        m_comparison = {};
        m_layouts->setCurrentIndex(0);
        m_sagaRule.reset();
    }
    if (m_rehearsal)
        m_comparison.record(m_rehearsal->tally());
    if (m_comparison.turnTo(encounterIn(m_desk.session.history()), supposition())) {
        m_rehearsal.reset();
        m_errand.cancel();
        m_decides.reset();
    }
    const Rehearsed& now = m_comparison.now();
    if (endingOf(now.encounter.fight) || now.tally.fights == m_plan.fights) {
        stop();
        findWhatDecides();
        redraw();
    } else if (!m_rehearsal) {
        m_rehearsal = std::make_unique<Rehearsal>(now.encounter, m_plan);
        m_poll.start(msToFirstFigures);
        m_status->setText(tr("Rehearsing…")); // the rest waits for the first figures, not to blink
    }
}

void RehearsalPanel::poll() {
    const Tally tally = m_rehearsal->tally();
    m_comparison.record(tally);
    if (tally.fights == m_plan.fights) {
        stop();
        findWhatDecides();
    } else if (tally.fights > 0) {
        m_poll.start(msBetweenFigures);
    }
    redraw();
}

void RehearsalPanel::findWhatDecides() {
    if (m_decides || m_comparison.now().tally.fights < m_plan.fights)
        return;
    m_errand.start([this, now = m_comparison.now(), plan = m_plan](const std::atomic<bool>& over) {
        return [this, sentence = whatDecides(now.encounter, plan, now.tally, over)] {
            m_decides = sentence;
            redraw();
        };
    });
}

void RehearsalPanel::stop() {
    m_poll.stop();
    m_rehearsal.reset();
}

void RehearsalPanel::redraw() {
    const Rehearsed& now = m_comparison.now();
    const auto view = chosen<RehearsalView>(m_view);
    const bool isOver = endingOf(now.encounter.fight).has_value();
    const bool hasFigures = now.tally.fights > 0;
    const bool showsNotes = view == RehearsalView::LeftOut && !isOver;
    const Figures figures = isOver
                                ? Figures{.message = findingsOf(now.encounter, now.tally).outcome}
                            : hasFigures ? figuresOf(view, now, m_comparison.earlier())
                                         : Figures{.message = tr("Rehearsing…")};
    m_chart->present(figures);
    m_chart->setVisible(!showsNotes);
    showFindings(hasFigures && view == RehearsalView::Sides);

    const QStringList notes = isOver ? QStringList() : leftOutOf(now.encounter, m_plan);
    if (const QString text =
            notes.isEmpty() ? tr("Nothing in this fight is left out.") : notes.join('\n');
        text != m_leftOut->toPlainText())
        m_leftOut->setPlainText(text);
    m_leftOut->setVisible(showsNotes);
    m_toLeftOut->setVisible(!notes.isEmpty());
    m_toLeftOut->setToolTip(tooltipText(notes.mid(0, 8).join('\n')));

    m_status->setText(hasFigures && !showsNotes ? statusText(figures) : QString());
    m_pin->setChecked(m_comparison.isPinned());
    m_pin->setEnabled(!isOver);
    m_open->setEnabled(!isOver);
    m_tactics->setEnabled(!now.encounter.fight.combatants.isEmpty());
}

void RehearsalPanel::showFindings(bool wanted) {
    const Rehearsed* earlier = m_comparison.earlier();
    m_findings->setText(
        sentences({findingsText(m_comparison.now()), m_decides.value_or(QString())}));
    m_findings->setVisible(wanted);
    if (earlier)
        m_earlierFindings->setText(
            phrase(tr("%1: %2"), m_comparison.earlierTitle(), findingsText(*earlier)));
    m_earlierFindings->setVisible(wanted && earlier);
}

QString RehearsalPanel::statusText(const Figures& figures) const {
    const qint64 fights = m_comparison.now().tally.fights;
    const QString played =
        phrase(fights < m_plan.fights ? tr("%1 fights so far.") : tr("%1 fights."),
               QLocale().toString(fights));
    // The sentences give no margins. An even chance has the widest.
    if (chosen<RehearsalView>(m_view) == RehearsalView::Sides)
        return sentences({played, phrase(tr("Each chance is good to %1 points, or better."),
                                         marginText({fights / 2, fights}))});
    return sentences(
        {played, figures.caption,
         m_comparison.earlier() ? phrase(tr("%1."), m_comparison.earlierTitle()) : QString()});
}

void RehearsalPanel::fillRunMenu(QMenu* menu) {
    const auto offer = [&](const QString& title, const auto& runIn) {
        // The figures go on firming up while the menu is open.
        QAction* action = menu->addAction(title, this, [this, title, runIn] {
            if (const std::optional<int> run = runIn(m_comparison.now().tally))
                openRun(*run, title);
        });
        action->setEnabled(runIn(m_comparison.now().tally).has_value());
    };
    const auto typical = [](Ending ending) {
        return [ending](const Tally& tally) { return tally.typicalRun(ending); };
    };
    offer(tr("A typical victory"), typical(Ending::PartyWins));
    offer(tr("A typical defeat"), typical(Ending::FoesWin));
    offer(tr("A typical undecided fight"), typical(Ending::Undecided));
    offer(tr("A fight with a death"), [](const Tally& tally) { return tally.firstRunWithDeath; });
    menu->addSeparator();
    menu->addAction(tr("By its number…"), this, &RehearsalPanel::askForRun);
}

void RehearsalPanel::askForRun() {
    auto* number = new NumberBox(tr("Number of the fight"), 1, 1, m_plan.fights);
    const auto accept = [panel = QPointer(this), number] {
        if (panel) {
            // Once the slip has closed, which hands the keyboard back to the board.
            QTimer::singleShot(0, panel, [panel, run = number->value() - 1] {
                panel->openRun(run, phrase(tr("Fight %1"), run + 1));
            });
        }
        return true;
    };
    emit m_desk.slipOpened(
        slipOf(tr("Open a rehearsed fight"), captioned(number), tr("Open"), number, accept));
}

void RehearsalPanel::openRun(int run, const QString& title) {
    showRun(*this, m_desk, m_comparison.now().encounter, m_plan, run, title);
}

} // namespace parma::ui

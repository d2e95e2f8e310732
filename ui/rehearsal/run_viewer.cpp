#include "rehearsal/run_viewer.h"

#include "board/board.h"
#include "chronicle/chronicle_panel.h"
#include "model/refusal.h"
#include "model/text.h"
#include "rehearsal/findings.h"
#include "theme/theme.h"
#include "widgets/controls.h"
#include "widgets/tab_order.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>
#include <QThread>

#include <QKeySequence>
#include <QSignalBlocker>
#include <algorithm>
#include <functional>
#include <memory>

namespace parma::ui {
namespace {

constexpr const char* runViewerName = "runViewer";

/// Those whom a step strikes at, as the fight stood before it.
QList<CombatantId> struckBy(const Command& command, const Fight& before) {
    if (const auto* attack = std::get_if<Attack>(&command))
        return targetsOf(before, *attack);
    const auto* spell = std::get_if<SpellAction>(&command);
    return spell ? spell->at : QList<CombatantId>();
}

/// A window, so that no key of the main one reaches it, with a desk that nothing stores.
class RunViewer : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::RunViewer)

public:
    RunViewer(QWidget& parent, Desk& real, const Encounter& encounter, const QString& title);
    ~RunViewer() override;

    /// Plays the run on another thread, and then shows its end.
    void play(const Encounter& encounter, const RehearsalPlan& plan, int run);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    /// A place to rest, after a step that has something to tell.
    struct Stop {
        int steps = 0;
        int round = 0; ///< 0 at the start
    };

    QLayout* transport();
    void findStops();
    void showStop();
    int roundBack() const;
    int roundOn() const;

    Desk m_desk;
    History m_run;
    QString m_refusal;
    std::unique_ptr<QThread> m_player; ///< has the two above to itself until it has finished
    QList<Stop> m_stops;
    QLabel* m_ending = strongLabel(tr("Playing the fight…"));
    QLabel* m_place = plainLabel();
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QWidget* m_contents = nullptr;
    QList<QPushButton*> m_backward;
    QList<QPushButton*> m_onward;
};

RunViewer::RunViewer(QWidget& parent, Desk& real, const Encounter& encounter, const QString& title)
    : QWidget(&parent, Qt::Window) {
    setObjectName(runViewerName);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(phrase(tr("Rehearsal: %1"), title).replace("[*]", "[*][*]"));
    setAccessibleName(tr("A rehearsed fight"));
    m_desk.readOnly = true;
    m_desk.preferences = real.preferences;
    m_desk.session.replace(History(sagaOf(encounter)));
    m_desk.selection.choose(CombatantId::None);

    QLabel* mark = strongLabel(tr("Only a rehearsal: none of this is in the saga."));
    setColour(mark, theme().aegis);
    const auto leave = [this] {
        close();
        parentWidget()->activateWindow();
    };
    QWidget* banner = holding(row({Grow{column({headingLabel(title), wrapped(m_ending)}, 0)}, mark,
                                   button(tr("Close"), leave)},
                                  16),
                              8);
    setBackground(banner, blend(theme().panel, theme().aegis, 0.1));

    QWidget* chronicle = holding(column({chroniclePanel(m_desk)}), 6);
    chronicle->setMinimumWidth(px(290));
    QWidget* panels = holding(row({Grow{new Board(m_desk), 2}, Grow{chronicle}}, 0));
    m_contents = holding(column({banner, Grow{panels}, holding(transport(), 8)}, 0));
    setBackground(m_contents, theme().panel);
    setBackground(this, theme().aegis); // it shows as a frame
    setLayout(column({m_contents}));
    layout()->setContentsMargins(px(2), px(2), px(2), px(2));
    m_slider->setFocus();

    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, leave);
    connect(&m_desk, &Desk::ruleRequested, &real, [this, &real](Topic topic) {
        emit real.ruleRequested(topic);
        parentWidget()->activateWindow();
    });
}

RunViewer::~RunViewer() {
    if (m_player)
        m_player->wait();
    delete m_contents; // the panels use the desk, which would otherwise go before them
}

QLayout* RunViewer::transport() {
    const auto mover = [this](const QString& text, Qt::Key key, const std::function<int()>& to) {
        QPushButton* made = button(text, [this, to] { m_slider->setValue(to()); });
        made->setToolTip(QKeySequence(key).toString(QKeySequence::NativeText));
        made->setEnabled(false);
        connect(new QShortcut(key, this), &QShortcut::activated, made, &QPushButton::click);
        return made;
    };
    m_backward = {mover(tr("First"), Qt::Key_Home, [] { return 0; }),
                  mover(tr("Round back"), Qt::Key_PageUp, [this] { return roundBack(); }),
                  mover(tr("Back"), Qt::Key_Left, [this] { return m_slider->value() - 1; })};
    m_onward = {mover(tr("Forward"), Qt::Key_Right, [this] { return m_slider->value() + 1; }),
                mover(tr("Round on"), Qt::Key_PageDown, [this] { return roundOn(); }),
                mover(tr("Last"), Qt::Key_End, [this] { return m_slider->maximum(); })};
    m_slider->setAccessibleName(tr("Place in the fight"));
    m_slider->setRange(0, 0);
    m_place->setMinimumWidth(1);
    connect(m_slider, &QSlider::valueChanged, this, &RunViewer::showStop);

    QHBoxLayout* controls = row({});
    for (QPushButton* each : m_backward + m_onward)
        controls->addWidget(each);
    controls->addSpacing(px(8));
    controls->addWidget(m_slider, 1);
    return column({row({Grow{m_place},
                        mutedLabel(tr("Keys: ← and →, Page Up and Page Down, Home and End, Esc"))}),
                   controls});
}

bool RunViewer::focusNextPrevChild(bool next) {
    return tabWithin(m_contents, next) || QWidget::focusNextPrevChild(next);
}

void RunViewer::play(const Encounter& encounter, const RehearsalPlan& plan, int run) {
    m_player.reset(QThread::create([=, this] {
        try {
            m_run = replayRun(encounter, plan, run);
        } catch (const Refusal& refusal) {
            m_refusal = refusal.reason;
        }
    }));
    connect(m_player.get(), &QThread::finished, this, &RunViewer::findStops);
    m_player->start();
}

void RunViewer::findStops() {
    if (!m_refusal.isEmpty()) {
        m_ending->setText(m_refusal);
        return;
    }
    const QList<Step>& steps = m_run.steps();
    m_stops = {Stop{}};
    for (int index = 0; index < steps.size(); ++index)
        if (!steps[index].entries.isEmpty())
            m_stops << Stop{index + 1, steps[index].round};

    const QString ending = endingName(endingOf(m_run.saga().fight()).value_or(Ending::Undecided));
    m_ending->setText(steps.isEmpty() ? phrase(tr("%1 before anyone acts."), ending)
                                      : phrase(tr("%1 in round %2."), ending, steps.last().round));
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(static_cast<int>(m_stops.size()) - 1);
    m_slider->setValue(m_slider->maximum());
    showStop();
}

void RunViewer::showStop() {
    const int here = m_slider->value();
    const int last = m_slider->maximum();
    const Stop stop = m_stops.at(here);
    m_run.moveTo(stop.steps);
    m_desk.session.replace(m_run);
    m_desk.selection.choose(CombatantId::None);

    QString words = tr("At the start");
    if (const Step* step = m_run.toUndo()) {
        m_desk.selection.setMarked(
            struckBy(step->command, m_run.sagaBefore(stop.steps - 1).fight()));
        words = phrase(tr("Round %1, step %2 of %3: %4"), stop.round, here, last, step->name);
    }
    m_place->setText(words);
    announce(m_place, words);
    for (QPushButton* each : m_backward + m_onward) {
        const bool moves = m_backward.contains(each) ? here > 0 : here < last;
        if (!moves && each->hasFocus())
            m_slider->setFocus();
        each->setEnabled(moves);
    }
}

/// The end of the round before this one.
int RunViewer::roundBack() const {
    const auto first =
        std::ranges::lower_bound(m_stops, m_stops.at(m_slider->value()).round, {}, &Stop::round);
    return static_cast<int>(first - m_stops.begin()) - 1;
}

/// The end of the round that the next step is in.
int RunViewer::roundOn() const {
    const auto after = std::ranges::upper_bound(m_stops, m_stops.at(m_slider->value() + 1).round,
                                                {}, &Stop::round);
    return static_cast<int>(after - m_stops.begin()) - 1;
}

} // namespace

void showRun(QWidget& parent, Desk& desk, const Encounter& encounter, const RehearsalPlan& plan,
             int run, const QString& title) {
    const QWidget* main = parent.window();
    const std::unique_ptr<QWidget> earlier(main->findChild<QWidget*>(runViewerName));
    auto* viewer = new RunViewer(parent, desk, encounter, title);
    // A little smaller than the main window, so that it is not taken for it.
    viewer->setGeometry(earlier ? earlier->geometry()
                                : main->geometry().marginsRemoved({30, 44, 30, 16}));
    viewer->show();
    viewer->activateWindow();
    viewer->play(encounter, plan, run);
}

} // namespace parma::ui

#include "charts/figure_chart.h"
#include "charts/live_panel.h"
#include "desk/desk.h"
#include "model/refusal.h"
#include "model/text.h"
#include "narrate/wording.h"
#include "rehearsal/advice_panels.h"
#include "rehearsal/errand.h"
#include "rehearsal/findings.h"
#include "rehearsal/studies.h"
#include "theme/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace parma::ui {

namespace {

class ToOrderPanel : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::ToOrderPanel)

public:
    explicit ToOrderPanel(Desk& shared) : LivePanel(shared) {
        setAccessibleName(tr("An encounter to order"));
        const QStringList names{tr("Easy"), tr("Fair"), tr("Hard"), tr("Deadly")};
        for (int index = 0; index < names.size(); ++index)
            m_difficulty->addItem(phrase(tr("%1: wins %2%"), names[index],
                                         qRound(100 * winsWanted(static_cast<Difficulty>(index)))));
        m_difficulty->setCurrentIndex(static_cast<int>(Difficulty::Hard));
        m_deaths->setSuffix("%");
        m_deaths->setKeyboardTracking(false);
        for (QComboBox* box : {m_knob, m_difficulty}) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
            connect(box, &QComboBox::activated, this, [this] { redrawSoon(); });
        }
        connect(m_deaths, &QSpinBox::valueChanged, this, [this] { redrawSoon(); });
        setLayout(column({row({m_knob, m_difficulty, mutedLabel(tr("A death in at most")), m_deaths,
                               Stretch{}, m_apply}),
                          m_sentence, Grow{m_chart}},
                         4));
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override {
        m_errand.cancel();
        m_asked.reset();
    }

private:
    /// Of the marked foes, or else the chosen one, or else them all.
    EncounterOrder order() const {
        QList<CombatantId> foes = desk.selection.marked().isEmpty()
                                      ? QList{desk.selection.chosenId()}
                                      : desk.selection.gathered();
        foes.removeIf([&](CombatantId who) {
            return !desk.fight().find(who) || desk.fight()[who].sheet.side != Side::Foe;
        });
        const bool all = foes.isEmpty();
        for (const Combatant& each : desk.fight().combatants)
            if (all && each.sheet.side == Side::Foe)
                foes << each.id;
        return {foes, chosen<EncounterOrder::Knob>(m_knob), chosen<Difficulty>(m_difficulty),
                m_deaths->value() / 100.0};
    }

    void redraw() override {
        const std::tuple asked(encounterIn(desk.session.history()), order(), desk.partyPlays,
                               desk.foesPlay);
        if (std::exchange(m_asked, asked) == asked)
            return;
        present({.sentence = phrase(tr("Rehearsing, with changes to %1…"),
                                    namesText(desk.fight(), order().foes))});
        m_errand.start([this, asked](const std::atomic<bool>& stop) {
            const auto& [encounter, wanted, party, foes] = asked;
            OrderFilled filled;
            try {
                filled =
                    fillOrder(encounter, {.fights = fightsForEachTry, .party = party, .foes = foes},
                              wanted, stop);
            } catch (const Refusal& refusal) {
                filled.sentence = refusal.reason;
            }
            return [this, filled] { present(filled); };
        });
    }

    void present(const OrderFilled& filled) {
        m_value = filled.value;
        m_apply->setEnabled(m_value.has_value());
        m_sentence->setText(filled.sentence);
        const QString loses =
            Ruleset(desk.saga().settings).harm.bySize ? tr("A death") : tr("A fall");
        Figures figures{
            .message = filled.curve.empty() ? QString(" ") : QString(),
            .plotted = {{tr("The party wins"), theme().safe}, {tr("It does not"), theme().harm}},
            .headings = {m_knob->currentIndex() == 0 ? tr("Number") : tr("Might"), tr("Wins"),
                         loses}};
        for (const auto& [value, tried] : filled.curve) {
            figures.categories << numberText(value);
            figures.plotted[0].values << 100 * tried.wins.value();
            figures.plotted[1].values << 100 - 100 * tried.wins.value();
            figures.rows << QStringList{numberText(value), estimateText(tried.wins),
                                        estimateText(tried.deaths)};
        }
        m_chart->present(figures);
    }

    void apply() {
        for (const Command& step : stepsToFill(desk.saga(), order(), *m_value))
            desk.perform(step);
    }

    QComboBox* m_knob = choiceBox(tr("What to find"), {tr("How many"), tr("What Might")});
    QComboBox* m_difficulty = choiceBox(tr("How hard"), {});
    NumberBox* m_deaths = new NumberBox(tr("Most fights with a death"), 100, 0, 100);
    QPushButton* m_apply = button(tr("Make it so"), [this] { apply(); });
    QLabel* m_sentence = wrapped(strongLabel());
    FigureChart* m_chart = new FigureChart(tr("Around that"));
    std::optional<int> m_value;
    std::optional<std::tuple<Encounter, EncounterOrder, Play, Play>> m_asked;
    Errand m_errand;
};

} // namespace

QWidget* toOrderPanel(Desk& desk) {
    return new ToOrderPanel(desk);
}

} // namespace parma::ui

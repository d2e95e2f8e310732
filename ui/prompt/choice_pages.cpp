#include "prompt/pages.h"

#include "odds/odds.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

namespace parma::ui {
namespace {

QString zeroOddsText(const ZeroOdds& odds) {
    QStringList parts;
    for (const auto& [chance, pattern] : {std::pair{odds.cast, tr("cast %1")},
                                          {odds.aborted, tr("safely stopped %1")},
                                          {odds.failed, tr("fails %1")},
                                          {odds.botched, tr("botch %1")}})
        if (chance > 0)
            parts << phrase(pattern, chanceText(chance));
    return parts.join(" · ");
}

/// The odds of one choice, or an empty label that takes no room if odds are off.
class ChoiceOdds {
public:
    ChoiceOdds(Desk& desk, const PendingAction& action, const ZeroQuestion& question)
        : m_desk(desk), m_action(std::get<SpellAction>(action.command())), m_question(question) {}

    void show(QLabel* label, const ZeroChoice& choice) const {
        if (m_desk.preferences.showOdds)
            label->setText(zeroOddsText(
                oddsAtZero(m_desk.fight(), m_desk.saga().settings, m_action, m_question, choice)));
        else
            label->hide();
    }

    QLabel* labelFor(const ZeroChoice& choice) const {
        QLabel* label = wrapped(mutedLabel());
        setColour(label, theme().gold);
        show(label, choice);
        return label;
    }

private:
    Desk& m_desk;
    SpellAction m_action;
    ZeroQuestion m_question;
};

} // namespace

QWidget* questionPage(Desk& desk, const PendingAction& action, const ZeroQuestion& question) {
    const QString title = phrase(question.envelope ? tr("%1’s die for the envelope shows 0")
                                                   : tr("%1’s casting die shows 0"),
                                 desk.fight()[question.caster].name());
    const ChoiceOdds odds(desk, action, question);
    const auto choice = [&desk](const QString& text, Qt::Key key, const ZeroChoice& chosen) {
        return onKey(key, button(text, [&desk, chosen] { desk.referee.answer({chosen}); }));
    };
    const auto terms = [](const QString& text) { return wrapped(mutedLabel(text)); };
    const QString bonus = signedText(question.finesse);

    QPushButton* ignore = choice(tr("Ignore (I)"), Qt::Key_I, {});
    QLayout* ignoring = column(
        {row({ignore, Grow{terms(botchDiceText(question.botchDice))}}), odds.labelFor({})}, 1);

    QLayout* aborting = column(
        {row({choice(tr("Abort: Fatigue (A)"), Qt::Key_A, {Response::Abort, AbortCost::Fatigue}),
              choice(tr("or a round (R)"), Qt::Key_R, {Response::Abort, AbortCost::Round}),
              Stretch{}},
             4),
         terms(phrase(tr("After a botch: die %1 against %2, +%3 a zero"), bonus, question.abortEase,
                      question.easePerZero)),
         odds.labelFor({Response::Abort})},
        1);

    auto* confidence = new NumberBox(tr("Confidence risked"), 0, 0, question.confidence);
    QLabel* controlOdds = odds.labelFor({Response::Control});
    QObject::connect(
        confidence, &QSpinBox::valueChanged, controlOdds, [odds, controlOdds](int risked) {
            odds.show(controlOdds, {.response = Response::Control, .confidence = risked});
        });
    QPushButton* control =
        onKey(Qt::Key_C, button(tr("Control (C)"), [&desk, confidence] {
                  desk.referee.answer({ZeroChoice{.response = Response::Control,
                                                  .confidence = confidence->value()}});
              }));
    QLayout* controlling =
        column({row({control, confidence,
                     Grow{terms(phrase(tr("of %1 Confidence"), question.confidence))}},
                    4),
                terms(phrase(tr("Die %1 against %2, +%3 a zero"), bonus, question.controlEase,
                             question.easePerZero)),
                controlOdds},
               1);

    // The keyboard starts on the number, so that "2" then "C" risks two points on Control.
    return promptPage(
        title,
        column({wrapped(strongLabel(title)), ignoring, aborting, controlling, questionFooter(desk)},
               7),
        question.confidence > 0 ? static_cast<QWidget*>(confidence) : ignore);
}

QWidget* questionPage(Desk& desk, const PendingAction& /*action*/, const MarginQuestion& question) {
    const QString title = phrase(tr("%1 wins the exchange by %2"),
                                 desk.fight()[question.winner].name(), question.margin);
    const auto choice = [&desk](const QString& text, Qt::Key key, MarginUse use) {
        return onKey(key, button(text, [&desk, use] { desk.referee.answer({use}); }));
    };
    QPushButton* carry = choice(tr("Carry (C)"), Qt::Key_C, MarginUse::Carry);
    return promptPage(
        title,
        column({wrapped(strongLabel(title)),
                wrapped(mutedLabel(tr("Carry the margin into the next roll, or spend it now on an "
                                      "attack that costs Fatigue."))),
                row({Grow{carry}, Grow{choice(tr("Spend (S)"), Qt::Key_S, MarginUse::Spend)}}),
                questionFooter(desk)}),
        carry);
}

} // namespace parma::ui

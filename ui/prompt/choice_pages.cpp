#include "prompt/pages.h"

#include "odds/odds.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"
#include <QComboBox>
#include <QGridLayout>

namespace parma::ui {
namespace {

QString zeroOddsText(const ZeroOdds& odds) {
    QStringList parts;
    for (const auto& [chance, pattern] : {std::pair{odds.cast, tr("cast %1")},
                                          {odds.aborted, tr("stopped %1")},
                                          {odds.failed, tr("fails %1")},
                                          {odds.botched, tr("botch %1")}})
        if (chance > 0)
            parts << phrase(pattern, chanceText(chance)).replace(' ', QChar::Nbsp);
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
    auto* confidence = new NumberBox(tr("Confidence risked"), 0, 0, question.confidence);
    QComboBox* cost = choiceBox(tr("Abort costs"), {tr("Fatigue"), tr("a round")});
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setSpacing(px(7));
    const auto offer = [&](const QString& name, Qt::Key key, Response response,
                           const QString& terms) {
        QPushButton* made = onKey(
            key, button(name, [&desk, response, cost, confidence] {
                desk.referee.answer({ZeroChoice{
                    response,
                    response == Response::Abort ? chosen<AbortCost>(cost) : AbortCost::Fatigue,
                    response == Response::Control ? confidence->value() : 0}});
            }));
        QLabel* chances = odds.labelFor({response});
        QObject::connect(confidence, &QSpinBox::valueChanged, chances,
                         [odds, chances, response](int risked) {
                             odds.show(chances, {.response = response, .confidence = risked});
                         });
        grid->addWidget(made, static_cast<int>(response), 0);
        grid->addLayout(column({wrapped(mutedLabel(terms)), chances}, 0),
                        static_cast<int>(response), 1);
        return made;
    };
    const auto against = [&](int ease) {
        return phrase(tr("Die %1 against %2, +%3 a zero"), signedText(question.finesse), ease,
                      question.easePerZero);
    };
    QPushButton* ignore =
        offer(tr("Ignore"), Qt::Key_I, Response::Ignore, botchDiceText(question.botchDice));
    offer(tr("Abort"), Qt::Key_A, Response::Abort, against(question.abortEase));
    offer(tr("Control"), Qt::Key_C, Response::Control, against(question.controlEase));
    confidence->setEnabled(question.confidence > 0);

    // The keyboard starts on the number, so that "2" then Alt+C risks two points on Control.
    return promptPage(title,
                      column({wrapped(strongLabel(title)), grid,
                              captionedGrid({cost, confidence}, 2), questionFooter(desk)},
                             7),
                      question.confidence > 0 ? static_cast<QWidget*>(confidence) : ignore);
}

QWidget* questionPage(Desk& desk, const PendingAction& /*action*/, const MarginQuestion& question) {
    const QString title = phrase(tr("%1 wins the exchange by %2"),
                                 desk.fight()[question.winner].name(), question.margin);
    const auto choice = [&desk](const QString& text, Qt::Key key, MarginUse use) {
        return onKey(key, button(text, [&desk, use] { desk.referee.answer({use}); }));
    };
    QPushButton* carry = choice(withKeyNames(tr("Carry (Alt+C)")), Qt::Key_C, MarginUse::Carry);
    return promptPage(
        title,
        column({wrapped(strongLabel(title)),
                wrapped(mutedLabel(tr("Carry the margin into the next roll, or spend it now on an "
                                      "attack that costs Fatigue."))),
                row({Grow{carry},
                     Grow{choice(withKeyNames(tr("Spend (Alt+S)")), Qt::Key_S, MarginUse::Spend)}}),
                questionFooter(desk)}),
        carry);
}

} // namespace parma::ui

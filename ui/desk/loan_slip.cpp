#include "desk/loan_slip.h"

#include "desk/lending.h"
#include "play/past.h"
#include "play/shell_ref.h"
#include "rules/lending.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/form.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>

namespace parma::ui {
namespace {

class LoanSlip : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::LoanSlip)

public:
    LoanSlip(Desk& desk, CombatantId magus, CombatantId bearer, const Retake& loan);

private:
    QLayout* levelButtons();
    Lending offer(int level) const;
    int lentLevel() const;
    void setLevel(int level);
    void endLoan();
    void tell(const QString& text, const QColor& colour);

    Desk& m_desk;
    CombatantId m_magus;
    CombatantId m_bearer;
    Retake m_loan;
    bool m_changing = false;
    bool m_refused = false; ///< Enter then leaves the reason in sight, once
    NumberBox* m_level = new NumberBox(tr("Level of the lent shell"), 1, 1);
    QLabel* m_words = wrapped(plainLabel());
};

LoanSlip::LoanSlip(Desk& desk, CombatantId magus, CombatantId bearer, const Retake& loan)
    : m_desk(desk), m_magus(magus), m_bearer(bearer), m_loan(loan) {
    const QString title =
        phrase(tr("%1 lends %2 a shell"), desk.fight()[magus].name(), desk.fight()[bearer].name());
    setAccessibleName(title);
    QPushButton* end = button(tr("End the loan"), [this] { endLoan(); });
    if (const QString words = m_loan.isLatest() ? QString() : offer(0).words; !words.isEmpty())
        end->setToolTip(tooltipText(words));
    setLayout(column({wrapped(strongLabel(title)), levelButtons(), m_words,
                      row({end, Stretch{}, primary(button(tr("Done"), [this] {
                               m_refused = false;
                               submit();
                           }))})}));
    m_level->setKeyboardTracking(false);
    m_level->setCorrectionMode(QAbstractSpinBox::CorrectToPreviousValue);
    m_level->showValue(lentLevel());
    tell(offer(lentLevel()).words, theme().muted);
    connect(m_level, &QSpinBox::valueChanged, this, &LoanSlip::setLevel);
    connect(&desk.session, &Session::changed, this, [this] {
        if (!m_changing)
            emit closed();
    });
    startAt(m_level);
    onAccept([this] { return !std::exchange(m_refused, false); });
}

QLayout* LoanSlip::levelButtons() {
    constexpr int mostButtons = 4;
    constexpr int step = 5;
    const int most = mostToLend(m_desk.fight(), m_magus, lentLevel());
    QList<Piece> pieces{plainLabel(tr("Level")), m_level, Stretch{}};
    for (int level = step; level <= std::min(most, mostButtons * step); level += step) {
        QPushButton* choice = button(numberText(level), [this, level] { setLevel(level); });
        choice->setAccessibleName(phrase(tr("Lend %1"), level));
        choice->setToolTip(
            tooltipText(sentences({choice->accessibleName() + '.', offer(level).words})));
        choice->setFixedWidth(px(42));
        pieces << choice;
    }
    return row(pieces, 4);
}

Lending LoanSlip::offer(int level) const {
    const Saga start = m_loan.start();
    return withWayOut(
        start, m_magus,
        loanAt(start, m_magus, m_bearer, level, !fightIsUnderWay(m_desk.session.history())));
}

int LoanSlip::lentLevel() const {
    const auto place = loanTo(m_desk.fight(), m_magus, m_bearer);
    return place ? shellAt(m_desk.fight(), *place).plan : 0;
}

void LoanSlip::tell(const QString& text, const QColor& colour) {
    m_words->setText(text);
    m_words->setVisible(!text.isEmpty());
    setColour(m_words, colour);
    announce(m_words, text);
}

void LoanSlip::setLevel(int level) {
    if (isHidden())
        return;
    const QScopedValueRollback changing(m_changing, true);
    const Lending lending = offer(level);
    m_refused = lending.refused;
    if (!m_refused)
        m_loan.perform(lending.command);
    tell(lending.words, m_refused ? theme().warning : theme().muted);
    m_level->showValue(lentLevel());
}

void LoanSlip::endLoan() {
    const QScopedValueRollback changing(m_changing, true);
    if (loanTo(m_loan.start().fight(), m_magus, m_bearer))
        m_loan.perform(offer(0).command);
    else
        m_desk.session.undo(); // it was lent a moment ago, and leaves no trace
    emit closed();
}

} // namespace

Form* loanSlip(Desk& desk, CombatantId magus, CombatantId bearer, const Retake& loan) {
    return new LoanSlip(desk, magus, bearer, loan);
}

} // namespace parma::ui

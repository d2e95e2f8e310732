#include "prompt/pages.h"

#include "play/standing.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QRegularExpression>

namespace parma::ui {
namespace {

QString dieTerms(const Fight& fight, const DieQuestion& question) {
    const Roll& roll = question.roll;
    if (question.botchDie > 0)
        return phrase(tr("The %1 showed 0. Another 0 is a botch."), dieName(roll.purpose));
    if (question.ones > 0)
        return tr("A 1: roll again and double it. A 0 now counts as ten.");
    const QString bonus = signedText(roll.bonus);
    if (roll.purpose == Purpose::RebuildConcentration)
        return phrase(tr("Die %1, needs %2, to cast while rebuilding"), bonus, *roll.ease);
    if (roll.purpose == Purpose::EnvelopeConcentration)
        return phrase(tr("Die %1, needs %2, to cast with an envelope"), bonus, *roll.ease);
    if (roll.ease)
        return phrase(tr("Die %1, needs %2"), bonus, *roll.ease);
    const Combatant* other = fight.find(roll.against);
    return other ? phrase(tr("Die %1, against %2"), bonus, other->name())
                 : phrase(tr("Die %1"), bonus);
}

QString answersText(const QList<Answer>& answers) {
    constexpr int mostShown = 12;
    QStringList given;
    for (const Answer& answer : answers)
        if (const int* face = std::get_if<int>(&answer.reply))
            given << numberText(*face);
        else if (const auto* called = std::get_if<CalledTotal>(&answer.reply))
            given << '=' + numberText(called->total);
    return given.isEmpty()
               ? QString()
               : phrase(tr(" · so far %1"),
                        given.last(std::min<qsizetype>(given.size(), mostShown)).join(", "));
}

QLayout* facePad(Desk& desk) {
    QList<Piece> keys;
    for (const int face : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}) {
        QPushButton* key = button(numberText(face), [&desk, face] { desk.referee.answer({face}); });
        key->setFocusPolicy(Qt::NoFocus);
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        keys << Grow{key};
    }
    return row(keys, 2);
}

} // namespace

QWidget* questionPage(Desk& desk, const PendingAction& action, const DieQuestion& question) {
    const QString title = dieTitle(desk.fight(), question);
    const bool pair = question.roll.purpose == Purpose::SpellResistance && question.ones == 0 &&
                      question.botchDie == 0 && !desk.seating.seatOf(question.roll.against);
    const bool whole = question.ones + question.botchDie == 0;
    QLineEdit* field = answerField(title, pair    ? tr("“4 7”; Enter rolls both")
                                          : whole ? tr("Die or total; Enter rolls")
                                                  : tr("0–9; Enter rolls it"));
    QLabel* terms = wrapped(mutedLabel(dieTerms(desk.fight(), question)));
    showReading(desk, field, terms, [] { return false; });
    QObject::connect(field, &QLineEdit::returnPressed, field, [&desk, field, pair] {
        if (field->text().trimmed().isEmpty())
            desk.referee.roll(pair);
        else
            desk.type(field->text());
    });
    QPushButton* one = onKey(Qt::Key_R, button(tr("Roll"), [&desk] { desk.referee.roll(false); }));
    one->setToolTip(withKeyNames(tr("Roll only this die (Alt+R)")));
    QPushButton* all = onKey(Qt::Key_A, button(tr("All"), [&desk] { desk.referee.rollAll(); }));
    all->setAccessibleName(tr("Roll all"));
    all->setToolTip(withKeyNames(tr("Roll every die that is left (Alt+A)")));
    QList<Piece> pieces{wrapped(
        mutedLabel(actionTitle(desk.fight(), action.command()) + answersText(action.answered())))};
    if (const QString standing = standingText(desk.saga(), action, question.roll);
        !standing.isEmpty())
        pieces << wrapped(plainLabel(standing));
    if (const PlayerSeat* seat = desk.seating.seatOf(question.roll.by);
        seat && !asksTellingDie(desk.session, desk.referee) && !desk.fight().clock.prepared)
        pieces << wrapped(plainLabel(phrase(tr("%1 is asked too."), seat->player)));
    return promptPage(title,
                      column(pieces << QList<Piece>{wrapped(strongLabel(title)), terms,
                                                    row({Grow{field}, one, all}, 4), facePad(desk),
                                                    questionFooter(desk)},
                             5),
                      field);
}

} // namespace parma::ui

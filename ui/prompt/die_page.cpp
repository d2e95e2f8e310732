#include "prompt/pages.h"

#include "play/standing.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QRegularExpression>

namespace parma::ui {
namespace {

QString dieTitle(const Fight& fight, const DieQuestion& question) {
    const Roll& roll = question.roll;
    if (question.botchDie > 0)
        return whoseDie(fight, roll.by,
                        roll.botchDice == 1
                            ? tr("botch die")
                            : phrase(tr("botch die %1 of %2"), question.botchDie, roll.botchDice));
    const bool forEnvelope = roll.purpose == Purpose::Casting && roll.envelope;
    return whoseDie(fight, roll.by,
                    forEnvelope ? tr("casting die for the envelope") : dieName(roll.purpose),
                    roll.copy);
}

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
    QList<int> faces;
    for (const Answer& answer : answers)
        if (const int* face = std::get_if<int>(&answer.reply))
            faces << *face;
    return faces.isEmpty()
               ? QString()
               : phrase(tr(" · so far %1"),
                        numbersText(faces.last(std::min<qsizetype>(faces.size(), mostShown))));
}

/// Faces apart, as "4 7". A 10 is the face that the rules call 0. "=9" is a total.
struct Typed {
    QString word;
    int number = 0;
    bool isTotal = false;
};

std::optional<QList<Typed>> parseFaces(const QString& text) {
    static const QRegularExpression separators("[\\s,;]+");
    static const QRegularExpression face("^(?:[0-9]|10)$");
    QList<Typed> faces;
    for (const QString& word :
         QString(text).replace("= ", "=").split(separators, Qt::SkipEmptyParts)) {
        const bool isTotal = word.startsWith('=');
        const auto number = parseNumber(word.mid(isTotal ? 1 : 0));
        if (!number || std::abs(*number) > limits::number || !(isTotal || word.contains(face)))
            return std::nullopt;
        faces << Typed{word, *number, isTotal};
    }
    return faces;
}

/// Why the action that began at `start` cannot take this now; empty once it has.
QString giveDie(Referee& referee, const Referee::Moment& start, const Typed& typed) {
    if (referee.moment() != start)
        return tr("No more dice were wanted.");
    const DieQuestion* die = referee.dieAsked();
    if (!die)
        return tr("A choice comes first.");
    if (!typed.isTotal)
        referee.answer({typed.number % dieFaces});
    else if (die->ones + die->botchDie > 0)
        return tr("The die that was begun must be finished first.");
    else if (!referee.callTotal(typed.number))
        return tr("Only an attack or a defence can be called out as a total.");
    return {};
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

bool readsAsDice(const QString& typed) {
    return parseFaces(typed).has_value();
}

QString answerDice(Desk& desk, const QString& typed, bool pair) {
    const auto faces = parseFaces(typed);
    const bool takesTotals =
        desk.referee.waiting() &&
        std::holds_alternative<Attack>(desk.referee.waiting()->action.command());
    if (!faces || (!takesTotals && std::ranges::any_of(*faces, &Typed::isTotal)))
        return sentences({tr("A die shows 0 to 9. Type each face, with spaces between: “1 5”."),
                          takesTotals ? tr("A total has an equals sign: “=14”.") : QString()});
    if (faces->isEmpty())
        desk.referee.roll(pair);
    const Referee::Moment start = desk.referee.moment();
    QString reason;
    QStringList unused;
    for (const Typed& each : *faces) {
        if (reason.isEmpty())
            reason = giveDie(desk.referee, start, each);
        if (!reason.isEmpty())
            unused << each.word;
    }
    return unused.isEmpty() ? QString()
                            : sentences({phrase(tr("Not used: %1."), unused.join(' ')), reason});
}

QWidget* questionPage(Desk& desk, const PendingAction& action, const DieQuestion& question) {
    const QString title = dieTitle(desk.fight(), question);
    const bool pair = question.roll.purpose == Purpose::SpellResistance && question.ones == 0 &&
                      question.botchDie == 0;
    QLineEdit* field =
        answerField(title, pair ? tr("“4 7”; Enter rolls both") : tr("0–9; Enter rolls it"));
    if (std::holds_alternative<Attack>(action.command()) && question.ones + question.botchDie == 0)
        field->setPlaceholderText(tr("0–9, or a total: “=14”"));
    QObject::connect(field, &QLineEdit::returnPressed, field, [&desk, field, pair] {
        if (const QString fault = answerDice(desk, field->text(), pair); !fault.isEmpty())
            emit desk.complaint(fault);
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
    return promptPage(
        title,
        column(pieces << QList<Piece>{wrapped(strongLabel(title)),
                                      wrapped(mutedLabel(dieTerms(desk.fight(), question))),
                                      row({Grow{field}, one, all}, 4), facePad(desk),
                                      questionFooter(desk)},
               5),
        field);
}

} // namespace parma::ui

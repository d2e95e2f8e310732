#include "prompt/pages.h"

#include "narrate/spell_lines.h"
#include "play/preview.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QRegularExpression>

namespace parma::ui {
namespace {

QString dieTitle(const Fight& fight, const DieQuestion& question) {
    const Roll& roll = question.roll;
    const Combatant* roller = fight.find(roll.by);
    QString die = dieName(roll.purpose);
    if (roll.purpose == Purpose::Casting && roll.envelope)
        die = tr("casting die for the envelope");
    if (question.botchDie > 0)
        die = roll.botchDice == 1
                  ? tr("botch die")
                  : phrase(tr("botch die %1 of %2"), question.botchDie, roll.botchDice);
    return roller ? phrase(tr("%1’s %2"), roller->name(), die) : phrase(tr("The %1"), die);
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

/// Faces apart, as "4 7". A 10 is the face that the rules call 0.
std::optional<QList<Reply>> parseFaces(const QString& text) {
    static const QRegularExpression separators("[\\s,;]+");
    QList<Reply> faces;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        const auto face = parseNumber(word);
        if (!face || *face < 0 || *face > dieFaces)
            return std::nullopt;
        faces << *face % dieFaces;
    }
    return faces;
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
                      question.botchDie == 0;
    QLineEdit* field =
        answerField(title, pair ? tr("“4 7”; Enter rolls both") : tr("0–9; Enter rolls it"));
    QObject::connect(field, &QLineEdit::returnPressed, field, [&desk, field, pair] {
        const auto faces = parseFaces(field->text());
        if (!faces)
            emit desk.complaint(
                tr("A die shows 0 to 9. Type each face, with spaces between: “1 5”."));
        else if (faces->isEmpty())
            desk.referee.roll(pair);
        else
            desk.referee.answer(*faces);
    });
    QPushButton* one = onKey(Qt::Key_R, button(tr("Roll"), [&desk] { desk.referee.roll(false); }));
    one->setToolTip(tr("Roll only this die (R)"));
    QPushButton* all = onKey(Qt::Key_A, button(tr("All"), [&desk] { desk.referee.rollAll(); }));
    all->setAccessibleName(tr("Roll all"));
    all->setToolTip(tr("Roll every die that is left (A)"));
    return promptPage(
        title,
        column({wrapped(mutedLabel(actionTitle(desk.fight(), action.command()) +
                                   answersText(action.answered()))),
                wrapped(strongLabel(title)), wrapped(mutedLabel(dieTerms(desk.fight(), question))),
                row({Grow{field}, one, all}, 4), facePad(desk), questionFooter(desk)},
               5),
        field);
}

} // namespace parma::ui

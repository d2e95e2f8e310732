#include "referee/typed_dice.h"

#include "model/limits.h"
#include "model/refusal.h"
#include "model/text.h"

#include <QRegularExpression>

namespace parma {
namespace {

struct Typed {
    QString word;
    int number = 0;
    bool marked = false; ///< as a total
};

std::optional<QList<Typed>> numbersIn(const QString& text) {
    static const QRegularExpression separators("[\\s,;]+");
    static const QRegularExpression plain("^(?:0|[1-9][0-9]*)$");
    QList<Typed> numbers;
    for (const QString& word :
         QString(text).replace("= ", "=").split(separators, Qt::SkipEmptyParts)) {
        const bool marked = word.startsWith('=');
        const auto number = parseNumber(word.mid(marked ? 1 : 0));
        if (!number || std::abs(*number) > limits::number || !(marked || word.contains(plain)))
            return std::nullopt;
        numbers << Typed{word, *number, marked};
    }
    return numbers;
}

/// So that "47" is not taken for a total when "4 7" was meant, nor one that lacks a bonus.
bool isLikely(const Roll& roll, CalledTotal called) {
    const int lowest = 1 - roll.divisor; // the total was rounded down
    constexpr int highest = 20;
    return dieFor(roll, called) >= lowest && dieFor(roll, called) <= highest;
}

} // namespace

bool readsAsDice(const QString& typed) {
    return numbersIn(typed).has_value();
}

QString DiceReading::text() const {
    return sentences(understood + QStringList{fault});
}

DiceReading readDice(const Fight& fight, const QString& typed,
                     const std::function<const Question*()>& asked,
                     const std::function<void(const Reply&)>& take) {
    const auto numbers = numbersIn(typed);
    if (!numbers)
        return {.fault = tr("Type each die or total, with spaces between: “1 5”, “17”, “=8”.")};
    DiceReading reading;
    bool totals = false;
    const auto give = [&](const Typed& each) -> QString {
        const Question* question = asked();
        const auto* die = std::get_if<DieQuestion>(question);
        if (!die)
            return question ? tr("A choice comes first.") : tr("No more dice were wanted.");
        const CalledTotal called{each.number};
        const bool sure = totals || each.marked;
        totals = sure || each.number > dieFaces;
        if (totals && !isReplyTo(*question, called))
            return tr("The die that was begun must be finished first.");
        if (totals && !sure && !isLikely(die->roll, called))
            return phrase(tr("%3 shows 0 to 9, and a total of %1 is far from die %2. If it is "
                             "right, type “=%1”."),
                          each.number, signedText(die->roll.bonus), dieTitle(fight, *die));
        const QString title = dieTitle(fight, *die);
        reading.understood << (totals ? phrase(tr("%1: a total of %2."), title, each.number)
                                      : phrase(tr("%1 shows %2."), title, each.number % dieFaces));
        take(totals ? Reply(called) : Reply(each.number % dieFaces));
        return {};
    };
    QStringList unused;
    for (const Typed& each : *numbers) {
        if (reading.fault.isEmpty())
            reading.fault = give(each);
        if (!reading.fault.isEmpty())
            unused << each.word;
    }
    if (!unused.isEmpty())
        reading.fault = sentences({phrase(tr("Not used: %1."), unused.join(' ')), reading.fault});
    return reading;
}

DiceReading tryDice(const Saga& saga, PendingAction action, Dice dice, const QString& typed) {
    try {
        PendingAction::Progress progress = action.advance(saga, dice);
        return readDice(
            saga.fight(), typed, [&] { return std::get_if<Question>(&progress); },
            [&](const Reply& reply) {
                action.answer(std::get<Question>(progress), reply);
                progress = action.advance(saga, dice);
            });
    } catch (const Refusal& refusal) {
        return {.fault = refusal.reason};
    }
}

} // namespace parma

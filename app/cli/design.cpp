#include "design/wish.h"
#include "model/text.h"
#include "scenario/model_json.h"
#include "verb.h"

namespace parma::cli {
namespace {

Exit designFor(const QString& text, const QCommandLineParser& arguments) {
    constexpr int most = 8;
    const Wish wish = readWish(text);
    QList<Spell> spells;
    for (const Answering& answer : answersTo(wish, most))
        spells << answer.best;
    if (const auto plain = shorthandAsBase(wish); plain && (spells.isEmpty() || isLikelyBase(wish)))
        spells << *plain;
    if (arguments.isSet("json")) {
        JsonContext context;
        print(QJsonObject{{"spells", toJson(spells, context)}});
        return Exit::Done;
    }
    for (const Spell& spell : std::as_const(spells))
        print(phrase(spell.ritual ? tr("%1  %2 (%3), a ritual") : tr("%1  %2 (%3)"),
                     artsAndLevel(spell).leftJustified(8), spell.name, designLine(spell)));
    if (spells.isEmpty())
        print(tr("No guideline answers that. Try other words."));
    return Exit::Done;
}

} // namespace

Verb designVerb() {
    return {"design",
            tr("Find the fifth edition’s guidelines for a wish, and their levels."),
            {jsonOption()},
            designFor,
            Operand::Wish};
}

} // namespace parma::cli

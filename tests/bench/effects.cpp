// The preview of every built-in spell, the search for a wish, and a step among many combatants who
// all bear effects.
#include "design/prospects.h"
#include "measure.h"
#include "model/text.h"
#include "odds/odds.h"
#include "play/preview.h"
#include "play/resolve.h"
#include "rules/repertoire.h"
#include "scenario/built_in.h"
#include "support/samples.h"

#include <cstdio>

using namespace parma;

namespace {

Saga crowdOf(int count) {
    QStringList combatants{R"({"from": "Flambeau magus"})"};
    for (int number = 1; number < count; ++number)
        combatants << phrase(R"({"from": "Knight", "name": "Knight %1", "effects": [
            {"name": "Blessed", "lasts": "sun", "soak": 3, "attack": 1},
            {"name": "Dazed", "rounds": 9, "does": [{"condition": "deaf"}, {"modify": "all", "by": -1}]}]})",
                             number);
    return test::played(
               phrase(R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [%1]})",
                      combatants.join(',')))
        .saga();
}

SpellAction castAt(const Saga& saga, const Spell& spell, qsizetype target) {
    const QList<Combatant>& everyone = saga.fight().combatants;
    return aimedAt(saga.fight(), actionFor(&everyone.first(), spell), {everyone[target].id});
}

void measurePreviews() {
    const Saga saga = crowdOf(24);
    bench::Samples previews;
    for (const Spell& spell : builtInSpells()) {
        const SpellAction action = castAt(saga, spell, 23);
        previews.values << bench::medianOf(5, [&] {
            if (previewPath(saga, action, action.at.first()).refusal.isEmpty())
                oddsOf(saga.fight(), saga.settings, action, action.at.first());
        });
    }
    std::printf("a preview with odds: median %.3f ms, slowest spell %.3f ms\n", previews.median(),
                previews.at(1));
}

void measureWishes() {
    const Saga saga = crowdOf(24);
    const Fight& fight = saga.fight();
    const Caster caster{
        fight, saga.settings, fight.combatants.first().id, {fight.combatants.last().id}};
    std::printf("reading the guidelines: %.0f ms\n", bench::medianOf(1, prepareWordIndex));
    bench::Samples keys;
    for (const QString wish : {"put the guard to sleep", "make a wall of stone",
                               "burn him with fire", "dispel the ward"})
        for (qsizetype typed = 1; typed <= wish.size(); ++typed)
            keys.time([&] { prospectsOf(caster, readWish(wish.left(typed)), 6); });
    std::printf("a key of a wish: median %.2f ms, worst %.2f ms; what is in reach %.1f ms\n",
                keys.median(), keys.at(1), bench::medianOf(5, [&] { whatIsInReach(caster, 30); }));
}

void measureStep(const char* name, const auto& commandIn) {
    const auto timeAmong = [&](int count) {
        const Saga saga = crowdOf(count);
        const Command command = commandIn(saga);
        Dice dice(1);
        return bench::medianOf(101, [&] {
            ScriptedTable table({}, dice);
            resolve(saga, command, table);
        });
    };
    const double few = timeAmong(50);
    const double many = timeAmong(500);
    std::printf("%s: %.2f ms among 50, %.2f ms among 500, %.1f times the cost\n", name, few, many,
                many / few);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    measurePreviews();
    measureWishes();
    measureStep("a spell", [](const Saga& saga) {
        return castAt(saga, *builtInSpell("The Call to Slumber"),
                      saga.fight().combatants.size() - 1);
    });
    measureStep("a blow", [](const Saga& saga) {
        return Attack{.by = {saga.fight().combatants[1].id},
                      .at = {saga.fight().combatants.last().id}};
    });
    measureStep("a round's end", [](const Saga&) { return EndRound{}; });
}

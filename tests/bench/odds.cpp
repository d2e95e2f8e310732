// Queries for the odds, and the advisor's full search.
#include "odds/odds.h"
#include "measure.h"
#include "odds/advisor.h"
#include "odds/attack_odds.h"
#include "support/random_fight.h"
#include "support/samples.h"

using namespace parma;

int main() {
    const Saga saga = test::played(R"({"combatants": [
        {"name": "Caster", "kind": "magus", "sta": 1, "penetration": 2, "arts": {"Cr": 20, "Ig": 18}},
        {"name": "Three shells", "kind": "magus", "parma": 4, "arts": {"Ig": 8}, "shells": [20, 10, 10]},
        {"name": "Rebuilding", "kind": "magus", "parma": 3, "shells": [{"level": 10, "built": 2}], "int": 3,
         "concentration": 4, "finesse": 3, "confidence": 5, "arts": {"Cr": 20, "Ig": 18, "Vi": 20}},
        {"name": "Ten shells", "kind": "magus", "parma": 10, "shells": [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]},
        {"name": "Advised", "kind": "magus", "parma": 5, "arts": {"Ig": 8}, "shells": [25, 25]}]})")
                          .saga();
    const auto query = [&](const SpellAction& action, const ZeroChoice& choice) {
        return bench::medianOf(
            1001, [&] { oddsOf(saga.fight(), saga.settings, action, action.at[0], choice); });
    };
    const Spell pilum{.arts = {Art::Cr, Art::Ig}, .level = 20};
    std::printf("formulaic, at 20, 10, 10: %.4f ms\n",
                query({Delivery::Cast, CombatantId{1}, {CombatantId{2}}, pilum}, {}));
    std::printf(
        "rebuilding, envelope, 5 pawns, Control with 3 Confidence, at ten shells: %.3f ms\n",
        query({.delivery = Delivery::Cast,
               .by = CombatantId{3},
               .at = {CombatantId{4}},
               .spell = pilum,
               .envelope = 30,
               .vis = 5},
              {.response = Response::Control, .confidence = 3}));

    const Saga melee = test::played(R"({"rules": {"wounds": "by_size"}, "combatants": [
        {"name": "Bandit", "weapons": [{"name": "Axe", "attack": 9, "damage": 8},
                                       {"name": "Brand", "attack": 9, "damage": 8, "magical": true}]},
        {"name": "Hugh", "soak": 8, "qik": 8, "guarding": "Ysolde"},
        {"name": "Ysolde", "kind": "magus", "parma": 4, "shells": [20, 10, 10]}]})")
                           .saga();
    const auto blow = [&](int target, const char* weapon) {
        const Attack attack{.by = {CombatantId{1}}, .at = {CombatantId{target}}, .weapon = weapon};
        return bench::medianOf(1001, [&] { oddsOf(melee.fight(), melee.settings, attack); });
    };
    std::printf("a blow: %.3f ms\n", blow(2, "Axe"));
    std::printf("a magical blow, at a guarded magus with three shells: %.3f ms\n",
                blow(3, "Brand"));

    bench::Samples searches;
    for (int seed = 0; seed < 40; ++seed) {
        test::RandomFight random(seed);
        Threat threat;
        for (int strike = 0; strike < 10; ++strike) {
            Spell spell = pilum;
            spell.kind = random.oneIn(8) ? SpellKind::Breaker : SpellKind::Plain;
            threat << SpellAction{
                .at = {CombatantId{5}}, .spell = spell, .penetration = random.between(5, 65)};
            if (random.between(0, 3) <= seed % 4)
                threat << EndRound{random.between(1, 2)};
        }
        SearchControl control;
        searches.values << bench::medianOf(3,
                                           [&] { advise(saga, CombatantId{5}, threat, control); });
    }
    std::printf(
        "the advisor at Parma 5, 40 threats of ten strikes: median %.0f ms, worst %.0f ms\n",
        searches.median(), searches.at(1));
}

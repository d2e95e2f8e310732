#include "rules/dice.h"

#include "model/limits.h"

namespace parma {

int stressValue(int ones, int face) {
    int value = ones > 0 && face == 0 ? dieFaces : face;
    for (; ones > 0 && value < limits::ceiling; --ones)
        value *= 2;
    return std::min(value, limits::ceiling);
}

Rolled rollStress(const Roll& roll, Table& table) {
    Rolled rolled{.die = table.stressDie(roll), .bonus = roll.bonus};
    rolled.called = table.wasCalled();
    if (rolled.die == 0 && roll.botchDice > 0 && !rolled.called)
        rolled.botch = table.botchZeros(roll);
    if (rolled.botch == 0)
        rolled.confidence = bonusForConfidence * table.confidenceOn(roll);
    return rolled;
}

} // namespace parma

#include "model/fields.h"

namespace parma {

std::span<const Score> sheetScores() {
    using enum ScoreOf;
    static constexpr Score scores[]{
        {"parma", &Sheet::parma, QT_TRANSLATE_NOOP("parma", "Parma"), Magus, 0, limits::parma},
        {"concentration", &Sheet::concentration, QT_TRANSLATE_NOOP("parma", "Concentration"),
         Magus},
        {"finesse", &Sheet::finesse, QT_TRANSLATE_NOOP("parma", "Finesse"), Magus},
        {"certamen", &Sheet::certamen, QT_TRANSLATE_NOOP("parma", "Certamen"), Magus},
        {"magic_theory", &Sheet::magicTheory, QT_TRANSLATE_NOOP("parma", "Magic Theory"), Magus},
        {"int", &Sheet::intelligence, QT_TRANSLATE_NOOP("parma", "Intelligence"), Magus},
        {"sta", &Sheet::stamina, QT_TRANSLATE_NOOP("parma", "Stamina"), Magus},
        {"confidence", &Sheet::confidence, QT_TRANSLATE_NOOP("parma", "Confidence"), Magus, 0},
        {"might", &Sheet::might, QT_TRANSLATE_NOOP("parma", "Might"), Creature, 0},
        {"soak", &Sheet::soak, QT_TRANSLATE_NOOP("parma", "Soak"), Anyone},
        {"initiative", &Sheet::initiative, QT_TRANSLATE_NOOP("parma", "Initiative"), Anyone},
        {"penetration", &Sheet::penetration, QT_TRANSLATE_NOOP("parma", "Penetration"), Anyone},
    };
    return scores;
}

} // namespace parma

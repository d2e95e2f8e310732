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
        {"per", &Sheet::perception, QT_TRANSLATE_NOOP("parma", "Perception"), Magus},
        {"pre", &Sheet::presence, QT_TRANSLATE_NOOP("parma", "Presence"), Magus},

        {"casting_bonus", &Sheet::castingBonus, QT_TRANSLATE_NOOP("parma", "Casting bonus"), Magus},
        {"casting_botch_dice", &Sheet::castingBotchDice,
         QT_TRANSLATE_NOOP("parma", "Casting botch dice"), Magus},
        {"warping_score", &Sheet::warpingScore, QT_TRANSLATE_NOOP("parma", "Warping Score"), Magus,
         0},
        {"confidence_score", &Sheet::confidenceScore,
         QT_TRANSLATE_NOOP("parma", "Confidence Score"), Anyone, 0},
        {"confidence", &Sheet::confidence, QT_TRANSLATE_NOOP("parma", "Confidence"), Anyone, 0},
        {"might", &Sheet::might, QT_TRANSLATE_NOOP("parma", "Might"), Creature, 0},
        {"soak", &Sheet::soak, QT_TRANSLATE_NOOP("parma", "Soak"), Anyone},
        {"initiative", &Sheet::initiative, QT_TRANSLATE_NOOP("parma", "Initiative"), Anyone},
        {"penetration", &Sheet::penetration, QT_TRANSLATE_NOOP("parma", "Penetration"), Anyone},
        {"size", &Sheet::size, QT_TRANSLATE_NOOP("parma", "Size"), Anyone},
        {"str", &Sheet::strength, QT_TRANSLATE_NOOP("parma", "Strength"), Anyone},
        {"sta", &Sheet::stamina, QT_TRANSLATE_NOOP("parma", "Stamina"), Anyone},
        {"dex", &Sheet::dexterity, QT_TRANSLATE_NOOP("parma", "Dexterity"), Anyone},
        {"qik", &Sheet::quickness, QT_TRANSLATE_NOOP("parma", "Quickness"), Anyone},
        {"leadership", &Sheet::leadership, QT_TRANSLATE_NOOP("parma", "Leadership"), Anyone},
        {"encumbrance", &Sheet::encumbrance, QT_TRANSLATE_NOOP("parma", "Encumbrance"), Anyone},

    };
    return scores;
}

} // namespace parma

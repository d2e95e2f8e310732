#pragma once

#include "model/combatant.h"
#include "model/limits.h"
#include "model/settings.h"
#include "model/text.h"

/// Each setting, described once, and the plain fields of a sheet as forms want them.
namespace parma {

/// Whose sheet shows a field.
enum class ShownFor { Anyone, Magus, Creature };

template <class Value>
struct PlainField {
    const char* key;
    Value Sheet::*member;
    const char* label;
    ShownFor shownFor;
    int lowest;
    int highest;

    QString name() const { return parma::tr(label); }
};
using Score = PlainField<int>;
using Flag = PlainField<bool>;

/// The numbers and the flags among a sheet's rows in field_table.h.
const QList<Score>& sheetScores();
const QList<Flag>& sheetFlags();

template <class Value>
struct Setting {
    const char* key;
    Value Settings::*member;
    Value unstated; ///< what a file that lacks the key means, whatever a new saga starts with
    const char* question;
    std::array<const char*, 2> answers{}; ///< in the order of the values; none for a number
};

void forEachSetting(const auto& use) {
    // clang-format off
    use(Setting<Edition>{"edition", &Settings::edition, Edition::Fourth,
        QT_TRANSLATE_NOOP("parma", "Casting follows"),
        {QT_TRANSLATE_NOOP("parma", "The fourth edition"),
         QT_TRANSLATE_NOOP("parma", "The fifth edition")}});
    use(Setting<WoundRule>{"wounds", &Settings::wounds, WoundRule::BodyLevels,
        QT_TRANSLATE_NOOP("parma", "Harm is counted in"),
        {QT_TRANSLATE_NOOP("parma", "Body levels"),
         QT_TRANSLATE_NOOP("parma", "Wounds by Size")}});
    use(Setting<ResistanceRule>{"resistance", &Settings::resistance, ResistanceRule::Shells,
        QT_TRANSLATE_NOOP("parma", "Magic resistance is"),
        {QT_TRANSLATE_NOOP("parma", "Layers of shells"), QT_TRANSLATE_NOOP("parma", "By the book")}});
    use(Setting<CertamenRule>{"certamen", &Settings::certamen, CertamenRule::Fourth,
        QT_TRANSLATE_NOOP("parma", "Certamen follows"),
        {QT_TRANSLATE_NOOP("parma", "The fourth edition"), QT_TRANSLATE_NOOP("parma", "The fifth edition")}});
    use(Setting<InitiativeRule>{"initiative", &Settings::initiative, InitiativeRule::Once,
        QT_TRANSLATE_NOOP("parma", "Initiative is rolled"),
        {QT_TRANSLATE_NOOP("parma", "Once for the fight"),
         QT_TRANSLATE_NOOP("parma", "Again each round")}});
    use(Setting<Rounding>{"rounding", &Settings::rounding, Rounding::Up,
        QT_TRANSLATE_NOOP("parma", "In the resistance roll, each /5"),
        {QT_TRANSLATE_NOOP("parma", "Rounds up"),
         QT_TRANSLATE_NOOP("parma", "Rounds down")}});
    use(Setting<DoubleBotch>{"double_botch", &Settings::doubleBotch, DoubleBotch::SpellFails,
        QT_TRANSLATE_NOOP("parma", "When spell and target both botch"),
        {QT_TRANSLATE_NOOP("parma", "The spell fails"),
         QT_TRANSLATE_NOOP("parma", "The spell lands")}});
    use(Setting<ShellsFall>{"shells_fall", &Settings::shellsFall, ShellsFall::AtOnce,
        QT_TRANSLATE_NOOP("parma", "A shell that is knocked down"),
        {QT_TRANSLATE_NOOP("parma", "Falls at once"),
         QT_TRANSLATE_NOOP("parma", "Works until the round ends")}});
    use(Setting<PartialShells>{"partial_shells", &Settings::partialShells, PartialShells::Protect,
        QT_TRANSLATE_NOOP("parma", "A part-built shell"),
        {QT_TRANSLATE_NOOP("parma", "Works at the level it has reached"),
         QT_TRANSLATE_NOOP("parma", "Does nothing until it is whole")}});
    use(Setting<bool>{"revi_counts_parma", &Settings::regoVimCountsParma, false,
        QT_TRANSLATE_NOOP("parma", "Under Rego Vim, Parma shells count"),
        {QT_TRANSLATE_NOOP("parma", "Toward the levels alone"),
         QT_TRANSLATE_NOOP("parma", "Toward the number of shells too")}});
    use(Setting<bool>{"zero_choice", &Settings::zeroChoice, true,
        QT_TRANSLATE_NOOP("parma", "A zero on the casting die"),
        {QT_TRANSLATE_NOOP("parma", "Goes straight to the botch dice"), QT_TRANSLATE_NOOP("parma", "Brings a choice: Ignore, Abort or Control")}});
    use(Setting<FailedAbort>{"failed_abort", &Settings::failedAbort, FailedAbort::Reroll,
        QT_TRANSLATE_NOOP("parma", "After a failed Abort"),
        {QT_TRANSLATE_NOOP("parma", "The botch dice are rolled afresh"),
         QT_TRANSLATE_NOOP("parma", "The first botch dice stand")}});
    use(Setting<int>{"vis_change_ratio", &Settings::visChangeRatio, 2,
        QT_TRANSLATE_NOOP("parma", "Pawns changed to make one")});
    // clang-format on
}

} // namespace parma

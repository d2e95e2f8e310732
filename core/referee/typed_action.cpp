#include "referee/typed_action.h"

#include "referee/typed_dice.h"
#include "rules/condition.h"
#include "rules/repertoire.h"

#include <QRegularExpression>

namespace parma {
namespace {

/// 0 if the words do not name it, 1 if they begin its words in order, and 2 if they are all of it.
int fitOf(const QStringList& words, const QString& name) {
    const QStringList own = name.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    auto next = own.begin();
    for (const QString& word : words) {
        next = std::find_if(next, own.end(), [&](const QString& each) {
            return word.front().isDigit() ? each == word : each.startsWith(word);
        });
        if (next == own.end())
            return 0;
        ++next;
    }
    return words == own ? 2 : 1;
}

/// Of several who fit alike, the first who is still standing.
const Combatant* combatantCalled(const Fight& fight, const QStringList& words) {
    const Combatant* best = nullptr;
    std::pair most(0, true);
    for (const Combatant& each : fight.combatants)
        if (const std::pair fit(fitOf(words, each.name()), isAble(each)); fit > most) {
            most = fit;
            best = &each;
        }
    return words.first().front().isDigit() ? nullptr : best;
}

std::optional<Deed> deedCalled(const Fight& fight, const Combatant& actor, const QStringList& words,
                               CombatantId target) {
    std::optional<Deed> best;
    int most = 0;
    const auto isBetter = [&](const QString& name) {
        const int before = std::exchange(most, std::max(most, fitOf(words, name)));
        return most > before;
    };
    for (const Attack& attack : attacksOf(fight, actor))
        if (isBetter(attack.weapon))
            best = aimedAt(fight, attack, target);
    for (const SpellAction& action : actionsOf(actor))
        if (isBetter(label(action.spell)))
            best = aimedAt(fight, action, targetsAround(fight, action, target));
    return best;
}

} // namespace

std::optional<TypedAction> readAction(const Fight& fight, CombatantId chosen, const QString& line) {
    constexpr int mostWords = 12;
    const QStringList words = line.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    // The longest name for the target comes first, so that "bandit 2" is not a bandit and a die.
    for (qsizetype end = words.size(); end >= 2 && words.size() <= mostWords; --end) {
        const QString dice = words.mid(end).join(' ');
        if (!readsAsDice(dice))
            break;
        for (qsizetype at = 1; at < end; ++at) {
            const Combatant* target = combatantCalled(fight, words.mid(at, end - at));
            for (qsizetype what = at - 1; target && what >= 0; --what) {
                const Combatant* actor =
                    what == 0 ? fight.find(chosen) : combatantCalled(fight, words.first(what));
                if (const auto deed =
                        actor ? deedCalled(fight, *actor, words.mid(what, at - what), target->id)
                              : std::nullopt)
                    return TypedAction{*deed, dice};
            }
        }
    }
    return std::nullopt;
}

std::optional<Deploy> readDeployment(const QString& line) {
    static const QRegularExpression form(
        R"(^(?:the\s+)?(?:(?:foes?|enem(?:y|ies)|they)\s+(?:are\s+|is\s+)?(?:at\s+)?)?([0-9]{1,4})\s*pac(?:es?)?(?:\s+(?:o(?:ff?)?|a\w*))?\.?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = form.match(line.trimmed());
    return found.hasMatch() ? std::optional(Deploy{found.captured(1).toInt()}) : std::nullopt;
}

} // namespace parma

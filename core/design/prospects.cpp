#include "design/prospects.h"

#include "model/refusal.h"
#include "model/text.h"
#include "odds/odds.h"
#include "play/past.h"
#include "play/standing.h"
#include "rules/casting.h"
#include "rules/condition.h"
#include "rules/repertoire.h"
#include "rules/wards.h"

namespace parma {
namespace {

constexpr double fairChance = 0.5;
constexpr double goodChance = 0.7;
constexpr double nearlyNone = 1e-9;

std::optional<QString> immunityTo(const Caster& caster, const Spell& spell, CombatantId target) {
    return immunityOf(caster.fight, {.by = caster.who, .spell = spell}, caster.fight[target]);
}

CombatantId likelyTargetOf(const Caster& caster, const Spell& spell) {
    if (spell.range == SpellRange::Personal || isHelpful(spell) || caster.likelyTargets.isEmpty())
        return caster.who;
    const auto open = std::ranges::find_if(
        caster.likelyTargets, [&](CombatantId each) { return !immunityTo(caster, spell, each); });
    return open == caster.likelyTargets.end() ? caster.likelyTargets.first() : *open;
}

Odds oddsAt(const Caster& caster, const SpellAction& action, CombatantId target) {
    try {
        if (!action.spell.ritual)
            return oddsOf(caster.fight, caster.rules, aimedAt(caster.fight, action, {target}),
                          target);
    } catch (const Refusal&) {
        // A Flaw, or his state, forbids it.
    }
    return {.notCast = 1};
}

/// Each costs more than the one before it.
QList<Remedy> remediesFor(const Caster& caster, const SpellAction& action) {
    QList<Remedy> remedies;
    const auto offer = [&](const QString& text, const auto& change) {
        remedies << Remedy{text, action};
        change(remedies.last().action);
    };
    const auto shorten = [&](const QString& text, const Parameters& changes) {
        offer(text,
              [&](SpellAction& changed) { changed.spell = redesigned(action.spell, changes); });
    };
    const Spell& spell = action.spell;
    if (!caster.inHaste)
        offer(tr("Loud, with wide gestures"), [](SpellAction& changed) {
            changed.voice = Voice::Loud;
            changed.gestures = Gestures::Exaggerated;
        });
    if (spell.base) {
        for (const SpellRange range : {SpellRange::Voice, SpellRange::Touch})
            if (spell.range && magnitudesOf(range) < magnitudesOf(*spell.range))
                shorten(phrase(tr("At %1 range"), nameOf(range)), {.range = range});
        if (spell.duration > SpellDuration::Diameter)
            shorten(tr("For a Diameter"), {.duration = SpellDuration::Diameter});
    }
    constexpr int mostOffered = 10;
    const int pawns =
        caster.inHaste ? 0 : std::min(mostOffered, mostPawns(caster.fight[caster.who], spell.arts));
    for (int vis = action.vis + 1; vis <= pawns; ++vis)
        offer(phrase(tr("With %1"), pawnsText(vis)),
              [vis](SpellAction& changed) { changed.vis = vis; });
    return remedies;
}

Prospect chancesOf(const Caster& caster, SpellAction action) {
    action.method = caster.inHaste ? Method::Fast : Method::Spontaneous;
    Prospect prospect{action, likelyTargetOf(caster, action.spell)};
    const Odds tiring = oddsAt(caster, action, prospect.target);
    action.method = Method::Effortless;
    const Odds untiring =
        caster.inHaste ? Odds{.notCast = 1} : oddsAt(caster, action, prospect.target);
    prospect.tiring = std::max(0.0, 1 - tiring.notCast);
    prospect.untiring = std::max(0.0, 1 - untiring.notCast);
    const bool spares = prospect.untiring > nearlyNone &&
                        untiring[Outcome::Affected] >= tiring[Outcome::Affected] &&
                        untiring.notCast <= tiring.notCast;
    const Odds& odds = spares ? untiring : tiring;
    prospect.action.method = spares ? Method::Effortless : prospect.action.method;
    prospect.lands = odds[Outcome::Affected];
    prospect.resisted =
        odds[Outcome::Stopped] + odds[Outcome::Resisted] + odds[Outcome::Missed] > nearlyNone;
    prospect.immunity = immunityTo(caster, action.spell, prospect.target).value_or(QString());
    return prospect;
}

/// What he would total with a middling die.
int reachOf(const Caster& caster, const SpellAction& action) {
    constexpr int middlingDie = 6;
    return planCasting(caster.fight, caster.rules, action).totalWith(middlingDie);
}

Prospect strongestOf(const Caster& caster, const QList<Spell>& strengths) {
    Prospect best;
    for (const Spell& spell : strengths) {
        const SpellAction action = actionFor(&caster.fight[caster.who], spell);
        const bool first = &spell == &strengths.first();
        if (!first && spell.level > reachOf(caster, action))
            break;
        if (const Prospect next = chancesOf(caster, action); first || next.lands >= goodChance)
            best = next;
    }
    return best;
}

} // namespace

Prospect prospectOf(const Caster& caster, SpellAction action) {
    Prospect prospect = chancesOf(caster, std::move(action));
    if (std::max(prospect.tiring, prospect.untiring) >= fairChance)
        return prospect;
    for (Remedy& remedy : remediesFor(caster, prospect.action))
        if (remedy.chance = 1 - oddsAt(caster, remedy.action, prospect.target).notCast;
            remedy.chance >= fairChance) {
            prospect.remedy = remedy;
            break;
        }
    return prospect;
}

QList<Prospect> prospectsOf(const Caster& caster, const Wish& wish, int most) {
    const auto isOfNoUse = [&](const Spell& spell) {
        return !spell.worksOn.isEmpty() && !caster.likelyTargets.isEmpty() && !isHelpful(spell) &&
               immunityTo(caster, spell, caster.likelyTargets.first());
    };
    QList<Prospect> prospects;
    for (const Answering& answer : answersTo(wish, most, isOfNoUse))
        prospects << prospectOf(caster, strongestOf(caster, answer.strengths).action);
    return prospects;
}

QList<Prospect> whatIsInReach(const Caster& caster, int most) {
    if (caster.likelyTargets.isEmpty())
        return {};
    const Caster atOne{
        caster.fight, caster.rules, caster.who, {caster.likelyTargets.first()}, caster.inHaste};
    const Combatant& target = caster.fight[atOne.likelyTargets.first()];
    const bool friendly = target.sheet.side == caster.fight[caster.who].sheet.side;
    const auto tells = [&](const Spell& spell) {
        return friendly ? isHelpful(spell)
                        : (spell.strips && hasMight(target)) ||
                              std::ranges::any_of(partsOf(spell), isHarmful);
    };
    QList<Prospect> found;
    QStringList series;
    for (const Guideline& guideline : guidelines()) {
        const Spell& usual = guideline.usual;
        const QString key = abbreviation(usual.arts) + guideline.series;
        if (usual.range == SpellRange::Personal || !tells(usual) ||
            immunityTo(atOne, usual, target.id) ||
            usual.level > reachOf(atOne, actionFor(&caster.fight[caster.who], usual)) ||
            (!guideline.series.isEmpty() && series.contains(key)))
            continue;
        series << key;
        if (const Prospect best = strongestOf(atOne, strengthsOf(designFrom(guideline)));
            best.lands > nearlyNone)
            found << best;
    }
    std::ranges::stable_sort(found, std::greater(), [](const Prospect& each) {
        return each.lands * each.action.spell.level;
    });
    return found.mid(0, most);
}

QList<Raising> raisingsOf(const History& history) {
    const SpellAction* cast = latestSpell(history);
    if (!cast || !cast->spell.base || cast->delivery != Delivery::Cast ||
        cast->method == Method::Formulaic || cast->penetration)
        return {};
    const Saga before = history.sagaBefore(static_cast<int>(history.line().size()) - 1);
    QList<Raising> raisings;
    const auto offer = [&](const QString& name, const Spell& spell) {
        SpellAction action = *cast;
        action.spell = spell;
        if (action.at.size() == 1)
            action.at = targetsAround(before.fight(), action, action.at.first());
        if (spell.level > cast->spell.level && !spell.ritual &&
            penetrationSoFar(before, PendingAction(action, history.line().last().answers)))
            raisings << Raising{phrase(tr("%1, level %2"), name, spell.level), action};
    };
    const Spell& spell = cast->spell;
    for (const SpellRange range : {SpellRange::Touch, SpellRange::Voice, SpellRange::Sight})
        offer(phrase(tr("Range %1"), nameOf(range)), redesigned(spell, {.range = range}));
    for (const SpellDuration duration : {SpellDuration::Concentration, SpellDuration::Diameter,
                                         SpellDuration::Sun, SpellDuration::Moon})
        offer(phrase(tr("Duration %1"), nameOf(duration)),
              redesigned(spell, {.duration = duration}));
    for (const SpellTarget target :
         {SpellTarget::Part, SpellTarget::Group, SpellTarget::Room, SpellTarget::Structure})
        if (spell.target < SpellTarget::Taste)
            offer(phrase(tr("Target %1"), nameOf(target)), redesigned(spell, {.target = target}));
    for (const Spell& stronger : strengthsOf(spell))
        offer(stronger.name, stronger);
    return raisings;
}

} // namespace parma

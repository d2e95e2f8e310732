#include "narrate/spell_lines.h"

#include "model/overloaded.h"
#include "model/text.h"
#include "narrate/consequences.h"
#include "narrate/harm_words.h"
#include "narrate/wording.h"
#include "rules/arithmetic.h"
#include "rules/rego_vim.h"

namespace parma {
namespace {

QString againstEase(const Sum& sum, const Rolled& rolled, int ease) {
    return phrase(tr("%1 against %2"), sum.text(), ease) + botchSuffix(rolled.botch);
}

Line concentrationLine(const ConcentrationPlan& plan, const Rolled& rolled) {
    const QString sum = againstEase(
        withTerms(Sum().die(rolled), plan.terms, tr("Intelligence"), tr("Concentration")), rolled,
        *plan.roll.ease);
    if (plan.roll.purpose == Purpose::EnvelopeConcentration)
        return {phrase(tr("Concentration for the envelope: %1"), sum), Topic::Envelopes};
    return {phrase(tr("Concentration while rebuilding: %1"), sum), Topic::Parma};
}

QString zerosText(int zeros) {
    if (zeros == 0)
        return tr("no zero");
    return zeros == 1 ? tr("1 zero") : tr("%n zeros", nullptr, zeros);
}

QList<Line> zeroLines(const CastingPlan& plan, const Casting& casting) {
    const Zero& zero = *casting.zero;
    const std::array responses{tr("Ignore"), tr("Abort"), tr("Control")};
    const QString& response = responses[static_cast<size_t>(zero.choice.response)];
    QStringList texts{phrase(tr("A zero: %1, then %2 on %3"), response, zerosText(zero.zeros),
                             botchDiceText(plan.botchDice))};
    if (zero.rescue) {
        Sum sum =
            withTerms(Sum().die(*zero.rescue), plan.finesse, tr("Intelligence"), tr("Finesse"));
        sum.addIfAny(tr("Confidence"), zero.choice.confidence);
        texts << phrase("%1: %2", response, againstEase(sum, *zero.rescue, zero.ease));
    }
    if (zero.freshZeros)
        texts << phrase(tr("Botch dice afresh: %1"), zerosText(*zero.freshZeros));
    if (const int risked = zero.choice.confidence; risked > 0) {
        if (zero.fate == RiskedFate::OneLostForGood)
            texts << phrase(
                tr("Confidence %1 risked: 1 is lost for good, any more until the story ends"),
                risked);
        else if (zero.fate == RiskedFate::BackAfterScene)
            texts << phrase(tr("Confidence %1 set aside until the scene ends"), risked);
        else
            texts << phrase(tr("Confidence %1 set aside until the story ends"), risked);
    }
    if (casting.outcome == CastingOutcome::Aborted && casting.fatigue == 0)
        texts << tr("It takes the next round as well");
    QList<Line> lines;
    for (const QString& text : std::as_const(texts))
        lines << Line{text, Topic::Zero};
    return lines;
}

QList<Line> castingLines(const CastingPlan& plan, const Casting& casting, bool setsPenetration) {
    QList<Line> lines = casting.zero ? zeroLines(plan, casting) : QList<Line>();
    const int total = casting.total.value_or(0);
    if (casting.total) {
        const int reached = total - casting.shortfall;
        QString sum = withTerms(plan.dieCounts

                                    ? Sum().die({.die = casting.die,
                                                 .confidence = casting.confidence,
                                                 .called = casting.called})
                                    : Sum(),
                                plan.terms)
                          .text();
        if (plan.divisor > 1)
            sum += phrase(", / %1 = %2", plan.divisor, reached - plan.foreignAegis);
        if (plan.deficient)
            sum += tr(" with a Deficient Art");
        if (plan.foreignAegis != 0)
            sum += phrase(tr(", − foreign Aegis %1 = %2"), -plan.foreignAegis, reached);
        if (casting.shortfall > 0)
            sum += phrase(tr(", life-linked up to %1"), total);
        const QString what = plan.envelope ? tr("Envelope")
                             : plan.ritual ? tr("Ritual")
                                           : methodName(plan.method);
        lines << Line{phrase(tr("%1: %2, for level %3"), what, sum, plan.level), Topic::Casting};
    }
    if (casting.longTerm)
        lines << Line{phrase(tr("It costs %1 of long-term Fatigue, and %2"),
                             levelsText(casting.fatigue), pawnsText(plan.pawns)),
                      Topic::Casting};
    else if (casting.fatigue > 0)
        lines << Line{casting.fatigue == 1
                          ? tr("It costs a Fatigue level")
                          : phrase(tr("It costs %1 of Fatigue"), levelsText(casting.fatigue)),
                      Topic::Casting};
    if (casting.warping > 0)
        lines << Line{phrase(casting.risksTwilight ? tr("%1 of Warping, and a risk of Twilight")
                                                   : tr("%1 of Warping"),
                             pointsText(casting.warping)),
                      Topic::Confidence};
    if (setsPenetration) {
        Sum sum;
        sum.add(tr("total"), total).addIfAny(tr("level"), -plan.levelCost);
        QString text = sum.addIfAny(tr("talent"), plan.talent).text();
        if (plan.penetrationDivisor > 1)
            text +=
                phrase(", / %1 = %2", plan.penetrationDivisor,
                       divideDown(total - plan.levelCost + plan.talent, plan.penetrationDivisor));
        lines << Line{phrase(plan.forceless ? tr("Penetration: %1, but forceless, so at most 0")
                                            : tr("Penetration: %1"),
                             text),
                      Topic::Casting};
    }
    return lines;
}

Line powerLine(const PowerPlan& power, const Rolled& rolled) {
    Sum sum = power.rollsDie ? Sum().die(rolled) : Sum();
    sum.add(tr("Might"), power.might).addIfAny(tr("cost penalty"), power.costPenalty);
    sum.addIfAny(tr("talent"), power.talent)
        .addIfAny(tr("aura"), power.aura)
        .addIfAny(tr("foreign Aegis"), power.foreignAegis);
    return {phrase(tr("Penetration: %1"), sum.text()) + botchSuffix(rolled.botch), Topic::Casting};
}

QString fallText(const Crossing& crossing, ShellsFall when) {
    const bool now = when == ShellsFall::AtOnce;
    if (crossing.fall == Fall::Broken)
        return now ? tr("broken, it falls") : tr("broken, it falls as the round ends");
    if (crossing.total != crossing.arriving)
        return phrase(now ? tr("%1 this round is above %2, it falls")
                          : tr("%1 this round is above %2, it falls as the round ends"),
                      crossing.total, crossing.bears());
    return phrase(now ? tr("above %1, it falls") : tr("above %1, it falls as the round ends"),
                  crossing.bears());
}

QList<Line> resistanceLines(const SpellAction& action, const ResistanceRoll& roll,
                            const QString& target) {
    const Contest& contest = roll.contest;
    Sum spell;
    spell.die(roll.spell)
        .add(action.envelope > 0 ? tr("envelope") : tr("level"), contest.levelBonus);
    spell.addIfAny(tr("Penetration"), contest.talent);
    Sum own;
    own.die(roll.target);
    const std::array sources{QString(), fullName(action.spell.arts.form), tr("Might"), tr("ward")};
    if (contest.own.source != BonusSource::None)
        own.add(sources[static_cast<size_t>(contest.own.source)], contest.own.value);
    own.addIfAny(tr("shells"), contest.shellsPassed);
    return {
        {phrase(tr("Spell: %1"), spell.text()) + botchSuffix(roll.spell.botch), Topic::Resistance},
        {phrase("%1: %2", target, own.text()) + botchSuffix(roll.target.botch), Topic::Resistance}};
}

QList<Line> bookLines(const Impact& impact, Art form) {
    QList<Line> lines;
    const int penetration = impact.passage.penetration;
    for (const Crossing& aegis : impact.passage.crossings)
        lines << Line{
            phrase(aegis.passed ? tr("Aegis %1: %2 passes") : tr("Aegis %1: %2 is stopped"),
                   aegis.level, penetration),
            Topic::Book};
    if (impact.passage.stopped())
        return lines;
    if (const MagicResistance* own = figureIn(impact.last)) {
        Sum sum;
        sum.addIfAny(fullName(form), own->form)
            .add(own->relic > 0   ? tr("relic")
                 : own->might > 0 ? tr("Might")
                                  : tr("Parma"),
                 own->might + own->parma + own->relic)
            .add(own->effects)
            .addIfAny(tr("aura"), own->aura);
        const QString total =
            own->doubled ? phrase(tr("%1, doubled by mastery to %2"), sum.text(), own->total())
                         : sum.text();
        lines << Line{phrase(tr("Penetration %1 against Magic Resistance: %2"), penetration, total),
                      Topic::Book};
    } else if (impact.exemption == Exemption::None) {
        lines << Line{tr("No Magic Resistance"), Topic::Book};
    }
    return lines;
}

QList<Line> aimingLines(const Aiming& aiming, const QString& target) {
    Sum sum = withTerms(Sum().die(aiming.aim), aiming.plan.terms, tr("Perception"), tr("Finesse"));
    return {{phrase(tr("Aim: %1"), sum.addIfAny(tr("targets"), aiming.plan.spread).text()) +
                 botchSuffix(aiming.aim.botch),
             Topic::Effects},
            combatLine(target, tr("defence"), aiming.defence)};
}

/// Why the spell met fewer defences than the target has.
std::optional<Line> exemptionLine(Exemption exemption, const LastDefence& last) {
    switch (exemption) {
    case Exemption::None: break;
    case Exemption::OnOneself:
        return Line{tr("A spell on oneself meets no defence"), Topic::Resistance};
    case Exemption::Indirect:
        return Line{tr("An indirect spell meets no defence"), Topic::Resistance};
    case Exemption::Willing:
        return Line{std::holds_alternative<Threshold>(last)
                        ? tr("A willing target waives Magic Resistance")
                        : tr("A willing target waives shells and roll"),
                    Topic::Resistance};
    case Exemption::FinalStrike:
        return Line{tr("A Final Strike goes past the Parma"), Topic::Certamen};
    }
    return std::nullopt;
}

} // namespace

QList<Line> passageLines(const Passage& passage, const Shells& shells, ShellsFall when) {
    QList<Line> lines;
    for (const Crossing& crossing : passage.crossings) {
        const bool aegis = crossing.shell == Crossing::aegis;
        const QString name = aegis ? phrase(tr("Aegis %1"), crossing.level)
                                   : shellName(shells[crossing.shell], crossing.level);
        const QString text =
            crossing.passed
                ? phrase(tr("%1: %2 passes, %3 left"), name, crossing.arriving, crossing.left())
                : phrase(tr("%1: %2 is stopped"), name, crossing.arriving);
        const Topic met = aegis ? Topic::Aegis : Topic::Shells;
        lines << Line{crossing.fall == Fall::None ? text : text + "; " + fallText(crossing, when),
                      crossing.fall == Fall::Broken ? Topic::Breakers : met};
    }
    return lines;
}

QList<Line> launchLines(const SpellAction& action, const SpellResult& result) {
    QList<Line> lines;
    for (qsizetype index = 0; index < result.stages.size(); ++index) {
        const StageResult& played = result.stages[index];
        const bool last = result.launch.goesOn() && index == result.stages.size() - 1;
        std::visit(Overloaded{[&](const ConcentrationPlan& plan) {
                                  lines << concentrationLine(plan, std::get<Rolled>(played));
                              },
                              [&](const CastingPlan& plan) {
                                  lines << castingLines(plan, std::get<Casting>(played), last);
                              },
                              [&](const PowerPlan& power) {
                                  lines << powerLine(power, std::get<Rolled>(played));
                              }},
                   result.plan.stages[index]);
    }
    if (result.plan.foreignAegis != 0)
        lines << Line{
            phrase(tr("Penetration: %1"), Sum()
                                              .add(tr("item"), action.spell.penetration)
                                              .add(tr("foreign Aegis"), result.plan.foreignAegis)
                                              .text()),
            Topic::Aegis};
    if (action.tiring && action.penetration && result.launch.goesOn())
        lines << Line{tr("It costs a Fatigue level"), Topic::Casting};
    if (action.delivery == Delivery::Power && action.spell.cost > 0)
        lines << Line{phrase(tr("It costs %1 of Might"), pointsText(action.spell.cost)),
                      Topic::Casting};
    return lines;
}

QList<Line> impactLines(const SpellAction& action, const Impact& impact, const Combatant& target) {
    if (action.deflects)
        return {
            {phrase(
                 tr("It turns aside the next spell of up to level %1, and cancels one of up to %2"),
                 2 * action.spell.level, action.spell.level),
             Topic::Casting}};
    if (impact.deflected)
        return {{tr("A fast-cast defence turns it aside"), Topic::Casting}};
    QList<Line> lines;
    if (const auto exemption = exemptionLine(impact.exemption, impact.last);
        exemption && !impact.aiming)
        lines << *exemption;
    if (impact.aiming)
        lines << aimingLines(*impact.aiming, target.name());
    lines << (std::holds_alternative<Threshold>(impact.last)
                  ? bookLines(impact, action.spell.arts.form)
                  : passageLines(impact.passage, impact.shellsBefore, impact.falling));
    if (impact.roll)
        lines << resistanceLines(action, *impact.roll, target.name());
    else if (lines.isEmpty())
        lines << Line{tr("No shell in the way, and no roll"), Topic::Resistance};
    if (impact.outcome == Outcome::Immune && impact.immunity)
        lines << Line{phrase(tr("Immune: %1"), *impact.immunity), Topic::Effects};
    if (impact.overruled)
        lines << Line{phrase(tr("The storyguide rules: %1"), outcomeName(impact.outcome))};
    if (impact.outcome != Outcome::Affected)
        return lines;
    if (action.spell.kind == SpellKind::Shell)
        lines << Line{phrase(tr("A Rego Vim shell of %1 rises"), action.spell.shell),
                      Topic::RegoVim};
    if (action.spell.kind == SpellKind::Ward)
        lines << Line{
            phrase(tr("A ward of level %1 holds until the sun"), baseLevelOf(action.spell)),
            Topic::RegoVim};
    if (!action.spell.gist.isEmpty())
        lines << Line{action.spell.gist, Topic::Effects};
    if (impact.stripped)
        lines << Line{*impact.stripped > 0
                          ? phrase(tr("Might %1 − %2 = %3"), impact.mightLeft + *impact.stripped,
                                   *impact.stripped, impact.mightLeft)
                          : tr("There is no Might of the kind that it strips"),
                      Topic::Effects};
    return lines << consequenceLines(impact.done);
}

Line combatLine(const QString& title, const QString& firstTerm, const CombatRoll& roll) {
    if (roll.plan.helpless || roll.plan.called)
        return {phrase(roll.plan.helpless ? tr("%1: %2, being unable to defend")
                                          : tr("%1: %2, as called out"),
                       title, roll.total),
                Topic::Weapons};
    const CombatTerms& terms = roll.plan.terms;
    const QString sum = Sum()
                            .die(roll.rolled)
                            .add(firstTerm, terms.weapon)
                            .addIfAny(tr("training"), terms.training)
                            .addIfAny(terms.riding > 0 ? tr("riding") : tr("on foot"), terms.riding)
                            .addIfAny(tr("exertion"), terms.exertion)
                            .addIfAny(tr("modifier"), terms.modifier)
                            .add(terms.effects)
                            .addIfAny(tr("wounds and Fatigue"), terms.penalty)
                            .text() +
                        botchSuffix(roll.rolled.botch);
    return {roll.total == roll.rolled.total()
                ? phrase("%1: %2", title, sum)
                : phrase(tr("%1: %2, which counts as %3"), title, sum, roll.total),
            Topic::Weapons};
}

} // namespace parma

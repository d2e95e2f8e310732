#include "board/card_face.h"

#include "board/group_frame.h"
#include "desk/desk.h"
#include "narrate/harm_words.h"
#include "narrate/secrets.h"
#include "narrate/wording.h"
#include "play/projection.h"
#include "rules/aegis.h"
#include "rules/book_resistance.h"
#include "rules/condition.h"
#include "rules/defence.h"
#include "rules/effects.h"
#include "rules/groups.h"
#include "rules/harm.h"
#include "rules/modifiers.h"
#include "rules/parma.h"
#include "rules/resistance.h"
#include "rules/shells.h"
#include "theme/words.h"

namespace parma::ui {
namespace {

/// A shell's level at the end of this round, and of each after it.
QList<int> levelsAhead(const Forecast& forecast, const Combatant& bearer, const Shell& shell) {
    QList<int> levels;
    for (const Shells& shells : forecast.shellsOf(bearer.id)) {
        const auto found = std::ranges::find(shells, shell.id, &Shell::id);
        levels << (found == shells.end() ? 0 : found->level);
    }
    return levels;
}

/// Whose shell its maker is working on, if that is someone else's.
const Combatant* servedFirst(const Saga& saga, const Combatant& bearer, const Shell& shell) {
    const Fight& fight = saga.fight();
    const Combatant& maker = fight[bearer.makerOf(shell)];
    QList<ShellAddress> plan = planOf(fight, maker.id);
    sortForRebuilding(fight, plan);
    for (const ShellAddress place : std::as_const(plan))
        if (shellAt(fight, place).isShort() &&
            hindranceTo(fight, saga.settings, maker, place) == Hindrance::None)
            return fight.combatants[place.bearer].id == bearer.id ? nullptr
                                                                  : &fight.combatants[place.bearer];
    return nullptr;
}

QString rebuildingNote(const Saga& saga, const Combatant& bearer, qsizetype index,
                       const QList<int>& ahead) {
    const Fight& fight = saga.fight();
    const Shell& shell = bearer.shells[index];
    int before = shell.level;
    for (int rounds = 0; rounds < ahead.size(); before = ahead[rounds++]) {
        if (ahead[rounds] <= before)
            continue;
        if (rounds == 0)
            return phrase(tr("+%1 this round"), ahead[0] - before);
        if (const Combatant* first = shell.knockedDown ? nullptr : servedFirst(saga, bearer, shell))
            return phrase(tr("waits for %1’s shell"), first->name());
        return phrase(before > 0 ? tr("grows in round %1") : tr("starts in round %1"),
                      fight.clock.round + rounds);
    }
    switch (hindranceTo(fight, saga.settings, fight[bearer.makerOf(shell)],
                        {fight.indexOf(bearer.id), index})) {
    case Hindrance::OutOfAction: return tr("not being rebuilt");
    case Hindrance::Paused: return tr("paused");
    case Hindrance::NoTouch: return tr("needs touch");
    case Hindrance::RegoVim: return tr("held by Rego Vim");
    default: break;
    }
    const Combatant* first = servedFirst(saga, bearer, shell);
    return first ? phrase(tr("waits for %1’s shell"), first->name()) : tr("waits its turn");
}

Remark nextFor(const Saga& saga, const Combatant& bearer, qsizetype index,
               const QList<int>& ahead) {
    const Shell& shell = bearer.shells[index];
    if (shell.isUnnoticedLoss())
        return {tr("gone, not noticed"), Mood::Alarm};
    if (shell.level > 0 && shell.knockedDown)
        return {tr("falls at round’s end"), Mood::Alarm};
    if (shell.level > 0 && shell.struck > 0)
        return {
            phrase(tr("falls at %1 more"), std::max(1, fallsAbove(shell.level) + 1 - shell.struck)),
            Mood::Alarm};
    if (shell.isShort())
        return {rebuildingNote(saga, bearer, index, ahead), Mood::Building};
    if (shell.isLent())
        return {phrase(tr("lent by %1"), saga.fight()[shell.lender].name())};
    return {shell.isParma() ? tr("whole") : tr("Rego Vim")};
}

void addShells(CardFace& face, const Saga& saga, const Combatant& bearer,
               const Forecast& forecast) {
    const Shells& shells = Ruleset(saga.settings).resistance->shellsOn(bearer);
    face.rings = ringsOf(shells);
    for (qsizetype index = 0; index < shells.size(); ++index) {
        const Shell& shell = shells[index];
        const QList<int> ahead = levelsAhead(forecast, bearer, shell);
        face.rings[index].gain = std::max(0, ahead.value(0) - shell.level);
        face.shells << ShellLine{shell.isShort() ? phrase("%1 → %2", shell.level, shell.plan)
                                                 : numberText(shell.level),
                                 nextFor(saga, bearer, index, ahead)};
        const qsizetype rounds = ahead.indexOf(shell.plan);
        if (shell.isShort() && rounds > 0 &&
            (!bearer.isMagus() || std::ranges::count_if(bearer.shells, &Shell::isShort) > 1))
            face.shells.last().back =
                phrase(tr("whole after round %1"), saga.fight().clock.round + rounds);
    }
}

/// One ring, and its figure.
void addResistance(CardFace& face, const Fight& fight, const Combatant& bearer,
                   const SeenResistance& resistance) {
    face.rings = ringsOf(resistance);
    face.parmaDown = resistance.parmaDown;
    if (bearer.isMagus()) {
        face.core = numberText(resistance.figure());
        face.shells << ShellLine{.figure = resistance.figureText(),
                                 .next = {resistance.termsText()},
                                 .explainsFigure = true};
    } else if (!bearer.status.destroyed) {
        face.figures += " · " + phrase(tr("resistance %1"), resistance.figure());
    }
    if (resistance.source == SeenResistance::Source::SharedParma)
        face.chips << Remark{phrase(tr("%1’s Parma"), bestParmaOn(fight, bearer)->name())};
    if (!bearer.status.shares.isEmpty())
        face.caption = {phrase(tr("Shared with %1"), namesText(fight, bearer.status.shares))};
}

/// Counts what the rings show, and what he has lent to others.
QString levelsCaption(const Fight& fight, const Combatant& magus) {
    int parma = 0;
    int regoVim = 0;
    for (const Shell& shell : magus.shells)
        (shell.isParma() ? parma : regoVim) += shell.level;
    const int lent =
        planSize(plannedLevels(fight, magus.id)).levels - planSize(ownLayout(magus)).levels;
    QStringList parts{magus.shells.isEmpty() ? tr("No shells") : levelsText(parma)};
    if (regoVim > 0)
        parts << phrase(tr("%1 of Rego Vim"), regoVim);
    if (lent > 0)
        parts << phrase(tr("%1 lent"), lent);
    return listText(parts);
}

Remark captionOf(const Saga& saga, const Combatant& combatant, const Forecast& forecast) {
    const Fight& fight = saga.fight();
    if (isBarredByAegis(fight, saga.settings, combatant))
        return {tr("Too weak to enter the Aegis"), Mood::Warning};
    if (!combatant.isMagus() || !Ruleset(saga.settings).resistance->has(Feature::Shells))
        return {};
    if (isWhole(combatant.shells))
        return {levelsCaption(fight, combatant)};
    const std::optional<int> whole = forecast.wholeAfter(combatant.id);
    if (!whole)
        return {levelsCaption(fight, combatant), Mood::Building};
    if (!sunComesFirst(fight.clock, *whole))
        return {phrase(tr("Whole after round %1"), *whole), Mood::Building};
    return {notWholeBefore(fight.clock.nextSun), Mood::Warning};
}

QString tagOf(const Fight& fight, const Combatant& combatant) {
    QStringList tags;
    if (combatant.isMagus())
        tags << phrase(tr("Parma %1"), combatant.sheet.parma);
    if (const Group* group = fight.groupOf(combatant.id)) {
        if (group->members.first() == combatant.id)
            tags << tr("vanguard");
        if (group->leader == combatant.id)
            tags << tr("leader");
    }
    return tags.join(" · ");
}

QList<Remark> chipsOf(const Fight& fight, const Combatant& combatant, bool warded) {
    const Status& status = combatant.status;
    QList<Remark> chips;
    if (status.delaying)
        chips << Remark{tr("delaying"), Mood::Building};
    if (status.pain > 0)
        chips << Remark{phrase(tr("pain %1"), status.pain), Mood::Alarm};
    for (const Spell& power : isOutOfAction(combatant) ? combatant.sheet.powers : QList<Spell>())
        if (power.dying)
            chips << Remark{label(power), Mood::Warning, power.gist};
    if (status.riding)
        chips << Remark{tr("riding"), Mood::Tactic};
    if (status.charging)
        chips << Remark{tr("charging"), Mood::Tactic};
    if (status.cover != Cover::None)
        chips << Remark{coverName(status.cover), Mood::Tactic};
    if (status.concealment != Concealment::None)
        chips << Remark{concealmentName(status.concealment), Mood::Tactic};
    if (status.higherGround)
        chips << Remark{tr("higher ground"), Mood::Tactic};
    if (status.exerting)
        chips << Remark{tr("exerting"), Mood::Tactic};
    if (const Combatant* guarded = fight.find(status.guarding))
        chips << Remark{phrase(tr("guards %1"), guarded->name()), Mood::Tactic};
    if (const Combatant* holder = fight.find(status.heldBy))
        chips << Remark{phrase(tr("held by %1 (%2)"), holder->name(), status.hold), Mood::Alarm};
    for (const Combatant& other : fight.combatants)
        if (other.status.heldBy == combatant.id)
            chips << Remark{phrase(tr("holds %1"), other.name()), Mood::Tactic};
    if (status.hidden)
        chips << Remark{tr("hidden")};
    if (const QString alias = publicName(combatant); alias != combatant.name())
        chips << Remark{phrase(tr("as “%1”"), alias)};
    if (status.aborting || status.abortsNextRound)
        chips << Remark{tr("aborting"), Mood::Alarm};
    if (warded)
        chips << Remark{phrase(tr("ward %1"), status.ward), Mood::Magic};
    if (isConcentrating(fight, combatant.id))
        chips << Remark{tr("concentrating"), Mood::Building};
    return chips;
}

/// One that only imposes the condition of its own name says no more than that condition's chip.
bool isBareCondition(const Effect& effect) {
    const auto* impose = effect.find<part::Impose>();
    return impose && effect.does.size() == 1 &&
           effect.name.compare(conditionName(impose->condition), Qt::CaseInsensitive) == 0;
}

QString inFull(const Effect& effect) {
    return (summary(effect) + '\n' + effect.gist).trimmed();
}

QString withRoundsLeft(const QString& text, const Effect& effect) {
    if (effect.duration != Duration::Rounds)
        return text;
    return phrase(!text.isEmpty() && text.back().isDigit() ? "%1 (%2)" : "%1 %2", text,
                  effect.rounds);
}

/// The conditions, and then the effects that are more than a condition.
QList<Remark> effectChips(const Combatant& combatant) {
    QList<Remark> chips;
    for (const Condition condition : conditionsOf(combatant)) {
        const QString name = conditionName(condition);
        const bool helps = condition == Condition::Invisible || condition == Condition::Flying ||
                           condition == Condition::Numb;
        Remark chip{name.toLower(), helps ? Mood::Tactic : Mood::Alarm};
        QStringList sources;
        for (const Effect& effect : combatant.status.effects) {
            if (std::ranges::none_of(effect.does, [&](const Part& part) {
                    const auto* impose = part.as<part::Impose>();
                    return impose && impose->condition == condition;
                }))
                continue;
            sources << inFull(effect);
            if (isBareCondition(effect))
                chip.text = withRoundsLeft(name.toLower(), effect);
        }
        chip.tip = sources.join('\n');
        if (name != absenceText(combatant) || chip.text != name.toLower())
            chips << chip;
    }
    for (const Effect& effect : combatant.status.effects)
        if (!isBareCondition(effect))
            chips << Remark{withRoundsLeft(effect.name, effect), Mood::Magic, inFull(effect)};
    return chips;
}

/// The two worst grades are left to the word that says he is down.
void addWounds(CardFace& face, const QList<Injury>& wounds) {
    QStringList names;
    QStringList letters;
    for (const Grade grade : {Grade::Light, Grade::Medium, Grade::Heavy}) {
        const qint64 count = std::ranges::count(wounds, grade, &Injury::grade);
        if (count == 0)
            continue;
        names << (count > 1 ? phrase("%1 %2", count, gradeName(grade)) : gradeName(grade));
        letters << (count > 1 ? numberText(count) : QString()) + initialOf(gradeName(grade));
    }
    face.wounds = names.join(" · ");
    face.woundsInBrief = letters.join(' ');
}

QString detailsOf(const Saga& saga, const Combatant& combatant, const CardFace& face) {
    const Fight& fight = saga.fight();
    QStringList lines{combatant.sheet.side == Side::Foe ? tr("A foe") : QString(), face.tag,
                      face.absence, face.caption.text, face.weapon};
    if (const Group* group = fight.groupOf(combatant.id))
        lines << titleOf(fight, *group);
    const Ruleset rules(saga.settings);
    if (const auto resistance = seenResistance(fight, rules, combatant))
        lines << phrase("%1 (%2)", resistance->text(), resistance->termsText());
    for (qsizetype index = 0; index < rules.resistance->shellsOn(combatant).size(); ++index) {
        const Shell& shell = combatant.shells[index];
        const QString name = shellName(shell, shell.plan);
        lines << phrase("%1: %2",
                        shell.isShort() ? phrase(tr("%1, at %2"), name, shell.level) : name,
                        face.shells[index].inFull().text);
    }
    lines << (face.body.length > 0 ? phrase(tr("Body lost %1"), face.body.lost)
                                   : phrase(tr("Has %1"), woundsText(combatant.status.wounds)))
          << phrase(tr("Fatigue lost %1, total penalty %2"), face.fatigue.lost, face.penalty)
          << face.figures;
    if (const CombatPlan plan =
            planDefence(fight, saga.settings, fight.fighterLedBy(combatant.id), false);
        !plan.helpless && plan.terms.penalty != 0)
        lines << phrase(tr("Defends at %1 as things stand"), signedText(plan.terms.sum()));
    if (face.might.length > 0)
        lines << phrase(tr("Might %1, with %2 left"), face.might.length,
                        pointsText(mightPoints(combatant)));
    if (combatant.sheet.confidence > 0)
        lines << phrase(tr("Confidence %1 of %2"), confidenceAtHand(combatant),
                        combatant.sheet.confidence);
    for (const Remark& chip : face.chips)
        lines << chip.text;
    for (const Effect& effect : combatant.status.effects)
        lines << inFull(effect);
    lines << withCapital(summary(combatant.sheet.always));
    lines << (face.rollForMe ? tr("The program rolls the dice") : tr("Rolls own dice"));
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace

CardFace faceOf(const Saga& saga, const Combatant& combatant, const Forecast& forecast) {
    const Fight& fight = saga.fight();
    const Sheet& sheet = combatant.sheet;
    const Status& status = combatant.status;
    const QString name = combatant.name().trimmed();
    const Ruleset rules(saga.settings);
    const Resistance& resistance = *rules.resistance;
    const std::optional<SeenResistance> figure = seenResistance(fight, rules, combatant);
    const bool warded = status.ward > 0 && resistance.allows(SpellKind::Ward);
    const auto defence =
        planDefence(fight, saga.settings, fight.fighterLedBy(combatant.id), false).terms;
    const SoakTerms soak = soakOf(combatant);
    const bool defenceless = !canDefend(combatant) && !isOutOfAction(combatant);
    CardFace face{
        .name = combatant.name(),
        .tag = tagOf(fight, combatant),
        .core = combatant.isMagus() ? initialOf(name) : QString(),
        .caption = captionOf(saga, combatant, forecast),
        // The penalty has a figure of its own beside it.
        .figures = defenceless ? phrase(tr("No defence · Soak %1"), soak.sum())
                               : phrase(tr("Def %1 · Soak %2"),
                                        signedText(defence.sum() - defence.penalty), soak.sum()),
        .chips = chipsOf(fight, combatant, warded),
        .penalty = penaltyOf(combatant),
        .fatigue = {status.fatigue, sheet.fatigueTrack.length()},
        .absence = absenceText(combatant),
        .defenceChanged = defenceless || defence.effects.sum() != 0,
        .soakChanged = soak.sum() != sheet.soak,
        .helpless = isHelpless(combatant),
        .down = isOutOfAction(combatant),
        .large = combatant.isMagus(),
        .warded = warded,
        .mayShareParma = combatant.isMagus() && resistance.has(Feature::SharedParma),
        .rollForMe = status.rollForMe,
        .spoken = phrase("%1, %2", name,
                         defencesText(rules, levelsOf(resistance.shellsOn(combatant)), figure))};
    if (saga.settings.wounds == WoundRule::BodyLevels)
        face.body = {status.body, sheet.bodyTrack.length()};
    if (sheet.kind == Kind::Creature && sheet.might > 0)
        face.might = {sheet.might - mightPoints(combatant), sheet.might};
    // A magus's bonus changes with the Form, so only these two can be shown.
    if (const OwnBonus own = ownBonus(combatant, Art::Vi, saga.settings.rounding);
        resistance.has(Feature::ResistanceRoll) &&
        (own.source == BonusSource::Might || own.source == BonusSource::Ward))
        face.figures += phrase(tr(" · resists %1"), signedText(own.value));
    addShells(face, saga, combatant, forecast);
    if (figure)
        addResistance(face, fight, combatant, *figure);
    if (const Weapon* weapon = wieldedBy(combatant))
        face.weapon = weapon->name;
    if (sheet.confidence > 0 || sheet.confidenceScore > 0)
        face.confidence = phrase(tr("Conf %1"), confidenceAtHand(combatant));
    if (status.warping > 0)
        face.figures += " · " + phrase(tr("Warping %1"), status.warping);
    addWounds(face, status.wounds);
    face.details = detailsOf(saga, combatant, face);
    // After the details, which give each effect in full.
    face.chips << effectChips(combatant);
    return face;
}

CardFace atRest(CardFace face) {
    face.chips.clear();
    face.absence.clear();
    face.down = face.parmaDown = false;
    addWounds(face, {{Grade::Light}, {Grade::Light}, {Grade::Medium}});
    face.penalty = -5;
    face.caption.text = face.large && !face.mayShareParma ? " " : "";
    // The dash takes an arrow's room, without loading the font that an arrow comes from.
    for (ShellLine& shell : face.shells)
        shell = shell.explainsFigure ? shell : ShellLine{"10 — 10", {}};
    return face;
}

} // namespace parma::ui

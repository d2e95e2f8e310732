#include "board/card_face.h"

#include "narrate/wording.h"
#include "rules/condition.h"
#include "rules/resistance.h"
#include "rules/rounds.h"
#include "theme/words.h"

namespace parma::ui {
namespace {

struct StatusLine {
    QString text;
    Mood mood = Mood::Calm;
};

QString hindranceText(Hindrance hindrance) {
    switch (hindrance) {
    case Hindrance::OutOfAction: return tr("Not being rebuilt");
    case Hindrance::Paused: return tr("Rebuilding paused");
    case Hindrance::NoTouch: return tr("Rebuilding needs touch");
    case Hindrance::RegoVim: return tr("Held by the Rego Vim limit");
    default: return tr("Rebuilding");
    }
}

StatusLine rebuildingLine(const Saga& saga, const Combatant& bearer, const Forecast& forecast) {
    const Fight& fight = saga.fight();
    const qsizetype index =
        std::ranges::find_if(bearer.shells, &Shell::isShort) - bearer.shells.begin();
    const Combatant& maker = fight[bearer.makerOf(bearer.shells[index])];
    if (const auto whole = forecast.wholeAfter(bearer.id)) {
        const int rounds = *whole - fight.clock.round + 1;
        const bool sunFirst = fight.clock.sunIn > 0 && fight.clock.sunIn <= rounds;
        return {sunFirst
                    ? phrase(tr("+%1 a round · sun in %2"), parmaScore(maker), fight.clock.sunIn)
                    : phrase(tr("+%1 a round · whole in %2"), parmaScore(maker), rounds),
                Mood::Building};
    }
    return {
        hindranceText(hindranceTo(fight, saga.settings, maker, {fight.indexOf(bearer.id), index})),
        Mood::Building};
}

StatusLine statusOf(const Saga& saga, const Combatant& combatant, const Forecast& forecast) {
    const Shells& shells = combatant.shells;
    if (std::ranges::any_of(shells, &Shell::isUnnoticedLoss))
        return {tr("Rego Vim gone, not noticed"), Mood::Alarm};
    if (isBarredByAegis(combatant, saga.fight().place))
        return {tr("Too weak to enter the Aegis"), Mood::Alarm};
    if (!isWhole(shells))
        return rebuildingLine(saga, combatant, forecast);
    if (const auto struck =
            std::ranges::find_if(shells, [](const Shell& s) { return s.struck > 0; });
        struck != shells.end())
        return {phrase(tr("Struck %1 · falls above %2"), struck->struck, fallsAbove(struck->level)),
                Mood::Alarm};
    if (combatant.sheet.kind == Kind::Creature && combatant.sheet.might > 0)
        return {phrase(tr("%1 of Might left"), pointsText(mightPoints(combatant)))};
    if (const int score = parmaScore(combatant); score > 0)
        return {phrase(tr("%1 of %2 levels"),
                       planSize(plannedLevels(saga.fight(), combatant.id)).levels,
                       planLimits(score).levels)};
    if (const auto lent = std::ranges::find_if(shells, &Shell::isLent); lent != shells.end())
        return {phrase(tr("Shell lent by %1"), saga.fight()[lent->lender].name())};
    if (shells.isEmpty() && !combatant.isMagus() && combatant.status.ward == 0)
        return {tr("No resistance")};
    return {};
}

QString tagOf(const Combatant& combatant) {
    if (combatant.isMagus())
        return phrase(tr("Parma %1"), combatant.sheet.parma);
    if (combatant.sheet.kind == Kind::Creature && combatant.sheet.might > 0)
        return phrase(tr("Might %1"), combatant.sheet.might);
    return phrase(tr("Soak %1"), combatant.sheet.soak);
}

QStringList chipsOf(const Combatant& combatant) {
    const Status& status = combatant.status;
    QStringList chips;
    if (status.hidden)
        chips << tr("hidden");
    if (status.aborting || status.abortsNextRound)
        chips << tr("aborting");
    if (status.ward > 0)
        chips << phrase(tr("ward %1"), status.ward);
    for (const Effect& effect : status.effects)
        chips << (effect.duration == Duration::Rounds ? phrase("%1 %2", effect.name, effect.rounds)
                                                      : effect.name);
    return chips;
}

QString detailsOf(const Combatant& combatant, const CardFace& face) {
    QStringList lines{face.tag + (face.foe ? tr(", a foe") : QString()), face.down, face.status};
    for (const Shell& shell : listed(combatant.shells)) {
        lines << shellName(shell, shell.plan);
        if (shell.level < shell.plan)
            lines.last() += phrase(tr(", at %1"), shell.level);
        if (shell.level > 0)
            lines.last() +=
                phrase(tr(": struck %1, falls above %2"), shell.struck, fallsAbove(shell.level));
    }
    lines << phrase(tr("Body lost %1, Fatigue lost %2, penalty %3"), face.body.lost,
                    face.fatigue.lost, penaltyOf(combatant));
    if (combatant.sheet.confidence > 0)
        lines << phrase(tr("Confidence %1 of %2"), confidenceAtHand(combatant),
                        combatant.sheet.confidence);
    lines << face.chips.join(", ")
          << (face.rollForMe ? tr("The program rolls the dice") : tr("Rolls own dice"));
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace

CardFace faceOf(const Saga& saga, const Combatant& combatant, const Forecast& forecast) {
    const StatusLine status = statusOf(saga, combatant, forecast);
    // A magus's bonus changes with the Form, so he shows his initial instead.
    const OwnBonus own = ownBonus(combatant, Art::Vi, saga.settings.rounding);
    const bool fixedBonus = own.source == BonusSource::Might || own.source == BonusSource::Ward;
    const QString name = combatant.name().trimmed();
    const QList<int> levels = levelsOf(combatant.shells);
    CardFace face{.name = combatant.name(),
                  .tag = tagOf(combatant),
                  .core = fixedBonus ? signedText(own.value) : initialOf(name),
                  .rings = ringsOf(combatant.shells),
                  .status = status.text,
                  .mood = status.mood,
                  .chips = chipsOf(combatant),
                  .body = {combatant.status.body, combatant.sheet.bodyTrack.length()},
                  .fatigue = {combatant.status.fatigue, combatant.sheet.fatigueTrack.length()},
                  .foe = combatant.sheet.side == Side::Foe,
                  .warded = combatant.status.ward > 0,
                  .rollForMe = combatant.status.rollForMe,
                  .spoken = levels.isEmpty()
                                ? phrase(tr("%1, no shells"), name)
                                : phrase(tr("%1, shells %2"), name, numbersText(levels))};
    if (isOutOfAction(combatant))
        face.down = isIncapacitated(combatant) ? tr("Incapacitated") : tr("Unconscious");
    face.details = detailsOf(combatant, face);
    return face;
}

} // namespace parma::ui

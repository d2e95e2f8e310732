#include "model/limits.h"
#include "model/list_limit.h"
#include "narrate/wording.h"
#include "play/draft.h"
#include "play/party.h"
#include "play/roster.h"
#include "rules/aegis.h"
#include "rules/effects.h"
#include "rules/rebuilding.h"
#include "rules/rego_vim.h"
#include "rules/rounds.h"
#include "rules/turn_order.h"

namespace parma {
namespace {

void requireShortName(const QString& name) {
    if (characterCount(name) > limits::nameLength)
        throw Refusal{phrase(tr("A name may have %1 characters."), limits::nameLength)};
}

void requireGoodName(const Fight& fight, const QString& name, CombatantId owner) {
    if (name.trimmed().isEmpty())
        throw Refusal{tr("A combatant needs a name.")};
    requireShortName(name);
    if (const Combatant* other = fight.find(name);
        (other && other->id != owner) || fight.findGroup(name))
        throw Refusal{phrase(tr("There is already a combatant called %1."), name)};
}

/// The players must be able to tell everyone apart, so a second hooded man is numbered.
QString freeAlias(const Fight& fight, CombatantId owner, const QString& wanted) {
    const QString alias = wanted.simplified();
    requireShortName(alias);
    QStringList taken;
    for (const Combatant& each : fight.combatants)
        if (each.id != owner)
            taken << publicName(each) << publicLabel(each);
    return alias.isEmpty() ? alias : distinctName(alias, taken);
}

Combatant returning(const Saga& saga, CombatantId who) {
    if (tenseOf(saga) != Tense::Present)
        for (const Combatant& each : troupeAway(saga))
            if (each.id == who)
                return each;
    if (const Absentee* absentee = findAbsentee(saga, who))
        return absentee->combatant;
    throw Refusal{tr("Only someone who has left a fight can come back.")};
}

void warnOfAegis(const Draft& draft, CombatantId who, Entry& entry) {
    const Place& place = draft.saga.fight().place;
    if (isBarredByAegis(draft.saga.fight(), draft.saga.settings, draft[who]))
        entry.lines << Line{phrase(tr("Mind: %1 needs Might above %2 to enter the Aegis"),
                                   draft.nameOf(who), place.aegis),
                            Topic::Aegis};
}

/// `change` is in levels lost, so healing is below 0.
QString trackText(const QString& name, const QString& track, int change, bool out) {
    if (change == 0)
        return phrase(tr("%1’s %2 stays as it is."), name, track);
    if (change < 0)
        return phrase(tr("%1 regains %2 of %3."), name, levelsText(-change), track);
    return phrase(out ? tr("%1 loses %2 of %3, and is out of action.") : tr("%1 loses %2 of %3."),
                  name, levelsText(change), track);
}

} // namespace

void perform(Draft& draft, const Join& command) {
    Fight& fight = draft.fight();
    if (command.combatants.isEmpty())
        throw Refusal{tr("There is nobody to add.")};
    if (fight.combatants.size() + command.combatants.size() > limits::combatants)
        throw Refusal{phrase(tr("A fight holds at most %1 combatants."), limits::combatants)};
    QList<CombatantId> ids;
    QList<Combatant> newcomers = command.combatants;
    numberShells(newcomers, fight.nextShellId());
    for (Combatant& newcomer : newcomers) {
        convertHarm(newcomer, Ruleset(draft.saga.settings).harm);
        if (fight.find(newcomer.id))
            throw Refusal{phrase(tr("%1 is already in the fight."), newcomer.name())};
        requireGoodName(fight, newcomer.name(), newcomer.id);
        addCombatant(fight, newcomer);
        noteJoining(draft.saga, newcomer.id);
        draft.saga.current.lastId = std::max(draft.saga.current.lastId, newcomer.id);
        ids << newcomer.id;
    }
    // Everyone, since a newcomer's lent shell counts in the plan of a magus who is already here.
    for (const Combatant& combatant : std::as_const(fight.combatants)) {
        const QString fault = layoutFault(fight, combatant, draft.saga.settings);
        if (!fault.isEmpty())
            throw Refusal{phrase(tr("%1 would have %2."), combatant.name(), fault)};
    }
    for (const Combatant& newcomer : std::as_const(newcomers))
        for (const CombatantId tie : {newcomer.status.guarding, newcomer.status.initiativeWith,
                                      newcomer.status.tactics.target})
            if (tie != CombatantId::None)
                fight.indexOf(tie);
    for (const Group& group : command.groups)
        formGroup(fight, group);
    const QString names = namesText(fight, ids);
    draft.nameStep(phrase(tr("Add %1"), names));
    Entry& entry = draft.tell(
        Tone::Plain,
        phrase(ids.size() == 1 ? tr("%1 joins the fight.") : tr("%1 join the fight."), names));
    for (const CombatantId id : std::as_const(ids))
        warnOfAegis(draft, id, entry);
}

void perform(Draft& draft, const Leave& command) {
    if (command.who.isEmpty())
        throw Refusal{tr("There is nobody to remove.")};
    const QString names = namesText(draft.fight(), command.who);
    const Fight before = draft.fight();
    const QList<Combatant> leavers = takeOut(draft.fight(), command.who);
    // A name that they never learnt does not come out because its bearer has gone.
    for (Group& group : draft.fight().groups)
        if (nameIsSecret(before, *before.findGroup(group.name)) &&
            !nameIsSecret(draft.fight(), group))
            group.secretName = true;
    for (const Combatant& leaver : leavers)
        noteLeaving(draft.saga, leaver);
    draft.nameStep(phrase(tr("Remove %1"), names));
    draft.tell(Tone::Plain, phrase(command.who.size() == 1 ? tr("%1 leaves the fight.")
                                                           : tr("%1 leave the fight."),
                                   names));
}

void perform(Draft& draft, const Rejoin& command) {
    Join join;
    for (const CombatantId who : command.who) {
        join.combatants << returning(draft.saga, who);
        // The house rules may have changed too, and he cannot drop a shell while he is away.
        if (Shells& shells = join.combatants.last().shells;
            !regoVimFault(shells, draft.saga.settings).isEmpty())
            shells.removeIf([](const Shell& shell) { return !shell.isParma(); });
    }
    giveFreeNames(join.combatants, draft.fight()); // others may have been given theirs meanwhile
    perform(draft, join);
    const QString names = namesText(draft.fight(), command.who);
    draft.nameStep(phrase(tr("Bring back %1"), names));
    draft.result.step.entries.last().headline =
        phrase(command.who.size() == 1 ? tr("%1 comes back to the fight.")
                                       : tr("%1 come back to the fight."),
               names);
}

void perform(Draft& draft, const Muster& command) {
    if (!command.home.who.isEmpty())
        perform(draft, command.home);
    if (!command.join.combatants.isEmpty())
        perform(draft, command.join);
    draft.nameStep(tr("Pick the party"));
}

void perform(Draft& draft, const EditSheet& command) {
    Fight& fight = draft.fight();
    const Combatant before = draft[command.who];
    requireGoodName(fight, command.sheet.name, command.who);
    const Sheet& sheet = command.sheet;
    if (std::max(
            {sheet.spells.size(), sheet.powers.size(), sheet.items.size(), sheet.weapons.size()}) >
        std::max<qsizetype>({limits::sheetList, before.sheet.spells.size(),
                             before.sheet.powers.size(), before.sheet.items.size(),
                             before.sheet.weapons.size()}))
        throw Refusal{withCapital(listTooLongText()) + '.'};
    Combatant& combatant = fight.edit(command.who);
    combatant.sheet = command.sheet;
    combatant.status.destroyed = combatant.status.destroyed && command.sheet.might == 0;
    fitToSheet(combatant);
    if (!combatant.isMagus() && fight.duel && fight.duel->involves(command.who))
        fight.duel.reset();
    draft.nameStep(phrase(tr("Edit %1"), command.sheet.name));

    const QList<int> oldPlan = plannedLevels(fight, command.who);
    if (parmaScore(before) == 0 && parmaScore(combatant) > 0) {
        adoptLayout(fight, command.who, fewThickLayout(roomForOwnShells(fight, command.who)));
        raiseParma(fight, draft.saga.settings, command.who);
    } else {
        trimPlan(fight, command.who);
    }
    if (const QList<int> plan = plannedLevels(fight, command.who); plan != oldPlan)
        draft.tell(Tone::Storyguide, phrase(tr("%1’s plan is fitted to Parma %2: %3."),
                                            command.sheet.name, parmaScore(draft[command.who]),
                                            plan.isEmpty() ? tr("no shells") : numbersText(plan)));
}

void perform(Draft& draft, const Seat& command) {
    int seat = 0;
    for (const CombatantId who : command.who)
        draft.fight().edit(who).status.seat = ++seat;
    draft.nameStep(tr("Move a card"));
}

void perform(Draft& draft, const Move& command) {
    if (draft[command.who].status.position && draft.saga.fight().place.aegisCircle.radius > 0)
        throw Refusal{phrase(tr("The Aegis is a circle on the field. Move %1 there."),
                             draft.nameOf(command.who))};
    draft.fight().edit(command.who).status.inside = command.inside;
    const QString name = draft.nameOf(command.who);
    draft.nameStep(phrase(command.inside ? tr("Move %1 inside") : tr("Move %1 outside"), name));
    Entry& entry = draft.tell(
        Tone::Plain,
        phrase(command.inside ? tr("%1 enters the Aegis.") : tr("%1 leaves the Aegis."), name));
    warnOfAegis(draft, command.who, entry);
}

void perform(Draft& draft, const Adjust& command) {
    Combatant& combatant = draft.fight().edit(command.who);
    Status& status = combatant.status;
    const QString name = combatant.name();
    draft.nameStep(phrase(tr("Adjust %1"), name));
    if (command.hidden) {
        status.hidden = *command.hidden;
        draft.nameStep(phrase(status.hidden ? tr("Hide %1") : tr("Reveal %1"), name));
    }
    if (command.alias) {
        status.alias = freeAlias(draft.saga.fight(), command.who, *command.alias);
        draft.nameStep(phrase(status.alias.isEmpty() ? tr("Let the players know %1’s name")
                                                     : tr("Give %1 an alias"),
                              name));
    }
    if (command.rollForMe) {
        status.rollForMe = *command.rollForMe;
        draft.nameStep(phrase(tr("Change who rolls for %1"), name));
    }
    if (command.body && Ruleset(draft.saga.settings).harm.bySize)
        throw Refusal{tr("This saga counts wounds, and not Body levels. Add or heal a wound.")};
    if (command.body) {
        const int change = loseBody(combatant, *command.body - status.body);
        draft.nameStep(phrase(tr("Set %1’s Body"), name));
        draft.tellOf(command.who, Tone::Storyguide,
                     trackText(name, tr("Body"), change, isIncapacitated(combatant)));
    }
    if (command.fatigue) {
        const int change = loseFatigue(combatant, *command.fatigue - status.fatigue);
        draft.nameStep(phrase(tr("Set %1’s Fatigue"), name));
        draft.tellOf(command.who, Tone::Storyguide,
                     trackText(name, tr("Fatigue"), change, isUnconscious(combatant)));
    }
    if (command.mightSpent) {
        status.mightSpent = *command.mightSpent;
        draft.tell(Tone::Storyguide, phrase(tr("The storyguide leaves %1 with %2 of Might."), name,
                                            pointsText(mightPoints(combatant))));
    }
    if (command.warping) {
        status.warping = *command.warping;
        draft.tell(Tone::Storyguide, phrase(tr("The storyguide leaves %1 with %2 of Warping."),
                                            name, pointsText(status.warping)));
    }
    if (command.ward) {
        status.ward = *command.ward;
        draft.tell(Tone::Storyguide, status.ward == 0
                                         ? phrase(tr("The storyguide ends %1’s ward."), name)
                                         : phrase(tr("The storyguide gives %1 a ward of level %2."),
                                                  name, status.ward));
    }
}

void perform(Draft& draft, const Recover& command) {
    const QString names =
        command.who.isEmpty() ? tr("everyone") : namesText(draft.fight(), command.who);
    for (Combatant& combatant : draft.fight().combatants)
        if (command.who.isEmpty() || command.who.contains(combatant.id))
            recover(combatant, command.after);
    if (command.who.isEmpty())
        for (Combatant* atHome : editHome(draft.saga))
            recover(*atHome, command.after);
    const std::array steps{tr("End the scene"), tr("End the story"), tr("Rest")};
    const std::array headlines{tr("The scene ends: Confidence risked with success returns to %1."),
                               tr("The story ends: all Confidence set aside returns to %1."),
                               tr("A rest restores Fatigue and Might points to %1.")};
    draft.nameStep(steps[static_cast<size_t>(command.after)]);
    draft.tell(Tone::Plain, phrase(headlines[static_cast<size_t>(command.after)], names));
}

} // namespace parma

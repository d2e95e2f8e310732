#include "spellbook/listing.h"

#include "library/search.h"
#include "model/refusal.h"
#include "narrate/wording.h"
#include "odds/odds.h"
#include "play/preview.h"
#include "referee/typed_action.h"
#include "rules/condition.h"
#include "rules/launch.h"
#include "rules/repertoire.h"
#include "scenario/built_in.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {
namespace {

constexpr int mostFound = 30;
constexpr int mostWished = 6;

/// What would be added to the die, before anything that the target or the distance brings.
int standingAttack(const Saga& saga, Attack attack) {
    Fight fight = saga.fight();
    attack.at = {CombatantId{static_cast<int>(saga.current.lastId) + 1}};
    fight.combatants << Combatant{attack.at.who};
    try {
        return planAttack(fight, saga.settings, attack).attack.terms.sum();
    } catch (const Refusal&) {
        return weaponOf(fight, attack).attack.value_or(0); // no blow can be struck now
    }
}

QColor accentOf(const Spell& spell) {
    if (spell.kind != SpellKind::Plain)
        return theme().regoVim;
    return spell.damage || spell.wound || spell.strips ? theme().spell : theme().aegis;
}

QList<Listed> wishedFor(const Desk& desk, const Wish& wish, const QString& query) {
    const Combatant* caster = desk.selection.chosen();
    QList<Listed> found;
    if (!caster)
        for (const Answering& answer : answersTo(wish, mostWished))
            found << Listed{actionFor(nullptr, answer.best)};
    else if (caster->isMagus())
        for (const Prospect& prospect : prospectsOf(casterAt(desk, query), wish, mostWished))
            found << Listed{prospect.action, false, prospect};
    return found;
}

/// A quick spell, in each way that its number can be read, or a quick weapon.
QList<Listed> madeUp(const Desk& desk, const Wish& wish, const QString& query) {
    const Combatant* caster = desk.selection.chosen();
    QList<Listed> found;
    if (const auto quick = parseQuickSpell(query)) {
        found << spontaneously(desk, actionFor(caster, *quick), query);
        if (const auto built = shorthandAsBase(wish))
            found.insert(isLikelyBase(wish) ? 0 : 1,
                         spontaneously(desk, actionFor(caster, *built), query));
    }
    if (const auto weapon = parseQuickWeapon(query); weapon && caster)
        found << Listed{Attack{.by = desk.fight().fighterLedBy(caster->id), .improvised = weapon}};
    return found;
}

QList<Listed> ownOf(const Desk& desk, const Combatant& caster, const QString& query) {
    QList<Listed> weapons;
    for (const Attack& attack : attacksOf(desk.fight(), caster))
        if (attack.weapon.contains(query, Qt::CaseInsensitive))
            weapons << Listed{attack, true};
    QList<Listed> spells;
    for (const SpellAction& action : actionsOf(caster))
        if (matchesQuery(action.spell, query))
            spells << Listed{action, true};
    return caster.isMagus() ? spells + weapons : weapons + spells;
}

/// Whole percentages, which never round to a certainty.
QString roughChance(double chance) {
    constexpr double rounding = 1e-9;
    const int percent = chance < rounding       ? 0
                        : chance > 1 - rounding ? 100
                                                : std::clamp(qRound(100 * chance), 1, 99);
    return phrase(tr("%1%"), percent);
}

void addChances(Row& row, const Fight& fight, const Prospect& prospect) {
    const SpellAction& action = prospect.action;
    if (action.spell.ritual)
        row.notes << tr("Only a ritual can do this");
    else if (const Combatant& caster = fight[action.by];
             caster.status.tooSlow && !hasMeansFor(caster, action))
        row.notes << tr("Too slow to cast again this round");
    else if (action.method == Method::Fast)
        row.notes << phrase(tr("%1 fast-cast"), roughChance(prospect.tiring));
    else
        row.notes << phrase(tr("%1 tiring · %2 untiring"), roughChance(prospect.tiring),
                            roughChance(prospect.untiring));
    QStringList aids;
    if (action.voice == Voice::Loud)
        aids << tr("a loud voice");
    if (action.vis > 0)
        aids << pawnsText(action.vis);
    if (!aids.isEmpty())
        row.notes << phrase(tr("with %1"), listText(aids));
    if (const QString target = fight[prospect.target].name(); !prospect.immunity.isEmpty())
        row.notes << phrase("%1: %2", target, prospect.immunity);
    else if (prospect.resisted)
        row.notes << phrase(tr("%1 to affect %2"), roughChance(prospect.lands), target);
    if (prospect.remedy)
        row.link = phrase("%1: %2", prospect.remedy->text, roughChance(prospect.remedy->chance));
}

Row rowOfAttack(const Desk& desk, const Attack& attack) {
    const Weapon& weapon = weaponOf(desk.fight(), attack);
    return {.title = weapon.name,
            .detail = attack.improvised ? phrase(tr("Damage %1"), signedText(weapon.damage))
                                        : summary(weapon),
            .trailing = signedText(standingAttack(desk.saga(), attack)),
            .accent = theme().muted};
}

Row rowOfSpell(const Desk& desk, const SpellAction& action, bool known) {
    const Spell& spell = action.spell;
    Row row{.title = label(spell),
            .detail = spell.name.isEmpty() && summary(spell) == label(spell) ? tr("quick spell")
                                                                             : summary(spell),
            .accent = accentOf(spell),
            .dimmed = !known && !spell.name.isEmpty(),
            .description = (spell.gist + '\n' + spell.description).trimmed()};
    if (action.delivery == Delivery::Power && spell.costVaries)
        row.detail = spell.cost > 0 ? phrase(tr("%1 · cost %2 or more"), row.detail, spell.cost)
                                    : phrase(tr("%1 · cost varies"), row.detail);
    else if (action.delivery == Delivery::Power && spell.cost > 0)
        row.detail = phrase(tr("%1 · cost %2"), row.detail, spell.cost);
    if (action.delivery == Delivery::Item)
        row.detail = phrase(tr("Item · %1"), row.detail);
    if (spell.spontaneous)
        row.detail = phrase(tr("Spont. · %1"), row.detail);
    if (action.delivery != Delivery::Strike)
        row.trailing = signedText(standingTotal(desk.saga(), action));
    return row;
}

Command commandOf(const Deed& deed) {
    return std::visit([](const auto& each) { return Command(each); }, deed);
}

Row rowOfLine(const Desk& desk, const Listed& listed) {
    const Fight& fight = desk.fight();
    const Command command = commandOf(listed.action);
    const auto* attack = std::get_if<Attack>(&listed.action);
    Row row{.title = phrase("%1: %2 → %3", fight.nameOf(actorOf(command)), label(listed.action),
                            attack ? fight.nameOf(attack->at)
                                   : namesText(fight, std::get<SpellAction>(listed.action).at)),
            .accent = theme().spell};
    PendingAction action(command);
    action.setDiceAside(fight, isRolledFor(fight, listed.action));
    const DiceReading reading = tryDice(desk.saga(), action, Dice(0), *listed.dice);
    row.notes << reading.understood
              << (reading.fault.isEmpty() ? tr("Enter plays it.") : reading.fault);
    return row;
}

} // namespace

Caster casterAt(const Desk& desk, const QString& query) {
    const Fight& fight = desk.fight();
    const Combatant& self = *desk.selection.chosen();
    Caster caster{fight, desk.saga().settings, self.id, {}, desk.referee.wouldInterrupt()};
    const QString words = ' ' + query + ' ';
    for (const Combatant& each : fight.combatants)
        if (each.id != self.id && words.contains(' ' + each.name() + ' ', Qt::CaseInsensitive))
            caster.likelyTargets << each.id;
    if (!caster.likelyTargets.isEmpty())
        return caster;
    caster.likelyTargets = desk.selection.marked();
    const auto isEnemy = [&](const Combatant& other) {
        return other.sheet.side != self.sheet.side && isAble(other);
    };
    if (const Combatant* latest = desk.selection.target(); latest && isEnemy(*latest))
        caster.likelyTargets << latest->id;
    for (const Combatant& each : fight.combatants)
        if (isEnemy(each))
            caster.likelyTargets << each.id;
    return caster;
}

Listed spontaneously(const Desk& desk, const SpellAction& action, const QString& query) {
    if (action.delivery != Delivery::Cast || action.spell.kind != SpellKind::Plain ||
        action.spell.level == 0)
        return {action};
    const Prospect prospect = prospectOf(casterAt(desk, query), action);
    return {action.spell.base ? prospect.action : action, false, prospect};
}

QList<Listed> listFor(const Desk& desk, const QString& query) {
    const Combatant* caster = desk.selection.chosen();
    QList<Listed> found;
    if (const auto deployment = readDeployment(query))
        return {Listed{.action = Attack{}, .deployment = deployment}};
    if (query.startsWith(whatCanBeDone) && caster && caster->isMagus()) {
        for (const Prospect& prospect : whatIsInReach(casterAt(desk, query.mid(1)), mostFound))
            found << Listed{prospect.action, false, prospect};
        return found;
    }
    const QList<Listed> own = caster ? ownOf(desk, *caster, query) : QList<Listed>();
    if (query.isEmpty())
        return own;
    const Wish wish = readWish(query);
    if (auto typed = readAction(desk.fight(), desk.selection.chosenId(), query)) {
        if (auto* spell = std::get_if<SpellAction>(&typed->deed))
            *spell = desk.asThingsStand(*spell);
        found << Listed{.action = typed->deed, .dice = typed->dice};
        if (!typed->dice.isEmpty())
            return found;
    }
    found << madeUp(desk, wish, query) << own;

    // A spell that she is naming comes before the guidelines, and one that only shares a word after
    // them.
    QList<Listed> others;
    for (const Spell& spell : searchSpells(query, desk.saga().library.spells, mostFound)) {
        const auto isThis = [&](const Spell& known) {
            return known.name.compare(spell.name, Qt::CaseInsensitive) == 0;
        };
        if (desk.resistance().allows(spell.kind) &&
            !(caster &&
              std::ranges::any_of(caster->sheet.spells + caster->sheet.powers + caster->sheet.items,
                                  isThis)))
            (looseName(spell.name).startsWith(looseName(query)) ? found : others)
                << Listed{actionFor(caster, spell)};
    }
    return found + wishedFor(desk, wish, query) + others;
}

bool isRolledFor(const Fight& fight, const Deed& deed) {
    const auto* attack = std::get_if<Attack>(&deed);
    return fight[fight.vanguardOf(actorOf(commandOf(deed)))].status.rollForMe &&
           (!attack || fight[targetsOf(fight, deed).first()].status.rollForMe);
}

Row rowOf(const Desk& desk, const Listed& listed) {
    if (listed.deployment)
        return {.title = phrase(tr("The foes are %1 off"), pacesText(*listed.deployment->paces)),
                .detail = tr("Enter places both sides."),
                .accent = theme().aegis};
    if (listed.dice)
        return rowOfLine(desk, listed);
    const auto* action = std::get_if<SpellAction>(&listed.action);
    if (!action)
        return rowOfAttack(desk, std::get<Attack>(listed.action));
    Row row = rowOfSpell(desk, *action, listed.known);
    const Spell& spell = action->spell;
    if (spell.base && !listed.known) {
        row.title = spell.name.isEmpty() ? phrase(tr("From base %1"), *spell.base) : spell.name;
        row.description =
            QStringList{designLine(spell), withCapital(summary(partsOf(spell))), spell.gist}
                .join('\n')
                .replace("\n\n", "\n")
                .trimmed();
        row.detail.clear();
        row.trailing.clear();
        row.chips << artsAndLevel(spell) << shortNameOf(spell.range.value_or(SpellRange::Personal))
                  << shortNameOf(spell.duration.value_or(SpellDuration::Momentary))
                  << shortNameOf(spell.target.value_or(SpellTarget::Individual));
    } else if (listed.prospect) {
        row.notes << std::exchange(row.detail, {});
    }
    if (listed.prospect)
        addChances(row, desk.fight(), *listed.prospect);
    return row;
}

} // namespace parma::ui

#include "narrate/wording.h"
#include "play/draft.h"
#include "play/party.h"
#include "rules/rego_vim.h"
#include "rules/rounds.h"
#include <QHash>

namespace parma {
namespace {

template <class Item>
void keepByName(QList<Item>& kept, const QList<Item>& items, const auto& nameOf) {
    QHash<QString, qsizetype> places;
    for (qsizetype index = 0; index < kept.size(); ++index)
        places.insert(nameOf(kept.at(index)), index);
    for (const Item& item : items) {
        const qsizetype place = places.value(nameOf(item), kept.size());
        places.insert(nameOf(item), place);
        kept.resize(std::max(kept.size(), place + 1));
        kept[place] = item;
    }
}

} // namespace

void perform(Draft& draft, const SetPlace& command) {
    Place& place = draft.fight().place;
    place.title = command.title.value_or(place.title);
    place.aura = command.aura.value_or(place.aura);
    place.aegisCircle = command.aegisCircle.value_or(place.aegisCircle);
    place.backdrop = command.backdrop.value_or(place.backdrop);
    for (Combatant& combatant : draft.fight().combatants)
        if (command.partyInside && combatant.sheet.side == Side::Party)
            combatant.status.inside = true;
    if (command.aegisSide)
        place.aegisSide = command.aegisSide;
    draft.nameStep(tr("Edit the place"));
    if (command.aegis.value_or(place.aegis) == place.aegis)
        return;
    place.aegis = *command.aegis;
    place.aegisBroken = false;
    draft.tell(Tone::Storyguide,
               place.aegis == 0
                   ? tr("The storyguide removes the Aegis.")
                   : phrase(tr("The storyguide sets the Aegis at level %1."), place.aegis));
}

void perform(Draft& draft, const SetSettings& command) {
    for (const Fight& fight : std::as_const(draft.saga.fights))
        for (const Combatant& combatant : fight.combatants)
            if (const QString fault = regoVimFault(combatant.shells, command.settings);
                !fault.isEmpty())
                throw Refusal{phrase(tr("Under that setting %1 would have %2. Drop a shell first."),
                                     combatant.name(), fault)};
    if (std::exchange(draft.saga.settings, command.settings).wounds != command.settings.wounds) {
        const auto convert = [&](QList<Combatant>& combatants) {
            for (Combatant& combatant : combatants)
                convertHarm(combatant, Ruleset(command.settings).harm);
        };
        for (Fight& fight : draft.saga.fights)
            convert(fight.combatants);
        for (Outset& outset : draft.saga.outsets)
            convert(outset.originals);
    }
    draft.nameStep(tr("Change the settings"));
    draft.tell(Tone::Storyguide, tr("The storyguide changes the house rules."));
}

void perform(Draft& draft, const NewFight& command) {
    if (!command.empty || draft.saga.troupeIsOnTable())
        goOnFromTable(draft.saga);
    const Fight& old = draft.saga.fight();
    Fight next = command.empty ? Fight{} : presentParty(draft.saga);
    next.place.title = command.title;
    next.clock.prepared = command.prepared;
    if (!command.empty) {
        next.place.aura = old.place.aura;
        next.place.aegis = old.place.aegisBroken ? 0 : old.place.aegis;
        next.place.aegisSide = old.place.aegisSide;
        next.clock.nextSun = old.clock.nextSun;
    }
    draft.saga.fights << next;
    draft.saga.current.fight = static_cast<int>(draft.saga.fights.size()) - 1;
    draft.saga.outsets << Outset{draft.saga.current.fight};
    draft.nameStep(command.empty ? tr("Prepare a fight") : tr("New fight"));
}

void perform(Draft& draft, const SwitchFight& command) {
    if (command.fight < 1 || command.fight > draft.saga.fights.size())
        throw Refusal{phrase(tr("The saga has no fight %1."), command.fight)};
    draft.saga.current.fight = command.fight - 1;
    draft.nameStep(phrase(tr("Switch to %1"), fightTitle(draft.saga.fight(), command.fight - 1)));
}

void perform(Draft& draft, const Begin& command) {
    draft.fight().clock.prepared = !command.begun;
    draft.nameStep(command.begun ? tr("Begin the fight") : tr("Hide the fight from the players"));
}

void perform(Draft& draft, const Note& command) {
    if (command.text.trimmed().isEmpty())
        throw Refusal{tr("A note needs some words.")};
    draft.nameStep(tr("Add a note"));
    draft.tell(Tone::Storyguide, command.text).players = command.shared ? command.text : QString();
}

void perform(Draft& draft, const Keep& command) {
    Library& library = draft.saga.library;
    keepByName(library.spells, command.library.spells, libraryKey);
    keepByName(library.roster, command.library.roster,
               [](const Character& each) { return each.sheet.name; });
    draft.nameStep(tr("Keep in the library"));
}

void perform(Draft& draft, const Forget& command) {
    Library& library = draft.saga.library;
    library.spells.removeIf(
        [&](const Spell& spell) { return command.spells.contains(libraryKey(spell)); });
    library.roster.removeIf(
        [&](const Character& each) { return command.characters.contains(each.sheet.name); });
    draft.nameStep(tr("Remove from the library"));
}

void perform(Draft& draft, const Import& command) {
    for (const EditSheet& update : command.updates) {
        perform(draft, update);
        draft.tell(Tone::Plain, phrase(tr("%1 is brought up to date."), update.sheet.name));
    }
    if (!command.join.combatants.isEmpty())
        perform(draft, command.join);
    perform(draft, command.keep);
    if (const qsizetype count = command.keep.library.spells.size(); count > 0)
        draft.tell(Tone::Plain, phrase(tr("Spells added to the saga’s library: %1."), count));
    draft.nameStep(tr("Import"));
}

} // namespace parma

#include "narrate/wording.h"
#include "play/draft.h"
#include "play/party.h"
#include "rules/vis.h"

namespace parma {
namespace {

/// The entry goes straight into the events, so that a long ledger is never copied.
void record(Draft& draft, const VisEntry& entry) {
    Covenant& covenant = draft.saga.covenant;
    covenant.stores = storesAfter(covenant.stores, entry);
    covenant.today = entry.date;
    draft.result.step.events << VisRecorded{entry};
}

QString visText(int pawns, Art art) {
    return phrase(tr("%1 of %2"), pawnsText(std::abs(pawns)), fullName(art));
}

void handOver(Combatant& magus, const VisEntry& entry) {
    ByArt purse = magus.status.pawns.value_or(ByArt{});
    if (entry.pawns > purse[entry.art])
        throw Refusal{
            phrase(tr("%1 has only %2."), magus.name(), visText(purse[entry.art], entry.art))};
    purse[entry.art] -= entry.pawns;
    magus.status.pawns = purse;
}

} // namespace

void perform(Draft& draft, const Extract& command) {
    const QString name = draft.nameOf(command.by);
    const Extraction result = extractVis(draft.saga, draft[command.by], command.date);
    Sum sum;
    sum.add(tr("Intelligence"), result.intelligence)
        .add(tr("Magic Theory"), result.magicTheory)
        .add(fullName(Art::Cr), result.creo)
        .add(fullName(Art::Vi), result.vim)
        .add(tr("tripled aura"), result.aura);
    record(draft, {command.date, VisUse::Extraction, Art::Vi, result.pawns, name});
    draft.nameStep(tr("Extract vis"));
    Entry& entry =
        draft.tell(Tone::Plain, phrase(tr("%1 extracts %2 in %3."), name,
                                       visText(result.pawns, Art::Vi), summary(command.date)));
    entry.lines << Line{phrase("%1, / 5 = %2", sum.text(), result.pawns), Topic::Vis};
    if (result.drains())
        entry.lines << Line{
            phrase(
                tr("Warning: %1 this year is above the aura squared, %2, and may drain the aura"),
                pawnsText(result.pawnsThisYear), result.safePawns),
            Topic::Vis};
    draft.result.yield = VisYield{result.pawns, result.drains()};
}

void perform(Draft& draft, const ChangeVis& command) {
    if (command.from == command.to)
        throw Refusal{tr("Vis must be changed into another Art.")};
    const int pawns = changedPawns(command.pawns, draft.saga.settings);
    const Date date = command.date.value_or(draft.saga.covenant.today);
    record(draft, {date, VisUse::Change, command.from, -command.pawns,
                   phrase(tr("Into %1"), fullName(command.to))});
    record(draft, {date, VisUse::Change, command.to, pawns,
                   phrase(tr("From %1"), fullName(command.from))});
    draft.nameStep(tr("Change vis"));
    draft.tell(Tone::Plain,
               phrase(tr("The covenant changes %1 into %2."), visText(command.pawns, command.from),
                      visText(pawns, command.to)));
    draft.result.yield = VisYield{pawns};
}

void perform(Draft& draft, const RecordVis& command) {
    VisEntry entry = command.entry;
    const QString vis = visText(entry.pawns, entry.art);
    QString headline =
        phrase(entry.pawns < 0 ? tr("The stores give up %1.") : tr("The stores gain %1."), vis);
    if (command.magus != CombatantId::None) {
        if (tenseOf(draft.saga) == Tense::Past && draft.saga.isOfTroupe(command.magus))
            throw Refusal{tr("This fight is over, and the vis would stay in it. Go to the party’s "
                             "present fight first.")};
        const QString name = draft.nameOf(command.magus);
        handOver(draft.fight().edit(command.magus), entry);
        headline =
            phrase(entry.pawns < 0 ? tr("%1 takes %2 from the stores.") : tr("%1 hands in %2."),
                   name, vis);
        if (entry.reason.isEmpty())
            entry.reason = name;
    }
    record(draft, entry);
    draft.nameStep(tr("Record vis"));
    draft.tell(Tone::Plain, headline);
}

void perform(Draft& draft, const PayAegis& command) {
    if (command.level < 1)
        throw Refusal{tr("An Aegis needs a level.")};
    const int pawns = aegisCost(command.level);
    record(draft, {command.date, VisUse::Aegis, command.art, -pawns,
                   phrase(tr("Level %1"), command.level)});
    draft.nameStep(tr("Pay for the Aegis"));
    draft.tell(Tone::Plain, phrase(tr("The year’s Aegis of level %1 takes %2."), command.level,
                                   visText(pawns, command.art)))
            .lines
        << Line{tr("A pawn for each magnitude"), Topic::Aegis};
}

void perform(Draft& draft, const PayDues& command) {
    const QList<Due> dues = draft.saga.covenant.dues;
    if (dues.isEmpty())
        throw Refusal{tr("The covenant has no standing dues. Add one first.")};
    Entry& entry =
        draft.tell(Tone::Plain, phrase(tr("The dues for %1 are paid."), command.date.year));
    for (const Due& due : dues) {
        record(draft, {command.date, VisUse::Dues, due.art, -due.pawns, due.reason});
        entry.lines << Line{phrase("%1: %2", due.reason, visText(due.pawns, due.art)), Topic::Vis};
    }
    draft.nameStep(tr("Pay the dues"));
}

void perform(Draft& draft, const SetCovenant& command) {
    draft.saga.covenant.aura = command.aura;
    draft.saga.covenant.dues = command.dues;
    draft.nameStep(tr("Edit the covenant"));
}

} // namespace parma

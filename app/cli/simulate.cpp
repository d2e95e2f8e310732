#include "verb.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rehearsal/findings.h"
#include "rehearsal/rehearsal.h"
#include "rehearsal/studies.h"
#include "scenario/runner.h"
#include "store/disk.h"
#include "store/saga_file.h"

#include <QJsonArray>

namespace parma::cli {
namespace {

int countFrom(const QCommandLineParser& arguments, const QString& option, int usual, int most) {
    if (!arguments.isSet(option))
        return usual;
    const int count = arguments.value(option).toInt();
    if (count < 1 || count > most)
        throw Failure{phrase(tr("--%1: expected a whole number from 1 to %2, found \"%3\""), option,
                             most, arguments.value(option))};
    return count;
}

QJsonObject tallyJson(const Encounter& encounter, const RehearsalPlan& plan, const Tally& tally) {
    QJsonObject combatants;
    for (qsizetype index = 0; index < encounter.fight.combatants.size(); ++index) {
        const Fate& fate = tally.fates[index];
        combatants.insert(encounter.fight.combatants[index].name(),
                          QJsonObject{{"out", tally.meanOf(fate.out)},
                                      {"dead", tally.meanOf(fate.dead)},
                                      {"fled", tally.meanOf(fate.fled)},
                                      {"harm", tally.meanOf(fate.harm)}});
    }
    return {{"fights", tally.fights},
            {"party_wins", tally.shareOf(Ending::PartyWins).value()},
            {"foes_win", tally.shareOf(Ending::FoesWin).value()},
            {"undecided", tally.shareOf(Ending::Undecided).value()},
            {"rounds", tally.meanRounds()},
            {"actions", tally.actions},
            {"combatants", combatants},
            {"decides", whatDecides(encounter, plan, tally)},
            {"left_out", QJsonArray::fromStringList(leftOutOf(encounter, plan))}};
}

void printTally(const Encounter& encounter, const RehearsalPlan& plan, const Tally& tally) {
    const Findings findings = findingsOf(encounter, tally);
    print(sentences(QStringList{findings.outcome, findings.cost} + findings.parmas
                    << whatDecides(encounter, plan, tally)));
    if (endingOf(encounter.fight))
        return;
    print(phrase(tr("Fights played: %1"), tally.fights));
    for (const Ending ending : allEndings)
        print(phrase("  %1: %2", endingName(ending), estimateText(tally.shareOf(ending))));
    print(tr("Combatants:"));
    for (qsizetype index = 0; index < encounter.fight.combatants.size(); ++index) {
        const Fate& fate = tally.fates[index];
        print(phrase(tr("  %1: falls %2, dies %3, does %4 harm"),
                     encounter.fight.combatants[index].name(),
                     estimateText(tally.shareOf(fate.out)), estimateText(tally.shareOf(fate.dead)),
                     QString::number(tally.meanOf(fate.harm), 'f', 1)));
    }
    if (const QStringList notes = leftOutOf(encounter, plan); !notes.isEmpty())
        print(tr("Left out:") + "\n  " + notes.join("\n  "));
}

template <class Enum>
Enum wordFrom(const QCommandLineParser& arguments, const QString& option, const QStringList& words,
              Enum usual) {
    const qsizetype index = words.indexOf(arguments.value(option).toLower());
    if (arguments.isSet(option) && index < 0)
        throw Failure{phrase(tr("--%1: expected one of %2, found \"%3\""), option, words.join(", "),
                             arguments.value(option))};
    return index < 0 ? usual : static_cast<Enum>(index);
}

RehearsalPlan planFrom(const QCommandLineParser& arguments, int usualFights) {
    RehearsalPlan plan{.seed = seedFrom(arguments)};
    plan.fights = countFrom(arguments, "fights", usualFights, RehearsalPlan::mostFights);
    plan.rounds = countFrom(arguments, "rounds", plan.rounds, RehearsalPlan::mostRounds);
    plan.party = wordFrom(arguments, "party", {"clever", "simple"}, plan.party);
    plan.foes = wordFrom(arguments, "foes", {"clever", "simple"}, plan.foes);
    return plan;
}

Encounter encounterFrom(const QString& file, quint64 seed) {
    return encounterIn(isMeantAsSaga(file) ? readSaga(file)
                                           : playScenario(readScenario(file), seed).history);
}

QList<QCommandLineOption> planOptions(int usualFights) {
    return {jsonOption(),
            seedOption(),
            {"fights", phrase(tr("How many fights to play: %1 unless given."), usualFights), "N"},
            {"rounds", tr("The most rounds in each: 30 unless given."), "N"},
            {"party", tr("How the party plays: clever unless given, or simple."), "PLAY"},
            {"foes", tr("How the foes play, likewise."), "PLAY"}};
}

/// "Bandit" finds "Bandit Chief" only if there is no plain bandit.
CombatantId foeCalled(const Fight& fight, const QString& name) {
    for (const bool loosely : {false, true})
        for (const Combatant& each : fight.combatants)
            if (each.sheet.side == Side::Foe &&
                (loosely ? each.name().startsWith(name + ' ')
                         : each.name() == name || withoutNumber(each.name()) == name))
                return each.id;
    throw Failure{phrase(tr("--vary: no foe is called \"%1\""), name)};
}

Exit order(const QString& file, const QCommandLineParser& arguments) {
    const RehearsalPlan plan = planFrom(arguments, fightsForEachTry);
    const Encounter encounter = encounterFrom(file, plan.seed);
    EncounterOrder wanted{
        .knob = wordFrom(arguments, "by", {"number", "might"}, EncounterOrder::Knob::Number),
        .difficulty =
            wordFrom(arguments, "want", {"easy", "fair", "hard", "deadly"}, Difficulty::Hard),
        .mostDeaths = countFrom(arguments, "deaths", 100, 100) / 100.0};
    for (const QString& name : arguments.values("vary"))
        wanted.foes << foeCalled(encounter.fight, name);
    for (const Combatant& each : encounter.fight.combatants)
        if (!arguments.isSet("vary") && each.sheet.side == Side::Foe)
            wanted.foes << each.id;
    OrderFilled filled;
    try {
        filled = fillOrder(encounter, plan, wanted);
    } catch (const Refusal& refusal) {
        throw Failure{refusal.reason};
    }
    QJsonArray curve;
    QStringList lines{filled.sentence};
    for (const auto& [value, tried] : filled.curve) {
        curve << QJsonObject{
            {"value", value}, {"party_wins", tried.wins.value()}, {"deaths", tried.deaths.value()}};
        lines << phrase(tr("  %1: wins %2, loses someone in %3"), value, estimateText(tried.wins),
                        estimateText(tried.deaths));
    }
    if (arguments.isSet("json"))
        print(QJsonObject{{"value", filled.value ? QJsonValue(*filled.value) : QJsonValue::Null},
                          {"curve", curve}});
    else
        print(lines.join('\n'));
    return Exit::Done;
}

Exit simulate(const QString& file, const QCommandLineParser& arguments) {
    const RehearsalPlan plan = planFrom(arguments, RehearsalPlan().fights);
    const Encounter encounter = encounterFrom(file, plan.seed);
    const Tally tally = Rehearsal(encounter, plan).finish();
    if (arguments.isSet("json"))
        print(tallyJson(encounter, plan, tally));
    else
        printTally(encounter, plan, tally);
    return Exit::Done;
}

} // namespace

Verb simulateVerb() {
    return {
        "simulate",
        tr("Play a scenario’s or a saga’s fight on to its end many times, and print the chances."),
        planOptions(RehearsalPlan().fights), simulate};
}

Verb orderVerb() {
    return {"order", tr("Find how many foes, or what Might, makes the fight as hard as is wanted."),
            planOptions(fightsForEachTry) +
                QList<QCommandLineOption>{
                    {"vary", tr("A foe to vary, with all of that name: every foe unless given."),
                     "NAME"},
                    {"by", tr("What to vary: number unless given, or might."), "KNOB"},
                    {"want", tr("easy, fair, hard or deadly: hard unless given."), "WORD"},
                    {"deaths",
                     tr("The most fights in a hundred in which one of the party may die."), "N"}},
            order};
}

} // namespace parma::cli

#include "verb.h"

#include "model/text.h"
#include "rehearsal/findings.h"
#include "rehearsal/rehearsal.h"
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
            {"left_out", QJsonArray::fromStringList(leftOutOf(encounter, plan))}};
}

void printTally(const Encounter& encounter, const RehearsalPlan& plan, const Tally& tally) {
    const Findings findings = findingsOf(encounter, tally);
    print(sentences(QStringList{findings.outcome, findings.cost} + findings.parmas));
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

Exit simulate(const QString& file, const QCommandLineParser& arguments) {
    RehearsalPlan plan{.seed = seedFrom(arguments)};
    plan.fights = countFrom(arguments, "fights", plan.fights, RehearsalPlan::mostFights);
    plan.rounds = countFrom(arguments, "rounds", plan.rounds, RehearsalPlan::mostRounds);
    const Encounter encounter = encounterIn(
        isMeantAsSaga(file) ? readSaga(file) : playScenario(readScenario(file), plan.seed).history);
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
        {jsonOption(),
         seedOption(),
         {"fights", tr("How many fights to play: 10000 unless given."), "N"},
         {"rounds", tr("The most rounds in each: 30 unless given."), "N"}},
        simulate};
}

} // namespace parma::cli

#include "verb.h"

#include "model/text.h"
#include "narrate/harm_words.h"
#include "narrate/wording.h"
#include "play/past.h"
#include "play/projection.h"
#include "rules/resistance.h"
#include "scenario/step_line.h"
#include "scenario/words.h"
#include "store/saga_file.h"

#include <QJsonArray>

namespace parma::cli {
namespace {

QString defencesInFull(const Saga& saga, const Combatant& combatant) {
    const Ruleset rules(saga.settings);
    const QString figure = defencesText(rules, levelsOf(rules.resistance->shellsOn(combatant)),
                                        seenResistance(saga.fight(), rules, combatant));
    const QList<CombatantId>& shares = combatant.status.shares;
    return shares.isEmpty() || !rules.resistance->has(Feature::SharedParma)
               ? figure
               : phrase(tr("%1, shares the Parma with %2"), figure,
                        namesText(saga.fight(), shares));
}

QString standing(const QString& name, const QString& layers, int body, int fatigue,
                 const QList<Injury>& wounds, const QString& absence) {
    const QString harm = wounds.isEmpty() ? phrase(tr("Body lost %1"), body) : woundsText(wounds);
    return phrase(tr("  %1: %2; %3, Fatigue lost %4"), name, layers, harm, fatigue) +
           (absence.isEmpty() ? absence : "; " + absence);
}

void printPlayersView(const PlayersView& view) {
    ChroniclePrinter printer;
    for (const SeenLine& line : view.chronicle)
        printer.entry({.round = line.round, .headline = line.text});
    print(phrase(tr("Now, in round %1"), view.round));
    if (view.sunIn > 0)
        print(phrase(tr("  %1 in %2"), sunName(view.nextSun), roundsText(view.sunIn)));
    for (const SeenAlly& ally : view.party) {
        QList<Injury> wounds;
        for (const Grade grade : ally.wounds)
            wounds << Injury{grade};
        print(standing(ally.name, ally.defences, ally.body.lost, ally.fatigue.lost, wounds,
                       ally.absence));
    }
    if (!view.foes.isEmpty())
        print(phrase(tr("  Foes: %1"), view.foes.join(", ")));
    if (!view.order.isEmpty())
        print(phrase(tr("  Order: %1"), view.order.join(", ")));
}

QJsonObject sagaJson(const History& history) {
    QJsonArray chronicle;
    for (const Entry& entry : chronicleOf(history, history.saga().current.fight)) {
        QJsonArray lines;
        for (const Line& line : entry.lines)
            lines << line.text;
        chronicle << QJsonObject{
            {"round", entry.round}, {"text", entry.headline}, {"lines", lines}};
    }
    QJsonObject state = stateJson(history.saga());
    state.insert("steps", history.inForce());
    state.insert("chronicle", chronicle);
    return state;
}

void printSaga(const History& history) {
    const Fight& fight = history.saga().fight();
    print(fightTitle(fight, history.saga().current.fight));
    ChroniclePrinter printer;
    for (const Entry& entry : chronicleOf(history, history.saga().current.fight))
        printer.entry(entry);
    print(phrase(tr("Now, in round %1"), fight.clock.round));
    if (fight.place.aegis > 0)
        print(phrase(tr("  Aegis %1"), fight.place.aegis));
    for (const Combatant& each : fight.combatants)
        print(standing(each.name(), defencesInFull(history.saga(), each), each.status.body,
                       each.status.fatigue, each.status.wounds, absenceText(each)));
    for (const Art art : allArts)
        if (const int pawns = history.saga().covenant.stores[art]; pawns > 0)
            print(phrase(tr("  In the stores: %1 of %2"), pawnsText(pawns), fullName(art)));
}

Exit show(const QString& file, const QCommandLineParser& arguments) {
    const History history = readSaga(file);
    const bool players = arguments.isSet("players");
    if (arguments.isSet("json"))
        print(players ? playersJson(playersView(history)) : sagaJson(history));
    else if (players)
        printPlayersView(playersView(history));
    else
        printSaga(history);
    return Exit::Done;
}

} // namespace

Verb showVerb() {
    return {"show",
            tr("Print a saga’s chronicle and state."),
            {jsonOption(), {"players", tr("Print only what the players’ window shows.")}},
            show};
}

} // namespace parma::cli

#include "exports/fight_export.h"

#include "play/roster.h"
#include "scenario/model_json.h"

#include "model/refusal.h"
#include "model/text.h"
#include "play/resolve.h"
#include "play/tables.h"
#include <QJsonDocument>

namespace parma {
namespace {

/// What a step in another fight did to the things that all fights share.
QList<Command> sharedChanges(const Step& step) {
    QList<Command> commands;
    if (std::holds_alternative<SetSettings>(step.command) ||
        std::holds_alternative<SetCovenant>(step.command))
        commands << step.command;
    for (const Event& event : step.events)
        if (const auto* recorded = std::get_if<VisRecorded>(&event))
            commands << RecordVis{recorded->entry};
    return commands;
}

/// Someone may come back from a fight that the scenario does not have, so he joins in full.
Command selfContained(const Step& step) {
    if (std::holds_alternative<Rejoin>(step.command))
        for (const Event& event : step.events)
            if (const auto* joined = std::get_if<Joined>(&event))
                return Join{joined->combatants};
    return step.command;
}

/// The party's recovery without those at home, whom the scenario may not have. It is no step at
/// all if they alone recovered.
QList<ScenarioStep> recoveryOnTheField(const Saga& before, const Step& step) {
    Saga field = before;
    field.absent.clear();
    field.outsets.clear();
    Convalesce recovery = std::get<Convalesce>(step.command);
    Dice unused;
    ScriptedTable table(step.script, unused);
    try {
        const Script script = resolve(field, recovery, table).step.script;
        recovery.who = idsWhere(
            field.fight(), [](const Combatant& each) { return each.sheet.side == Side::Party; });
        return {ScenarioStep{recovery, script}};
    } catch (const Refusal&) {
        return {};
    }
}

/// Putting it back on the table brought its party up to date, which no step of its own can do.
bool catchesUp(const Step& step) {
    return std::holds_alternative<SwitchFight>(step.command) &&
           std::ranges::any_of(step.events, [](const Event& event) {
               return std::visit(
                   [](const auto& each) {
                       return requires {
                           each.who;
                       }
                       || requires {
                           each.combatants;
                       };
                   },
                   event);
           });
}

/// The number of steps after which the fight first stood, with the party that came to it.
int birthOf(const History& history, int fight) {
    int count = 0;
    for (qsizetype fights = history.opening().fights.size(); fights <= fight; ++count)
        fights += std::holds_alternative<NewFight>(history.line()[count].command) ? 1 : 0;
    for (int index = count; index < history.line().size(); ++index)
        if (const Step& step = history.line()[index]; step.fight == fight && catchesUp(step))
            count = index + 1;
    return count;
}

} // namespace

Scenario fightAsScenario(const History& history, int fight) {
    const int birth = birthOf(history, fight);
    Scenario scenario{history.sagaBefore(birth)};
    scenario.opening.fights = {scenario.opening.fights.at(fight)};
    scenario.opening.outsets.clear();
    scenario.opening.current = {};
    for (int index = birth; index < history.line().size(); ++index) {
        const Step& step = history.line()[index];
        if (step.fight != fight) {
            for (const Command& command : sharedChanges(step))
                scenario.steps << ScenarioStep{.command = command,
                                               .why = tr("Done during another fight")};
        } else if (const auto* recovery = std::get_if<Convalesce>(&step.command);
                   recovery && recovery->who.isEmpty()) {
            scenario.steps << recoveryOnTheField(history.sagaBefore(index), step);
        } else if (!std::holds_alternative<SwitchFight>(step.command)) {
            scenario.steps << ScenarioStep{selfContained(step), step.script};
        }
    }
    return scenario;
}

QByteArray characterText(const Character& character) {
    JsonContext context;
    return QJsonDocument(QJsonObject{{"combatants", QJsonArray{toJson(character, context)}}})
        .toJson();
}

} // namespace parma

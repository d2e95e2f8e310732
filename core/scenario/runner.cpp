#include "scenario/runner.h"

#include "model/refusal.h"
#include "model/text.h"
#include "scenario/step_line.h"

namespace parma {

QString stepPlace(qsizetype index) {
    return phrase("steps[%1]", index);
}

Played Runner::playNext() {
    const qsizetype index = m_next++;
    const ScenarioStep& step = m_steps.at(index);
    const qsizetype listed = step.script.dice ? step.script.dice->size() : 0;
    ScriptedTable table(step.script, m_dice);
    Played played;
    try {
        if (const auto* action = std::get_if<SpellAction>(&step.command); step.odds)
            played.odds = oddsOf(m_saga.fight(), m_saga.settings, *action, action->at.first(),
                                 step.script.onZero, step.script.onEnvelopeZero);
        else
            played.resolution = resolve(m_saga, step.command, table);
    } catch (const Refusal& refusal) {
        return {.refusal = refusal.reason};
    } catch (const OutOfDice& missing) {
        throw InputError{
            stepPlace(index) + ".dice",
            phrase(
                tr("too few faces: after the %1 listed, a %2 or its botch dice are still to roll"),
                listed, dieName(missing.wanted.purpose))};
    }
    if (table.facesUsed() < listed)
        throw InputError{
            stepPlace(index) + ".dice",
            phrase(tr("too many faces: %1 listed, %2 used"), listed, table.facesUsed())};
    if (played.resolution)
        applyEvents(m_saga, played.resolution->step.events);
    return played;
}

QJsonObject Runner::line(const Played& played) const {
    QJsonObject line = stateJson(m_saga);
    line.insert("refused", played.refusal.has_value());
    if (played.refusal)
        line.insert("reason", *played.refusal);
    if (played.odds)
        line.insert("odds", oddsJson(*played.odds));
    if (played.resolution) {
        const QJsonObject done = resolutionJson(m_saga, *played.resolution);
        for (auto each = done.begin(); each != done.end(); ++each)
            line.insert(each.key(), each.value());
    }
    return line;
}

void checkDice(const Scenario& scenario, quint64 seed) {
    const auto last =
        std::find_if(scenario.steps.rbegin(), scenario.steps.rend(),
                     [](const ScenarioStep& step) { return step.script.dice.has_value(); });
    Runner runner(scenario, seed);
    for (auto left = scenario.steps.rend() - last; left > 0; --left)
        runner.playNext();
}

PlayedScenario playScenario(const Scenario& scenario, quint64 seed) {
    PlayedScenario result{History(scenario.opening)};
    Runner runner(scenario, seed);
    for (qsizetype index = 0; !runner.finished(); ++index) {
        Played played = runner.playNext();
        if (played.resolution)
            result.history.push(std::move(played.resolution->step));
        if (played.refusal)
            result.refusals << stepPlace(index) + ": " + *played.refusal;
    }
    return result;
}

} // namespace parma

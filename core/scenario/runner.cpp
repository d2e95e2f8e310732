#include "scenario/runner.h"

#include "model/refusal.h"
#include "model/text.h"
#include "rules/resistance.h"
#include "scenario/step_line.h"

#include <QScopeGuard>

namespace parma {

QString stepPlace(qsizetype index) {
    return phrase("steps[%1]", index);
}

static void requireAllUsed(const Script& script, const ScriptedTable& table, qsizetype index) {
    if (script.dice && table.spendings().size() < script.spendings.size())
        throw InputError{stepPlace(index) + ".spend", tr("that roll was not made, or it botched")};
    if (script.dice && table.facesUsed() < script.dice->size())
        throw InputError{stepPlace(index) + ".dice",
                         phrase(tr("too many faces: %1 listed, %2 used"), script.dice->size(),
                                table.facesUsed())};
}

namespace {

/// The old answers, less the decisions that the replacement states afresh.
Answers withoutRestated(Answers answers, const QStringList& keys) {
    answers.removeIf([&](const KeptAnswer& answer) {
        const Subject& subject = answer.subject;
        if (subject.asked == Asked::Zero)
            return keys.contains("on_zero") || keys.contains("abort_cost") ||
                   keys.contains("confidence") ||
                   (subject.envelope && keys.contains("envelope_zero")) ||
                   (subject.copy > 0 && keys.contains("copy_zeros"));
        return (subject.asked == Asked::Confidence && keys.contains("spend")) ||
               (subject.asked == Asked::Margin && keys.contains("margin"));
    });
    return answers;
}

/// Plays a replacement with the old dice, and its own decisions.
class ReplacingTable : public RememberingTable {
public:
    ReplacingTable(const Answers& known, ScriptedTable& decisions, ScriptedTable& newDice)
        : RememberingTable(known,
                           [&decisions, &newDice](const Question& question) {
                               const bool isDie = std::holds_alternative<DieQuestion>(question);
                               return (isDie ? newDice : decisions).replyTo(question);
                           }),
          m_decisions(decisions) {}

protected:
    int pointsOn(const Subject& subject) override {
        return RememberingTable::pointsOn(subject) + m_decisions.pointsOn(subject);
    }

private:
    ScriptedTable& m_decisions;
};

} // namespace

Runner::Runner(const Scenario& scenario, quint64 seed, bool keepsPast)
    : m_steps(scenario.steps), m_dice(seed),
      m_keepsPast(keepsPast || std::ranges::any_of(scenario.steps, [](const ScenarioStep& step) {
                      return step.correction.has_value();
                  })) {
    m_session.replace(History(scenario.opening));
}

Resolution Runner::correct(const ScenarioCorrection& wanted, ScriptedTable& fresh) {
    const int position = static_cast<int>(m_numbers.indexOf(wanted.first.step));
    if (position < 0)
        throw Refusal{
            phrase(tr("Step %1 did nothing that could be corrected."), wanted.first.step)};
    m_session.beginCorrection(position, wanted.amendment);
    const auto giveUp = qScopeGuard([this] { m_referee.endCorrection(false); });
    Correction& correction = *m_session.correction();
    QStringList warnings;
    const auto replay = [&](const Command& command) {
        RememberingTable table(correction.answersFor(command),
                               [&](const Question& question) { return fresh.replyTo(question); });
        correction.take(resolve(correction.draft().saga(), command, table).step);
    };
    const auto replace = [&](const Replacement& replacement) {
        const Script& script = replacement.script;
        ScriptedTable own(script, m_dice);
        ReplacingTable old(
            withoutRestated(correction.answersFor(replacement.command), replacement.keys), own,
            fresh);
        FaceTable& table = script.dice ? static_cast<FaceTable&>(own) : old;
        const Step step = resolve(correction.draft().saga(), replacement.command, table).step;
        requireAllUsed(script, own, m_next - 1);
        if (table.spendings().size() < script.spendings.size())
            warnings << tr("Confidence was not spent on a roll that was not made, or that botched");
        correction.take(step, true);
    };

    QList<int> pending = wanted.dropped;
    for (const Replacement& each : wanted.changed)
        pending << each.step;
    if (wanted.amendment != Amendment::StrikeOut)
        replace(wanted.first);
    while (!correction.finished()) {
        const int number = m_numbers[correction.nextPosition()];
        const auto changed = std::ranges::find(wanted.changed, number, &Replacement::step);
        try {
            if (wanted.dropped.contains(number))
                correction.drop();
            else if (changed != wanted.changed.end())
                replace(*changed);
            else
                replay(correction.nextCommand());
        } catch (const Refusal& refusal) {
            throw Refusal{
                phrase(tr("Step %1, “%2”, has become impossible: %3 Drop it or change it."), number,
                       correction.next().name, refusal.reason)};
        }
        pending.removeAll(number);
    }
    Resolution resolution{correction.result()};
    resolution.warnings << warnings;
    for (const int number : std::as_const(pending))
        resolution.warnings << phrase(
            tr("step %1 is not touched by this correction, and stays as it was"), number);
    if (wanted.amendment == Amendment::Insert)
        m_numbers.insert(position, static_cast<int>(m_next));
    m_referee.endCorrection(true);
    return resolution;
}

Played Runner::playNext() {
    const qsizetype index = m_next++;
    const ScenarioStep& step = m_steps.at(index);
    const qsizetype listed = step.script.dice ? step.script.dice->size() : 0;
    ScriptedTable table(step.script, m_dice);
    Played played;
    try {
        if (step.correction)
            played.resolution = correct(*step.correction, table);
        else if (const auto* attack = std::get_if<Attack>(&step.command); attack && step.odds)
            played.attackOdds = oddsOf(saga().fight(), saga().settings, *attack);
        else if (const auto* action = std::get_if<SpellAction>(&step.command); step.odds)
            played.odds = oddsOf(saga().fight(), saga().settings, *action, action->at.value(0),
                                 step.script.onZero, step.script.onEnvelopeZero);
        else
            played.resolution = m_referee.performWith(step.command, table);
    } catch (const Refusal& refusal) {
        return {.refusal = refusal.reason};
    } catch (const OutOfDice& missing) {
        throw InputError{
            stepPlace(index) + ".dice",
            phrase(
                tr("too few faces: after the %1 listed, a %2 or its botch dice are still to roll"),
                listed, dieName(missing.wanted.purpose))};
    }
    requireAllUsed(step.script, table, index);
    if (!m_keepsPast)
        m_session.forgetPast();
    else if (played.resolution && !step.correction)
        m_numbers << static_cast<int>(m_next);
    return played;
}

QJsonObject Runner::line(const Played& played) const {
    QJsonObject line = stateJson(saga());
    line.insert("refused", played.refusal.has_value());
    if (played.refusal)
        line.insert("reason", *played.refusal);
    if (auto odds = played.odds) {
        if (!Ruleset(saga().settings).resistance->has(Feature::Shells))
            odds->falls.clear(); // the line lists no shells either
        line.insert("odds", oddsJson(*odds));
    }
    if (played.attackOdds)
        line.insert("odds", oddsJson(*played.attackOdds));
    if (played.resolution) {
        const QJsonObject done = resolutionJson(saga(), *played.resolution);
        for (auto each = done.begin(); each != done.end(); ++each)
            line.insert(each.key(), each.value());
    }
    return line;
}

void checkDice(const Scenario& scenario, quint64 seed) {
    const auto last =
        std::find_if(scenario.steps.rbegin(), scenario.steps.rend(),
                     [](const ScenarioStep& step) { return step.script.dice || step.correction; });
    Runner runner(scenario, seed);
    for (auto left = scenario.steps.rend() - last; left > 0; --left)
        runner.playNext();
}

PlayedScenario playScenario(const Scenario& scenario, quint64 seed) {
    QStringList refusals;
    Runner runner(scenario, seed, true);
    for (qsizetype index = 0; !runner.finished(); ++index)
        if (const Played played = runner.playNext(); played.refusal)
            refusals << stepPlace(index) + ": " + *played.refusal;
    return {runner.history(), refusals};
}

} // namespace parma

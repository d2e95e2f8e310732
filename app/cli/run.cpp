#include "verb.h"

#include "model/text.h"
#include "scenario/runner.h"
#include "scenario/step_line.h"

#include "scenario/input_error.h"
#include "scenario/text_file.h"
#include "store/saga_file.h"

namespace parma::cli {
namespace {

void printChronicle(ChroniclePrinter& printer, int round, const Command& command,
                    const Played& played, const HarmRules& rules) {
    if (played.refusal)
        printer.entry({.round = round, .headline = phrase(tr("Refused: %1"), *played.refusal)});
    if (played.odds)
        printer.entry({.round = round, .headline = phrase(tr("Odds: %1"), summary(*played.odds))});
    if (played.attackOdds) {
        QStringList parts;
        for (const auto& [name, chance] :
             namedChances(*played.attackOdds, rules, std::get<Attack>(command).manner))
            parts << name + ' ' + chanceText(chance);
        printer.entry({.round = round, .headline = phrase(tr("Odds: %1"), parts.join(" · "))});
    }
    if (!played.resolution)
        return;
    const Step& step = played.resolution->step;
    if (step.entries.isEmpty())
        printer.entry({.round = round, .headline = step.name + '.'});
    for (const Entry& entry : step.entries)
        printer.entry(entry);
}

/// The saga that --save writes. Its failures name that file, and not the scenario.
class Saving {
public:
    Saving(QString path, const Saga& opening) : m_path(std::move(path)), m_history(opening) {
        attempt([this] { m_file.emplace(onDisk(m_path), m_history, SagaFile::Existing::Refuse); });
    }
    void store(const Step& step) {
        m_history.push(step);
        attempt([this] { m_file->store(m_history); });
    }

private:
    void attempt(const std::function<void()>& write) const {
        try {
            write();
        } catch (const InputError& error) {
            throw Failure{error.message(m_path)};
        }
    }

    QString m_path;
    History m_history;
    std::optional<SagaFile> m_file;
};

Exit run(const QString& file, const QCommandLineParser& arguments) {
    const quint64 seed = seedFrom(arguments);
    const bool json = arguments.isSet("json");
    const Scenario scenario = readScenario(file);
    checkDice(scenario, seed);

    std::optional<Saving> saving;
    if (arguments.isSet("save"))
        saving.emplace(arguments.value("save"), scenario.opening);

    Exit status = Exit::Done;
    ChroniclePrinter printer;
    Runner runner(scenario, seed);
    if (const QString& title = scenario.opening.fight().place.title; !json && !title.isEmpty())
        print(title);
    for (qsizetype index = 0; !runner.finished(); ++index) {
        const int round = runner.saga().fight().clock.round;
        const Played played = runner.playNext();
        if (saving && played.resolution)
            saving->store(played.resolution->step);
        const QJsonObject& expect = scenario.steps[index].expect;
        const QJsonObject line = json || !expect.isEmpty() ? runner.line(played) : QJsonObject();
        if (json)
            print(line);
        else
            printChronicle(printer, round, scenario.steps[index].command, played,
                           Ruleset(runner.saga().settings).harm);
        for (const QString& unmet : unmetExpectations(expect, line)) {
            printError(phrase("%1: %2.%3", file, stepPlace(index), unmet));
            status = Exit::ExpectationFailed;
        }
    }
    return status;
}

} // namespace

Verb runVerb() {
    return {"run",
            tr("Play a scenario, and print its chronicle or a JSON line for each step."),
            {jsonOption(),
             seedOption(),
             {"save", tr("Store each step in a new saga file before printing it."), "OUT.parma"}},
            run};
}

} // namespace parma::cli

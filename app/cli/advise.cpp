#include "verb.h"

#include "model/refusal.h"
#include "model/text.h"
#include "odds/advisor.h"
#include "rules/resistance.h"
#include "rules/ruleset.h"
#include "scenario/input_error.h"
#include "scenario/record.h"
#include "scenario/scenario.h"

namespace parma::cli {
namespace {

Threat threatIn(const Scenario& scenario) {
    Threat threat;
    for (const ScenarioStep& step : scenario.steps) {
        const auto* action = std::get_if<SpellAction>(&step.command);
        if (action && action->delivery == Delivery::Strike && !step.odds)
            threat << *action;
        else if (const auto* end = std::get_if<EndRound>(&step.command))
            threat << *end;
    }
    return threat;
}

QString judgedText(const QString& pattern, const Judged& judged) {
    return phrase(pattern, judged.layout.isEmpty() ? tr("no shells") : numbersText(judged.layout),
                  hitsText(judged.expectedHits));
}

Exit adviseOn(const QString& file, const QCommandLineParser& arguments) {
    if (!arguments.isSet("for"))
        throw Failure{tr("parma-cli advise: name the magus with --for NAME.")};
    const Scenario scenario = readScenario(file);
    if (!Ruleset(scenario.opening.settings).resistance->has(Feature::Shells))
        throw InputError{
            "rules.resistance",
            tr("by the book a Parma has no layout to choose. Set this to \"shells\" for advice")};
    const Combatant* magus = scenario.opening.fight().find(arguments.value("for"));
    if (!magus)
        throw InputError{"--for", phrase(tr("unknown name %1: no combatant is called that"),
                                         excerpt(arguments.value("for")))};

    Advice advice;
    try {
        SearchControl control;
        advice = advise(scenario.opening, magus->id, threatIn(scenario), control);
    } catch (const Refusal& refusal) {
        throw InputError{"--for", refusal.reason};
    }
    if (arguments.isSet("json")) {
        JsonContext context;
        print(QJsonObject{{"layout", toJson(advice.best.layout, context)},
                          {"expected_hits", advice.best.expectedHits},
                          {"optimal", advice.optimal}});
        return Exit::Done;
    }
    print(judgedText(
        advice.optimal
            ? tr("Best layout: %1, with %2 expected hits")
            : tr("Best layout found, perhaps not the best there is: %1, with %2 expected hits"),
        advice.best));
    if (advice.present)
        print(judgedText(tr("Present layout: %1, with %2 expected hits"), *advice.present));
    return Exit::Done;
}

} // namespace

Verb adviseVerb() {
    return {"advise",
            tr("Find a magus’s best Parma layout against a scenario’s strikes."),
            {jsonOption(), {"for", tr("The magus to advise."), "NAME"}},
            adviseOn};
}

} // namespace parma::cli

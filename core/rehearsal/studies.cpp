#include "rehearsal/studies.h"

#include "model/refusal.h"
#include "model/text.h"
#include "play/dry_run.h"
#include "play/roster.h"
#include "rehearsal/findings.h"
#include "rules/condition.h"
#include "rules/resistance.h"

#include <QThread>

namespace parma {

namespace {

Tally rehearsed(const Encounter& encounter, const RehearsalPlan& plan,
                const std::atomic<bool>& stop) {
    const Rehearsal rehearsal(encounter, plan);
    while (!stop && rehearsal.tally().fights < plan.fights)
        QThread::msleep(2);
    return rehearsal.tally();
}

/// The commonest spells, each taken from all who have it, and the party's other layouts.
QList<std::pair<QString, Encounter>> variantsOf(const Encounter& encounter, const Tally& tally) {
    constexpr int mostSpells = 4;
    std::multimap<qint64, std::pair<qsizetype, QString>, std::greater<>> used;
    for (qsizetype place = 0; place < std::ssize(tally.fates); ++place)
        for (const auto& [name, count] : tally.fates[place].spellsUsed)
            used.emplace(count, std::pair(place, name));
    QList<std::pair<QString, Encounter>> variants;
    for (auto each = used.begin(); each != used.end() && variants.size() < mostSpells; ++each) {
        const QString& name = each->second.second;
        Encounter without = encounter;
        Sheet& sheet = without.fight.combatants[each->second.first].sheet;
        for (QList<Spell>* spells : {&sheet.spells, &sheet.powers, &sheet.items})
            spells->removeIf([&](const Spell& spell) { return label(spell) == name; });
        variants.append({phrase(tr("Without %1’s %2"), sheet.name, name), without});
    }
    for (const auto& [title, layout] :
         {std::pair{tr("With few thick shells"), LayoutTried::FewThick},
          {tr("With many thin shells"), LayoutTried::ManyThin}})
        if (const Encounter tried = supposing(encounter, {layout});
            !used.empty() && tried.fight != encounter.fight)
            variants.append({title, tried});
    return variants;
}

QList<QList<CombatantId>> sortsIn(const Fight& fight, const EncounterOrder& order) {
    QList<QList<CombatantId>> sorts;
    for (const CombatantId who : order.foes) {
        QList<CombatantId> kin;
        for (const Combatant& each : fight.combatants)
            if (each.sheet.side == Side::Foe &&
                withoutNumber(each.name()) == withoutNumber(fight[who].name()) &&
                !isOutOfAction(each) &&
                (order.knob == EncounterOrder::Knob::Number || hasMight(each)))
                kin << each.id;
        if (!kin.isEmpty() && !sorts.contains(kin))
            sorts << kin;
    }
    return sorts;
}

QString orderSentence(const Encounter& encounter, const EncounterOrder& order,
                      const OrderFilled& filled, int most) {
    QStringList names;
    for (const QList<CombatantId>& kin : sortsIn(encounter.fight, order))
        names << withoutNumber(encounter.fight[kin.first()].name());
    const int value = filled.value.value_or(1);
    const auto& [wins, deaths] = filled.curve.at(value);
    const QString what =
        phrase(order.knob == EncounterOrder::Knob::Might ? tr("%2 with Might %1") : tr("%1 × %2"),
               value, listText(names));
    const QString result = phrase(Ruleset(encounter.settings).harm.bySize
                                      ? tr("the party wins %1, and someone dies in %2")
                                      : tr("the party wins %1, and someone falls in %2"),
                                  shareText(wins), shareText(deaths));
    return phrase(!filled.value   ? tr("Even %1 is too much: %2.")
                  : value == most ? tr("%1, the most that is tried: %2.")
                                  : tr("%1: %2."),
                  what, result);
}

} // namespace

QString whatDecides(const Encounter& encounter, const RehearsalPlan& plan, const Tally& tally,
                    const std::atomic<bool>& stop) {
    RehearsalPlan brief = plan;
    brief.fights = std::min(plan.fights / 10, 1000);
    const Estimate usual = tally.shareOf(Ending::PartyWins);
    QString sentence;
    double most = 0.03;
    for (const auto& [title, variant] : brief.fights >= 100
                                            ? variantsOf(encounter, tally)
                                            : QList<std::pair<QString, Encounter>>()) {
        const Estimate wins = rehearsed(variant, brief, stop).shareOf(Ending::PartyWins);
        if (const double change = std::abs(wins.value() - usual.value());
            change > std::max(most, wins.margin() + usual.margin())) {
            most = change;
            sentence = phrase(
                tr("%1 the party would win %2, and nothing else that was tried matters more."),
                title, shareText(wins));
        }
    }
    return stop ? QString() : sentence;
}

double winsWanted(Difficulty difficulty) {
    return std::array{0.95, 0.85, 0.7, 0.5}[static_cast<size_t>(difficulty)];
}

QList<Command> stepsToFill(const Saga& saga, const EncounterOrder& order, int value) {
    QList<Command> steps;
    Saga now = saga;
    const auto take = [&](const Command& command) {
        steps << command;
        now = dryRun(now, command).saga;
    };
    for (const QList<CombatantId>& kin : sortsIn(saga.fight(), order)) {
        const Combatant& model = saga.fight()[kin.last()];
        if (order.knob == EncounterOrder::Knob::Might) {
            for (const CombatantId who : kin) {
                EditSheet edit{who, saga.fight()[who].sheet};
                edit.sheet.might = value;
                take(edit);
            }
        } else if (value < kin.size()) {
            take(Leave{kin.sliced(value)});
        } else if (value > kin.size()) {
            Character character = characterOf(model);
            character.sheet.name = withoutNumber(model.name());
            Join join = copiesOf(now, character, value - static_cast<int>(kin.size()));
            double along = 0;
            for (Combatant& copy : join.combatants) {
                copy.status.tactics = model.status.tactics;
                copy.status.inside = model.status.inside;
                if (model.status.position)
                    copy.status.position =
                        rounded(*model.status.position + Point{0, along += pacesOfReach});
            }
            take(join);
        }
    }
    return steps;
}

OrderFilled fillOrder(const Encounter& encounter, const RehearsalPlan& plan,
                      const EncounterOrder& order, const std::atomic<bool>& stop) {
    const bool byMight = order.knob == EncounterOrder::Knob::Might;
    if (sortsIn(encounter.fight, order).isEmpty())
        throw Refusal{byMight ? tr("None of those foes has Might.")
                              : tr("Choose a foe who can fight.")};
    if (endingOf(encounter.fight))
        throw Refusal{findingsOf(encounter, {}).outcome};
    const int most = byMight ? 100 : 40;
    OrderFilled filled;
    const auto tryOut = [&](int value, int fights) {
        Saga saga = sagaOf(encounter);
        for (const Command& step : stepsToFill(saga, order, value))
            saga = dryRun(saga, step).saga;
        RehearsalPlan sized = plan;
        sized.fights = fights;
        const Tally tally =
            rehearsed({encounter.settings, saga.fight(), encounter.turnSpent}, sized, stop);
        return OrderFilled::Tried{tally.shareOf(Ending::PartyWins),
                                  tally.shareOf(Ruleset(encounter.settings).harm.bySize
                                                    ? tally.withDeath
                                                    : tally.withFall)};
    };
    const auto inFull = [&](int value) {
        if (!filled.curve.contains(value))
            filled.curve[value] = tryOut(value, plan.fights);
        return filled.curve[value];
    };
    // By so many margins of error.
    const auto fits = [&](const OrderFilled::Tried& tried, double margins) {
        return tried.wins.value() - margins * tried.wins.margin() >= winsWanted(order.difficulty) &&
               std::min(1.0, tried.deaths.value() + margins * tried.deaths.margin()) <=
                   order.mostDeaths;
    };
    // A few fights settle a value that is far from the order.
    const auto meets = [&](int value) {
        const OrderFilled::Tried glimpse = tryOut(value, std::min(plan.fights, 50));
        return !stop && fits(glimpse, -1.5) && (fits(glimpse, 1.5) || fits(inFull(value), 0));
    };
    // It doubles until that is too much, and then halves the gap.
    int good = 0;
    int bad = most + 1;
    while (bad - good > 1) {
        const int next =
            bad > most ? std::clamp(2 * good, byMight ? 8 : 1, most) : (good + bad) / 2;
        (meets(next) ? good : bad) = next;
    }
    std::map<int, OrderFilled::Tried> around;
    for (int offset = -2; offset <= 2; ++offset)
        if (const int value = std::max(good, 1) + offset * (byMight ? 5 : 1);
            value >= 1 && value <= most) {
            around[value] = inFull(value);
        }
    if (stop)
        return {};
    filled = {good > 0 ? std::optional(good) : std::nullopt, around};
    filled.sentence = orderSentence(encounter, order, filled, most);
    return filled;
}

} // namespace parma

#include "rehearsal/views.h"

#include "rehearsal/findings.h"
#include "rules/condition.h"
#include "rules/resistance.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QFontMetrics>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <tuple>

namespace parma::ui {
namespace {

const QString noFigure = QStringLiteral("–");

QColor endingColour(Ending ending) {
    return std::array{theme().safe, theme().harm, theme().muted}[static_cast<size_t>(ending)];
}

QColor earlierColour(double strength = 0.45) {
    return blend(theme().panel, theme().muted, strength);
}

QString meanText(double mean) {
    return QString::number(mean, 'f', 1);
}

bool countsDeaths(const Rehearsed& result) {
    return Ruleset(result.encounter.settings).harm.bySize;
}

QList<const Rehearsed*> bothOf(const Rehearsed& now, const Rehearsed* earlier) {
    return earlier ? QList{&now, earlier} : QList{&now};
}

/// Those who can fight at the start, the highest `rank` first.
QList<const Combatant*> rankedBy(const Rehearsed& now, const auto& rank) {
    QList<const Combatant*> ranked;
    for (const Combatant& each : now.encounter.fight.combatants)
        if (isAble(each))
            ranked << &each;
    std::ranges::stable_sort(ranked, std::greater(), [&](const Combatant* each) {
        return rank(each->sheet.side == Side::Party, *now.fateOf(each->id));
    });
    return ranked;
}

Figures sideFigures(const Rehearsed& now, const Rehearsed* earlier) {
    Figures figures{.categories = {tr("Now")}};
    if (earlier)
        figures.categories << tr("Earlier");
    figures.headings = QStringList{tr("Chance")} + figures.categories;
    const auto addRow = [&](const QString& name, const auto& what) {
        QList<double> percents;
        figures.rows << QStringList{name};
        for (const Rehearsed* result : bothOf(now, earlier)) {
            const Estimate share = result->tally.shareOf(what(result->tally));
            figures.rows.last() << estimateText(share);
            percents << 100 * share.value();
        }
        return percents;
    };
    for (const Ending ending : allEndings)
        figures.plotted << Plotted{
            endingName(ending), endingColour(ending),
            addRow(endingName(ending), [&](const Tally&) { return ending; })};
    addRow(tr("A fall in the party"), [](const Tally& tally) { return tally.withFall; });
    if (countsDeaths(now))
        addRow(tr("A death in the party"), [](const Tally& tally) { return tally.withDeath; });
    return figures;
}

/// The last round that at least one fight in `oneIn` reaches.
int lastRoundReached(const Tally& tally, int oneIn) {
    int round = 1;
    while (tally.fightsReaching(round + 1) * oneIn >= tally.fights)
        ++round;
    return round;
}

Figures lengthFigures(const Rehearsed& now, const Rehearsed* earlier) {
    Figures figures{.shape = Figures::Shape::Columns, .headings = {tr("Length"), tr("Now")}};
    for (const Ending ending : allEndings)
        figures.plotted << Plotted{endingName(ending), endingColour(ending), {}};
    if (earlier) {
        figures.headings << tr("Earlier");
        figures.plotted << Plotted{tr("Earlier"), earlierColour(), {}, true};
    }
    // One freak of a fight must not squeeze the rest, so the last column takes all the longer ones.
    int last = 1;
    int longest = 1;
    for (const Rehearsed* result : bothOf(now, earlier)) {
        last = std::max(last, lastRoundReached(result->tally, 200));
        longest = std::max(longest, result->tally.longest());
    }
    for (int rounds = 1; rounds <= last; ++rounds) {
        const int upTo = rounds == last ? longest : rounds;
        const auto shareIn = [&](const Tally& tally, std::optional<Ending> ending) {
            qint64 fights = 0;
            for (int each = rounds; each <= upTo; ++each)
                fights += tally.fightsLasting(each, ending);
            return tally.shareOf(fights);
        };
        figures.categories << numberText(rounds);
        figures.rows << QStringList{upTo > rounds ? phrase(tr("%1 or more"), rounds)
                                                  : roundsText(rounds)};
        for (const Rehearsed* result : bothOf(now, earlier))
            figures.rows.last() << estimateText(shareIn(result->tally, {}));
        for (const Ending ending : allEndings)
            figures.plotted[static_cast<int>(ending)].values
                << 100 * shareIn(now.tally, ending).value();
        if (earlier)
            figures.plotted.last().values << 100 * shareIn(earlier->tally, {}).value();
    }
    if (longest > last)
        figures.caption = tr("The last column takes in all longer fights.");
    return figures;
}

/// A column of each combatant's figure, and the earlier one beside it.
void addFateColumn(Figures& figures, const QString& heading, const QList<const Combatant*>& ranked,
                   const QList<const Rehearsed*>& results, qint64 Fate::*count) {
    for (const Rehearsed* result : results) {
        figures.headings << (result == results.first() ? heading : tr("Earlier"));
        for (qsizetype row = 0; row < ranked.size(); ++row) {
            const Fate* fate = result->fateOf(ranked[row]->id);
            const Estimate share = result->tally.shareOf(fate ? fate->*count : 0);
            figures.rows[row] << (!fate               ? noFigure
                                  : figures.inPercent ? estimateText(share)
                                                      : meanText(share.value()));
        }
    }
}

Figures rankingOf(const QList<const Combatant*>& ranked) {
    Figures figures{.shape = Figures::Shape::Ranking, .headings = {tr("Combatant")}};
    for (const Combatant* each : ranked) {
        figures.categories << each->name();
        figures.rows << QStringList{each->name()};
    }
    return figures;
}

QList<double> meansOf(const Rehearsed& result, const QList<const Combatant*>& ranked,
                      const auto& sum) {
    QList<double> means;
    for (const Combatant* each : ranked) {
        const Fate* fate = result.fateOf(each->id);
        means << (fate ? result.tally.meanOf(sum(*each, *fate)) : 0);
    }
    return means;
}

Figures fateFigures(const Rehearsed& now, const Rehearsed* earlier) {
    const auto ranked = rankedBy(now, [](bool ofParty, const Fate& fate) {
        return std::tuple(ofParty, fate.dead, fate.out);
    });
    const auto dead = [](const Combatant&, const Fate& fate) { return 100 * fate.dead; };
    const auto living = [](const Combatant&, const Fate& fate) {
        return 100 * (fate.out - fate.dead);
    };
    Figures figures = rankingOf(ranked);
    addFateColumn(figures, tr("Falls"), ranked, bothOf(now, earlier), &Fate::out);
    if (countsDeaths(now)) {
        figures.caption = tr("Falls include deaths.");
        addFateColumn(figures, tr("Dies"), ranked, bothOf(now, earlier), &Fate::dead);
        figures.plotted << Plotted{tr("Dies"), theme().harm, meansOf(now, ranked, dead)};
    }
    if (std::ranges::any_of(ranked,
                            [&](const Combatant* each) { return now.fateOf(each->id)->fled > 0; }))
        addFateColumn(figures, tr("Flees"), ranked, bothOf(now, earlier), &Fate::fled);
    figures.plotted << Plotted{tr("Falls"), theme().parma, meansOf(now, ranked, living)};
    if (earlier)
        figures.plotted << Plotted{{}, earlierColour(0.8), meansOf(*earlier, ranked, dead), true}
                        << Plotted{tr("Earlier"), earlierColour(),
                                   meansOf(*earlier, ranked, living), true};
    return figures;
}

Figures harmFigures(const Rehearsed& now, const Rehearsed* earlier) {
    const auto ranked = rankedBy(now, [](bool, const Fate& fate) { return fate.harm; });
    const auto harm = [](const Combatant&, const Fate& fate) { return fate.harm; };
    const auto harmBy = [](Side side) {
        return [side](const Combatant& each, const Fate& fate) {
            return each.sheet.side == side ? fate.harm : 0;
        };
    };
    Figures figures = rankingOf(ranked);
    figures.inPercent = false;
    figures.caption = tr("Means for one fight. A light wound or a level is 1 harm.");
    addFateColumn(figures, tr("Harm"), ranked, bothOf(now, earlier), &Fate::harm);
    addFateColumn(figures, tr("Fells"), ranked, bothOf(now, earlier), &Fate::felled);
    figures.plotted = {{tr("Party"), theme().safe, meansOf(now, ranked, harmBy(Side::Party))},
                       {tr("Foes"), theme().muted, meansOf(now, ranked, harmBy(Side::Foe))}};
    if (earlier)
        figures.plotted << Plotted{tr("Earlier"), earlierColour(), meansOf(*earlier, ranked, harm),
                                   true};
    return figures;
}

/// At the start of the present rehearsal, and as each round closes.
QList<double> shellsStanding(const Rehearsed& result, CombatantId who, int firstRound, int rounds) {
    const Fight& fight = result.encounter.fight;
    const std::vector<ShellTally>& shells = result.fateOf(who)->shells;
    QList<double> means;
    for (int column = 0; column <= rounds; ++column) {
        const int round = firstRound - fight.clock.round + column;
        const qint64 fights = result.tally.fightsReaching(round);
        if (round == 0)
            means << static_cast<double>(std::ranges::count_if(fight[who].shells, stands));
        else if (round > 0 && round <= std::ssize(shells) && fights > 0)
            means << Estimate{shells[round - 1].standing, fights}.value();
        else
            means << std::nan("");
    }
    return means;
}

Figures shellFigures(const Rehearsed& now, const Rehearsed* earlier) {
    if (!Ruleset(now.encounter.settings).resistance->has(Feature::Shells))
        return {.message = tr("By the book, there are no shells.")};
    const int firstRound = now.encounter.fight.clock.round;
    // A mean over the few fights that last longer would say little.
    const int rounds = lastRoundReached(now.tally, 20);
    Figures figures{
        .caption = tr("Mean shells standing as each round closes, in the fights that reach it."),
        .shape = Figures::Shape::Lines,
        .inPercent = false,
        .categories = {tr("Start")},
        .firstNumber = firstRound - 1};
    for (int round = 0; round < rounds; ++round)
        figures.categories << numberText(firstRound + round);
    figures.headings = QStringList{tr("Bearer"), tr("Parma down")} + figures.categories;

    const std::array colours{theme().gold,    theme().aegis, theme().harm,  theme().safe,
                             theme().regoVim, theme().text,  theme().spell, theme().lent};
    size_t bearers = 0;
    for (const Combatant* each : rankedBy(now, [](bool ofParty, const Fate&) { return ofParty; })) {
        if (now.fateOf(each->id)->shells.empty())
            continue;
        const QColor colour = colours[bearers++ % colours.size()];
        for (const Rehearsed* result : bothOf(now, earlier)) {
            const Fate* fate = result->fateOf(each->id);
            if (!fate || fate->shells.empty())
                continue;
            const bool isEarlier = result == earlier;
            const QList<double> means = shellsStanding(*result, each->id, firstRound, rounds);
            figures.plotted << Plotted{isEarlier ? QString() : each->name(), colour, means,
                                       isEarlier};
            figures.rows << QStringList{
                isEarlier
                    ? "    " + tr("earlier")
                    : QFontMetrics(bodyFont(12)).elidedText(each->name(), Qt::ElideMiddle, px(130)),
                estimateText(result->tally.parmaDownBy(*fate, result->tally.longest()))};
            for (const double mean : means)
                figures.rows.last() << (std::isnan(mean) ? noFigure : meanText(mean));
        }
    }
    return bearers > 0 ? figures : Figures{.message = tr("Nobody in this fight has shells.")};
}

} // namespace

QStringList rehearsalViewNames() {
    return {tr("Who wins"),        tr("How long it lasts"), tr("Who falls"),
            tr("Shells by round"), tr("Who does the harm"), tr("What is left out")};
}

Figures figuresOf(RehearsalView view, const Rehearsed& now, const Rehearsed* earlier) {
    switch (view) {
    case RehearsalView::Sides: return sideFigures(now, earlier);
    case RehearsalView::Length: return lengthFigures(now, earlier);
    case RehearsalView::Fates: return fateFigures(now, earlier);
    case RehearsalView::Shells: return shellFigures(now, earlier);
    case RehearsalView::Harm: return harmFigures(now, earlier);
    case RehearsalView::LeftOut: break;
    }
    return {};
}

} // namespace parma::ui

#include "odds/advisor.h"

#include "odds/trial.h"

#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace parma {
namespace {

/// Expected hits that differ by less are equal.
constexpr double sameHits = 1e-12;

bool improve(Judged& best, Trial& trial, std::span<const int> layout) {
    const double limit = best.expectedHits - sameHits;
    const double hits = trial.expectedHits(layout, limit);
    if (hits < limit)
        best = {QList<int>(layout.begin(), layout.end()), hits};
    return hits < limit;
}

/// Calls `visit` for every way to spread `levels` over the shells from `next` on.
void forEachSpread(std::vector<int>& layout, size_t next, int levels, int thickest,
                   const auto& visit) {
    const int after = static_cast<int>(layout.size() - next) - 1;
    if (after < 0) {
        visit();
        return;
    }
    for (int level = std::min(thickest, levels - after);
         level >= std::max(1, levels - after * thickest); --level) {
        layout[next] = level;
        forEachSpread(layout, next + 1, levels - level, thickest, visit);
    }
}

/// Tries every legal layout. Threads take batches of one size each, and an earlier batch wins a
/// tie, so the answer does not depend on their timing.
Judged searchAll(const PreparedThreat& prepared, Judged best, SearchControl& control) {
    const PlanSize& room = prepared.room;
    const int batches = room.levels * room.shells;
    std::mutex guard;
    int next = 0;
    int bestBatch = -1;
    const auto work = [&] {
        std::map<int, Trial> trials;
        std::unique_lock lock(guard);
        while (next < batches && !control.cancelled) {
            const int batch = next++;
            Judged found = best;
            lock.unlock();
            const int levels = room.levels - batch / room.shells;
            const int count = 1 + batch % room.shells;
            Trial& trial = trials.try_emplace(count, prepared, count).first->second;
            std::vector<int> layout(count);
            bool improved = false;
            forEachSpread(layout, 0, levels, room.thickest, [&] {
                if (trial.fewestHits(levels) < found.expectedHits - sameHits && !control.cancelled)
                    improved = improve(found, trial, layout) || improved;
            });
            lock.lock();
            if (improved && found.expectedHits <
                                best.expectedHits + (batch < bestBatch ? sameHits : -sameHits)) {
                best = found;
                bestBatch = batch;
            }
            control.percent = 100 * next / batches;
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned thread = 1; thread < std::min(std::thread::hardware_concurrency(), 8U); ++thread)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    helpers.clear(); // waits for them
    return best;
}

/// Layouts one change away: levels moved between two shells or to a new one, or two swapped.
QList<QList<int>> neighboursOf(const QList<int>& layout, const PlanSize& room) {
    QList<QList<int>> found;
    const auto offer = [&](QList<int> changed) {
        changed.removeAll(0);
        const PlanSize size = planSize(changed);
        if (size.shells <= room.shells && size.thickest <= room.thickest)
            found << changed;
    };
    for (qsizetype from = 0; from < layout.size(); ++from) {
        for (qsizetype to = 0; to < layout.size(); ++to) {
            for (const int moved :
                 {1, 2, 5, layout[from] / 2, layout[from] - layout[to], layout[from]}) {
                if (moved < 1 || moved > layout[from])
                    continue;
                QList<int> changed = layout;
                changed[from] -= moved;
                QList<int> split = changed;
                split.insert(to, moved);
                changed[to] += moved;
                offer(changed);
                offer(split);
            }
        }
    }
    return found;
}

/// Climbs from every even layout, within a fixed amount of work.
Judged searchNearby(const PreparedThreat& prepared, Judged best, SearchControl& control) {
    constexpr qint64 crossingsAllowed = 200'000'000;
    const PlanSize& room = prepared.room;
    std::map<int, Trial> trials;
    for (int count = 1; count <= room.shells && !control.cancelled; ++count) {
        qint64 work = 0;
        Judged local{.expectedHits = qInf()};
        for (QList<QList<int>> tries{evenLayout(room, count)}; !tries.isEmpty();) {
            bool improved = false;
            for (const QList<int>& layout : std::as_const(tries)) {
                const int size = static_cast<int>(layout.size());
                work += (size + 1) * static_cast<qint64>(prepared.blows.size() + 10);
                if (work > crossingsAllowed / room.shells || control.cancelled)
                    break;
                improved = improve(local, trials.try_emplace(size, prepared, size).first->second,
                                   layout) ||
                           improved;
            }
            tries = improved ? neighboursOf(local.layout, room) : QList<QList<int>>();
        }
        if (local.expectedHits < best.expectedHits - sameHits)
            best = local;
        control.percent = 100 * count / room.shells;
    }
    return best;
}

} // namespace

Advice advise(const Saga& saga, CombatantId magus, const Threat& threat, SearchControl& control) {
    constexpr int largestFullSearch = 5;
    const PreparedThreat prepared(saga, magus, threat);
    const auto judge = [&](const QList<int>& layout) {
        return Judged{
            layout, Trial(prepared, static_cast<int>(layout.size())).expectedHits(layout, qInf())};
    };
    const PlanSize full = planLimits(largestFullSearch);
    Advice advice{.best = {.expectedHits = qInf()},
                  .optimal =
                      prepared.room.shells <= full.shells && prepared.room.levels <= full.levels};
    const QList<int> present = ownLayout(saga.fight()[magus]);
    if (present.size() <= prepared.room.shells && planSize(present).levels <= prepared.room.levels)
        advice.present = judge(present);
    if (advice.present && !present.isEmpty())
        advice.best = *advice.present;

    advice.best = advice.optimal ? searchAll(prepared, advice.best, control)
                                 : searchNearby(prepared, advice.best, control);
    if (const Judged bare = judge({}); bare.expectedHits < advice.best.expectedHits - sameHits)
        advice.best = bare;
    return advice;
}

QString hitsText(double expectedHits) {
    return QString::number(expectedHits, 'f', 2);
}

} // namespace parma

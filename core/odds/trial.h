#pragma once

#include "odds/threat.h"
#include "rules/resistance.h"

#include "rules/parma.h"
#include "rules/ruleset.h"

#include <QCoreApplication>
#include <span>

namespace parma {

/// A threat against one magus, with all that does not depend on his layout worked out once.
struct PreparedThreat {
    struct Blow {
        Approach approach;
        int penetration = 0;
        std::vector<double> affects; ///< by the number of shells passed, if it passes them all
        int roundsBefore = 0;        ///< that end between the last blow and this one

        double chanceAfter(const Passage& passage) const {
            return passage.stopped() ? 0 : affects[passage.shellsPassed()];
        }
    };

    /// Throws a Refusal if he has no Parma, or the threat is past its limit.
    PreparedThreat(const Saga& saga, CombatantId defender, const Threat& threat);

    Fight fight; ///< with every Parma whole
    Ruleset rules;
    CombatantId magus;
    PlanSize room; ///< what the Parma's and Rego Vim's limits leave for his own shells
    std::vector<Blow> blows;
    double unstoppable = 0; ///< hits by spells that meet no shell

    Q_DECLARE_TR_FUNCTIONS(parma::PreparedThreat)
};

/// Plays a threat against layouts of one number of shells. It runs millions of times, so it works
/// on one bearer's shells and allocates nothing.
class Trial {
public:
    Trial(const PreparedThreat& prepared, int count);

    /// Gives up, with some higher figure, once the result is sure to exceed `limit`.
    double expectedHits(std::span<const int> layout, double limit);
    /// No layout of this many levels can do better.
    double fewestHits(int levels) const { return m_threat.unstoppable + floorAt(0, levels); }

private:
    struct Builder {
        int points = 0;
        std::vector<qsizetype> shells; ///< in the order in which he rebuilds them
    };

    void tabulateFloor();
    double floorAt(size_t blow, int levels) const;
    void closeRounds(int rounds);
    void rebuild();

    const PreparedThreat& m_threat;
    Shells m_whole;
    Shells m_shells;
    qsizetype m_firstOwn = 0;
    int m_count;
    std::vector<Builder> m_builders;
    /// By blow and own levels standing: the hits to come from spells too strong to be stopped.
    std::vector<double> m_floor;
};

} // namespace parma

#pragma once

#include "model/spell_action.h"
#include "rules/dice.h"

#include <map>
#include <vector>

namespace parma {

template <class Value>
struct Chance {
    Value value;
    double chance = 0;
};

/// A table that gives every answer in turn, so that the rules of play also yield the odds.
class EveryPath : public Table {
public:
    explicit EveryPath(const ZeroChoice& choice = {}, std::optional<ZeroChoice> forEnvelope = {})
        : m_choice(choice), m_envelopeChoice(forEnvelope.value_or(choice)) {}

    /// For estimates: a stress die has twelve values, and never botches.
    static EveryPath rough();

    /// The casting die is known to show a zero.
    void afterZero() { m_afterZero = true; }

    /// Calls `play` once for each way in which its dice can fall.
    void walk(const auto& play) {
        do {
            m_depth = 0;
            m_chance = 1;
            play();
        } while (advance());
    }
    /// That of the answers given so far on this path.
    double chance() const { return m_chance; }

    int stressDie(const Roll& roll) override;
    int botchZeros(const Roll& roll) override;
    ZeroChoice onZero(const ZeroQuestion& question) override {
        return question.envelope ? m_envelopeChoice : m_choice;
    }
    MarginUse onMargin(const MarginQuestion& /*question*/) override { return MarginUse::Carry; }

private:
    using Spread = std::vector<Chance<int>>;
    struct Fork {
        size_t taken = 0;
        size_t ways = 0;
    };

    int draw(const Spread& spread);
    bool advance();

    ZeroChoice m_choice;
    ZeroChoice m_envelopeChoice;
    bool m_afterZero = false;
    bool m_rough = false;
    std::vector<Fork> m_path;
    size_t m_depth = 0;
    double m_chance = 1;
    std::map<int, Spread> m_zerosByDice;
};

} // namespace parma

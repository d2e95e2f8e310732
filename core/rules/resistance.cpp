#include "rules/resistance.h"

#include "model/text.h"
#include "rules/abilities.h"
#include "rules/aegis.h"
#include "rules/arithmetic.h"
#include "rules/mastery.h"
#include "rules/rebuilding.h"

namespace parma {
namespace {

bool isDoubled(const Ruleset& rules, const SpellAction& action, const Combatant& target) {
    return rules.casting.masteries && resistsDoubly(target.sheet, action.spell);
}

class ShellResistance final : public Resistance {
public:
    ShellResistance()
        : Resistance({Feature::Shells, Feature::ResistanceRoll, Feature::Envelopes}) {}

    bool allows(SpellKind /*kind*/) const override { return true; }

    Defences defences(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                      const Combatant& target) const override {
        const int level = action.envelope > 0 ? action.envelope : levelInPlay(fight, action);
        const bool hasTalent = action.by != CombatantId::None && action.delivery != Delivery::Item;
        Contest contest{.levelBonus = fifth(level, rules.shells.rounding),
                        .talent = hasTalent ? penetrationInUse(fight[action.by].sheet) : 0,
                        .own = ownBonus(target, action.spell.arts.form, rules.shells.rounding),
                        .rules = rules.shells};
        if (isDoubled(rules, action, target))
            contest.own.value *= 2;
        return {approachOf(fight, rules, action, target, action.by == target.id), contest};
    }

    const Shells& shellsOn(const Combatant& bearer) const override { return bearer.shells; }

    std::optional<MagicResistance> figureOf(const Fight& /*fight*/,
                                            const Combatant& /*bearer*/) const override {
        return std::nullopt;
    }

    QString bareText() const override { return parma::tr("no shells"); }

    QList<ShellAddress> keptUpBy(const Fight& fight, CombatantId magus) const override {
        return planOf(fight, magus);
    }

    bool mayRaiseParma(const Combatant& combatant) const override { return combatant.isMagus(); }

    bool isForeigner(const Fight& /*fight*/, const Combatant& combatant) const override {
        return combatant.sheet.foreign;
    }

    bool isLetIn(const Fight& /*fight*/, const Combatant& /*combatant*/) const override {
        return false;
    }

    /// A raised Parma becomes whole shells: those planned, or else few thick ones.
    void takeOver(Fight& fight, const Ruleset& rules) const override {
        const QList<Combatant> everyone = fight.combatants;
        for (const Combatant& magus : everyone) {
            if (!magus.isMagus() || magus.status.parmaDown)
                continue;
            if (ownLayout(magus).isEmpty())
                replaceLayout(fight, magus.id, fewThickLayout(roomForOwnShells(fight, magus.id)));
            raiseParma(fight, rules, magus.id);
        }
    }
};

class BookResistance final : public Resistance {
public:
    BookResistance()
        : Resistance({Feature::MagicResistance, Feature::SharedParma, Feature::RaisingByHand,
                      Feature::AegisOwner}) {}

    bool allows(SpellKind kind) const override { return kind == SpellKind::Plain; }

    Defences defences(const Fight& fight, const Ruleset& rules, const SpellAction& action,
                      const Combatant& target) const override {
        // Only Personal range is within the caster's own resistance.
        const bool personal =
            action.spell.range.value_or(SpellRange::Personal) == SpellRange::Personal;
        Approach approach = approachOf(fight, rules, action, target,
                                       action.by == target.id && (personal || action.willing));
        approach.meetsParma = approach.meetsRegoVim = false;
        Threshold threshold;
        if (approach.mayBeResisted)
            threshold.resistance =
                magicResistance(fight, target, action.spell.arts.form, !action.finalStrike);
        if (const Combatant* by = fight.find(action.by);
            threshold.resistance && by && by->sheet.realm && action.delivery != Delivery::Cast)
            weakenAgainst(*threshold.resistance, fight, target, *by->sheet.realm);
        if (threshold.resistance)
            threshold.resistance->doubled = isDoubled(rules, action, target);
        return {approach, threshold};
    }

    const Shells& shellsOn(const Combatant& /*bearer*/) const override { return m_none; }

    std::optional<MagicResistance> figureOf(const Fight& fight,
                                            const Combatant& bearer) const override {
        return magicResistance(fight, bearer, std::nullopt);
    }

    QString bareText() const override { return parma::tr("no Magic Resistance"); }

    QList<ShellAddress> keptUpBy(const Fight& /*fight*/, CombatantId /*magus*/) const override {
        return {};
    }

    bool mayRaiseParma(const Combatant& combatant) const override {
        return combatant.isMagus() && combatant.status.parmaDown;
    }

    bool isForeigner(const Fight& fight, const Combatant& combatant) const override {
        return combatant.sheet.foreign || combatant.sheet.side != sideOfAegis(fight);
    }

    bool isLetIn(const Fight& fight, const Combatant& combatant) const override {
        return !isForeigner(fight, combatant);
    }

    /// A lent shell becomes a shared Parma.
    void takeOver(Fight& fight, const Ruleset& /*rules*/) const override {
        const QList<Combatant> everyone = fight.combatants;
        for (const Combatant& magus : everyone) {
            QList<CombatantId> bearers;
            for (const ShellAddress place : planOf(fight, magus.id))
                if (const CombatantId bearer = everyone[place.bearer].id;
                    bearer != magus.id && !bearers.contains(bearer))
                    bearers << bearer;
            fight.edit(magus.id).status.shares = bearers;
            fight.edit(magus.id).status.parmaDown = false;
        }
    }

private:
    Shells m_none;
};

} // namespace

const Resistance& resistanceUnder(ResistanceRule rule) {
    static const ShellResistance shells;
    static const BookResistance book;
    if (rule == ResistanceRule::Book)
        return book;
    return shells;
}

} // namespace parma

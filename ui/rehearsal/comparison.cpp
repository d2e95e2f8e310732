#include "rehearsal/comparison.h"

#include "rules/resistance.h"
#include "theme/words.h"

#include <QStringList>

#include <array>
#include <utility>

namespace parma::ui {
namespace {

bool playAlike(const Rehearsed& one, const Rehearsed& other) {
    return one.supposition.party == other.supposition.party &&
           one.supposition.foes == other.supposition.foes;
}

/// With fewer, the margins would hide any difference.
constexpr int fightsWorthComparing = 100;

QStringList namesOnlyIn(const Fight& fight, const Fight& other) {
    QStringList names;
    for (const Combatant& each : fight.combatants)
        if (!other.find(each.id))
            names << each.name();
    return names;
}

QStringList namesChanged(const Fight& before, const Fight& after) {
    QStringList names;
    for (const Combatant& each : after.combatants)
        if (const Combatant* was = before.find(each.id); was && *was != each)
            names << each.name();
    return names;
}

QString fewNames(const QStringList& names) {
    if (names.size() <= 3)
        return listText(names);
    return listText(names.first(2) << phrase(tr("%1 others"), names.size() - 2));
}

QStringList boardDifferences(const Encounter& before, const Encounter& after) {
    QStringList parts;
    if (before.fight.clock.round != after.fight.clock.round)
        parts << phrase(tr("in round %1"), before.fight.clock.round);
    if (const QStringList gone = namesOnlyIn(before.fight, after.fight); !gone.isEmpty())
        parts << phrase(tr("with %1"), fewNames(gone));
    if (const QStringList come = namesOnlyIn(after.fight, before.fight); !come.isEmpty())
        parts << phrase(tr("without %1"), fewNames(come));
    if (before.settings != after.settings)
        parts << tr("under other rules");
    else if (const QStringList changed = namesChanged(before.fight, after.fight);
             !changed.isEmpty() && before.fight.clock.round == after.fight.clock.round)
        parts << phrase(tr("before the changes to %1"), fewNames(changed));
    if (parts.isEmpty() && before != after)
        parts << tr("before the board changed");
    return parts;
}

} // namespace

const Fate* Rehearsed::fateOf(CombatantId who) const {
    return encounter.fight.find(who) ? &tally.fates[encounter.fight.indexOf(who)] : nullptr;
}

const Rehearsed* Comparison::earlier() const {
    return m_earlier && (m_earlier->encounter != m_now.encounter || !playAlike(*m_earlier, m_now))
               ? &*m_earlier
               : nullptr;
}

QString Comparison::earlierTitle() const {
    const Rehearsed* before = earlier();
    if (!before)
        return {};
    QStringList parts = boardDifferences(before->board, m_now.board);
    const ResistanceRule rule = before->encounter.settings.resistance;
    const bool switched = rule != m_now.encounter.settings.resistance;
    if (switched && !resistanceUnder(rule).has(Feature::Shells))
        parts << tr("by the book");
    else if (switched || before->supposition.layout != m_now.supposition.layout)
        parts << std::array{
            tr("with the shells as they stand"), tr("with few thick shells"),
            tr("with many thin shells")}[static_cast<size_t>(before->supposition.layout)];
    if (!playAlike(*before, m_now))
        parts << tr("as they played before");
    return phrase(m_pinned ? tr("Pinned, %1") : tr("Earlier, %1"), parts.join(", "));
}

Comparison::Change Comparison::changeTo(const Encounter& board) const {
    const Fight& before = m_now.board.fight;
    if (board == m_now.board)
        return Change::WhatIf;
    if (board.fight.combatants.size() != before.combatants.size())
        return board.fight.combatants.size() < before.combatants.size() ? Change::Fewer
                                                                        : Change::More;
    return board.fight.clock.round != before.clock.round ? Change::Round : Change::Other;
}

bool Comparison::turnTo(const Encounter& board, const Supposition& supposition) {
    if (board == m_now.board && supposition == m_now.supposition)
        return false;
    Rehearsed next{board, supposition, supposing(board, supposition), {}};
    if (next.encounter == m_now.encounter && playAlike(next, m_now)) {
        next.tally = m_now.tally;
        m_now = std::move(next);
        return false;
    }
    const Change change = changeTo(board);
    const bool isAnotherKind = std::exchange(m_lastChange, change) != change;
    if (!m_pinned && (isAnotherKind || !earlier()) && m_now.tally.fights >= fightsWorthComparing)
        m_earlier = m_now;
    m_now = std::move(next);
    return true;
}

void Comparison::record(const Tally& tally) {
    if (tally.fights <= m_now.tally.fights)
        return;
    m_now.tally = tally;
    // What was pinned goes on firming up until the encounter changes.
    if (m_pinned && !earlier() && (!m_earlier || tally.fights > m_earlier->tally.fights))
        m_earlier = m_now;
}

void Comparison::setPinned(bool pinned) {
    m_pinned = pinned;
    m_earlier = m_now.tally.fights > 0 ? std::optional(m_now) : std::nullopt;
}

} // namespace parma::ui

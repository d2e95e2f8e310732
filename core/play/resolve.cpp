#include "play/resolve.h"

#include "model/overloaded.h"
#include "model/text.h"
#include "narrate/agreement.h"
#include "narrate/stories.h"
#include "play/draft.h"
#include "play/party.h"
#include "rules/condition.h"

namespace parma {

namespace {

/// Magi who shield each other beforehand, and foes who do, have not begun to fight.
bool isFighting(const Fight& fight, const Command& command) {
    const auto isParty = [&](CombatantId who) {
        return who != CombatantId::None && fight[who].sheet.side == Side::Party;
    };
    return fight.hasParty() &&
           std::visit(
               Overloaded{[&](const SpellAction& spell) {
                              return std::ranges::any_of(spell.at, [&](CombatantId at) {
                                  return isParty(at) != isParty(spell.by);
                              });
                          },
                          [](const Attack&) { return true; }, [](const BeginDuel&) { return true; },
                          [](const NextTurn&) { return true; },
                          [](const EndRound&) { return true; }, [](const auto&) { return false; }},
               command);
}

} // namespace

Draft::Draft(const Saga& start, Table& source)
    : saga(start), table(source), m_settled(start), m_round(start.fight().clock.round) {}

void Draft::warn(const QString& text, Topic topic) {
    if (result.step.entries.isEmpty())
        tell(Tone::Plain, result.step.name + '.');
    result.step.entries.last().lines << Line{phrase(tr("Warning: %1"), text), topic};
    result.warnings << text;
}

void Draft::settle() {
    result.step.events << eventsBetween(m_settled, saga);
    m_settled = saga;
    m_round = saga.fight().clock.round;
}

Resolution resolve(const Saga& saga, const Command& command, FaceTable& table) {
    Saga start = saga;
    start.current.stated = true;
    Draft draft(start, table);
    const bool fought = saga.outset() && isFighting(saga.fight(), command);
    std::visit([&](const auto& each) { perform(draft, each); }, command);
    for (const auto& [on, points] : table.spendings()) {
        Combatant& spender = draft.fight().edit(on.by);
        spendConfidence(spender, Ruleset(saga.settings).casting, points);
        draft.tellOf(on.by, Tone::Plain,
                     phrase(tr("%1 spends %2 of Confidence."), spender.name(), pointsText(points)))
                .lines
            << Line{phrase(tr("%1 on the %2"), signedText(bonusForConfidence * points),
                           dieName(on.purpose)),
                    Topic::Confidence};
    }

    followParty(draft.saga, fought);
    if (draft.saga.fight().hasPositions() && draft.saga.current.fight == saga.current.fight)
        tellCrossings(draft, saga.fight());
    const Aftermath aftermath = settleAftermath(draft.fight(), draft.saga.settings);
    tellAftermath(draft.story(), aftermath);
    draft.settle();
    Step& step = draft.result.step;
    if (!saga.current.stated && !step.events.isEmpty())
        step.events.prepend(Set<Current>{start.current});
    // What happens while it is prepared stays secret afterwards too, unless she shares a note.
    if (draft.saga.fight().clock.prepared && traitsOf(command).telling == Telling::OnceBegun)
        for (Entry& entry : step.entries)
            entry.players.clear();
    if (const QStringList names =
            namesWithArticle(saga.fight()) + namesWithArticle(draft.saga.fight());
        !names.isEmpty() && roleOf(command) != Role::Remark) {
        lowerArticles(step.name, names);
        for (Entry& entry : step.entries)
            for (QString* text : {&entry.headline, &entry.players})
                lowerArticles(*text, names);
    }
    step.fight = draft.saga.current.fight;
    step.round = saga.fight().clock.round;
    step.command = command;
    step.script = table.script();
    step.answers = table.kept();
    step.events.squeeze();
    return std::move(draft.result);
}

bool isNoOp(const Step& step) {
    const Role role = roleOf(step.command);
    return step.events.isEmpty() && !step.rewrite && !step.script.dice && role != Role::Deed &&
           role != Role::Action && role != Role::Remark;
}

} // namespace parma

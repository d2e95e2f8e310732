#include "play/correction.h"

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/differences.h"

namespace parma {
namespace {

/// Who sends it, then whom it is sent at.
QList<CombatantId> rolesIn(const Command& command, const Fight& fight) {
    if (const auto* attack = std::get_if<Attack>(&command)) {
        const auto roller = [&](const Fighter& fighter) {
            const Group* group = fight.findGroup(fighter.group);
            return group ? group->members.first() : fighter.who;
        };
        return {roller(attack->by), roller(attack->at)};
    }
    const auto* spell = std::get_if<SpellAction>(&command);
    return spell ? QList{spell->by} + spell->at : QList<CombatantId>();
}

auto* joinIn(auto& command) {
    if (auto* muster = std::get_if<Muster>(&command))
        return &muster->join;
    auto* import = std::get_if<Import>(&command);
    return import ? &import->join : std::get_if<Join>(&command);
}

bool readsOtherFights(const Command& command) {
    return joinIn(command) || std::holds_alternative<SetSettings>(command);
}

bool agreeButForOtherFights(const Saga& was, Saga now) {
    if (now.current != was.current || now.fights.size() != was.fights.size() ||
        now.fight() != was.fight())
        return false;
    now.fights = was.fights;
    return now == was;
}

QList<ShellId> newShellsOn(CombatantId bearer, const Fight& before, const Fight& after) {
    const Combatant* old = before.find(bearer);
    const Combatant* now = after.find(bearer);
    QList<ShellId> ids;
    for (const Shell& shell : now ? now->shells : Shells())
        if (!old || std::ranges::count(old->shells, shell.id, &Shell::id) == 0)
            ids << shell.id;
    return ids;
}

QStringList headlinesOf(const Step& step) {
    QStringList headlines;
    for (const Entry& entry : step.entries)
        headlines << entry.headline;
    return headlines;
}

} // namespace

Step withAnswers(Step step, const Saga& before) {
    const bool isOldSpell = std::holds_alternative<SpellAction>(step.command) && !step.penetration;
    if (!step.answers.isEmpty() || !(step.script.dice || isOldSpell))
        return step;
    Dice unused;
    ScriptedTable table(step.script, unused);
    try {
        step.penetration = resolve(before, step.command, table).step.penetration;
    } catch (const OutOfDice&) {
        // A rule has been corrected since. The dice that it now needs are asked for.
    } catch (const Refusal&) {
        // Likewise, and playing it again gives the reason.
    }
    step.answers = table.kept();
    return step;
}

Correction::Correction(const History& history, int position, Amendment amendment)
    : m_original(history.line()), m_end(history.saga()), m_position(position),
      m_amendment(amendment), m_draft(history.rewoundTo(position)), m_was(m_draft.saga()),
      m_next(position), m_inserting(amendment == Amendment::Insert) {
    beginAsBefore();
    if (amendment == Amendment::StrikeOut)
        drop();
}

Command Correction::nextCommand() const {
    return rebased(next().command, m_was, m_draft.saga(), m_twins);
}

Answers Correction::answersFor(const Command& command) const {
    if (m_inserting)
        return {};
    const QList<CombatantId> old = rolesIn(next().command, m_was.fight());
    const QList<CombatantId> now = rolesIn(command, m_draft.saga().fight());
    const auto successor = [&](CombatantId who) {
        const qsizetype role = old.indexOf(who);
        return role < 0 || role >= now.size() || (role > 0 && now.lastIndexOf(who) > 0) ? who
                                                                                        : now[role];
    };
    Answers answers = withAnswers(next(), m_was).answers;
    for (KeptAnswer& answer : answers) {
        answer.subject.by = successor(answer.subject.by);
        if (answer.subject.against != CombatantId::None)
            answer.subject.against = successor(answer.subject.against);
    }
    return answers;
}

Command Correction::withFreeIds(Command command) const {
    auto* join = joinIn(command);
    if (!join)
        return command;
    const Join* replaced = m_inserting ? nullptr : joinIn(next().command);
    const CombatantId known = m_draft.saga().current.lastId;
    int spare = static_cast<int>(std::max(known, m_end.current.lastId));
    std::map<CombatantId, CombatantId> given;
    for (qsizetype index = 0; index < join->combatants.size(); ++index) {
        CombatantId& id = join->combatants[index].id;
        const CombatantId former =
            replaced ? replaced->combatants.value(index).id : CombatantId::None;
        if (id > known)
            id = given[id] = former > m_was.current.lastId ? former : CombatantId{++spare};
    }
    const auto follow = [&](CombatantId who) { return given.contains(who) ? given[who] : who; };
    for (Group& group : join->groups) {
        std::ranges::transform(group.members, group.members.begin(), follow);
        group.leader = follow(group.leader);
    }
    return command;
}

void Correction::pairShells(const Saga& wasBefore, const Saga& nowBefore) {
    if (wasBefore.current.fight != m_was.current.fight)
        return;
    for (const Combatant& bearer : m_was.fight().combatants) {
        const QList<ShellId> old = newShellsOn(bearer.id, wasBefore.fight(), m_was.fight());
        const QList<ShellId> now =
            old.isEmpty() ? old : newShellsOn(bearer.id, nowBefore.fight(), m_draft.saga().fight());
        for (qsizetype index = 0; index < old.size(); ++index)
            m_twins[{bearer.id, old[index]}] = now.value(index);
    }
}

void Correction::take(Step step, bool byHand) {
    const Saga wasBefore = m_was;
    const Saga nowBefore = m_draft.saga();
    const bool inserted = std::exchange(m_inserting, false);
    step.corrected = byHand || (!inserted && next().corrected);
    if (step.corrected && !step.entries.isEmpty())
        step.entries.first().lines << Line{tr("Corrected by the storyguide")};
    for (const QString& headline : headlinesOf(step))
        if (inserted || !headlinesOf(next()).contains(headline))
            m_retold << phrase(tr("Round %1: %2"), step.round, headline);
    m_draft.push(std::move(step));
    if (!inserted) {
        applyEvents(m_was, m_original.at(m_next++).events);
        pairShells(wasBefore, nowBefore);
    }
    m_oldEnd = m_next;
    m_newEnd = static_cast<int>(m_draft.line().size());
    keepUntouched();
    beginAsBefore();
}

void Correction::drop() {
    Dice unused;
    ScriptedTable table({}, unused);
    Step mark =
        resolve(m_draft.saga(), Note{phrase(tr("Struck out: %1."), next().name)}, table).step;
    mark.name = tr("A step struck out");
    take(mark);
}

/// In formats 1 and 2 the first blow began a prepared fight, which the players have since seen.
void Correction::beginAsBefore() {
    if (finished() || !m_was.fight().clock.prepared || !m_draft.saga().fight().clock.prepared ||
        std::holds_alternative<Begin>(next().command))
        return;
    Saga after = m_was;
    applyEvents(after, next().events);
    if (after.current.fight != m_was.current.fight || after.fight().clock.prepared)
        return;
    RememberingTable none({});
    m_draft.push(resolve(m_draft.saga(), Begin{}, none).step);
}

/// A step that would meet just what it met before keeps its stored result. It does the same to both
/// lines, so only the fights that the next one reads need comparing again.
void Correction::keepUntouched() {
    const Saga& now = m_draft.saga();
    if (!agreeButForOtherFights(m_was, now))
        return;
    const bool agreeWholly = m_was.fights == now.fights;
    m_was.fights = std::exchange(m_was, now).fights; // lists that are shared compare at once
    const auto agreeOn = [&](int fight) {
        return fight == now.current.fight || m_was.fights.value(fight) == now.fights.value(fight);
    };
    // Any step may draw on the party as it stands in its present fight.
    const auto isUntouched = [&](const Step& step) {
        return agreeWholly || (!readsOtherFights(step.command) && m_was.fight() == now.fight() &&
                               agreeOn(now.current.partyFight) && agreeOn(step.fight));
    };
    for (; !finished() && isUntouched(next()); ++m_next) {
        m_draft.push(next());
        applyEvents(m_was, next().events);
    }
}

QStringList Correction::differences() const {
    const QStringList state = differencesBetween(m_end, m_draft.saga());
    return (state.isEmpty() ? QStringList{tr("Everyone stands as before.")} : state) + m_retold;
}

Step Correction::result() const {
    const QList<Step> steps = m_draft.line().mid(m_position, m_newEnd - m_position);
    QString name = phrase(tr("Correct %1"), subject().name);
    if (m_amendment == Amendment::StrikeOut)
        name = phrase(tr("Strike out %1"), subject().name);
    if (m_amendment == Amendment::Insert)
        name = phrase(tr("Put in %1"), steps.first().name);
    Entry report{
        .round = m_end.fight().clock.round, .tone = Tone::Storyguide, .headline = name + '.'};
    // She has seen them all in the preview, and the file need not hold a line for every fight.
    constexpr qsizetype mostKept = 30;
    const QStringList all = differences();
    for (const QString& difference : all.mid(0, mostKept))
        report.lines << Line{difference};
    if (all.size() > mostKept)
        report.lines << Line{phrase(tr("Further differences: %1."), all.size() - mostKept)};
    return {.name = name,
            .fight = m_end.current.fight,
            .round = report.round,
            .entries = {report},
            .rewrite = Rewrite{m_position, m_oldEnd, steps}};
}

} // namespace parma

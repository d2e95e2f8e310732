#include "desk/desk.h"

#include "model/refusal.h"
#include "rules/condition.h"
#include "rules/repertoire.h"
#include "rules/ruleset.h"

#include <QComboBox>

namespace parma::ui {

Desk::Desk() {
    connect(&referee, &Referee::refused, this, &Desk::complaint);
    connect(&selection, &Selection::picked, this, &Desk::handOverAnswer);
}

void Desk::handOverAnswer(CombatantId who) {
    const auto* asked = referee.interrupted() && referee.dieAsked()
                            ? std::get_if<Check>(&referee.waiting()->action.command())
                            : nullptr;
    const Combatant* magus = fight().find(who);
    if (!asked || asked->kind != CheckKind::Speed || who == asked->by || who == asked->against ||
        !magus || !magus->isMagus() || !isAble(*magus))
        return;
    Check check = *asked;
    check.by = who;
    referee.cancel();
    perform(check);
}

bool Desk::attempt(const std::function<bool()>& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        emit complaint(refusal.reason);
        return false;
    }
}

void Desk::type(const QString& typed, bool forEveryone) {
    // Last, since the referee's next move would clear it.
    if (const QString fault = referee.type(typed, forEveryone); !fault.isEmpty())
        emit complaint(fault);
}

SpellAction Desk::asThingsStand(const SpellAction& action) const {
    return parma::asThingsStand(fight(), action, referee.wouldInterrupt());
}

std::optional<Deed> Desk::aimedDeed() const {
    auto deed = selection.aimedAction();
    auto* spell = deed ? std::get_if<SpellAction>(&*deed) : nullptr;
    if (const SpellAction* held = referee.spellHeld(); spell && held)
        spell->deflects = isDefenceAgainst(*spell, *held);
    const SpellAction* waiting = referee.spellUnderWay();
    if (spell && waiting && referee.waiting()->phase == Referee::Phase::Options)
        if (const auto volley = withCopies(*waiting, *spell))
            return *volley;
    return deed;
}

QList<CombatantId> Desk::targeted() const {
    const auto deed = selection.aim() ? selection.aimedAction() : referee.deedUnderWay();
    return deed ? targetsOf(fight(), *deed) : QList<CombatantId>();
}

void Desk::dropAim() {
    auto deed = aimedDeed();
    const auto aim = selection.aim();
    selection.endAim();
    if (!deed)
        return;
    const bool retargets = aim->retargets;
    auto* action = std::get_if<SpellAction>(&*deed);
    if (!action) {
        selection.setTarget(aim->over);
        referee.propose(*deed);
        return;
    }
    if (action->at.size() > 1)
        selection.setMarked({});
    selection.setTarget(action->at.first());
    if (retargets) {
        action->retargeted = true;
        action->overruled.clear();
        referee.overrule(*action);
    } else {
        referee.propose(*action);
    }
}

void Desk::dropAimOnThing() {
    const auto aim = selection.aim();
    selection.endAim();
    if (const auto* spell =
            aim && !aim->retargets ? std::get_if<SpellAction>(&aim->action) : nullptr) {
        SpellAction action = *spell;
        action.thing = action.thing.value_or(QString());
        referee.propose(action);
    }
}

void Desk::aimByKeyboard(const Deed& action, bool retargets) {
    selection.startAim(action, retargets);
    emit keyboardAimStarted();
}

const Combatant* firstEnemyOf(const Fight& fight, const Combatant* caster) {
    const auto found = std::ranges::find_if(fight.combatants, [&](const Combatant& other) {
        return isAble(other) && (!caster || other.sheet.side != caster->sheet.side);
    });
    return found == fight.combatants.end() ? caster : &*found;
}

void listCombatants(QComboBox* box, const Fight& fight,
                    const std::function<bool(const Combatant&)>& wanted) {
    const QSignalBlocker quiet(box);
    const CombatantId before = combatantOf(box);
    box->clear();
    for (const Combatant& combatant : fight.combatants)
        if (wanted(combatant))
            box->addItem(combatant.name(), static_cast<int>(combatant.id));
    selectCombatant(box, before);
}

CombatantId combatantOf(const QComboBox* box) {
    return CombatantId{box->currentData().toInt()};
}

void selectCombatant(QComboBox* box, CombatantId who) {
    if (const int index = box->findData(static_cast<int>(who)); index >= 0)
        box->setCurrentIndex(index);
}

} // namespace parma::ui

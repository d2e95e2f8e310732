#include "window/commands.h"

#include "editors/editors.h"
#include "model/text.h"
#include "order/turn_links.h"
#include "play/past.h"
#include "rules/attack.h"
#include "rules/condition.h"
#include "rules/groups.h"
#include "rules/modifiers.h"
#include "rules/ruleset.h"
#include "widgets/controls.h"
#include "widgets/keys.h"
#include "window/main_window.h"

#include <QMenu>

#include <QCursor>
#include <algorithm>
#include <span>

namespace parma::ui {
namespace {

void fillWieldMenu(QMenu* menu, Desk& desk) {
    const Combatant* chosen = desk.selection.chosen();
    if (!chosen)
        return;
    for (const Weapon& weapon : weaponsOf(*chosen)) {
        addCheckItem(menu, weapon.name, &weapon == wieldedBy(*chosen), &desk,
                     [&desk, command = Wield{chosen->id, weapon.name}] { desk.perform(command); });
    }
}

} // namespace

void Commands::addChoice(QMenu* menu, const QString& text, const QKeySequence& key,
                         const std::function<void(QMenu*)>& fill,
                         const std::function<bool(const Combatant&)>& applies) {
    addForChosen(
        menu, text, key,
        [this, fill](const Combatant&) {
            const bool pointing = m_window.rect().contains(m_window.mapFromGlobal(QCursor::pos()));
            popUp(&m_window,
                  pointing ? QCursor::pos() : m_window.mapToGlobal(m_window.rect().center()), fill);
        },
        applies);
}

QList<CombatantId> Commands::subjects() const {
    const Selection& selection = m_desk.selection;
    return selection.marked().isEmpty() && selection.chosen() ? QList{selection.chosenId()}
                                                              : selection.marked();
}

bool Commands::woundsGoBySize() const {
    return Ruleset(m_desk.saga().settings).harm.bySize;
}

void Commands::addBodyCommands(QMenu* menu) {
    QAction* lose = addForChosen(menu, {}, tr("Alt+1"), [this](const Combatant& who) {
        if (woundsGoBySize())
            m_desk.perform(Wound{.who = who.id, .grade = Grade::Light});
        else
            m_desk.perform(Adjust{.who = who.id, .body = who.status.body + 1});
    });
    QAction* regain = addForChosen(
        menu, {}, tr("Alt+0"),
        [this](const Combatant& who) {
            if (woundsGoBySize())
                m_desk.perform(
                    Heal{who.id, std::ranges::min(who.status.wounds, {}, &Injury::grade).grade});
            else
                m_desk.perform(Adjust{.who = who.id, .body = std::max(0, who.status.body - 1)});
        },
        [this](const Combatant& who) { return !woundsGoBySize() || !who.status.wounds.isEmpty(); });
    keepUpdated([=, this] {
        const bool bySize = woundsGoBySize();
        lose->setText(bySize ? phrase(tr("Take %1"), woundName(Grade::Light))
                             : tr("Lose a Body level"));

        regain->setText(bySize ? tr("Heal the lightest wound") : tr("Regain a Body level"));
    });
}

void Commands::fillWoundMenu(QMenu* menu) {
    QList<QAction*> graded;
    const auto number = [](Grade grade) { return static_cast<int>(grade) + 1; };
    addBodyCommands(menu);
    QAction* regain = menu->actions().last();
    for (const Grade grade : std::span(allGrades).subspan(1))
        graded << addForChosen(menu, phrase(tr("Take %1"), woundName(grade)),
                               phrase(tr("Alt+%1"), number(grade)),
                               [this, grade](const Combatant& who) {
                                   m_desk.perform(Wound{.who = who.id, .grade = grade});
                               });
    graded << menu->addSeparator();
    menu->addAction(regain); // it moves down, to head the healing
    for (const Grade grade : allGrades)
        graded << addForChosen(
            menu, phrase(tr("Heal %1"), woundName(grade)), phrase(tr("Ctrl+Alt+%1"), number(grade)),
            [this, grade](const Combatant& who) {
                m_desk.perform(Heal{who.id, grade});
            },
            [grade](const Combatant& who) {
                return std::ranges::count(who.status.wounds, grade, &Injury::grade) > 0;
            });
    menu->addSeparator();
    QAction* hazard =
        addForChosen(menu, tr("A &fall or a fire…"), tr("Ctrl+H"), [this](const Combatant&) {
            emit m_desk.slipOpened(hazardSlip(m_desk, subjects()));
            m_desk.selection.setMarked({});
        });
    if constexpr (isMac) // where the system takes Command+H to hide the program
        hazard->setShortcuts({onThisSystem(tr("Alt+H")), hazard->shortcut()});
    keepUpdated([this, graded] {
        for (QAction* action : graded)
            action->setVisible(woundsGoBySize());
    });
}

void Commands::addRecovery(QMenu* menu) {
    QAction* action = add(menu, tr("Reco&ver from wounds…"), tr("Ctrl+Shift+H"), [this] {
        emit m_desk.slipOpened(recoverySlip(m_desk, m_desk.selection.marked()));
        m_desk.selection.setMarked({});
    });
    keepUpdated([this, action] { action->setVisible(woundsGoBySize()); });
}

void Commands::attackAgain(const Combatant& attacker) {
    const auto attack = attackToRepeat(m_desk.session.history(), attacker.id);
    if (!attack) {
        emit m_desk.complaint(
            phrase(tr("%1 has made no attack in this fight. Drag a weapon onto a card."),
                   attacker.name()));
        return;
    }
    const Fight& fight = m_desk.fight();
    const Combatant* target = fight.find(attack->at.who);
    if (target ? isAble(*target) : fight.findGroup(attack->at.group) != nullptr) {
        m_desk.perform(*attack);
        return;
    }
    const auto stillHasWeapon = [&] {
        weaponOf(fight, *attack); // or it refuses
        return true;
    };
    if (!m_desk.attempt(stillHasWeapon))
        return;
    emit m_desk.notice(tr("That target is down or gone. Choose another."));
    m_desk.aimByKeyboard(
        Attack{.by = attack->by, .weapon = attack->weapon, .improvised = attack->improvised});
}

void Commands::fillMeleeMenu(QMenu* menu) {
    addForChosen(menu, tr("&Attack the same target again"), tr("Ctrl+R"),
                 [this](const Combatant& who) { attackAgain(who); });
    addChoice(
        menu, tr("&Wield…"), tr("Ctrl+Shift+W"),
        [this](QMenu* weapons) { fillWieldMenu(weapons, m_desk); },
        [](const Combatant& who) { return !weaponsOf(who).isEmpty(); });
    addChoice(
        menu, tr("&Guard…"), tr("Ctrl+Shift+G"),
        [this](QMenu* others) { fillGuardMenu(others, m_desk); }, isAble);
    addForChosen(menu, tr("&Exert in defence"), tr("Ctrl+Shift+E"), [this](const Combatant& who) {
        m_desk.perform(Exert{fighterAt(m_desk.fight(), who.id)});
    });
    addForChosen(menu, tr("&Disengage"), tr("Ctrl+Shift+D"), [this](const Combatant& who) {
        m_desk.perform(Disengage{m_desk.fight().fighterLedBy(who.id)});
    });
    addForChosen(menu, tr("Disengage and &flee"), tr("Ctrl+Shift+F"), [this](const Combatant& who) {
        m_desk.perform(Disengage{m_desk.fight().fighterLedBy(who.id), true});
    });
    addForChosen(menu, tr("&Mount, or dismount"), {}, [this](const Combatant& who) {
        m_desk.perform(Ride{subjects(), !who.status.riding});
    });
    addForChosen(
        menu, tr("&Let go of a grapple"), {},
        [this](const Combatant& who) { m_desk.perform(LetGo{who.id}); },
        [this](const Combatant& who) {
            return std::ranges::any_of(m_desk.fight().combatants, [&](const Combatant& held) {
                return held.status.heldBy == who.id;
            });
        });
    menu->addSeparator();
    QAction* tactics = add(menu, tr("&Tactics in a rehearsal…"), {},
                           [this] { emit m_desk.slipOpened(tacticsSlip(m_desk)); });
    answers(Request::EditTactics, tactics);
    keepUpdated([this, tactics] { tactics->setEnabled(!m_desk.fight().combatants.isEmpty()); });
}

void Commands::fillGroupMenu(QMenu* menu) {
    const auto inGroup = [this](const Combatant& who) {
        return m_desk.fight().groupOf(who.id) != nullptr;
    };
    add(menu, tr("&Form a group of the marked cards"), tr("Ctrl+G"), [this] {
        const QList<CombatantId> marked = m_desk.selection.gathered();
        if (marked.size() > 1) {
            const Group group = proposedGroup(m_desk.fight(), marked);
            if (m_desk.perform(FormGroup{group})) {
                m_desk.selection.setMarked({});
                m_desk.selection.choose(group.members.first());
            }
        } else if (m_desk.fight().groupOf(m_desk.selection.chosenId())) {
            emit m_desk.requested(Request::EditGroup);
        } else {
            emit m_desk.complaint(withKeyNames(
                tr("Mark two or more cards first: Ctrl+click them, or draw a box round them.")));
        }
    });
    answers(Request::EditGroup,
            addForChosen(
                menu, tr("&Edit the group…"), {},
                [this](const Combatant& who) {
                    emit m_desk.slipOpened(groupSlip(m_desk, *m_desk.fight().groupOf(who.id)));
                },
                inGroup));
    addForChosen(
        menu, tr("&Leave the group"), {},
        [this](const Combatant& who) {
            Group rest = *m_desk.fight().groupOf(who.id);
            rest.members.removeOne(who.id);
            std::stable_partition(
                rest.members.begin(), rest.members.end(),
                [this](CombatantId each) { return isAble(m_desk.fight()[each]); });
            if (rest.leader == who.id)
                rest.leader = CombatantId::None;
            m_desk.perform(rest.members.size() > 1 ? Command(FormGroup{rest})
                                                   : BreakGroup{rest.name});
        },
        inGroup);
    addForChosen(
        menu, tr("&Break up the group"), {},
        [this](const Combatant& who) {
            m_desk.perform(BreakGroup{m_desk.fight().groupOf(who.id)->name});
        },
        inGroup);
}

void Commands::fillTurnMenu(QMenu* menu) {
    addForChosen(menu, tr("&Delay, or step in"), tr("Ctrl+D"), [this](const Combatant& who) {
        m_desk.perform(delayOrStepIn(m_desk.fight(), who.id));
    });
    add(menu, tr("One &initiative for the marked cards"), tr("Ctrl+Shift+I"), [this] {
        if (m_desk.selection.marked().isEmpty())
            emit m_desk.complaint(withKeyNames(
                tr("Mark the cards first: Ctrl+click them, or draw a box round them.")));
        else if (m_desk.perform(RollInitiative{m_desk.selection.gathered(), true}))
            m_desk.selection.setMarked({});
    });
    menu->addSeparator();
    const auto place = [this, menu](const QString& text, Whereabouts where) {
        addForChosen(
            menu, text, {},
            [this, where](const Combatant&) {
                m_desk.perform(SetWhereabouts{subjects(), where});
                m_desk.selection.setMarked({});
            },
            [this, where](const Combatant&) {
                return std::ranges::any_of(subjects(), [&](CombatantId who) {
                    return m_desk.fight()[who].status.whereabouts != where;
                });
            });
    };
    place(tr("Has &fled"), Whereabouts::Fled);
    place(tr("Has &not arrived yet"), Whereabouts::Awaited);
    place(tr("&Arrives, or comes back"), Whereabouts::Present);
}

} // namespace parma::ui

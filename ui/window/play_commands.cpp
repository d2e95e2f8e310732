#include "window/commands.h"

#include "chronicle/chronicle_panel.h"
#include "desk/lending.h"
#include "desk/parma_words.h"
#include "editors/editors.h"
#include "editors/sheet_text_page.h"
#include "help/palette.h"
#include "narrate/wording.h"
#include "play/past.h"
#include "play/roster.h"
#include "players/evening_page.h"
#include "prompt/pages.h"
#include "rules/condition.h"
#include "rules/virtues.h"
#include "theme/words.h"
#include "widgets/keys.h"
#include "window/main_window.h"
#include "window/top_bar.h"
#include "window/workspace.h"

#include <QMenu>

namespace parma::ui {

void Commands::fillEditMenu(QMenu* menu) {
    QAction* undo = add(menu, {}, QKeySequence::Undo, [this] { m_desk.session.undo(); });
    QAction* redo = add(menu, {}, {}, [this] { m_desk.session.redo(); });
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    menu->addSeparator();
    add(menu, tr("&Paste a stat block"), QKeySequence::Paste, [this] { m_files.paste(); });
    add(menu, tr("&Find anything…"), tr("Ctrl+K"),
        [this] { new Palette(m_desk, m_all, &m_window.workspace()); });
    QAction* find =
        add(menu, tr("Find a &spell"), {}, [this] { m_window.workspace().focusSpells(); });
    find->setShortcuts({Qt::Key_Slash, QKeySequence::Find});
    answers(Request::FindSpell, find);
    add(menu, tr("&Keep the spontaneous spell"), tr("Alt+K"),
        [this] { emit m_desk.requested(Request::KeepSpell); });
    add(menu, tr("A spell from o&utside"), tr("Ctrl+Shift+O"), [this] {
        m_desk.selection.choose(CombatantId::None);
        m_window.workspace().focusSpells();
    });
    menu->addSeparator();
    QAction* overrule = add(menu, tr("&Overrule the latest spell or blow…"), tr("Alt+O"), [this] {
        popUp(&m_window, m_window.mapToGlobal(m_window.rect().center()),
              [this](QMenu* outcomes) { fillOutcomeMenu(outcomes, m_desk); });
    });
    QAction* retarget = add(menu, tr("&Retarget the latest spell"), tr("Alt+R"), [this] {
        m_desk.aimByKeyboard(*latestSpell(m_desk.session.history()), true);
    });
    add(menu, tr("&Correct an earlier step…"), tr("Ctrl+E"),
        [this] { emit m_desk.pageOpened(stepsPage(m_desk)); });
    answers(Request::Note, add(menu, tr("Add a &note…"), tr("Alt+N"),
                               [this] { emit m_desk.slipOpened(noteSlip(m_desk)); }));
    menu->addSeparator();
    addChatCommands(menu);
    m_window.alsoInPlayersWindow({undo, redo});

    keepUpdated([=, this] {
        const History& history = m_desk.session.history();
        undo->setText(literal(undoText(m_desk.session)));
        redo->setText(literal(redoText(history)));
        undo->setEnabled(history.toUndo() || m_desk.session.correction());
        redo->setEnabled(history.toRedo());
        overrule->setEnabled(latestSpell(history) || latestBlow(history));
        retarget->setEnabled(latestSpell(history));
    });
}

void Commands::fillFightMenu(QMenu* menu) {
    const auto step = [this, menu](const QString& text, const QKeySequence& key,
                                   const Command& command) {
        return add(menu, text, key, [this, command] { m_desk.perform(command); });
    };
    m_window.alsoInPlayersWindow({step(tr("&Next round"), tr("F9"), EndRound{}),
                                  step(tr("Next &turn"), tr("F8"), NextTurn{})});
    step(tr("Roll &initiative"), tr("Alt+I"), RollInitiative{});
    addBeginCommands(menu);
    menu->addSeparator();
    step(tr("&Sunset or sunrise now"), tr("Ctrl+Shift+U"), PassSun{});
    QMenu* later = menu->addMenu(tr("Time passes"));
    const auto pass = [this, later](const QString& text, PassTime time) {
        add(later, text, {}, [this, time] { m_desk.perform(time); });
    };
    pass(tr("&Two minutes later"), {.minutes = 2});
    pass(tr("T&en minutes later"), {.minutes = 10});
    pass(tr("&Half an hour later"), {.minutes = 30});
    pass(tr("An h&our later"), {.hours = 1});
    pass(tr("Next &morning"), {.untilSunrise = true});
    pass(tr("A &day later"), {.days = 1});
    onlyWith(Feature::RaisingByHand, add(menu, tr("R&aise the party’s Parma"), tr("Ctrl+Shift+R"),
                                         [this] { m_desk.perform(RaiseParma{}); }));
    add(menu, tr("Set the co&untdown to the sun"), tr("Alt+U"),
        [this] { m_window.workspace().topBar().focusCountdown(); });
    answers(Request::EditPlace, add(menu, tr("Ae&gis, aura and title…"), tr("Alt+G"),
                                    [this] { emit m_desk.pageOpened(placePage(m_desk)); }));
    fillFieldMenu(menu->addMenu(tr("Distances")));
    menu->addSeparator();
    step(tr("End the s&cene"), {}, Recover{Recovery::Scene});
    step(tr("End the stor&y"), {}, Recover{Recovery::Story});
    step(tr("&Rest"), {}, Recover{Recovery::Rest});
    addRecovery(menu);
    add(menu, tr("Su&mmary of the evening"), tr("Ctrl+Shift+M"),
        [this] { emit m_desk.pageOpened(eveningPage(m_desk)); });
    menu->addSeparator();
    add(menu, tr("New &fight…"), tr("Ctrl+Shift+N"),
        [this] { emit m_desk.slipOpened(newFightSlip(m_desk, false)); });
    add(menu, tr("&Prepare a fight…"), {},
        [this] { emit m_desk.slipOpened(newFightSlip(m_desk, true)); });
    answers(Request::PickParty,
            add(menu, tr("Pick tonight’s party from the tr&oupe…"), tr("Ctrl+T"),
                [this] { emit m_desk.pageOpened(troupePage(m_desk)); }));
    answers(Request::BringParty, add(menu, tr("&Bring the party"), {}, [this] {
                if (const auto party = partyToBring(m_desk.saga()))
                    m_desk.perform(*party);
                else
                    emit m_desk.complaint(
                        tr("The party is already here, or there is none in another fight."));
            }));
    addLiveMenu(menu, tr("S&witch to"), [this](QMenu* fights) {
        fights->setStyleSheet("QMenu { menu-scrollable: 1 }"); // or its columns leave the screen

        const Saga& saga = m_desk.saga();
        for (int index = 0; index < saga.fights.size(); ++index) {
            addCheckItem(fights, fightTitle(saga.fights[index], index), index == saga.current.fight,
                         this, [this, index] { m_desk.perform(SwitchFight{index + 1}); });
        }
    });
}

void Commands::fillCombatantMenu(QMenu* menu) {
    answers(Request::AddCombatant, add(menu, tr("&Add combatants…"), tr("Alt+A"), [this] {
                emit m_desk.pageOpened(addCombatantPage(m_desk));
            }));
    const auto page = [this, menu](Request request, const QString& text, const QKeySequence& key,
                                   Form* (*make)(Desk&, const Combatant&)) {
        answers(request, addForChosen(menu, text, key, [this, make](const Combatant& who) {
                    emit m_desk.pageOpened(make(m_desk, who));
                }));
    };
    page(Request::EditCombatant, tr("&Edit the sheet…"), tr("F4"), combatantPage);

    addForChosen(menu, tr("Full te&xt and notes"), Qt::Key_F3, [this](const Combatant& who) {
        Workspace& workspace = m_window.workspace();
        if (qobject_cast<SheetTextPage*>(workspace.page()))
            workspace.closePage();
        else
            emit m_desk.pageOpened(new SheetTextPage(m_desk, who));
    });
    page(Request::AddSpell, tr("&Learn a spell, power or item…"), tr("Alt+L"), newSpellPage);
    addForChosen(menu, tr("Add a weapon…"), {},
                 [this](const Combatant&) { emit m_desk.weaponEditRequested({}); });
    page(Request::EditParma, {}, tr("Alt+P"), parmaPage);
    keepUpdated(
        [this] { m_requests[Request::EditParma]->setText(parmaWords(m_desk.resistance()).page); });
    addParmaCommands(menu);
    addShellCommands(menu);
    menu->addSeparator();
    addConditionCommands(menu);
    menu->addSeparator();
    fillMeleeMenu(menu->addMenu(tr("&Combat")));
    fillGroupMenu(menu->addMenu(tr("Gro&up")));
    fillGroundMenu(menu->addMenu(tr("Ground")));
    fillTurnMenu(menu->addMenu(tr("Tur&n")));
    answers(Request::Roll,
            addForChosen(menu, tr("Make a r&oll…"), tr("Ctrl+L"), [this](const Combatant& who) {
                emit m_desk.slipOpened(rollSlip(m_desk, who));
            }));
    menu->addSeparator();
    addForChosen(
        menu, tr("&Move across the Aegis"), tr("Alt+M"),
        [this](const Combatant& who) {
            m_desk.perform(Move{who.id, !who.status.inside});
        },
        [this](const Combatant&) { return m_desk.fight().place.aegis > 0; });
    addSecrecyCommands(menu);
    addForChosen(menu, tr("Rolls own &dice, or roll for me"), tr("Alt+D"),
                 [this](const Combatant& who) {
                     m_desk.perform(Adjust{.who = who.id, .rollForMe = !who.status.rollForMe});
                 });
    addForChosen(menu, tr("&Keep in the roster"), {}, [this](const Combatant& who) {
        if (m_desk.perform(Keep{{.roster = {characterOf(who)}}}))
            emit m_desk.notice(
                phrase(tr("%1 is in the roster, under Add combatants."), who.name()));
    });
    addForChosen(menu, tr("Remo&ve"), {}, [this](const Combatant& who) {
        const QList<CombatantId>& marked = m_desk.selection.marked();
        m_desk.perform(Leave{marked.contains(who.id) ? marked : QList{who.id}});
    })->setShortcuts(removalKeys());
    connect(&m_desk, &Desk::combatantMenuRequested, menu, [this, menu](QPoint global) {
        // The menu of an unmarked card is about him alone.
        if (!m_desk.selection.marked().contains(m_desk.selection.chosenId()))
            m_desk.selection.setMarked({});
        menu->popup(global);
    });
}

void Commands::addShellCommands(QMenu* menu) {
    const QList actions{addLiveMenu(menu, tr("&Touching"),
                                    [this](QMenu* others) {
                                        fillTouchMenu(others, m_desk, m_desk.selection.chosenId());
                                    }),
                        addForChosen(
                            menu, tr("Pause or resume re&building"), tr("Ctrl+Shift+P"),
                            [this](const Combatant& who) {
                                m_desk.perform(SetRebuilding{who.id, who.status.paused});
                            },
                            &Combatant::isMagus),

                        addForChosen(
                            menu, tr("Reveal a lost Re&go Vim shell"), tr("Ctrl+Shift+V"),
                            [this](const Combatant& who) { m_desk.perform(RevealLoss{who.id}); },
                            [](const Combatant& who) {
                                return std::ranges::any_of(who.shells, &Shell::isUnnoticedLoss);
                            })};
    for (QAction* action : actions)
        onlyWith(Feature::Shells, action);
}

void Commands::addParmaCommands(QMenu* menu) {
    onlyWith(Feature::SharedParma,
             addLiveMenu(menu, tr("Share the Parma wi&th"), [this](QMenu* others) {
                 fillLendingMenu(others, m_desk, m_desk.selection.chosenId());
             }));
    onlyWith(Feature::Shells, addLiveMenu(menu, tr("Lend a shell to"), [this](QMenu* others) {
                 fillLendingMenu(others, m_desk, m_desk.selection.chosenId());
             }));

    QAction* raise = addForChosen(
        menu, {}, tr("Ctrl+U"),
        [this](const Combatant& who) { m_desk.perform(RaiseParma{who.id}); },
        [this](const Combatant& who) { return m_desk.resistance().mayRaiseParma(who); });
    keepUpdated([this, raise] { raise->setText(parmaWords(m_desk.resistance()).raise); });
}

void Commands::addConditionCommands(QMenu* menu) {
    const auto slip = [this, menu](const QString& text, const QKeySequence& key,
                                   Form* (*make)(Desk&, const Combatant&)) {
        return addForChosen(menu, text, key, [this, make](const Combatant& who) {
            emit m_desk.slipOpened(make(m_desk, who));
        });
    };
    const auto tire = [this, menu](const QString& text, const QKeySequence& key, int change) {
        addForChosen(menu, text, key, [this, change](const Combatant& who) {
            m_desk.perform(
                Adjust{.who = who.id, .fatigue = std::max(0, who.status.fatigue + change)});
        });
    };
    answers(Request::AddWound, slip(tr("&Wound…"), tr("Alt+W"), woundSlip));
    fillWoundMenu(menu->addMenu(tr("Harm and heal&ing")));
    tire(tr("Lose a Fatigue level"), tr("Alt+T"), 1);
    tire(tr("Regain a Fatigue level"), tr("Ctrl+Shift+T"), -1);
    addLiveMenu(menu, tr("Condition&s"), [this](QMenu* conditions) {
        const Combatant* who = m_desk.selection.chosen();
        for (int index = 0; who && index < conditionCount; ++index) {
            const auto condition = static_cast<Condition>(index);
            const bool has = hasCondition(*who, condition);
            addCheckItem(conditions, conditionName(condition), has, this,
                         [this, command = SetCondition{who->id, condition, !has}] {
                             m_desk.perform(command);
                         });
        }
        conditions->addSeparator();
        for (const Effect& effect : who ? circumstancesOf(who->sheet) : QList<Effect>()) {
            const bool on = std::ranges::count(who->status.effects, effect.name, &Effect::name) > 0;
            const Command command =
                on ? Command(RemoveEffect{who->id, effect.name}) : AddEffect{who->id, effect};
            addCheckItem(conditions, effect.name, on, this,
                         [this, command] { m_desk.perform(command); });
        }
    });
    slip(tr("E&ffects…"), tr("Alt+X"), effectSlip);
    QAction* points = slip({}, {}, overrideSlip);
    keepUpdated([this, points] { points->setText(parmaWords(m_desk.resistance()).setPoints); });
}

} // namespace parma::ui

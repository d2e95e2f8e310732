#include "desk/desk.h"
#include "editors/editors.h"
#include "model/text.h"
#include "rules/condition.h"
#include "rules/distance.h"
#include "widgets/controls.h"
#include "window/commands.h"
#include "window/main_window.h"
#include "window/stage.h"
#include "window/workspace.h"

#include <QMenu>

namespace parma::ui {

namespace {

/// Asks for a number of paces, and performs what `make` makes of it.
void askForPaces(Desk& desk, const QString& title, const QString& caption, int usual,
                 const std::function<Command(int)>& make) {
    auto* paces = new NumberBox(caption, usual, 0);
    emit desk.slipOpened(slipOf(title, captioned(paces), tr("Set"), paces, [&desk, paces, make] {
        return desk.perform(make(paces->value()));
    }));
}

void fillGoalMenu(QMenu* menu, Desk& desk, Pace pace) {
    const Combatant* mover = desk.selection.chosen();
    for (const Combatant& other : desk.fight().combatants)
        if (const double paces = mover ? pacesBetween(*mover, other) : 0;
            !isWithin(paces, pacesOfReach) && isAble(other))
            menu->addAction(
                phrase("%1\t%2", literal(other.name()), pacesText(paces)), &desk,
                [&desk, go = Go{{mover->id}, {{other.id}}, pace}] { desk.perform(go); });
}

} // namespace

void Commands::fillFieldMenu(QMenu* menu) {
    add(menu, tr("&Place the sides…"), {}, [this] {
        askForPaces(m_desk, tr("Place the sides"), tr("Paces between them"), 30,
                    [](int paces) { return Deploy{paces}; });
    });
    const qsizetype always = menu->actions().size();
    answers(Request::NextStage, add(menu, tr("Show the &field, the cards or both"), tr("Alt+J"),
                                    [this] { m_window.workspace().stage().showNext(); }));
    addForChosen(
        menu, tr("Draw the &Aegis round the chosen one…"), {},
        [this](const Combatant& who) {
            const int drawn = m_desk.fight().place.aegisCircle.radius;
            askForPaces(m_desk, phrase(tr("The Aegis, round %1"), who.name()),
                        tr("Its radius in paces; 0 for no circle"), drawn > 0 ? drawn : 10,
                        [centre = *who.status.position](int radius) {
                            return SetPlace{.aegisCircle = Circle{centre, radius}};
                        });
        },
        [this](const Combatant& who) {
            return who.status.position && m_desk.fight().place.aegis > 0;
        });
    const auto scalePicture = [this](const QString& file) {
        const int width = m_desk.fight().place.backdrop.width;
        askForPaces(m_desk, tr("The picture’s scale"), tr("Its width in paces; 0 for no picture"),
                    width > 0 ? width : 150, [file](int paces) {
                        return SetPlace{.backdrop = paces > 0 ? Backdrop{file, paces} : Backdrop{}};
                    });
    };
    add(menu, tr("Put a p&icture behind the field…"), {}, [this, scalePicture] {
        m_files.askForFile(tr("A picture for the field"), tr("Pictures (*.png *.jpg *.jpeg)"),
                           scalePicture);
    });
    QAction* scale = add(menu, tr("&Scale the picture, or remove it…"), {}, [this, scalePicture] {
        scalePicture(m_desk.fight().place.backdrop.file);
    });
    add(menu, tr("F&orget the positions"), {}, [this] { m_desk.perform(Deploy{}); });
    keepUpdated([this, scale, actions = menu->actions().sliced(always)] {
        for (QAction* action : actions)
            action->setVisible(m_desk.fight().hasPositions() &&
                               (action != scale || m_desk.fight().place.backdrop.width > 0));
    });
}

void Commands::fillGroundMenu(QMenu* menu) {
    const auto set = [this](const auto& member, auto value) {
        SetFooting command{subjects()};
        command.*member = value;
        m_desk.perform(command);
    };
    const auto degrees = [this, set](QMenu* choices, auto state, auto member, const auto& nameOf) {
        const Combatant* who = m_desk.selection.chosen();
        for (int degree = 0; who && degree <= static_cast<int>(Cover::NearTotal); ++degree) {
            const auto value =
                static_cast<std::remove_cvref_t<decltype(who->status.*state)>>(degree);
            addCheckItem(choices, withCapital(nameOf(value)), who->status.*state == value, this,
                         [=] { set(member, value); });
        }
    };
    addLiveMenu(menu, tr("&Cover"), [degrees](QMenu* choices) {
        degrees(choices, &Status::cover, &SetFooting::cover, coverName);
    });
    addLiveMenu(menu, tr("C&oncealment"), [degrees](QMenu* choices) {
        degrees(choices, &Status::concealment, &SetFooting::concealment, concealmentName);
    });
    addForChosen(menu, tr("&Higher ground, or not"), {}, [set](const Combatant& who) {
        set(&SetFooting::higherGround, !who.status.higherGround);
    });
    addForChosen(menu, tr("Char&ging, or not"), {},
                 [set](const Combatant& who) { set(&SetFooting::charging, !who.status.charging); });
    const qsizetype always = menu->actions().size();
    const auto isPlaced = [](const Combatant& who) { return who.status.position.has_value(); };
    for (const auto& [text, pace] : {std::pair{tr("&Walk toward…"), Pace::Walk},
                                     {tr("H&urry toward…"), Pace::Hurry},
                                     {tr("&Run toward…"), Pace::Run}})
        addChoice(
            menu, text, pace == Pace::Hurry ? QKeySequence(tr("Ctrl+J")) : QKeySequence(),
            [this, gait = pace](QMenu* goals) { fillGoalMenu(goals, m_desk, gait); }, isPlaced);
    addForChosen(
        menu, tr("&Take off the field"), {},
        [this](const Combatant& who) { m_desk.perform(Put{who.id}); }, isPlaced);
    keepUpdated([this, actions = menu->actions().sliced(always)] {
        for (QAction* action : actions)
            action->setVisible(m_desk.fight().hasPositions());
    });
}

} // namespace parma::ui

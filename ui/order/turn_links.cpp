#include "order/turn_links.h"

#include "model/text.h"
#include "rules/condition.h"
#include "rules/groups.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <algorithm>

namespace parma::ui {
namespace {

class TurnLink : public QAbstractButton {
public:
    TurnLink(const QString& text, const QString& tip) {
        rename(text);
        setToolTip(tip);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
    }

    void rename(const QString& text) {
        setText(text);
        setAccessibleName(text);
    }
    void popUpMenu(const std::function<void(QMenu*)>& fill) {
        popUp(this, mapToGlobal(rect().bottomLeft()), fill);
    }
    QSize sizeHint() const override {
        return {static_cast<int>(textWidth(text(), bodyFont(12))) + px(6), px(22)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const bool lit = isEnabled() && (underMouse() || hasFocus());
        QFont font = bodyFont(12);
        font.setUnderline(lit);
        const QColor ink = lit ? theme().gold : theme().muted;
        paintText(painter, rect(), text(), font, isEnabled() ? ink : faded(ink, 0.5),
                  Qt::AlignHCenter);
    }
    void keyPressEvent(QKeyEvent* event) override {
        if (isEnter(event))
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }
};

void fillDisengageMenu(QMenu* menu, Desk& desk) {
    const Fighter by = desk.fight().fighterLedBy(desk.selection.chosenId());
    menu->addAction(tr("Disengage and flee"), &desk, [&desk, by] {
        desk.perform(Disengage{by, true});
    });
    menu->addAction(tr("Disengage and stay"), &desk, [&desk, by] { desk.perform(Disengage{by}); });
}

} // namespace

QWidget* turnLinks(Desk& desk) {
    auto* guard =
        new TurnLink(tr("Guard"), withKey(tr("Take the blows aimed at another"), "Ctrl+Shift+G"));
    auto* disengage =
        new TurnLink(tr("Disengage"), withKey(tr("Roll a defence to get away"), "Ctrl+Shift+D"));
    auto* delay = new TurnLink(tr("Delay"), withKey(tr("Hold back, and step in later"), "Ctrl+D"));
    auto* roll = new TurnLink(tr("Roll…"), withKey(tr("A stress or simple roll"), "Ctrl+L"));
    roll->setAccessibleName(tr("Make a roll"));
    const auto dot = [] { return mutedLabel("·"); };
    QWidget* links =
        holding(row({guard, dot(), disengage, dot(), delay, dot(), roll, Stretch{}}, 1));

    const auto onClick = [links](TurnLink* link, const std::function<void()>& act) {
        QObject::connect(link, &TurnLink::clicked, links, act);
    };
    onClick(guard,
            [&desk, guard] { guard->popUpMenu([&](QMenu* menu) { fillGuardMenu(menu, desk); }); });
    onClick(disengage, [&desk, disengage] {
        disengage->popUpMenu([&](QMenu* menu) { fillDisengageMenu(menu, desk); });
    });
    onClick(delay,
            [&desk] { desk.perform(delayOrStepIn(desk.fight(), desk.selection.chosenId())); });
    onClick(roll, [&desk] { emit desk.requested(Request::Roll); });

    const auto update = [=, &desk] {
        const Combatant* chosen = desk.selection.chosen();
        for (TurnLink* link : {guard, disengage, delay})
            link->setEnabled(chosen && isAble(*chosen));
        roll->setEnabled(chosen != nullptr);
        delay->rename(chosen && turnTakerFor(desk.fight(), chosen->id).status.delaying
                          ? tr("Step in")
                          : tr("Delay"));
    };
    QObject::connect(&desk.selection, &Selection::changed, links, update);
    update();
    return links;
}

const Combatant& turnTakerFor(const Fight& fight, CombatantId who) {
    return fight[fight.vanguardOf(fighterAt(fight, who))];
}

Command delayOrStepIn(const Fight& fight, CombatantId who) {
    const Combatant& taker = turnTakerFor(fight, who);
    if (taker.status.delaying)
        return StepIn{taker.id};
    return Delay{taker.id};
}

QList<CombatantId> guardable(const Fight& fight, const Fighter& guard) {
    const Group* group = fight.findGroup(guard.group);
    QList<CombatantId> others;
    for (const Combatant& each : fight.combatants)
        if (group ? !group->members.contains(each.id) : each.id != guard.who)
            others << each.id;
    const Side side = fight[fight.vanguardOf(guard)].sheet.side;
    std::stable_partition(others.begin(), others.end(),
                          [&](CombatantId who) { return fight[who].sheet.side == side; });
    return others;
}

void fillGuardMenu(QMenu* menu, Desk& desk) {
    const Fight& fight = desk.fight();
    const Combatant* chosen = desk.selection.chosen();
    if (!chosen)
        return;
    const Fighter guard = fighterAt(fight, chosen->id);
    const Group* group = fight.findGroup(guard.group);
    const CombatantId guarded = group ? group->guarding : chosen->status.guarding;
    const auto offer = [&](const QString& name, CombatantId who) {
        addCheckItem(menu, name, who == guarded, &desk, [&desk, guard, who, guarded] {
            if (who != guarded)
                desk.perform(Guard{guard, who});
        });
    };
    for (const CombatantId who : guardable(fight, guard))
        offer(fight[who].name(), who);
    menu->addSeparator();
    offer(tr("Nobody"), CombatantId::None);
}

} // namespace parma::ui

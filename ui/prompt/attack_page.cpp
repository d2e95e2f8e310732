#include "prompt/pages.h"

#include "model/refusal.h"
#include "prompt/deed_page.h"
#include "rules/distance.h"
#include "rules/repertoire.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace parma::ui {
namespace {

/// The first die is asked for at the drop, so that the options cost a plain blow nothing.
class AttackPage final : public DeedPage {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::AttackPage)

public:
    AttackPage(Desk& desk, Attack attack);

private:
    QLayout* manners();
    QLayout* modifiers();
    QList<Piece> choicesOfWho();
    QPushButton* toggle(const QString& text, Qt::Key key, bool on,
                        const std::function<void(bool)>& set);
    void setManner(Manner manner);
    void revise() override;
    void send() override;

    Desk& m_desk;
    Attack m_attack;
    Weapon m_weapon;
    bool m_rolledForBoth = false;
    QLineEdit* m_dice = answerField(tr("Dice"), {});
    QLabel* m_title = wrapped(strongLabel());
    QLabel* m_whose = mutedLabel();
    QLabel* m_totals = wrapped(mutedLabel());
    NumberBox* m_modifier = nullptr;
    QPushButton* m_scuffle = nullptr;
    QPushButton* m_grapple = nullptr;
    QPushButton* m_trip = nullptr;
    QPushButton* m_disarm = nullptr;
};

AttackPage::AttackPage(Desk& desk, Attack attack) : m_desk(desk), m_attack(std::move(attack)) {
    try {
        m_weapon = weaponOf(desk.fight(), m_attack);
    } catch (const Refusal&) {
        // The line of totals gives the reason.
    }
    connect(m_dice, &QLineEdit::returnPressed, this, &AttackPage::send);
    // A step from a scenario may have its totals in the blow itself.
    connect(m_dice, &QLineEdit::textChanged, this, [this, given = m_attack](const QString& typed) {
        const qsizetype numbers = typed.simplified().split(' ', Qt::SkipEmptyParts).size();
        m_attack.attackTotal = numbers > 0 ? std::nullopt : given.attackTotal;
        m_attack.defenceTotal = numbers > 1 ? std::nullopt : given.defenceTotal;
        m_desk.referee.revise(m_attack);
    });
    QLabel* reading = wrapped(mutedLabel());
    reading->hide();
    showReading(desk, m_dice, reading, [this] { return m_rolledForBoth; });
    QList<Piece> pieces{m_title,   m_totals,   reading, column({m_whose, m_dice}, 1),
                        manners(), modifiers()};
    setLayout(column(pieces << choicesOfWho() << footer(desk), 5));
    setFocusProxy(m_dice);
    revise();
}

QPushButton* AttackPage::toggle(const QString& text, Qt::Key key, bool on,
                                const std::function<void(bool)>& set) {
    QPushButton* made = onKey(key, button(text, [] {}));
    made->setCheckable(true);
    made->setChecked(on);
    const auto mark = [made] {
        made->setProperty("primary", made->isChecked());
        made->update();
    };
    connect(made, &QPushButton::toggled, this, mark);
    connect(made, &QPushButton::clicked, this, [this, set](bool checked) {
        set(checked);
        revise();
    });
    mark();
    return made;
}

void AttackPage::setManner(Manner manner) {
    m_attack.manner = manner;
    m_scuffle->setChecked(manner == Manner::Scuffle);
    m_grapple->setChecked(manner == Manner::Grapple);
    m_trip->setChecked(manner == Manner::Trip);
    m_disarm->setChecked(manner == Manner::Disarm);
}

QLayout* AttackPage::manners() {
    QPushButton* exert =
        toggle(tr("Exert"), Qt::Key_E, m_attack.exert, [this](bool on) { m_attack.exert = on; });
    exert->setToolTip(
        phrase(withKeyNames(tr("Adds Ability %1, for a Fatigue level (Alt+E)")), m_weapon.ability));
    m_scuffle = toggle(tr("Scuffle"), Qt::Key_S, m_attack.manner == Manner::Scuffle,
                       [this](bool on) { setManner(on ? Manner::Scuffle : Manner::Blow); });
    m_scuffle->setToolTip(withKeyNames(tr("It costs Fatigue in place of wounds (Alt+S)")));
    m_grapple = toggle(tr("Grapple"), Qt::Key_G, m_attack.manner == Manner::Grapple,
                       [this](bool on) { setManner(on ? Manner::Grapple : Manner::Blow); });
    m_grapple->setToolTip(withKeyNames(tr("It takes a hold, or loosens one (Alt+G)")));
    m_trip = toggle(tr("Trip"), Qt::Key_T, m_attack.manner == Manner::Trip,
                    [this](bool on) { setManner(on ? Manner::Trip : Manner::Blow); });
    m_trip->setToolTip(withKeyNames(tr("An advantage of 3 leaves the target prone (Alt+T)")));
    m_disarm = toggle(tr("Disarm"), Qt::Key_I, m_attack.manner == Manner::Disarm,
                      [this](bool on) { setManner(on ? Manner::Disarm : Manner::Blow); });
    m_disarm->setToolTip(withKeyNames(tr("An advantage of 9 disarms the target (Alt+I)")));
    const Fight& fight = m_desk.fight();
    const double paces = pacesTo(fight, fight[fight.vanguardOf(m_attack.by)], m_attack.at);
    QList<Piece> pieces{Grow{exert}};
    if (!isWithin(paces, pacesOfReach) &&
        canCharge(fight[fight.vanguardOf(m_attack.by)], m_weapon)) {
        QPushButton* charge = toggle(tr("Charge"), Qt::Key_C, m_attack.charge,
                                     [this](bool on) { m_attack.charge = on; });
        charge->setToolTip(withKeyNames(
            tr("A run and the blow in one, with the Ability added, for a Fatigue level (Alt+C)")));
        exert->setParent(this);
        exert->hide();
        pieces = {Grow{charge}};
    }
    if (m_weapon.missile && (paces == 0 || incrementOf(m_weapon) == 0)) {
        QPushButton* range = onKey(
            Qt::Key_R, button(phrase(tr("Range %1"), signedText(penaltyForRangeIncrement)), [this] {
                m_modifier->setValue(m_modifier->value() + penaltyForRangeIncrement);
            }));
        range->setToolTip(
            withKeyNames(tr("Once for each range increment after the first (Alt+R)")));
        pieces << Grow{range};
    }
    pieces << Grow{m_scuffle} << Grow{m_grapple};
    QWidget* rare = holding(row({Grow{m_trip}, Grow{m_disarm}}, 4));
    rare->setParent(this);
    rare->setVisible(manoeuvreOf(m_attack.manner).has_value());
    for (const QPushButton* each : {m_trip, m_disarm})
        connect(each, &QPushButton::clicked, rare, &QWidget::show);
    if (m_weapon.missile) {
        for (QPushButton* close : {m_grapple, m_trip, m_disarm}) {
            close->hide(); // never show(): with no parent yet, it would open as a window
            close->setEnabled(false);
        }
    } else {
        QPushButton* more =
            onKey(Qt::Key_M, button("…", [rare] { rare->setVisible(rare->isHidden()); }));
        more->setAccessibleName(tr("Trip or disarm"));
        more->setToolTip(withKeyNames(tr("Trip or disarm (Alt+M)")));
        more->setFixedWidth(px(30));
        pieces << more;
    }
    QCheckBox* blunted = tickFor(
        phrase(tr("With a real weapon: %1, and no bonus"),
               signedText(penaltyForScufflingWithWeapon)),
        false, [this, original = m_attack.improvised](bool on) {
            const Fight& now = m_desk.fight();
            m_attack.improvised =
                on ? bluntedForScuffle(m_weapon, now[now.vanguardOf(m_attack.by)].sheet) : original;
        });
    blunted->setToolTip(tr("The damage is Strength alone"));
    blunted->hide();
    connect(m_scuffle, &QPushButton::toggled, blunted, [blunted](bool on) {
        blunted->setChecked(false);
        blunted->setVisible(on);
    });
    return column({row(pieces, 4), rare, blunted}, 3);
}

QLayout* AttackPage::modifiers() {
    m_modifier = numberFor(tr("Attack +"), m_attack.modifier);
    return captionedGrid({m_modifier, numberFor(tr("Defence +"), m_attack.defenceModifier),
                          numberFor(tr("Botch +"), m_attack.botchDice)},
                         3);
}

QList<Piece> AttackPage::choicesOfWho() {
    const Fight& fight = m_desk.fight();
    QList<Piece> boxes;
    const auto offer = [&](const QString& text, bool on, const std::function<void(bool)>& set) {
        QCheckBox* box = tickFor(text, on, set);
        box->setMinimumWidth(1);
        boxes << box;
    };
    if (const Group* group = fight.findGroup(m_attack.by.group))
        offer(phrase(tr("%1 attacks alone"), fight[group->members.first()].name()), false,
              [this, all = m_attack.by, one = group->members.first()](bool on) {
                  m_attack.by = on ? Fighter{one} : all;
              });
    if (const Combatant* member = m_desk.selection.target();
        member && fight.groupOf(member->id) && fight.groupOf(member->id)->name == m_attack.at.group)
        offer(phrase(tr("At %1 alone"), member->name()), false,
              [this, all = m_attack.at, one = member->id](bool on) {
                  m_attack.at = on ? Fighter{one} : all;
              });
    if (m_attack.at.group.isEmpty() && guardOf(fight, m_attack.at.who))
        offer(tr("It gets past the guard"), m_attack.pastGuard,
              [this](bool on) { m_attack.pastGuard = on; });
    return boxes;
}

void AttackPage::revise() {
    const Fight& fight = m_desk.fight();
    setAccessibleName(actionTitle(fight, m_attack));
    m_title->setText(accessibleName());
    try {
        const AttackPlan plan = planAttack(fight, m_desk.saga().settings, m_attack);
        const CombatPlan& defence = (plan.guard ? *plan.guard : plan.target).defence;
        const QString attack = signedText(plan.attack.terms.sum());
        m_totals->setText(defence.helpless
                              ? phrase(tr("Attack %1 against someone who is down"), attack)
                              : phrase(tr("Attack %1 against %2’s defence %3"), attack,
                                       fight[defence.roller].name(),
                                       signedText(defence.terms.sum())));
        const bool attackerRolls = !fight[plan.attack.roller].status.rollForMe;
        const bool defenderRolls = !fight[defence.roller].status.rollForMe && !defence.helpless;
        m_whose->setText(phrase(attackerRolls ? tr("%1’s attack die") : tr("%1’s defence die"),
                                fight[attackerRolls ? plan.attack.roller : defence.roller].name()));
        m_whose->setVisible(attackerRolls || defenderRolls);
        m_dice->setPlaceholderText(attackerRolls && defenderRolls
                                       ? tr("Dice, “6 3”, or totals, “15 12”")
                                       : tr("The die, or the total"));
        m_rolledForBoth = !attackerRolls && !defenderRolls;
        if (m_rolledForBoth)
            m_dice->setPlaceholderText(tr("Enter rolls for both"));
        else if (m_desk.seating.seatOf(attackerRolls ? plan.attack.roller : defence.roller))
            m_dice->setPlaceholderText(tr("Enter asks the phone"));
        if (m_desk.session.correction())
            m_dice->setPlaceholderText(tr("Enter keeps the dice"));
    } catch (const Refusal& refusal) {
        m_totals->setText(refusal.reason);
    }
    m_desk.referee.revise(m_attack);
}

void AttackPage::send() {
    Desk& desk = m_desk; // this page is replaced as soon as the attack goes on
    const QString typed = m_dice->text().trimmed();
    const Referee::Moment start = desk.referee.moment();
    if (typed.isEmpty()) {
        const bool rolls = !desk.session.correction();
        desk.referee.proceed();
        const DieQuestion* die = desk.referee.dieAsked();
        if (rolls && desk.referee.moment() == start && die && !desk.seating.seatOf(die->roll.by))
            desk.referee.roll(false);
    } else {
        desk.type(typed, m_rolledForBoth);
    }
}

} // namespace

QWidget* optionsPage(Desk& desk, const Attack& attack) {
    return new AttackPage(desk, attack);
}

} // namespace parma::ui

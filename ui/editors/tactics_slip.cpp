#include "editors/editors.h"
#include "editors/field_kinds.h"

#include "model/text.h"
#include "narrate/wording.h"
#include "rehearsal/arsenal.h"

#include "rules/ruleset.h"
#include "theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVariant>

#include <algorithm>
#include <utility>

namespace parma::ui {
namespace {

using Company = QList<CombatantId>;

/// The weapons, spells and powers that every one of them has.
QStringList sharedArsenal(const Saga& saga, const Company& company) {
    const Ruleset rules(saga.settings);
    QStringList shared;
    for (const CombatantId who : company) {
        QStringList own;
        for (const Action& action : arsenalOf(saga.fight(), rules, saga.fight()[who]))
            if (const QString name = nameInArsenal(action);
                !name.isEmpty() && (who == company.first() || shared.contains(name)))
                own << name;
        shared = own;
    }
    shared.removeDuplicates();
    return shared;
}

/// Where they differ, it has the default.
Tactics sharedTactics(const Fight& fight, const Company& company) {
    Tactics shared = fight[company.first()].status.tactics;
    for (const CombatantId who : company) {
        const auto agree = [&](auto field) {
            if (shared.*field != fight[who].status.tactics.*field)
                shared.*field = Tactics{}.*field;
        };
        agree(&Tactics::favourite);
        agree(&Tactics::target);
        agree(&Tactics::exerts);
        agree(&Tactics::vis);
        agree(&Tactics::fleesAt);
        agree(&Tactics::plays);
    }
    return shared;
}

class TacticsSlip : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::TacticsSlip)

public:
    explicit TacticsSlip(Desk& desk);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Company selected() const;
    void refresh();
    void listCompanies();
    void showTactics();
    void setTactics(const Tactics& tactics);
    void setAsShown();

    Desk& m_desk;
    Company m_selected;
    Company m_company;        ///< whose tactics are shown
    QList<Company> m_offered; ///< one for each item of `m_whom`
    QComboBox* m_whom = choiceBox(tr("Whose tactics"), {});
    QComboBox* m_favourite = choiceBox(tr("Favourite action"), {});
    QComboBox* m_target = choiceBox(tr("Favourite target"), {});
    QComboBox* m_flees = choiceBox(tr("Flees"), {});
    QComboBox* m_plays =
        optionalBox(tr("Plays"), tr("As the side does"), {tr("Cleverly"), tr("Simply")});
    NumberBox* m_vis = new NumberBox(tr("Pawns of vis a spell"), 0, 0);
    QWidget* m_visField = holding(row({mutedLabel(tr("Vis a spell")), m_vis}));
    QCheckBox* m_exerts = checkBox(tr("May exert"));
    QLabel* m_differ =
        wrapped(mutedLabel(tr("Their tactics differ. A change gives these to all.")));
    QLabel* m_having = wrapped(mutedLabel());
    QPushButton* m_reset = button(tr("Use the default"), [this] { setTactics({}); });
};

TacticsSlip::TacticsSlip(Desk& desk) : m_desk(desk) {
    setAccessibleName(tr("Tactics in a rehearsal"));
    QLabel* usual =
        wrapped(mutedLabel(tr("Clever play weighs all that the rules allow. Simple play takes "
                              "whatever harms most, and suits beasts and rabble.")));
    setColour(m_differ, theme().gold);
    setLayout(column({strongLabel(accessibleName()), usual, m_whom, m_differ,
                      captionedGrid({m_plays, m_favourite, m_target, m_flees}, 2),
                      row({m_exerts, Stretch{}, m_visField}), m_having,
                      row({m_reset, Stretch{}, button(tr("Close"), [this] { emit closed(); })})}));
    startAt(m_whom);

    connect(m_whom, &QComboBox::activated, this, [this](int index) {
        m_company = m_offered.at(index);
        showTactics();
    });
    for (QComboBox* box : {m_favourite, m_target, m_flees, m_plays}) {
        box->installEventFilter(this);
        connect(box, &QComboBox::activated, this, &TacticsSlip::setAsShown);
    }
    connect(m_exerts, &QCheckBox::clicked, this, &TacticsSlip::setAsShown);
    m_vis->setKeyboardTracking(false);
    connect(m_vis, &QSpinBox::valueChanged, this, &TacticsSlip::setAsShown);
    connect(&desk.selection, &Selection::changed, this, &TacticsSlip::refresh);
    refresh();
}

/// A closed box would pick an item by a typed letter or a passing wheel, and so make a step.
bool TacticsSlip::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::Wheel ||
           (event->type() == QEvent::KeyPress && isPlainLetter(static_cast<QKeyEvent*>(event)));
}

/// A vanguard stands for his group, so that whoever takes his place fights on in the same way.
Company TacticsSlip::selected() const {
    const Selection& selection = m_desk.selection;
    if (!selection.marked().isEmpty() || !selection.chosen())
        return selection.marked();
    const Group* group = m_desk.fight().groupOf(selection.chosenId());
    return group && group->members.first() == selection.chosenId() ? group->members
                                                                   : Company{selection.chosenId()};
}

void TacticsSlip::refresh() {
    const Fight& fight = m_desk.fight();
    if (fight.combatants.isEmpty()) {
        emit closed();
        return;
    }
    if (const Company now = selected(); std::exchange(m_selected, now) != now && !now.isEmpty())
        m_company = now;
    m_company.removeIf([&](CombatantId who) { return !fight.find(who); });
    if (m_company.isEmpty())
        m_company = {fight.combatants.first().id};
    listCompanies();
    showTactics();
}

void TacticsSlip::listCompanies() {
    const Fight& fight = m_desk.fight();
    m_whom->clear();
    m_offered.clear();
    const auto offer = [this](const QString& name, const Company& company) {
        if (company.isEmpty() || m_offered.contains(company))
            return;
        m_whom->addItem(name);
        m_offered << company;
    };
    Company party;
    Company foes;
    Company having;
    for (const Combatant& each : fight.combatants) {
        (each.sheet.side == Side::Party ? party : foes) << each.id;
        if (each.status.tactics != Tactics{})
            having << each.id;
        offer(having.contains(each.id) ? phrase(tr("%1 (has tactics)"), each.name()) : each.name(),
              {each.id});
    }
    for (const Group& group : fight.groups)
        offer(phrase(tr("%1 (the group)"), group.name), group.members);
    offer(tr("The whole party"), party);
    offer(tr("All the foes"), foes);
    offer(namesText(fight, m_company), m_company);
    m_whom->setCurrentIndex(static_cast<int>(m_offered.indexOf(m_company)));

    m_having->setText(having.isEmpty() ? tr("Everyone fights by the default.")
                                       : phrase(tr("With tactics: %1."), namesText(fight, having)));
}

void TacticsSlip::showTactics() {
    const Fight& fight = m_desk.fight();
    const Tactics tactics = sharedTactics(fight, m_company);
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(m_company, [&](CombatantId who) { return holds(fight[who]); });
    };
    // What a file or an earlier sheet has set stays on show, though it is not offered.
    const auto choose = [](QComboBox* box, const QVariant& value, const QString& text) {
        if (box->findData(value) < 0)
            box->addItem(text, value);
        box->setCurrentIndex(box->findData(value));
    };

    m_favourite->clear();
    m_favourite->addItem(tr("Whatever is best"), QString(""));
    for (const QString& name : sharedArsenal(m_desk.saga(), m_company))
        m_favourite->addItem(name, name);
    choose(m_favourite, tactics.favourite, tactics.favourite);

    m_target->clear();
    m_target->addItem(tr("Anyone"), static_cast<int>(CombatantId::None));
    for (const Combatant& foe : fight.combatants)
        if (all([&](const Combatant& each) { return each.sheet.side != foe.sheet.side; }))
            m_target->addItem(foe.name(), static_cast<int>(foe.id));
    selectCombatant(m_target, tactics.target);

    const auto fleeing = [](int point) { return phrase(tr("At penalty %1"), signedText(-point)); };
    constexpr int worstOffered = 10;
    m_flees->clear();
    m_flees->addItem(tr("Never"), 0);
    for (int point = 1; point <= worstOffered; ++point)
        m_flees->addItem(fleeing(point), point);
    choose(m_flees, tactics.fleesAt, fleeing(tactics.fleesAt));

    showOptional(m_plays, tactics.plays);
    m_exerts->setChecked(tactics.exerts);
    m_vis->showValue(tactics.vis);
    m_visField->setVisible(all([](const Combatant& each) { return each.isMagus(); }));
    m_differ->setVisible(
        !all([&](const Combatant& each) { return each.status.tactics == tactics; }));
}

void TacticsSlip::setTactics(const Tactics& tactics) {
    const bool changes = std::ranges::any_of(
        m_company, [&](CombatantId who) { return m_desk.fight()[who].status.tactics != tactics; });
    if (changes && !m_desk.perform(SetTactics{m_company, tactics}))
        showTactics();
}

void TacticsSlip::setAsShown() {
    setTactics({.favourite = m_favourite->currentData().toString(),
                .target = combatantOf(m_target),
                .exerts = m_exerts->isChecked(),
                .vis = m_vis->value(),
                .fleesAt = m_flees->currentData().toInt(),
                .plays = optionalIn<Play>(m_plays)});
}

} // namespace

Form* tacticsSlip(Desk& desk) {
    return new TacticsSlip(desk);
}

} // namespace parma::ui

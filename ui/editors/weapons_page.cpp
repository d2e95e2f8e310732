#include "editors/editors.h"
#include "editors/field_kinds.h"
#include "import/weapon_kinds.h"
#include "rules/weapon_line.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/row_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace parma::ui {
namespace {

/// His Combat lines. Their totals are typed as printed, or worked out.
class WeaponsPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::WeaponsPage)

public:
    WeaponsPage(Desk& desk, const Combatant& wielder, const QString& weapon);

private:
    enum class Use { Melee, Missile, Defence };

    QLayout* fields();
    void list(int current);
    void showWeapon();
    void readFields();
    void add();
    void remove();
    bool save();

    Desk& m_desk;
    CombatantId m_who;
    Sheet m_sheet;
    bool m_showing = false;
    RowList* m_list = new RowList(tr("Weapons"), RowList::Height::Tall);
    QWidget* m_fields = nullptr;
    QWidget* m_workings = nullptr;
    QCheckBox* m_workOut = checkBox(tr("Work the totals out from characteristics and Ability"));
    QLineEdit* m_name = textField(tr("Name"));
    QComboBox* m_use =
        choiceBox(tr("Used for"), {tr("Melee"), tr("Missiles"), tr("Defence alone")});
    QComboBox* m_form = optionalArtBox(tr("Made of"), tr("Not stated"), Art::An, Art::Vi);
    QCheckBox* m_magical = checkBox(tr("Magical: a hit must also cross magic resistance"));
    QCheckBox* m_mounted = checkBox(tr("Mounted, with Ride counted"));
    NumberBox* m_initiative = new NumberBox(tr("Initiative"));
    NumberBox* m_attack = new NumberBox(tr("Attack"));
    NumberBox* m_defence = new NumberBox(tr("Defence"));
    NumberBox* m_damage = new NumberBox(tr("Damage"));
    NumberBox* m_missileDefence = new NumberBox(tr("Against missiles"));
    NumberBox* m_ability = new NumberBox(tr("Ability"), 0, 0);
    NumberBox* m_ownInitiative = new NumberBox(tr("Weapon’s Init"));
    NumberBox* m_ownAttack = new NumberBox(tr("Weapon’s Atk"));
    NumberBox* m_ownDefence = new NumberBox(tr("Weapon’s Dfn"));
    NumberBox* m_ownDamage = new NumberBox(tr("Weapon’s Dam"));
    NumberBox* m_shield = new NumberBox(tr("Shield’s Dfn"), 0, 0);
    NumberBox* m_strength = new NumberBox(tr("Strength"), m_sheet.strength);
    NumberBox* m_dexterity = new NumberBox(tr("Dexterity"), m_sheet.dexterity);
    NumberBox* m_quickness = new NumberBox(tr("Quickness"), m_sheet.quickness);
    NumberBox* m_encumbrance = new NumberBox(tr("Encumbrance"), m_sheet.encumbrance);
};

WeaponsPage::WeaponsPage(Desk& desk, const Combatant& wielder, const QString& weapon)
    : m_desk(desk), m_who(wielder.id), m_sheet(wielder.sheet) {
    m_fields = holding(fields());
    QWidget* left =
        holding(column({Grow{m_list}, row({button(tr("Another"), [this] { add(); }),
                                           button(tr("Remove"), [this] { remove(); })})}));
    left->setFixedWidth(px(210));
    layOutPage(phrase(tr("%1’s weapons"), wielder.name()), row({left, Grow{m_fields}}, 16),
               tr("Save"));
    onAccept([this] { return save(); });
    startAt(m_name);

    connect(m_list, &QListWidget::currentRowChanged, this, &WeaponsPage::showWeapon);
    connect(m_name, &QLineEdit::textEdited, this, &WeaponsPage::readFields);
    for (QComboBox* box : {m_use, m_form})
        connect(box, &QComboBox::currentIndexChanged, this, &WeaponsPage::readFields);
    for (QCheckBox* box : {m_magical, m_mounted, m_workOut})
        connect(box, &QCheckBox::toggled, this, &WeaponsPage::readFields);
    for (QSpinBox* box : m_fields->findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &WeaponsPage::readFields);

    const auto named = std::ranges::find(m_sheet.weapons, weapon, &Weapon::name);
    if (named == m_sheet.weapons.end())
        add();
    else
        list(static_cast<int>(named - m_sheet.weapons.begin()));
}

QLayout* WeaponsPage::fields() {
    m_use->setMinimumContentsLength(11);
    m_form->setMinimumContentsLength(9);
    m_workings =
        holding(captionedGrid({m_strength, m_dexterity, m_quickness, m_encumbrance, m_shield,
                               m_ownInitiative, m_ownAttack, m_ownDefence, m_ownDamage},
                              5));
    return column(
        {row({Grow{captioned(m_name)}, captioned(m_use), captioned(m_form)}, 8),
         captionedGrid({m_initiative, m_attack, m_defence, m_damage, m_missileDefence, m_ability},
                       6),
         row({m_magical, m_mounted, Stretch{}}, 16), m_workOut, m_workings, Stretch{}},
        10);
}

void WeaponsPage::list(int current) {
    QList<Row> rows;
    for (const Weapon& weapon : std::as_const(m_sheet.weapons))
        rows << Row{.title = weapon.name,
                    .detail = summary(weapon),
                    .trailing = weapon.attack ? signedText(*weapon.attack) : QString()};
    const QSignalBlocker quiet(m_list);
    m_list->setRows(rows);
    m_list->setCurrentRow(current);
    showWeapon();
}

void WeaponsPage::showWeapon() {
    m_fields->setEnabled(!m_sheet.weapons.isEmpty());
    const Weapon weapon = m_sheet.weapons.value(m_list->currentRow());
    const WeaponFigures figures = figuresBehind(weapon, m_sheet);
    m_showing = true;
    if (m_name->text().trimmed() != weapon.name)
        m_name->setText(weapon.name);
    const Use use = weapon.missile ? Use::Missile : Use::Melee;
    m_use->setCurrentIndex(static_cast<int>(weapon.attack ? use : Use::Defence));
    showArt(m_form, weapon.form);
    m_magical->setChecked(weapon.magical);
    m_mounted->setChecked(weapon.mounted);
    for (const auto& [box, value] :
         {std::pair{m_initiative, weapon.initiative},
          {m_attack, weapon.attack.value_or(m_attack->value())},
          {m_defence, weapon.defence},
          {m_damage, weapon.damage},
          {m_missileDefence, weapon.missileDefence.value_or(weapon.defence)},
          {m_ability, weapon.ability},
          {m_ownInitiative, figures.initiative},
          {m_ownAttack, figures.attack},
          {m_ownDefence, figures.defence},
          {m_ownDamage, figures.damage},
          {m_shield, figures.shield}})
        if (box->value() != value) // or the number being typed would be rewritten
            box->showValue(value);
    const bool typed = !m_workOut->isChecked();
    m_workings->setVisible(!typed);
    for (NumberBox* box : {m_initiative, m_defence, m_missileDefence})
        box->setEnabled(typed);
    for (NumberBox* box : {m_attack, m_damage})
        box->setEnabled(typed && weapon.attack);
    m_showing = false;
}

void WeaponsPage::readFields() {
    const int current = m_list->currentRow();
    if (m_showing || current < 0)
        return;
    Weapon& weapon = m_sheet.weapons[current];
    const bool missilesApart = weapon.missileDefence || m_missileDefence->value() != weapon.defence;
    // Until she types a figure of her own, it follows from the weapon's name and Defence.
    const bool missilesFollow =
        m_missileDefence->value() == weapon.missileDefence.value_or(weapon.defence) &&
        weapon.missileDefence == likelyMissileDefence(weapon, m_sheet.quickness);
    const auto use = chosen<Use>(m_use);
    weapon = {.name = m_name->text().trimmed(),
              .initiative = m_initiative->value(),
              .attack = use == Use::Defence ? std::nullopt : std::optional(m_attack->value()),
              .defence = m_defence->value(),
              .damage = m_damage->value(),
              .ability = m_ability->value(),
              .missile = use == Use::Missile,
              .missileDefence =
                  missilesApart ? std::optional(m_missileDefence->value()) : std::nullopt,
              .form = optionalArtIn(m_form),
              .magical = m_magical->isChecked(),
              .mounted = m_mounted->isChecked()};
    m_sheet.strength = m_strength->value();
    m_sheet.dexterity = m_dexterity->value();
    m_sheet.quickness = m_quickness->value();
    m_sheet.encumbrance = m_encumbrance->value();
    if (missilesFollow)
        weapon.missileDefence = likelyMissileDefence(weapon, m_sheet.quickness);
    if (m_workOut->isChecked())
        weapon = workedOut(weapon,
                           {m_ownInitiative->value(), m_ownAttack->value(), m_ownDefence->value(),
                            m_ownDamage->value(), m_shield->value()},
                           m_sheet);
    list(current);
}

void WeaponsPage::add() {
    QStringList taken;
    for (const Weapon& weapon : std::as_const(m_sheet.weapons))
        taken << weapon.name;
    m_sheet.weapons << workedOut(
        {.name = distinctName(tr("Weapon"), taken), .attack = 0, .form = Art::Te}, {}, m_sheet);
    list(static_cast<int>(m_sheet.weapons.size()) - 1);
    m_name->setFocus();
    m_name->selectAll();
}

void WeaponsPage::remove() {
    const int current = m_list->currentRow();
    if (current < 0)
        return;
    m_sheet.weapons.removeAt(current);
    list(std::min(current, static_cast<int>(m_sheet.weapons.size()) - 1));
}

bool WeaponsPage::save() {
    const Combatant* wielder = m_desk.fight().find(m_who);
    if (!wielder)
        return true;
    // The rest of his sheet may have changed while this page was open.
    Sheet sheet = wielder->sheet;
    for (int Sheet::*score :
         {&Sheet::strength, &Sheet::dexterity, &Sheet::quickness, &Sheet::encumbrance})
        sheet.*score = m_sheet.*score;
    sheet.weapons = m_sheet.weapons;
    return m_desk.perform(EditSheet{m_who, sheet});
}

} // namespace

Form* weaponsPage(Desk& desk, const Combatant& wielder, const QString& weapon) {
    return new WeaponsPage(desk, wielder, weapon);
}

} // namespace parma::ui

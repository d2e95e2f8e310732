#include "editors/editors.h"
#include "editors/field_kinds.h"
#include "import/weapon_kinds.h"
#include "rules/armoury.h"
#include "rules/distance.h"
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

template <class Gear>
QStringList namesOfGear(const QList<Gear>& table) {
    QStringList names;
    for (const Gear& each : table)
        names << each.name;
    return names;
}

/// His Combat lines and armour. Totals are typed as printed, worked out, or taken from the book.
class WeaponsPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::WeaponsPage)

public:
    WeaponsPage(Desk& desk, const Combatant& wielder, const QString& weapon);

private:
    enum class Use { Melee, Missile, Defence };

    QLayout* fields();
    QLayout* armourFields();
    void list(int current);
    void showWeapon();
    void readFields();
    void showGear();
    void pickArms();
    void pickArmour();
    Weapon blankLine(const QString& name) const;
    QList<Weapon> filledLines() const;
    std::optional<int> load() const;
    void followLoad();
    void add();
    void remove();
    bool save();

    Desk& m_desk;
    CombatantId m_who;
    Sheet m_sheet;
    const Sheet m_opened = m_sheet;
    bool m_showing = false;
    std::optional<int> m_armourLoad;
    /// Encumbrance is what weapons and armour come to, so no other baggage is lost in following
    /// them.
    bool m_byLoad = false;
    bool m_armsPicked = false;
    bool m_armourPicked = false;
    QComboBox* m_bookWeapon = choiceBox(tr("From the book"), namesOfGear(bookWeapons()));
    QComboBox* m_bookShield =
        choiceBox(tr("Shield"), QStringList{tr("None")} + namesOfGear(bookShields()));
    QComboBox* m_armour = choiceBox(tr("Armour"), namesOfGear(bookArmours()));
    NumberBox* m_soak = new NumberBox(tr("Soak"), m_sheet.soak);
    QLabel* m_gearNote = wrapped(mutedLabel());
    QPushButton* m_plainSoak = button(tr("Soak by the book"), [this] {
        m_sheet.soak = m_sheet.stamina + m_sheet.armour;
        m_soak->setFocus();
        showGear();
    });
    QPushButton* m_useLoad = button(tr("Encumbrance by Load"), [this] {
        m_byLoad = true;
        m_soak->setFocus();
        followLoad();
        list(m_list->currentRow());
    });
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
    NumberBox* m_increment = new NumberBox(tr("Range increment"), 0, 0);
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
    layOutPage(phrase(tr("%1’s weapons"), wielder.name()),
               row({left, Grow{column({m_fields, armourFields(), Stretch{}}, 14)}}, 16),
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
    for (QComboBox* box : {m_bookWeapon, m_bookShield})
        connect(box, &QComboBox::activated, this, &WeaponsPage::pickArms);
    connect(m_armour, &QComboBox::activated, this, &WeaponsPage::pickArmour);
    connect(m_soak, &QSpinBox::valueChanged, this, [this](int soak) {
        m_sheet.soak = soak;
        showGear();
    });

    const QList<int> worn = armoursGiving(m_sheet.armour);
    const bool unstated = m_sheet.armour == 0 && m_sheet.soak > m_sheet.stamina;
    m_armour->setPlaceholderText(unstated ? tr("Not stated")
                                          : phrase(tr("Protection %1"), m_sheet.armour));
    m_armour->setCurrentIndex(worn.size() == 1 && !unstated ? worn.first() : -1);
    if (const std::optional<int> arms = loadOf(m_sheet.weapons))
        for (const int each : worn)
            m_byLoad =
                m_byLoad || m_sheet.encumbrance ==
                                encumbranceFor(*arms + bookArmours()[each].load, m_sheet.strength);
    if (!unstated && !worn.isEmpty() &&
        bookArmours()[worn.first()].load == bookArmours()[worn.last()].load)
        m_armourLoad = bookArmours()[worn.first()].load;

    const auto named = std::ranges::find(m_sheet.weapons, weapon, &Weapon::name);
    if (named == m_sheet.weapons.end())
        add();
    else
        list(static_cast<int>(named - m_sheet.weapons.begin()));
}

QLayout* WeaponsPage::fields() {
    m_use->setMinimumContentsLength(11);
    m_form->setMinimumContentsLength(9);
    m_bookWeapon->setPlaceholderText(tr("Pick a weapon"));
    m_workings =
        holding(captionedGrid({m_strength, m_dexterity, m_quickness, m_encumbrance, m_shield,
                               m_ownInitiative, m_ownAttack, m_ownDefence, m_ownDamage},
                              5));
    return column(
        {captionedGrid({m_bookWeapon, m_bookShield}, 2),
         row({Grow{captioned(m_name)}, captioned(m_use), captioned(m_form), captioned(m_increment)},
             8),
         captionedGrid({m_initiative, m_attack, m_defence, m_damage, m_missileDefence, m_ability},
                       6),
         row({m_magical, m_mounted, Stretch{}}, 16), m_workOut, m_workings},
        8);
}

QLayout* WeaponsPage::armourFields() {
    return column({row({Grow{captioned(m_armour)}, captioned(m_soak)}, 8), m_gearNote,
                   row({m_plainSoak, m_useLoad, Stretch{}})},
                  4);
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
          {m_increment, weapon.increment},
          {m_ownInitiative, figures.initiative},
          {m_ownAttack, figures.attack},
          {m_ownDefence, figures.defence},
          {m_ownDamage, figures.damage},
          {m_shield, figures.shield},
          {m_encumbrance, m_sheet.encumbrance}})
        if (box->value() != value) // or the number being typed would be rewritten
            box->showValue(value);
    m_increment->setEnabled(weapon.missile);
    m_increment->setSpecialValueText(
        weapon.increment == 0 && incrementOf(weapon) > 0 ? numberText(incrementOf(weapon)) : "–");
    const bool typed = !m_workOut->isChecked();
    m_workings->setVisible(!typed);
    for (NumberBox* box : {m_initiative, m_defence, m_missileDefence})
        box->setEnabled(typed);
    for (NumberBox* box : {m_attack, m_damage})
        box->setEnabled(typed && weapon.attack);
    m_showing = false;
    showGear();
}

void WeaponsPage::showGear() {
    const std::optional<Arms> arms = armsCalled(m_sheet.weapons.value(m_list->currentRow()).name);
    m_bookWeapon->setCurrentIndex(arms ? arms->weapon : -1);
    m_bookShield->setCurrentIndex(arms ? arms->shield.value_or(-1) + 1 : 0);
    m_bookShield->setEnabled(arms && !bookWeapons()[arms->weapon].twoHanded);
    if (m_soak->value() != m_sheet.soak)
        m_soak->showValue(m_sheet.soak);

    QStringList notes;
    const bool picked = m_armsPicked || m_armourPicked;
    if (const auto least = arms ? strengthFor(*arms) : std::nullopt;
        picked && least && *least > m_sheet.strength)
        notes << phrase(tr("This needs Strength %1."), signedText(*least));
    // A printed Soak may count armour that the sheet does not know of.
    const int plainSoak = m_sheet.stamina + m_sheet.armour;
    const bool otherSoak = m_armourPicked && m_sheet.soak != plainSoak;
    if (otherSoak)
        notes << phrase(tr("Stamina and this armour alone give Soak %1."), plainSoak);
    const std::optional<int> carried = picked ? load() : std::nullopt;
    const int byLoad = carried ? encumbranceFor(*carried, m_sheet.strength) : m_sheet.encumbrance;
    if (byLoad != m_sheet.encumbrance)
        notes << phrase(tr("Load %1 would give Encumbrance %2, not %3."), *carried, byLoad,
                        m_sheet.encumbrance);
    else if (carried)
        notes << phrase(tr("Load %1 gives Encumbrance %2."), *carried, byLoad);
    else if (picked)
        notes << phrase(tr("Not every Load is known, so Encumbrance stays %1."), byLoad);
    m_gearNote->setText(notes.join(' '));
    m_plainSoak->setVisible(otherSoak);
    m_useLoad->setVisible(byLoad != m_sheet.encumbrance);
}

void WeaponsPage::pickArms() {
    const int current = m_list->currentRow();
    if (current < 0 || m_bookWeapon->currentIndex() < 0)
        return;
    const int shield = m_bookShield->currentIndex() - 1;
    Weapon line =
        lineFor({m_bookWeapon->currentIndex(), shield < 0 ? std::nullopt : std::optional(shield)},
                m_sheet.weapons.at(current), m_sheet);
    QStringList taken = namesOfGear(m_sheet.weapons);
    taken.removeAt(current);
    line.name = distinctName(line.name, taken);
    m_sheet.weapons[current] = line;
    m_armsPicked = true;
    const QSignalBlocker quiet(m_workOut);
    m_workOut->setChecked(true);
    followLoad();
    list(current);
}

void WeaponsPage::pickArmour() {
    if (m_armour->currentIndex() < 0)
        return;
    const BookArmour& armour = bookArmours()[m_armour->currentIndex()];
    wear(m_sheet, armour);
    m_armourLoad = armour.load;
    m_armourPicked = true;
    followLoad();
    list(m_list->currentRow());
}

Weapon WeaponsPage::blankLine(const QString& name) const {
    return workedOut({.name = name, .attack = 0, .form = Art::Te}, {}, m_sheet);
}

QList<Weapon> WeaponsPage::filledLines() const {
    QList<Weapon> lines = m_sheet.weapons;
    lines.removeIf([this](const Weapon& line) {
        return line.name.startsWith(tr("Weapon")) && line == blankLine(line.name);
    });
    return lines;
}

std::optional<int> WeaponsPage::load() const {
    const std::optional<int> arms = loadOf(filledLines());
    return arms && m_armourLoad ? std::optional(*arms + *m_armourLoad) : std::nullopt;
}

void WeaponsPage::followLoad() {
    if (const std::optional<int> carried = load();
        carried && m_byLoad && (m_armsPicked || m_armourPicked))
        encumber(m_sheet, encumbranceFor(*carried, m_sheet.strength));
}

void WeaponsPage::readFields() {
    const int current = m_list->currentRow();
    if (m_showing || current < 0)
        return;
    const Sheet before = m_sheet;
    Weapon weapon = before.weapons[current];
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
              .mounted = m_mounted->isChecked(),
              .increment = m_increment->value()};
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
    followScores(m_sheet, before);
    m_sheet.weapons[current] = weapon;
    m_byLoad = m_byLoad && m_sheet.encumbrance == before.encumbrance;
    followLoad();
    list(current);
}

void WeaponsPage::add() {
    m_sheet.weapons << blankLine(distinctName(tr("Weapon"), namesOfGear(m_sheet.weapons)));
    list(static_cast<int>(m_sheet.weapons.size()) - 1);
    m_name->setFocus();
    m_name->selectAll();
}

void WeaponsPage::remove() {
    const int current = m_list->currentRow();
    if (current < 0)
        return;
    m_sheet.weapons.removeAt(current);
    followLoad();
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
    for (int Sheet::*score : {&Sheet::soak, &Sheet::armour, &Sheet::initiative})
        if (m_sheet.*score != m_opened.*score)
            sheet.*score = m_sheet.*score;
    // Whoever came only for armour wants no empty line.
    sheet.weapons = m_armourPicked ? filledLines() : m_sheet.weapons;
    return m_desk.perform(EditSheet{m_who, sheet});
}

} // namespace

Form* weaponsPage(Desk& desk, const Combatant& wielder, const QString& weapon) {
    return new WeaponsPage(desk, wielder, weapon);
}

} // namespace parma::ui

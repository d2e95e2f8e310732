#include "spellbook/spellbook.h"

#include "library/search.h"
#include "model/refusal.h"
#include "play/preview.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QKeyEvent>
#include <QMenu>

namespace parma::ui {
namespace {

/// What would be added to the die, which is the same against anyone.
int standingAttack(const Saga& saga, Attack attack) {
    const Fight& fight = saga.fight();
    const CombatantId own = fight.vanguardOf(attack.by);
    attack.at = {fight.combatants.first().id == own ? fight.combatants.last().id
                                                    : fight.combatants.first().id};
    try {
        return planAttack(fight, saga.settings, attack).attack.terms.sum();
    } catch (const Refusal&) {
        return weaponOf(fight, attack).attack.value_or(0); // no blow can be struck now
    }
}

constexpr int mostFound = 30;

QColor accentOf(const Spell& spell) {
    if (spell.kind != SpellKind::Plain)
        return theme().regoVim;
    return spell.damage || spell.wound || spell.strips ? theme().spell : theme().aegis;
}

} // namespace

Spellbook::Spellbook(Desk& desk)
    : m_desk(desk), m_title(headingLabel()),
      m_search(textField(tr("Find a spell"), {}, tr("“pil”, “crig 20”, “+9 +7”"))),
      m_list(new RowList(tr("Spells"), RowList::Height::Tall)), m_hint(wrapped(mutedLabel())) {
    QPushButton* add = menuButton(tr("Add"), [this](QMenu* menu) {
        menu->addAction(tr("A &weapon…"), this, [this] { emit m_desk.weaponEditRequested({}); });
        menu->addAction(tr("A &spell, power or item…"), this,
                        [this] { emit m_desk.requested(Request::AddSpell); });
    });
    add->setAccessibleName(tr("Add a weapon or a spell"));
    setLayout(column({row({Grow{m_title}, add}), m_search, m_hint, Grow{m_list}}));
    m_list->setMinimumHeight(px(50));
    m_list->steerFrom(m_search);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->installEventFilter(this);
    m_search->installEventFilter(this);
    m_title->installEventFilter(this);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        refresh();
        m_list->setCurrentRow(0);
    });
    connect(m_list, &RowList::picked, this, &Spellbook::pick);
    connect(m_list, &RowList::carried, this, &Spellbook::carry);
    connect(m_list, &RowList::released, this, &Spellbook::release);
    connect(m_list, &RowList::carryCancelled, &desk.selection, &Selection::endAim);
    connect(m_list, &QWidget::customContextMenuRequested, this, &Spellbook::openMenu);
    connect(&desk.selection, &Selection::changed, this, &Spellbook::refresh);
    connect(&desk.selection, &Selection::aimChanged, this, [this] {
        if (!m_desk.selection.aim() && std::exchange(m_carrying, false))
            m_carried->hide();
    });
    connect(&desk.session, &Session::stepped, this, [this](const Resolution& resolution) {
        if (resolution.spell)
            readyEnvelope(0);
    });
    connect(&desk.selection, &Selection::changed, add,
            [this, add] { add->setEnabled(m_desk.selection.chosen()); });
    refresh();
}

void Spellbook::showTitle() {
    const Fight& fight = m_desk.fight();
    const Combatant* caster = m_desk.selection.chosen();
    const QString title =
        caster ? fight.nameOf(fight.fighterLedBy(caster->id)) : tr("From outside");
    m_title->setText(m_title->fontMetrics().elidedText(title, Qt::ElideRight, m_title->width()));
    m_title->setToolTip(m_title->text() == title ? QString() : tooltipText(title));
}

void Spellbook::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

QList<Spellbook::Listed> Spellbook::matches() const {
    const Combatant* caster = m_desk.selection.chosen();
    const QString query = m_search->text().simplified();
    QList<Listed> found;
    const auto quick = parseQuickSpell(query);
    if (quick)
        found << Listed{actionFor(caster, *quick)};
    if (const auto weapon = parseQuickWeapon(query); weapon && caster)
        found << Listed{
            Attack{.by = m_desk.fight().fighterLedBy(caster->id), .improvised = weapon}};
    QList<Listed> weapons;
    for (const Attack& attack : caster ? attacksOf(m_desk.fight(), *caster) : QList<Attack>())
        if (attack.weapon.contains(query, Qt::CaseInsensitive))
            weapons << Listed{attack, true};
    if (caster && !caster->isMagus())
        found << std::exchange(weapons, {});
    QStringList knownNames;
    for (const SpellAction& action : caster ? actionsOf(*caster) : QList<SpellAction>()) {
        if (matchesQuery(action.spell, query))
            found << Listed{action, true};
        knownNames << action.spell.name;
    }
    found << weapons;
    if (query.isEmpty())
        return found;
    for (const Spell& spell : searchSpells(query, m_desk.saga().library.spells, mostFound))
        if (!knownNames.contains(spell.name, Qt::CaseInsensitive) &&
            m_desk.resistance().allows(spell.kind))
            found << Listed{actionFor(caster, spell)};
    return found;
}

Row Spellbook::rowOf(const Attack& attack, bool /*known*/) const {
    const Weapon& weapon = weaponOf(m_desk.fight(), attack);
    return {.title = weapon.name,
            .detail = attack.improvised ? phrase(tr("Damage %1"), signedText(weapon.damage))
                                        : summary(weapon),
            .trailing = signedText(standingAttack(m_desk.saga(), attack)),
            .accent = theme().muted};
}

const SpellAction* Spellbook::spellAt(int row) const {
    return row >= 0 && row < m_listed.size() ? std::get_if<SpellAction>(&m_listed[row].action)
                                             : nullptr;
}

Row Spellbook::rowOf(const SpellAction& action, bool known) const {
    const Spell& spell = action.spell;
    Row row{.title = label(spell),
            .detail = spell.name.isEmpty() && summary(spell) == label(spell) ? tr("quick spell")
                                                                             : summary(spell),
            .accent = accentOf(spell),
            .dimmed = !known && !spell.name.isEmpty(),
            .marked =
                spell.kind == SpellKind::Envelope && spell.level == m_envelope && m_envelope > 0,
            .description = (spell.gist + '\n' + spell.description).trimmed()};
    if (action.delivery == Delivery::Power && spell.costVaries)
        row.detail = spell.cost > 0 ? phrase(tr("%1 · cost %2 or more"), row.detail, spell.cost)
                                    : phrase(tr("%1 · cost varies"), row.detail);
    else if (action.delivery == Delivery::Power && spell.cost > 0)
        row.detail = phrase(tr("%1 · cost %2"), row.detail, spell.cost);
    if (action.delivery == Delivery::Item)
        row.detail = phrase(tr("Item · %1"), row.detail);
    if (action.delivery != Delivery::Strike)
        row.trailing = signedText(standingTotal(m_desk.saga(), action));
    return row;
}

void Spellbook::refresh() {
    const Combatant* caster = m_desk.selection.chosen();
    if (std::exchange(m_caster, m_desk.selection.chosenId()) != m_caster) {
        m_envelope = 0;
        m_search->clear();
        m_list->setCurrentRow(0);
    }
    showTitle();
    m_listed = matches();
    QList<Row> rows;
    for (const Listed& listed : std::as_const(m_listed))
        rows << std::visit([&](const auto& action) { return rowOf(action, listed.known); },
                           listed.action);
    m_list->setRows(rows);

    QString hint;
    if (m_envelope > 0)
        hint = phrase(tr("The next spell goes in an envelope of %1."), m_envelope);
    else if (rows.isEmpty() && !m_search->text().isEmpty())
        hint = tr("No such spell. Arts and a level make one: “crig 20”, “crig 20 +15”, “pevi 15 "
                  "strips”.");
    else if (rows.isEmpty())
        hint = caster ? tr("Nothing to drag yet. “+9 +7” makes a weapon with that attack and "
                           "damage, and “crig 20” a spell.")
                      : tr("Click a card to choose a caster, or type a spell that comes from "
                           "nobody on the board.");
    m_hint->setText(hint);
    m_hint->setVisible(!hint.isEmpty());
}

Deed Spellbook::actionAt(int row) const {
    if (!spellAt(row))
        return m_listed[row].action;
    SpellAction action = *spellAt(row);
    if (action.delivery == Delivery::Cast || action.delivery == Delivery::Strike)
        action.envelope = m_envelope;
    return m_desk.asThingsStand(action);
}

void Spellbook::readyEnvelope(int level) {
    m_envelope = level;
    refresh();
}

void Spellbook::pick(int row) {
    if (row < 0 || row >= m_listed.size())
        return;
    const Spell spell = spellAt(row) ? spellAt(row)->spell : Spell{};
    if (spell.kind == SpellKind::Envelope && spell.level == 0)
        edit(row); // to be given its level
    else if (spell.kind == SpellKind::Envelope)
        readyEnvelope(spell.level == m_envelope ? 0 : spell.level);
    else
        m_desk.aimByKeyboard(actionAt(row));
}

void Spellbook::carry(int row, QPoint global) {
    if (!m_carried) {
        m_carried = strongLabel();
        m_carried->setParent(window());
        m_carried->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_carried->setContentsMargins(px(8), px(3), px(8), px(3));
        setBackground(m_carried, theme().spell);
        setColour(m_carried, theme().field);
        connect(this, &QObject::destroyed, m_carried, &QObject::deleteLater);
    }
    if (!std::exchange(m_carrying, true)) {
        m_desk.selection.startAim(actionAt(row));
        m_carried->setText(m_carried->fontMetrics().elidedText(label(m_listed[row].action),
                                                               Qt::ElideRight, px(200)));
        m_carried->adjustSize();
        m_carried->raise();
    }
    m_carried->move(window()->mapFromGlobal(global) -
                    QPoint(m_carried->width() / 2, m_carried->height() + px(4)));
    emit m_desk.spellCarried(global);
    // Over a card it would hide the path, and the tip there names the spell.
    m_carried->setVisible(m_desk.selection.aim() && !m_desk.selection.aimedAction());
}

void Spellbook::release(int /*row*/, QPoint global) {
    emit m_desk.spellCarried(global);
    emit m_desk.spellReleased(global);
    const auto deed = m_desk.selection.aimedAction();
    const SpellAction* action = deed ? std::get_if<SpellAction>(&*deed) : nullptr;
    if (action && action->spell.kind == SpellKind::Envelope) {
        m_desk.selection.endAim();
        readyEnvelope(action->spell.level);
    } else {
        m_desk.dropAim();
    }
}

void Spellbook::edit(int row) {
    if (spellAt(row) && m_desk.selection.chosen())
        emit m_desk.spellEditRequested(*spellAt(row));
    else if (row >= 0)
        emit m_desk.weaponEditRequested(label(m_listed[row].action));
}

void Spellbook::setKnown(const SpellAction& action, bool known) {
    const Combatant* caster = m_desk.fight().find(action.by);
    if (!caster)
        return;
    Sheet sheet = caster->sheet;
    QList<Spell>& spells = spellsFor(sheet, action.delivery);
    if (known)
        spells << action.spell;
    else
        spells.removeOne(action.spell);
    m_desk.perform(EditSheet{action.by, sheet});
}

void Spellbook::openMenu(QPoint position) {
    const int row = m_list->currentRow();
    if (row < 0 || !m_desk.selection.chosen())
        return;
    const Listed listed = m_listed[row];
    popUp(this, m_list->viewport()->mapToGlobal(position), [&](QMenu* menu) {
        menu->addAction(tr("&Aim\tEnter"), this, [this, row] { pick(row); });
        menu->addAction(tr("&Edit…\tF2"), this, [this, row] { edit(row); });
        if (spellAt(row))
            menu->addAction(listed.known ? tr("&Forget\tDel") : tr("&Learn"), this, [this, listed] {
                setKnown(std::get<SpellAction>(listed.action), !listed.known);
            });
    });
}

bool Spellbook::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_title && event->type() == QEvent::Resize)
        showTitle();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const int row = m_list->currentRow();
    const bool forgets = watched == m_list && isRemovalKey(*key);
    if (event->type() == QEvent::ShortcutOverride)
        return forgets && claimsPlainKey(event);
    if (watched == m_search && isEnter(key)) {
        pick(row);
    } else if (watched == m_search && key->key() == Qt::Key_Escape) {
        m_search->clear();
        emit m_desk.requested(Request::FocusBoard);
    } else if (key->key() == Qt::Key_F2) {
        edit(row);
    } else if (forgets && spellAt(row) && m_listed[row].known) {
        setKnown(SpellAction(*spellAt(row)), false);
    } else {
        return false;
    }
    return true;
}

} // namespace parma::ui

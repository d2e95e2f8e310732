#include "spellbook/spellbook.h"

#include "library/search.h"
#include "model/refusal.h"
#include "play/past.h"
#include "play/preview.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QKeyEvent>
#include <QMenu>
#include <QTimer>

namespace parma::ui {

Spellbook::Spellbook(Desk& desk)
    : m_desk(desk), m_title(headingLabel()),
      m_search(textField(tr("Find a spell"), {}, tr("A spell, a wish, “crig 20”"))),
      m_list(new RowList(tr("Spells"), RowList::Height::Tall)), m_hint(wrapped(mutedLabel())) {
    QPushButton* add = menuButton(tr("Add"), [this](QMenu* menu) {
        menu->addAction(tr("A &weapon…"), this, [this] { emit m_desk.weaponEditRequested({}); });
        menu->addAction(tr("A &spell, power or item…"), this,
                        [this] { emit m_desk.requested(Request::AddSpell); });
    });
    add->setAccessibleName(tr("Add a weapon or a spell"));
    m_manage =
        button(tr("What can be managed?"), [this] { m_search->setText(QChar(whatCanBeDone)); });
    m_manage->setToolTip(tr("The spontaneous spells that are in reach on the target (?)"));
    m_manage->setFocusPolicy(Qt::NoFocus);
    setLayout(column({row({Grow{m_title}, add}), m_search, m_hint, Grow{m_list}, m_manage}));
    // Off the main thread, and after start-up, so that the first wish need not wait.
    QTimer::singleShot(1000, this,
                       [this] { m_indexing = std::async(std::launch::async, prepareWordIndex); });
    m_list->setMinimumHeight(px(50));
    m_list->steerFrom(m_search);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->installEventFilter(this);
    m_search->installEventFilter(this);
    m_title->installEventFilter(this);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_adjusted.clear();
        refresh();
        m_list->setCurrentRow(0);
    });
    connect(m_list, &RowList::picked, this, &Spellbook::pick);
    connect(m_list, &RowList::chipClicked, this, &Spellbook::useChip);
    connect(&desk, &Desk::requested, this, [this](Request request) {
        if (request == Request::KeepSpell)
            keep();
    });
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

const SpellAction* Spellbook::spellAt(int row) const {
    return row >= 0 && row < m_listed.size() ? std::get_if<SpellAction>(&m_listed[row].action)
                                             : nullptr;
}

void Spellbook::refresh() {
    const Combatant* caster = m_desk.selection.chosen();
    if (const CombatantId who = m_desk.selection.chosenId(); std::exchange(m_caster, who) != who) {
        m_envelope = 0;
        m_search->clear();
        m_list->setCurrentRow(0);
    }
    showTitle();
    const QString query = m_search->text().simplified();
    m_listed = listFor(m_desk, query);
    QList<Row> rows;
    for (int row = 0; row < m_listed.size(); ++row) {
        if (const auto own = m_adjusted.find(row);
            own != m_adjusted.end() && spellAt(row) && !m_listed[row].known)
            m_listed[row] = spontaneously(m_desk, own->second, query);
        if (m_listed[row].dice && spellAt(row) && spellAt(row)->by == m_caster)
            m_listed[row].action = inEnvelope(*spellAt(row));
        rows << rowOf(m_desk, m_listed[row]);
        rows.last().marked = m_envelope > 0 && spellAt(row) &&
                             spellAt(row)->spell.kind == SpellKind::Envelope &&
                             spellAt(row)->spell.level == m_envelope;
    }
    m_list->setRows(rows);
    m_manage->setVisible(caster && caster->isMagus() && query.isEmpty() && m_search->hasFocus());
    showHint();
}

void Spellbook::showHint() {
    const Combatant* caster = m_desk.selection.chosen();
    const bool asksReach =
        m_search->text().startsWith(whatCanBeDone) && caster && caster->isMagus();
    const Combatant* target =
        asksReach
            ? m_desk.fight().find(casterAt(m_desk, m_search->text().mid(1)).likelyTargets.value(0))
            : nullptr;
    const bool designs = std::ranges::any_of(m_listed, [](const Listed& each) {
        const auto* action = std::get_if<SpellAction>(&each.action);
        return action && action->spell.base && !each.known;
    });
    QString hint;
    if (m_envelope > 0)
        hint = phrase(tr("The next spell goes in an envelope of %1."), m_envelope);
    else if (target)
        hint = phrase(m_listed.isEmpty() ? tr("Nothing spontaneous will reach %1.")
                                         : tr("In reach on %1. A name after the ? picks another."),
                      target->name());
    else if (m_listed.isEmpty() && !m_search->text().isEmpty())
        hint = tr(
            "No such spell. Try other words, or Arts and a level: “crig 20 +15”, “reaq 15 voice”.");
    else if (m_listed.isEmpty())
        hint = caster ? tr("Nothing to drag yet. “+9 +7” makes a weapon with that attack and "
                           "damage, and “crig 20” a spell.")
                      : tr("Click a card to choose a caster, or type a spell that comes from "
                           "nobody on the board.");
    if (designs && m_desk.saga().settings.edition == Edition::Fourth)
        hint = sentences({hint, tr("These guidelines are the fifth edition’s.")});
    m_hint->setText(hint);
    m_hint->setVisible(!hint.isEmpty());
}

SpellAction Spellbook::inEnvelope(SpellAction action) const {
    if (action.delivery == Delivery::Cast || action.delivery == Delivery::Strike)
        action.envelope = m_envelope;
    return action;
}

Deed Spellbook::actionAt(int row) const {
    if (!spellAt(row))
        return m_listed[row].action;
    SpellAction action = inEnvelope(*spellAt(row));
    action.at.clear();
    action.thing = readWish(m_search->text()).thing; // in case it is dropped on no card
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
    if (const auto deployment = m_listed[row].deployment) {
        m_search->clear();
        m_desk.perform(*deployment);
        return;
    }
    if (m_listed[row].dice)
        playLine(Listed(m_listed[row]));
    else if (spell.kind == SpellKind::Envelope && spell.level == 0)
        edit(row); // to be given its level
    else if (spell.kind == SpellKind::Envelope)
        readyEnvelope(spell.level == m_envelope ? 0 : spell.level);
    else
        m_desk.aimByKeyboard(actionAt(row));
}

void Spellbook::playLine(const Listed& line) {
    const bool forEveryone = isRolledFor(m_desk.fight(), line.action);
    if (!m_desk.referee.propose(line.action))
        return;
    m_search->clear();
    if (!line.dice->isEmpty())
        m_desk.type(*line.dice, forEveryone);
}

void Spellbook::carry(int row, QPoint global) {
    if (m_listed[row].deployment)
        return;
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
    else if (row >= 0 && row < m_listed.size()) // the list can change under an open menu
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

void Spellbook::adjust(int row, const SpellAction& action) {
    m_adjusted.insert_or_assign(row, action);
    refresh();
}

void Spellbook::fillDesignMenu(QMenu* menu, int row, Chooser chooser) {
    fillChooser(menu, chooser, spellAt(row)->spell,
                [this, row, action = *spellAt(row)](const Spell& spell) mutable {
                    action.spell = spell;
                    adjust(row, action);
                });
}

void Spellbook::useChip(int row, int chip, QPoint global) {
    const auto chooser = spellAt(row)->spell.base ? static_cast<Chooser>(chip) : Chooser::Remedy;
    if (chooser == Chooser::Remedy)
        adjust(row, SpellAction(m_listed[row].prospect->remedy->action));
    else
        popUp(this, global, [&](QMenu* menu) { fillDesignMenu(menu, row, chooser); });
}

/// The spell that waits, or else the one that she has found, or else the latest.
void Spellbook::keep() {
    const SpellAction* found = m_desk.referee.spellUnderWay();
    if (!found && !m_search->text().isEmpty() && isAncestorOf(window()->focusWidget()))
        found = spellAt(m_list->currentRow());
    found = found ? found : latestSpell(m_desk.session.history());
    if (!found || found->delivery != Delivery::Cast || !m_desk.fight().find(found->by)) {
        emit m_desk.complaint(tr("Find or cast a spontaneous spell first."));
        return;
    }
    SpellAction action = *found;
    const Combatant& caster = m_desk.fight()[action.by];
    const QString name = caster.name();
    const bool known = caster.sheet.spells.contains(action.spell);
    action.spell.spontaneous = true;
    if (!known && !caster.sheet.spells.contains(action.spell))
        setKnown(action, true);
    emit m_desk.notice(phrase(tr("%1 is in the list for %2."), label(action.spell), name));
}

void Spellbook::openMenu(QPoint position) {
    const int row = m_list->currentRow();
    if (row < 0 || !m_desk.selection.chosen())
        return;
    const Listed listed = m_listed[row];
    popUp(this, m_list->viewport()->mapToGlobal(position), [&](QMenu* menu) {
        menu->addAction(tr("&Aim\tEnter"), this, [this, row] { pick(row); });
        menu->addAction(tr("&Edit…\tF2"), this, [this, row] { edit(row); });
        if (spellAt(row) && spellAt(row)->spell.base && !listed.known)
            for (const Chooser chooser :
                 {Chooser::Range, Chooser::Duration, Chooser::Target, Chooser::Strength})
                fillDesignMenu(menu->addMenu(chooserName(chooser)), row, chooser);
        if (listed.prospect && listed.prospect->remedy)
            menu->addAction(literal(listed.prospect->remedy->text), this,
                            [this, row, listed] { adjust(row, listed.prospect->remedy->action); });
        if (spellAt(row))
            menu->addAction(listed.known ? tr("&Forget\tDel") : tr("&Learn"), this, [this, listed] {
                setKnown(std::get<SpellAction>(listed.action), !listed.known);
            });
    });
}

bool Spellbook::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_title && event->type() == QEvent::Resize)
        showTitle();
    if (watched == m_search &&
        (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut))
        refresh();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const int row = m_list->currentRow();
    const bool forgets = watched == m_list && isRemovalKey(*key);
    if (event->type() == QEvent::ShortcutOverride)
        return watched == m_search ? m_search->text().isEmpty() && isUndoOrRedo(*key)
                                   : forgets && claimsPlainKey(event);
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

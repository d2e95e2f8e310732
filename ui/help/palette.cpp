#include "help/palette.h"

#include "desk/lending.h"
#include "desk/parma_words.h"
#include "help/help.h"
#include "library/search.h"
#include "narrate/wording.h"
#include "rules/repertoire.h"
#include "scenario/built_in.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QTimer>

namespace parma::ui {
namespace {

/// "Time passes", of "Next morning". Empty for a command of the menu bar's own menus.
QString submenuOf(const QAction& command) {
    const auto* menu = qobject_cast<const QMenu*>(command.parent());
    return menu && qobject_cast<const QMenu*>(menu->parent()) ? commandName(*menu->menuAction())
                                                              : QString();
}

} // namespace

Palette::Palette(Desk& desk, QList<QAction*> commands, QWidget* over)
    : m_desk(desk), m_commands(std::move(commands)),
      m_query(textField(tr("Find anything"), {}, tr("A command, a combatant, a spell or a beast"))),
      m_list(new RowList(tr("Found"), RowList::Height::Short)),
      m_nothing(wrapped(mutedLabel(
          tr("Nothing of that name can be done now. Some commands need a card to be chosen.")))) {
    setParent(over);
    setAccessibleName(tr("Find anything"));
    setLayout(column({m_query, m_nothing, Grow{m_list}}));
    layout()->setContentsMargins(px(12), px(12), px(12), px(12));
    resize(QSize(px(520), px(350)).boundedTo(over->size()));
    move((over->width() - width()) / 2, std::min(px(70), over->height() - height()));
    m_list->steerFrom(m_query);
    startAt(m_query);
    onAccept([this] {
        // After it has closed, so that whatever it starts may take the keyboard.
        if (m_list->currentRow() >= 0)
            QTimer::singleShot(0, &m_desk, m_found[m_list->currentRow()].second);
        return true;
    });
    connect(m_query, &QLineEdit::textChanged, this, &Palette::search);
    connect(m_list, &QListWidget::clicked, this, &Palette::submit);
    connect(m_list, &RowList::picked, this, &Palette::submit);
    connect(&desk.session, &Session::changed, this, &Palette::search);
    connect(this, &Form::closed, this, [this] {
        emit m_desk.requested(Request::FocusBoard);
        hide();
        deleteLater();
    });
    search();
    show();
    start();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) {
        if (now && !isAncestorOf(now))
            deleteLater();
    });
}

void Palette::offer(const Row& row, const std::function<void()>& act) {
    m_found.emplace_back(row, act);
}

void Palette::offerSpell(const SpellAction& action, const QString& owner) {
    if (!m_desk.resistance().allows(action.spell.kind))
        return;
    offer({.title = label(action.spell),
           .trailing = owner + " · " + artsAndLevel(action.spell),
           .accent = theme().spell},
          [&desk = m_desk, action] {
              desk.selection.choose(action.by);
              desk.aimByKeyboard(desk.asThingsStand(action));
          });
}

void Palette::offerLending(const QString& verb, const Matcher& matches) {
    const QString pattern = parmaWords(m_desk.resistance()).carryTo;
    // There is a row for each pair, so a name alone does not bring them.
    if (verb.size() < 3 || !phrase(pattern, QString()).contains(verb, Qt::CaseInsensitive))
        return;
    const Combatant* chosen = m_desk.selection.chosen();
    for (const Combatant& magus : m_desk.fight().combatants) {
        if (!magus.isMagus() || (chosen && chosen->isMagus() && chosen->id != magus.id))
            continue;
        for (const Combatant& bearer : m_desk.fight().combatants)
            if (const QString title = phrase(pattern, bearer.name());
                bearer.id != magus.id && bearer.sheet.side == magus.sheet.side && matches(title))
                offer({.title = title, .trailing = magus.name(), .accent = theme().parma},
                      [&desk = m_desk, from = magus.id, to = bearer.id] { lend(desk, from, to); });
    }
}

void Palette::search() {
    constexpr int mostFromLibrary = 20;
    const QString query = m_query->text().simplified();
    const auto matches = [words = query.split(' ')](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    m_found.clear();
    const Combatant* caster = m_desk.selection.chosen();
    if (const auto quick = parseQuickSpell(query))
        offerSpell(actionFor(caster, *quick), tr("quick spell"));
    for (QAction* command : std::as_const(m_commands))
        if (command->isEnabled() && matches(submenuOf(*command) + ' ' + commandName(*command)))
            offer({.title = commandName(*command),
                   .trailing = command->shortcut().toString(QKeySequence::NativeText)},
                  [command] { command->trigger(); });
    offerLending(query.section(' ', 0, 0), matches);
    for (const Combatant& combatant : m_desk.fight().combatants) {
        if (matches(combatant.name()))
            offer({.title = combatant.name(),
                   .trailing = kindName(combatant.sheet.kind),
                   .accent = theme().parma},
                  [&desk = m_desk, id = combatant.id] {
                      desk.selection.choose(id);
                      emit desk.requested(Request::FocusBoard);
                  });
        for (const SpellAction& action : actionsOf(combatant))
            if (!query.isEmpty() && matchesQuery(action.spell, query))
                offerSpell(action, combatant.name());
    }
    if (!query.isEmpty())
        for (const Spell& spell :
             searchSpells(query, m_desk.saga().library.spells, mostFromLibrary))
            offerSpell(actionFor(caster, spell), tr("library"));

    for (const Character& character :
         query.isEmpty() ? QList<Character>() : m_desk.saga().library.roster + bestiary())
        if (matches(character.sheet.name))
            offer({.title = character.sheet.name,
                   .trailing = tr("add to the fight"),
                   .accent = theme().muted},
                  [&desk = m_desk, name = character.sheet.name] {
                      emit desk.additionRequested(name);
                  });
    std::ranges::stable_sort(m_found, {}, [&](const auto& each) {
        const QString& title = each.first.title;
        if (!title.startsWith(query, Qt::CaseInsensitive))
            return 2;
        return title.size() == query.size() || !title[query.size()].isLetter() ? 0 : 1;
    });
    QList<Row> rows;
    for (const auto& [row, act] : std::as_const(m_found))
        rows << row;
    m_list->setRows(rows);
    m_nothing->setVisible(rows.isEmpty());
    m_list->setCurrentRow(0);
}

void Palette::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), 12, theme().panel, theme().gold, 1.5);
}

} // namespace parma::ui

#include "help/help.h"
#include "theme/words.h"
#include "widgets/figure_table.h"
#include "widgets/keys.h"
#include "widgets/row_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace parma::ui {
namespace {

constexpr const char* usualKeys = "usualKeys";
constexpr const char* knownAs = "knownAs";

QKeySequence usualKeyOf(const QAction& command) {
    return command.property(usualKeys).value<QList<QKeySequence>>().value(0);
}

QWidget* keysWithinPanels() {
    QList<QStringList> inPlace{{tr("Letters"), tr("Anywhere: find a spell or a weapon")},
                               {tr("Arrows"), tr("Board: choose a card, or aim at it")},
                               {tr("Enter"), tr("Board: the spells; while aiming, send it")},
                               {tr("Space"), tr("Board: mark one of several targets")},
                               {tr("Menu"), tr("Board: all that can be done to a card")},
                               {tr("Enter"), tr("Spells: aim this one")},
                               {tr("F2, Del"), tr("Spells: edit it, forget it")},
                               {tr("Enter"), tr("Question: answer, or have it rolled")},
                               {tr("Backspace"), tr("Question: take back an answer")},
                               {tr("Esc"), tr("Question: cancel the action")},
                               {tr("Alt+R, A"), tr("Question: roll this die, roll them all")},
                               {tr("Alt+F"), tr("Question: answer with a fast-cast spell")},
                               {tr("Alt+E, R, S, G"), tr("A blow: exert, range, scuffle, grapple")},
                               {tr("Alt+K, M"), tr("A spell: known, more options")},
                               {tr("Alt+I, A, C"), tr("A zero: Ignore, Abort, Control")},
                               {tr("Alt+C, S"), tr("Certamen: carry or spend the margin")},
                               {tr("Enter"), tr("Order: type initiatives")},
                               {tr("Shift+Up, Down"), tr("Order: move a name")},
                               {tr("Enter"), tr("Chronicle: open the rule")}};
    for (QStringList& line : inPlace)
        line.first() = withKeyNames(line.first());
    auto* table = new FigureTable(tr("Within a panel"));
    table->setFigures({tr("Key"), tr("Where, and what it does")}, inPlace, 1);
    return table;
}

/// Takes one key at once. Qt's own editor waits a second for the rest of a sequence.
class KeyField : public QLineEdit {
public:
    std::function<void(const QKeySequence&)> pressed;

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return QLineEdit::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key == Qt::Key_Escape)
            event->ignore();
        else if ((key < Qt::Key_Shift || key > Qt::Key_ScrollLock) && key != Qt::Key_AltGr)
            pressed(englishKey(*event));
    }
};

class KeysPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::KeysPage)

public:
    KeysPage(const QList<QAction*>& commands, const std::function<void()>& changed);

private:
    void list();
    void bind(const QKeySequence& key);

    QList<QAction*> m_commands;
    QList<QAction*> m_listed;
    QHash<const QAction*, QKeySequence> m_keys;
    QLineEdit* m_search = textField(tr("Find a command"), {}, tr("Find a command"));
    RowList* m_list = new RowList(tr("Commands"), RowList::Height::Short);
    KeyField* m_key = new KeyField;
    QLabel* m_word = wrapped(mutedLabel(tr("Pick a command to change its key.")));
};

KeysPage::KeysPage(const QList<QAction*>& commands, const std::function<void()>& changed)
    : m_commands(commands) {
    for (const QAction* command : commands)
        m_keys[command] = command->shortcut();
    m_key->setAccessibleName(tr("New key"));
    m_key->setPlaceholderText(tr("Click here, and press the new key"));
    m_key->setProperty("takesEveryKey", true);
    m_key->pressed = [this](const QKeySequence& key) { bind(key); };
    m_list->steerFrom(m_search);
    QPushButton* usual = button(tr("The usual keys"), [this] {
        for (const QAction* command : std::as_const(m_commands))
            m_keys[command] = usualKeyOf(*command);
        list();
    });
    QLayout* binding =
        column({m_search, Grow{m_list},
                row({Grow{m_key}, button(tr("No key"), [this] { bind({}); })}), m_word});
    layOutPage(tr("Keys"), row({Grow{binding, 4}, Grow{captioned(keysWithinPanels()), 5}}, 14),
               tr("Save"), {usual});
    startAt(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &KeysPage::list);
    connect(m_list, &RowList::picked, m_key, qOverload<>(&QWidget::setFocus));

    onAccept([this, changed] {
        for (const QAction* command : std::as_const(m_commands))
            rebindKey(command->property(knownAs).toString(), m_keys[command] == usualKeyOf(*command)
                                                                 ? std::nullopt
                                                                 : std::optional(m_keys[command]));
        bindKeys(m_commands);
        changed();
        return true;
    });
    list();
}

void KeysPage::list() {
    QList<Row> rows;
    m_listed.clear();
    for (QAction* command : std::as_const(m_commands)) {
        if (!command->isVisible() ||
            !commandName(*command).contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        m_listed << command;
        rows << Row{.title = commandName(*command),
                    .trailing = m_keys[command].toString(QKeySequence::NativeText),
                    .marked = m_keys[command] != usualKeyOf(*command)};
    }
    m_list->setRows(rows);
}

void KeysPage::bind(const QKeySequence& key) {
    const QAction* command = m_listed.value(m_list->currentRow());
    if (!command)
        return;
    m_search->setFocus();
    if (isTyping(key)) {
        m_word->setText(
            withKeyNames(tr("That key is for typing. Use a function key, or hold Ctrl or Alt.")));
        return;
    }
    const QAction* loser = key.isEmpty() ? nullptr : m_keys.key(key);
    m_word->setText(loser && loser != command
                        ? phrase(tr("“%1” had that key, and now has none."), commandName(*loser))
                        : QString());
    if (loser)
        m_keys[loser] = {};
    m_keys[command] = key;
    list();
}

} // namespace

QString commandName(const QAction& action) {
    return action.iconText();
}

Form* keysPage(const QList<QAction*>& commands, const std::function<void()>& changed) {
    return new KeysPage(commands, changed);
}

void bindKeys(const QList<QAction*>& commands) {
    const QSettings settings; // one for all, since each looks at the disk
    QList<QKeySequence> taken;
    for (QAction* command : commands) {
        if (!command->property(knownAs).isValid()) {
            command->setProperty(usualKeys, QVariant::fromValue(command->shortcuts()));
            command->setProperty(knownAs, command->shortcut().isEmpty()
                                              ? commandName(*command)
                                              : command->shortcut().toString());
        }
        if (const auto key = reboundKey(command->property(knownAs).toString(), settings))
            taken << *key;
    }
    for (QAction* command : commands) {
        auto keys = command->property(usualKeys).value<QList<QKeySequence>>();
        keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        const auto own = reboundKey(command->property(knownAs).toString(), settings);
        command->setShortcuts(own ? QList{*own} : keys);
    }
}

} // namespace parma::ui

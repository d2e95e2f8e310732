#include "window/keyboard.h"

#include "prompt/prompt_panel.h"
#include "widgets/form.h"
#include "widgets/keys.h"
#include "window/main_window.h"
#include "window/top_bar.h"
#include "window/workspace.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>

namespace parma::ui {
namespace {

template <class Ancestor>
bool isWithin(const QWidget* widget) {
    while (widget && !qobject_cast<const Ancestor*>(widget))
        widget = widget->parentWidget();
    return widget != nullptr;
}

bool isField(const QWidget* widget) {
    return isWithin<QLineEdit>(widget) || isWithin<QAbstractSpinBox>(widget);
}

/// On Linux a field would take Ctrl+E, Ctrl+K, Ctrl+U and Ctrl+D for editing its line.
bool isUnixLineKey(const QKeyEvent& key) {
    return key.modifiers() == Qt::ControlModifier &&
           QList{Qt::Key_E, Qt::Key_K, Qt::Key_U, Qt::Key_D}.contains(key.key());
}

} // namespace

Keyboard::Keyboard(MainWindow& window, QList<QAction*> commands)
    : QObject(&window), m_window(window), m_commands(std::move(commands)) {
    // Lists and boxes would swallow a letter before it reached the window.
    qApp->installEventFilter(this);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const QWidget* focused = QApplication::focusWidget() ? QApplication::focusWidget() : &m_window;
    if (watched != focused || focused->window() != &m_window || QApplication::activePopupWidget() ||
        focused->property("takesEveryKey").toBool())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (QPushButton* keyed = m_window.workspace().prompt().buttonFor(englishKey(key))) {
        event->accept(); // before any command with the same key
        if (event->type() == QEvent::KeyPress)
            keyed->click();
        return true;
    }
    if (makesCharacter(key)) {
        if (event->type() == QEvent::ShortcutOverride)
            event->accept();
        return event->type() == QEvent::ShortcutOverride;
    }
    if (event->type() == QEvent::ShortcutOverride && isRemovalKey(key) && isField(focused)) {
        event->accept(); // there it deletes text, and removes nobody
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && isField(focused) && isUnixLineKey(key)) {
        event->ignore(); // so that the command with this key gets it
        return true;
    }
    return event->type() == QEvent::KeyPress && (runCommand(key) || redirect(*focused, key));
}

bool Keyboard::runCommand(const QKeyEvent& event) const {
    const QKeyCombination key = englishKey(event);
    if (key.key() == event.key() || isTyping(key))
        return false;
    const auto command = std::ranges::find_if(m_commands, [&](const QAction* each) {
        return each->isEnabled() && each->shortcuts().contains(key);
    });
    if (command != m_commands.end())
        (*command)->trigger();
    return command != m_commands.end();
}

bool Keyboard::redirect(const QWidget& focused, const QKeyEvent& event) const {
    Workspace& workspace = m_window.workspace();
    if (event.text().isEmpty() || !isTyping(event.keyCombination()) || isWithin<Form>(&focused) ||
        isWithin<QMenuBar>(&focused))
        return false;
    const QChar typed = event.text().front();
    const bool inField = isField(&focused);
    const bool takesLetters = !isWithin<PromptPanel>(&focused) &&
                              (isWithin<QLineEdit>(&focused) ||
                               (isWithin<QComboBox>(&focused) && !isWithin<TopBar>(&focused)));
    if ((typed.isLetter() && !takesLetters) || ((typed == '+' || typed == '?') && !inField)) {
        if (workspace.page())
            workspace.page()->start();
        else
            workspace.focusSpells();
    } else if (!typed.isDigit() || inField || !workspace.prompt().takeFocus()) {
        return false;
    }
    if (QWidget* now = QApplication::focusWidget(); now && now != &focused) {
        QKeyEvent again(QEvent::KeyPress, event.key(), event.modifiers(), event.text());
        QApplication::sendEvent(now, &again);
    }
    return true;
}

} // namespace parma::ui

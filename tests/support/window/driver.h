#pragma once

#include "window/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

class QAbstractItemView;

namespace parma::ui {
class Card;
}

namespace parma::test {

/// Make one before the QApplication: it keeps settings and sagas away from the user's own, and
/// needs no display unless QT_QPA_PLATFORM names one.
class Sandbox {
public:
    /// With no `home` it makes one, which goes when it does.
    explicit Sandbox(const QString& home = {});
    /// As on a machine that has never run the program.
    static void wipe();

private:
    std::optional<QTemporaryDir> m_home;
};

/// Thrown when the screen does not show what a test reaches for.
struct NotOnScreen : std::runtime_error {
    explicit NotOnScreen(const QString& what)
        : runtime_error("not on screen: " + what.toStdString()) {}
};

/// Works the real window as a user does. Every event enters through the window system's own
/// queue, and controls are found by their accessible names.
class Driver {
public:
    /// On the fourth-edition fight in tests/data, with Radu chosen.
    Driver();
    /// With an empty path, as the program starts by itself.
    explicit Driver(const QString& path) { start(path); }

    /// Ends the program with no chance to save anything, and starts it again.
    void start(const QString& path = {});
    ui::MainWindow& window() const { return *m_window; }
    ui::Desk& desk() const { return m_window->desk(); }
    const Fight& fight() const { return desk().fight(); }
    const Combatant& who(const QString& name) const;
    QList<int> shellsOf(const QString& name) const { return levelsOf(who(name).shells); }
    Entry lastEntry() const;

    QList<QWidget*> visibleWidgets() const;
    /// The one in sight of that name, or else whose name begins so, or null.
    QWidget* shown(const QString& name) const;
    template <class Widget = QWidget>
    Widget* find(const QString& name) const {
        if (auto* found = dynamic_cast<Widget*>(shown(name)))
            return found;
        throw NotOnScreen(name);
    }
    /// Every label in sight, a line for each.
    QString labels() const;
    /// The texts along one row of a table.
    QStringList cells(const QString& table, int row) const;
    /// The name of the control that has the keyboard.
    static QString focus();

    // Points are in the window.
    QPoint centreOf(const QWidget* widget) const;
    QPoint card(const QString& name) const;
    QPoint row(const QString& list, const QString& text) const;

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name) { click(centreOf(find(name))); }
    void hold(QPoint from, QPoint to);
    void moveTo(QPoint point);
    void release();
    void drag(QPoint from, QPoint to);
    void dragSpell(const QString& spell, const QString& target) {
        drag(row("Spells", spell), card(target));
    }
    /// "Ctrl+Z", "Return".
    void press(const QString& keys);
    /// A line feed is Enter, and a tab is Tab. "{Alt+P}" is that key.
    void type(const QString& text);
    /// Clicks a field, and types over what it holds.
    void fill(const QString& name, const QString& text);
    /// Runs a command from the menus, through Ctrl+K.
    void command(const QString& name);
    /// Answers the open file dialog.
    void chooseFile(const QString& path);
    static void settle();

private:
    std::unique_ptr<ui::MainWindow> m_window;
    QPoint m_pointer;
};

} // namespace parma::test

#include "support/window/driver.h"

#include "board/card.h"
#include "play/past.h"
#include "support/suite.h"
#include "window/workspace.h"

#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QSettings>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTest>
#include <QWindow>

namespace parma::test {

Sandbox::Sandbox(const QString& home) {
    const QByteArray folder = QFile::encodeName(home.isEmpty() ? m_home.emplace().path() : home);
    qputenv("HOME", folder);
    qputenv("CFFIXED_USER_HOME", folder); // for macOS
    qputenv("XDG_RUNTIME_DIR", folder);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    // Windows has no home to move, so there only this name keeps one test from another.
    QCoreApplication::setOrganizationName("parma-tests-" + QString::number(qHash(folder)));
    QCoreApplication::setApplicationName("parma");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void Sandbox::wipe() {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
        .removeRecursively();
}

Driver::Driver() : Driver(dataPath("data/fourth-edition.json")) {
    desk().selection.choose(who("Radu").id);
    desk().selection.watch(who("Ysolde").id);
    m_window->workspace().focusBoard();
    settle();
}

void Driver::start(const QString& path) {
    m_window.reset();
    m_window = std::make_unique<ui::MainWindow>(path);
    m_window->desk().referee.seedDice(1);
    // Not even a random click may listen beyond the loopback.
    m_window->share().addresses = [] { return QList{ui::network().localAddresses().last()}; };
    m_window->setWindowState(Qt::WindowNoState);
    m_window->setFixedSize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        throw NotOnScreen("the window");
    settle();
}

void Driver::settle() {
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

const Combatant& Driver::who(const QString& name) const {
    if (const Combatant* found = fight().find(name))
        return *found;
    throw NotOnScreen(name);
}

Entry Driver::lastEntry() const {
    if (const auto entries = chronicleOf(desk().session.history(), desk().saga().current.fight);
        !entries.isEmpty())
        return entries.last();
    throw NotOnScreen("an entry");
}

QList<QWidget*> Driver::visibleWidgets() const {
    QList<QWidget*> widgets = m_window->findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

QWidget* Driver::shown(const QString& name) const {
    QWidget* found = nullptr;
    for (QWidget* widget : visibleWidgets()) {
        if (widget->accessibleName() == name)
            return widget;
        if (!found && widget->accessibleName().startsWith(name))
            found = widget;
    }
    return found;
}

QString Driver::labels() const {
    QStringList texts;
    for (QWidget* widget : visibleWidgets())
        if (const auto* label = qobject_cast<QLabel*>(widget))
            texts << label->text().remove(QChar(0x200b));
    return texts.join('\n');
}

QStringList Driver::cells(const QString& table, int row) const {
    const auto* found = find<QTableWidget>(table);
    QStringList texts;
    for (int column = 0; column < found->columnCount(); ++column)
        texts << found->item(row, column)->text();
    return texts;
}

QString Driver::focus() {
    const QWidget* focused = QApplication::focusWidget();
    return focused ? focused->accessibleName() : QString();
}

QPoint Driver::centreOf(const QWidget* widget) const {
    if (widget->visibleRegion().isEmpty())
        throw NotOnScreen(widget->accessibleName());
    const QRect rect = widget->rect();
    return widget->mapTo(m_window.get(), widget->inherits("QCheckBox")
                                             ? QPoint(8, rect.center().y())
                                             : rect.center());
}

QPoint Driver::card(const QString& name) const {
    for (const ui::Card* each : m_window->findChildren<ui::Card*>())
        if (each->isVisible() && each->face().name == name)
            return centreOf(each);
    throw NotOnScreen(name);
}

QPoint Driver::row(const QString& list, const QString& text) const {
    auto* view = find<QListView>(list);
    const QModelIndex index =
        view->model()
            ->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains)
            .value(0);
    if (!index.isValid())
        throw NotOnScreen(text);
    view->scrollTo(index);
    return view->viewport()->mapTo(m_window.get(), view->visualRect(index).center());
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers) {
    moveTo(point);
    QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, modifiers, point);
    settle();
}

void Driver::hold(QPoint from, QPoint to) {
    moveTo(from);
    QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, from);
    moveTo((from + to) / 2);
    moveTo(to);
}

void Driver::moveTo(QPoint point) {
    m_pointer = point;
    QTest::mouseMove(m_window->windowHandle(), point);
    settle();
}

void Driver::release() {
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, m_pointer);
    settle();
}

void Driver::drag(QPoint from, QPoint to) {
    hold(from, to);
    release();
}

void Driver::press(const QString& keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(m_window->windowHandle(), key.key(), key.keyboardModifiers());
    settle();
}

void Driver::type(const QString& text) {
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar each = text[index];
        if (each == '{') {
            const qsizetype end = text.indexOf('}', index);
            press(text.mid(index + 1, end - index - 1));
            index = end;
            continue;
        }
        if (each == '\n' || each == '\t')
            press(each == '\n' ? "Return" : "Tab");
        else
            QTest::keyClick(m_window->windowHandle(), each.toLatin1());
        settle();
    }
}

void Driver::fill(const QString& name, const QString& text) {
    const QWidget* field = find(name);
    click(centreOf(field) - QPoint(field->width() / 4, 0));
    press("Ctrl+A");
    type(text);
}

void Driver::command(const QString& name) {
    press("Ctrl+K");
    type(name + '\n');
}

void Driver::chooseFile(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        throw NotOnScreen("a file dialog");
    QWidget* field = dialog->findChild<QWidget*>("fileNameEdit");
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, path);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
    m_window->activateWindow();
    settle();
}

} // namespace parma::test

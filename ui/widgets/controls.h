#pragma once

#include "model/art.h"
#include "model/limits.h"
#include "model/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <functional>
#include <variant>

class QMenu;

/// The controls that every panel is made of. Each has an accessible name from the start, and
/// shows users' text as typed.
namespace parma::ui {

QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* strongLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {}, double size = 20);
/// Lets a label wrap, and shrink with its panel however long a word is.
QLabel* wrapped(QLabel* label);
void setColour(QWidget* widget, const QColor& colour);
void setBackground(QWidget* widget, const QColor& colour);

/// For a button or a menu, where & would mark a shortcut.
QString literal(QString text);
/// For a tooltip, which would read HTML.
QString tooltipText(const QString& text);

QPushButton* button(const QString& text, const std::function<void()>& act);
/// Its menu is filled as it opens, and runs no nested event loop.
QPushButton* menuButton(const QString& text, const std::function<void(QMenu*)>& fill);
/// Shows a menu that goes when it closes, with its first item ready for the keyboard.
void popUp(QWidget* parent, QPoint global, const std::function<void(QMenu*)>& fill);
/// An item with a check mark. `act` is called only while `context` lives.
void addCheckItem(QMenu* menu, const QString& text, bool checked, const QObject* context,
                  const std::function<void()>& act);
QPushButton* primary(QPushButton* button);
QCheckBox* checkBox(const QString& text, bool checked = false);
QLineEdit* textField(const QString& name, const QString& text = {}, const QString& hint = {});
QComboBox* choiceBox(const QString& name, const QStringList& items, int current = 0);
/// The Arts from `first` to `last`; read it with artOf().
QComboBox* artBox(const QString& name, Art current, Art first = Art::Cr, Art last = Art::Vi);
Art artOf(const QComboBox* box);

template <class Enum>
QComboBox* enumBox(const QString& name, const QStringList& items, Enum current) {
    return choiceBox(name, items, static_cast<int>(current));
}

template <class Enum>
Enum chosen(const QComboBox* box) {
    return static_cast<Enum>(box->currentIndex());
}

/// A spin box that also takes "+3", "+ 3" and "–3".
class NumberBox : public QSpinBox {
public:
    explicit NumberBox(const QString& name, int value = 0, int lowest = -limits::number,
                       int highest = limits::number);

    /// Shows a value without telling anyone that it changed.
    void showValue(int value);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QValidator::State validate(QString& input, int& position) const override;
    int valueFromText(const QString& text) const override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

struct Stretch {};
/// A widget or layout that takes the spare room.
struct Grow {
    std::variant<QWidget*, QLayout*> item;
    int share = 1;
};
using Piece = std::variant<QWidget*, QLayout*, Stretch, Grow>;

QHBoxLayout* row(const QList<Piece>& pieces, int spacing = 6);
QVBoxLayout* column(const QList<Piece>& pieces, int spacing = 6);
QWidget* holding(QLayout* layout, int margin = 0);
/// Scrolls only if there is too little room.
QWidget* scrolling(QWidget* contents);
/// A control under its own accessible name.
QLayout* captioned(QWidget* control);
/// Captioned controls, so many to a row.
QLayout* captionedGrid(const QList<QWidget*>& controls, int columns);

/// Puts `replacement`, if there is one, in place of all that `layout` holds.
void replaceContents(QLayout* layout, QWidget* replacement);

/// Has a screen reader say this, as the widget's new name.
void announce(QWidget* widget, const QString& text);

/// Keeps a plain key from the window's shortcuts, so that typing in a form cannot end a round.
bool claimsPlainKey(QEvent* event);
bool isPlainLetter(const QKeyEvent* event);
bool isEnter(const QKeyEvent* event);
/// How far it moves a row of a list: −1 for Shift+Up, 1 for Shift+Down, and otherwise 0.
int rowShift(const QKeyEvent* event);

} // namespace parma::ui

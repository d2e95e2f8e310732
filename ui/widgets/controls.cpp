#include "widgets/controls.h"

#include "model/overloaded.h"
#include "theme/theme.h"
#include "widgets/keys.h"

#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTimer>

namespace parma::ui {
namespace {

template <class Box>
Box* fillBox(Box* box, const QList<Piece>& pieces, int spacing) {
    box->setContentsMargins({});
    box->setSpacing(px(spacing));
    const auto add = [&](int share) {
        return Overloaded{[=](QWidget* widget) { box->addWidget(widget, share); },
                          [=](QLayout* layout) { box->addLayout(layout, share); }};
    };
    for (const Piece& piece : pieces)
        std::visit(Overloaded{add(0), [&](Stretch) { box->addStretch(1); },
                              [&](const Grow& grow) { std::visit(add(grow.share), grow.item); }},
                   piece);
    return box;
}

/// Enter on a focused button presses it, as it does in a dialog.
class EnterButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (isEnter(event))
            click();
        else
            QPushButton::keyPressEvent(event);
    }
};

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(bodyFont(12));
    setColour(label, theme().muted);
    return label;
}

QLabel* strongLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(bodyFont(14, true));
    return label;
}

QLabel* headingLabel(const QString& text, double size) {
    QLabel* label = plainLabel(text);
    label->setFont(headingFont(size));
    label->setMinimumWidth(1);
    return label;
}

QLabel* wrapped(QLabel* label) {
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void setColour(QWidget* widget, const QColor& colour) {
    QPalette palette = widget->palette();
    palette.setColor(QPalette::WindowText, colour);
    widget->setPalette(palette);
}

void setBackground(QWidget* widget, const QColor& colour) {
    QPalette palette = widget->palette();
    palette.setColor(QPalette::Window, colour);
    widget->setPalette(palette);
    widget->setAutoFillBackground(true);
}

QString literal(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

QString tooltipText(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QPushButton* button(const QString& text, const std::function<void()>& act) {
    auto* result = new EnterButton(literal(text));
    result->setAccessibleName(text);
    result->setFocusPolicy(Qt::TabFocus);
    QObject::connect(result, &QPushButton::clicked, result, [act] { act(); });
    return result;
}

QPushButton* menuButton(const QString& text, const std::function<void(QMenu*)>& fill) {
    QPushButton* result = button(text + "…", [] {});
    QObject::connect(result, &QPushButton::clicked, result, [result, fill] {
        popUp(result, result->mapToGlobal(result->rect().bottomLeft()), fill);
    });
    return result;
}

void popUp(QWidget* parent, QPoint global, const std::function<void(QMenu*)>& fill) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(menu);
    menu->popup(global);
    const QList<QAction*> actions = menu->actions();
    auto first = std::ranges::find_if(actions, &QAction::isChecked);
    if (first == actions.end())
        first = std::ranges::find_if(actions, &QAction::isEnabled);
    menu->setActiveAction(first == actions.end() ? nullptr : *first);
}

void addCheckItem(QMenu* menu, const QString& text, bool checked, const QObject* context,
                  const std::function<void()>& act) {
    QAction* item = menu->addAction(literal(text), context, act);
    item->setCheckable(true);
    item->setChecked(checked);
}

QPushButton* primary(QPushButton* button) {
    button->setProperty("primary", true);
    button->setFont(bodyFont(13, true));
    return button;
}

QCheckBox* checkBox(const QString& text, bool checked) {
    auto* box = new QCheckBox(literal(text));
    box->setAccessibleName(text);
    box->setChecked(checked);
    return box;
}

QLineEdit* textField(const QString& name, const QString& text, const QString& hint) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(hint);
    field->setMaxLength(std::max(limits::nameLength, static_cast<int>(text.size())));
    field->setText(text);
    field->setTextMargins(px(4), 0, px(4), 0);
    return field;
}

QComboBox* choiceBox(const QString& name, const QStringList& items, int current) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(15);
    box->addItems(items);
    box->setCurrentIndex(current);
    return box;
}

QComboBox* artBox(const QString& name, Art current, Art first, Art last) {
    QComboBox* box = choiceBox(name, {});
    for (const Art art : allArts)
        if (art >= first && art <= last)
            box->addItem(fullName(art), static_cast<int>(art));
    box->setCurrentIndex(box->findData(static_cast<int>(current)));
    return box;
}

Art artOf(const QComboBox* box) {
    return static_cast<Art>(box->currentData().toInt());
}

NumberBox::NumberBox(const QString& name, int value, int lowest, int highest) {
    setAccessibleName(name);
    setRange(lowest, highest);
    setValue(value);
    setFocusPolicy(Qt::StrongFocus);
    setCorrectionMode(CorrectToNearestValue);
    lineEdit()->setTextMargins(px(3), 0, 0, 0);
}

void NumberBox::showValue(int value) {
    const QSignalBlocker quiet(this);
    setValue(value);
}

QSize NumberBox::sizeHint() const {
    return {px(specialValueText().isEmpty() ? 60 : 72), QSpinBox::sizeHint().height()};
}

QValidator::State NumberBox::validate(QString& input, int& /*position*/) const {
    static const QRegularExpression signOnly(R"(^\s*[+\p{Pd}\x{2212}]?\s*$)");
    if (!specialValueText().isEmpty() && input == specialValueText())
        return QValidator::Acceptable;
    if (const auto number = parseNumber(input))
        return *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                            : QValidator::Intermediate;
    return signOnly.match(input).hasMatch() ? QValidator::Intermediate : QValidator::Invalid;
}

int NumberBox::valueFromText(const QString& text) const {
    return parseNumber(text).value_or(std::clamp(0, minimum(), maximum()));
}

void NumberBox::focusInEvent(QFocusEvent* event) {
    QSpinBox::focusInEvent(event);
    // After the click has placed the cursor, so that typing replaces the number.
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, &QSpinBox::selectAll);
    else
        selectAll();
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    // A letter is no part of a number.
    if (isPlainLetter(event))
        event->ignore();
    else
        QSpinBox::keyPressEvent(event);
}

QHBoxLayout* row(const QList<Piece>& pieces, int spacing) {
    return fillBox(new QHBoxLayout, pieces, spacing);
}

QVBoxLayout* column(const QList<Piece>& pieces, int spacing) {
    return fillBox(new QVBoxLayout, pieces, spacing);
}

QWidget* holding(QLayout* layout, int margin) {
    auto* widget = new QWidget;
    layout->setContentsMargins(px(margin), px(margin), px(margin), px(margin));
    widget->setLayout(layout);
    return widget;
}

QWidget* scrolling(QWidget* contents) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(contents);
    return scroller;
}

QLayout* captioned(QWidget* control) {
    QLabel* caption = mutedLabel(control->accessibleName());
    caption->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return column({caption, control}, 1);
}

QLayout* captionedGrid(const QList<QWidget*>& controls, int columns) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(px(8));
    grid->setVerticalSpacing(px(4));
    for (int index = 0; index < controls.size(); ++index)
        grid->addLayout(captioned(controls[index]), index / columns, index % columns);
    for (int index = 0; index < columns; ++index)
        grid->setColumnStretch(index, 1);
    return grid;
}

void replaceContents(QLayout* layout, QWidget* replacement) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        // Later, because the old contents may be what is handling this very event.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (replacement) {
        layout->addWidget(replacement);
        replacement->show();
    }
}

bool claimsPlainKey(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool plain = !(key->modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier));
    if ((!plain && !isRemovalKey(*key)) || (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12))
        return false;
    event->accept();
    return true;
}

bool isPlainLetter(const QKeyEvent* event) {
    return !event->text().isEmpty() && event->text().front().isLetter() &&
           !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                            Qt::MetaModifier);
}

bool isEnter(const QKeyEvent* event) {
    return event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
}

int rowShift(const QKeyEvent* event) {
    if (!(event->modifiers() & Qt::ShiftModifier))
        return 0;
    return event->key() == Qt::Key_Up ? -1 : event->key() == Qt::Key_Down ? 1 : 0;
}

} // namespace parma::ui

#include "prompt/deed_page.h"

#include "prompt/pages.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLayout>
#include <QPushButton>

namespace parma::ui {

NumberBox* DeedPage::numberFor(const QString& name, int& value, int lowest) {
    auto* box = new NumberBox(name, value, lowest);
    connect(box, &QSpinBox::valueChanged, this, [this, &value](int number) {
        value = number;
        revise();
    });
    return box;
}

QCheckBox* DeedPage::tickFor(const QString& text, bool on, const std::function<void(bool)>& set) {
    QCheckBox* box = checkBox(text, on);
    connect(box, &QCheckBox::toggled, this, [this, set](bool checked) {
        set(checked);
        revise();
    });
    return box;
}

QLayout* DeedPage::footer(Desk& desk) {
    QLayout* buttons = questionFooter(desk);
    buttons->addWidget(primary(button(tr("Go"), [this] { send(); })));
    return buttons;
}

void DeedPage::keyPressEvent(QKeyEvent* event) {
    if (isEnter(event))
        send();
    else
        event->ignore();
}

} // namespace parma::ui
